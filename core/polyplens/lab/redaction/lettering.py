"""Made-up names in many fonts, scripts and inks, with their strokes known."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels

_DRAWN_AT = 48
# The first and last letter of each script.
_SCRIPTS = {
    "latin": (0x61, 0x7A),
    "cyrillic": (0x430, 0x44F),
    "greek": (0x3B1, 0x3C9),
    "hebrew": (0x5D0, 0x5EA),
    "arabic": (0x627, 0x63A),
    "devanagari": (0x915, 0x939),
    "thai": (0xE01, 0xE2E),
    "kana": (0x30A2, 0x30F3),
    "han": (0x4E00, 0x5FFF),
    "hangul": (0xAC00, 0xB7FF),
}
_COLOURS = (
    *[(255, 255, 255)] * 4,
    (200, 200, 200),
    (0, 0, 0),
    (0, 255, 0),
    (255, 255, 0),
    (0, 255, 255),
    (40, 80, 255),
)


def fonts_in(folders: Sequence[Path]) -> list[Path]:
    return [path for folder in folders for path in sorted(folder.rglob("*.[ot]t[fc]"))]


class Typesetter:
    """Sets random names, numbers and dates in the given font files."""

    def __init__(self, paths: Sequence[Path]) -> None:
        fonts = [ImageFont.truetype(path, _DRAWN_AT) for path in paths]
        able = {
            name: [f for f in fonts if _has(f, chr(ends[0]))] for name, ends in _SCRIPTS.items()
        }
        self._fonts = {script: fonts for script, fonts in able.items() if fonts}
        if "latin" not in self._fonts:
            raise InputError("none of the fonts has Latin letters")

    def line(self, rng: Generator) -> Pixels:
        """The coverage of each pixel, from 0 to 255, cut close."""
        script = "latin" if rng.random() < 0.65 else str(rng.choice(list(self._fonts)))
        font = self._fonts[script][rng.integers(len(self._fonts[script]))]
        text = _wording(script, rng)
        if script == "latin" and rng.random() < 0.12:
            text = " ".join(text[:12])  # Character generators space their letters widely.
        left, top, right, bottom = map(int, font.getbbox(text))
        sheet = Image.new("L", (right - left + 1, bottom - top + 1))
        ImageDraw.Draw(sheet).text((-left, -top), text, 255, font)
        x, y, width, height = cv2.boundingRect(np.asarray(sheet))
        return np.asarray(sheet)[y : y + height, x : x + width] if width else self.line(rng)


def _has(font: ImageFont.FreeTypeFont, letter: str) -> bool:
    return bytes(font.getmask(letter)) != bytes(font.getmask("\uffff"))


def _wording(script: str, rng: Generator) -> str:
    first, last = _SCRIPTS[script]

    def word() -> str:
        length = rng.integers(2, 4) if script in ("han", "hangul") else rng.integers(3, 9)
        return "".join(map(chr, rng.integers(first, last + 1, length)))

    name = f"{word()}{rng.choice([' ', ', ']) if script == 'latin' else ' '}{word()}"
    name = name.upper() if rng.random() < 0.6 else name.title()
    day, month, year = rng.integers((1, 1, 1925), (29, 13, 2010))
    date = str(rng.choice(list("/.-:"))).join((f"{day:02d}", f"{month:02d}", str(year)))
    others = (date, f"ID {rng.integers(10**5, 10**9)}", f"{name} {date}", word().upper())
    return str(rng.choice(others)) if script == "latin" and rng.random() < 0.5 else name


def sized(line: Pixels, height: int, rng: Generator) -> Pixels:
    """The line at a height, a little stretched, and sometimes as blocky as a bitmap font."""
    width = max(round(line.shape[1] * height / len(line) * rng.uniform(0.8, 1.25)), 1)
    result = cv2.resize(line, (width, height), interpolation=cv2.INTER_AREA)
    if height >= 11 and rng.random() < 0.15:
        result = cv2.threshold(result, 0.4 * result.max(), 255, cv2.THRESH_BINARY)[1]
    return np.asarray(cv2.copyMakeBorder(result, 2, 2, 2, 2, cv2.BORDER_CONSTANT), np.uint8)


@dataclass(frozen=True)
class Ink:
    """How a processor draws its text: a colour, and perhaps its opposite behind the strokes."""

    colour: tuple[int, ...]
    opacity: float
    backing: Literal["none", "outline", "shadow", "plate"]

    @classmethod
    def random(cls, rng: Generator) -> "Ink":
        colour = _COLOURS[rng.integers(len(_COLOURS))]
        backings = ("none", "none", "none", "none", "none", "outline", "shadow", "plate")
        return cls(
            tuple(rng.integers(256, size=3).tolist()) if rng.random() < 0.15 else colour,
            1.0 if rng.random() < 0.65 else rng.uniform(0.35, 0.9),
            backings[rng.integers(len(backings))],  # type: ignore[arg-type]
        )

    def write(self, picture: Pixels, line: Pixels, x: int, y: int) -> float:
        """Writes on `picture`, and returns the strokes' contrast with their ground, in levels."""
        place, strokes = overlap(picture, line, x, y)
        if not strokes.any():
            return 0.0
        ground = picture[place].astype(np.float32)
        if self.backing != "none":
            behind = {
                "outline": cv2.dilate(strokes, np.ones((3, 3), np.uint8)),
                "shadow": np.roll(strokes, (1, 1), (0, 1)),
                "plate": np.full_like(strokes, 200),
            }[self.backing]
            opposite = 0 if sum(self.colour) > 250 else 255
            ground += (opposite - ground) * (behind[..., None] * np.float32(self.opacity / 255))
        change = (np.array(self.colour, np.float32) - ground) * (
            strokes[..., None] * np.float32(self.opacity / 255)
        )
        picture[place] = ground + change
        # Video keeps little of a thin stroke's colour, so brightness counts for most.
        solid = change[strokes > strokes.max() // 2]
        seen = np.maximum(np.abs(solid @ (0.299, 0.587, 0.114)), np.abs(solid).max(1) / 4)
        return float(np.median(seen))


def overlap(picture: Pixels, line: Pixels, x: int, y: int) -> tuple[tuple[slice, slice], Pixels]:
    """Where a line with its corner at `x`, `y` falls on a picture, and the part of it that does."""
    x0, x1 = np.clip((x, x + line.shape[1]), 0, picture.shape[1])
    y0, y1 = np.clip((y, y + line.shape[0]), 0, picture.shape[0])
    return np.s_[y0:y1, x0:x1], line[max(y0 - y, 0) :, max(x0 - x, 0) :][: y1 - y0, : x1 - x0]
