"""Seeded processor screens: real mucosa in many layouts, with a made-up name on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import cv2
import numpy as np
from numpy.random import Generator

from polyplens.base.results import PixelBox, Pixels
from polyplens.lab.redaction.lettering import Ink, Typesetter, overlap, sized
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.video.display import resized

Timing = Literal[
    "always",
    "brief",
    "one frame",
    "scrolling",
    "across a freeze",
    "while frozen",
    "before the lamp",
]

FRAMES = 16
LEGIBLE_CONTRAST = 20  # In levels, after blur. Fainter than this, a line does not count.
_SCREENS = ((640, 480), (720, 576), (960, 540), (640, 480), (854, 480))
_PANELS = ((0, 0, 0), (12, 12, 12), (24, 26, 24), (20, 40, 110))


@dataclass(frozen=True, eq=False)
class Name:
    """A line's coverage, and where its corner lies on one frame."""

    line: Pixels
    x: int
    y: int

    def share_shown(self, kept: Pixels) -> float:
        """How much of its strokes is where `kept`, a mask of the screen, is not 0."""
        place, part = overlap(kept, self.line, self.x, self.y)
        level = self.line.max() // 3
        return np.count_nonzero(kept[place][part > level]) / np.count_nonzero(self.line > level)


@dataclass(frozen=True, eq=False)
class Screen:
    """One frame, with the names that can be read on it."""

    picture: Pixels
    names: list[Name]


class Processor:
    """A layout, a name in one to three lines, and a signal's faults, all drawn from `rng`."""

    def __init__(self, typesetter: Typesetter, rng: Generator) -> None:
        self._rng, self.size = rng, _SCREENS[rng.integers(len(_SCREENS))]
        self.field, self._shape = _random_field(self.size, rng)
        self._panel = np.full((*self.size[::-1], 3), _PANELS[rng.integers(len(_PANELS))], np.uint8)
        Ink((255, 255, 255), 1, "none").write(
            self._panel, sized(typesetter.line(rng), 12, rng), 4, 9
        )
        self.ink = Ink.random(rng)
        self.height = int(rng.integers(10, 22) if rng.random() < 0.85 else rng.integers(22, 70))
        self.upright = rng.random() < 0.05
        self._names = self._placed([typesetter.line(rng) for _ in range(rng.choice([1, 1, 2, 3]))])
        self.blur = rng.uniform(0.5, min(self.height / 12, 1.6)) if rng.random() < 0.35 else 0.0
        self.noise = rng.uniform(2, 7) if rng.random() < 0.3 else 0.0
        self.jitter = int(rng.choice([0, 0, 0, 1, 2]))

    def __str__(self) -> str:
        return (
            f"{self.height} px{' upright' * self.upright}, {self.ink}, blur {self.blur:.1f}, "
            f"noise {self.noise:.0f}, jitter {self.jitter}"
        )

    def _placed(self, lines: list[Pixels]) -> list[Name]:
        """Anywhere on the field, or across its edge."""
        rng, (x0, y0, x1, y1) = self._rng, self.field
        lines = [sized(line, self.height, rng)[:, : (y1 - y0) * 9 // 10] for line in lines]
        pitch = round(self.height * rng.uniform(1.3, 2))
        extent = np.array([max(line.shape[1] for line in lines), pitch * len(lines)])
        extent = extent[::-1] if self.upright else extent
        low = np.maximum((x0 - extent[0] // 3, y0), 0)
        x, y = rng.integers(low, np.maximum((x1, y1) - extent, low + 1)).tolist()
        if self.upright:
            return [Name(np.rot90(each).copy(), x + i * pitch, y) for i, each in enumerate(lines)]
        return [Name(each, x, y + i * pitch) for i, each in enumerate(lines)]

    def screen(self, mucosa: Pixels, named: bool = True, scrolled: int = 0) -> Screen:
        rng, (x0, y0, x1, y1) = self._rng, self.field
        picture = self._panel.copy()
        cv2.copyTo(resized(mucosa, (x1 - x0, y1 - y0)), self._shape, picture[y0:y1, x0:x1])
        dx, dy = rng.integers(-self.jitter, self.jitter + 1, 2).tolist()
        names = []
        for name in self._names if named else ():
            contrast = self.ink.write(picture, name.line, name.x + scrolled, name.y)
            soft = cv2.GaussianBlur(name.line, (0, 0), self.blur or 0.1)
            if contrast * soft.sum(where=name.line > 0) / name.line.sum() >= LEGIBLE_CONTRAST:
                names.append(Name(name.line, name.x + scrolled + dx, name.y + dy))
        result: np.ndarray = np.roll(picture, (dy, dx), (0, 1)) if self.jitter else picture
        if self.blur:
            result = cv2.GaussianBlur(result, (0, 0), self.blur)
        if self.noise:
            grain = rng.standard_normal(self.size[::-1], np.float32) * self.noise
            result = cv2.add(result, cv2.merge([grain.astype(np.int8)] * 3), dtype=cv2.CV_8U)
        return Screen(result, names)

    def video(self, clip: Sequence[Pixels]) -> tuple[Timing, list[Screen]]:
        """FRAMES frames over a part of `clip`, with the name shown in one of several ways."""
        rng = self._rng
        timing = get_args(Timing)[rng.integers(len(get_args(Timing)))]
        start, first = int(rng.integers(len(clip))), int(rng.integers(1, FRAMES - 6))
        during = range(first, first + (1 if timing == "one frame" else int(rng.integers(2, 7))))
        speed = int(rng.choice([-1, 1]) * rng.integers(3, 22)) if timing == "scrolling" else 0
        screens = []
        for index in range(FRAMES):
            frozen = timing in ("across a freeze", "while frozen") and index in during
            mucosa = clip[(start + (first if frozen else index)) % len(clip)]
            named = index in during or timing in ("always", "scrolling", "across a freeze")
            if timing == "before the lamp":
                named = index < first
                mucosa = mucosa // 40 if named else mucosa
            screens.append(self.screen(mucosa, named, speed * (index - FRAMES // 2)))
        return timing, screens


def mucosa_of(picture: Pixels) -> Pixels:
    """The middle of a real picture's field of view, without its corners."""
    x0, y0, x1, y1 = field_of_view(picture)
    x, y = (x1 - x0) // 8, (y1 - y0) // 8
    return fit_picture(picture, (x0 + x, y0 + y, x1 - x, y1 - y), (512, 448))


def _random_field(size: tuple[int, int], rng: Generator) -> tuple[PixelBox, Pixels]:
    height = round(size[1] * rng.uniform(0.82, 0.99))
    width = min(round(height * rng.uniform(1, 1.25)), size[0] - 4)
    x, y = rng.integers(np.subtract(size, (width, height)) + 1).tolist()
    rows, columns = np.abs(np.linspace(-1, 1, height))[:, None], np.abs(np.linspace(-1, 1, width))
    shapes = (rows + columns < 1.6, np.hypot(rows, columns) < 1.1, rows + columns < 3)
    return (x, y, x + width, y + height), shapes[rng.choice([0, 0, 1, 2])].view(np.uint8)
