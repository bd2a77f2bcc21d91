"""Renders the synthetic demo clip, its true outlines and the engine's check frame.

The colon is a tube whose radius is a map over (depth, angle). Along each angle, the nearest wall
that a ray meets follows from a running minimum, so no ray marching is needed.

    python packaging/tools/make_demo.py
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from PIL import Image

from polyplens.base.bundled import ASSETS
from polyplens.base.files import write_atomically
from polyplens.video.frame import Frame
from polyplens.video.writing import write_video

Array = np.ndarray[Any, Any]

RATE, FRAMES = 30, 420
WIDTH, HEIGHT, PANEL = 1280, 720, 340
VIEW_WIDTH = 880
LENGTH = 12.0  # In tube radii. The tube repeats, so the clip loops.
ROWS, COLUMNS = 3072, 1536
CHECK_FRAME = 105
TAU = 2 * np.pi


@dataclass(frozen=True)
class Polyp:
    depth: float
    angle: float
    radius: float
    height: float


POLYPS = (Polyp(3.35, 0.75, 0.27, 0.34), Polyp(9.3, 3.5, 0.21, 0.25))


def noise(rng: np.random.Generator, size: float) -> Array:
    """Smooth noise of unit spread that wraps both ways, with features `size` radii across."""
    rows, columns = max(round(LENGTH / size), 2), max(round(TAU / size), 2)
    y, x = np.mgrid[:ROWS, :COLUMNS].astype(np.float32)
    coarse = rng.standard_normal((rows, columns), np.float32)
    fine = cv2.remap(
        coarse, x * (columns / COLUMNS), y * (rows / ROWS), cv2.INTER_CUBIC, None, cv2.BORDER_WRAP
    )
    return blur(fine, size * 30) / float(fine.std())


def blur(values: Array, sigma: float) -> Array:
    pad = int(3 * sigma) + 1
    wrapped = cv2.copyMakeBorder(values, pad, pad, pad, pad, cv2.BORDER_WRAP)
    return cv2.GaussianBlur(wrapped, (0, 0), sigma)[pad:-pad, pad:-pad]


def vessels(rng: np.random.Generator, trunks: int, thickness: float) -> Array:
    """Wandering lines that fork and thin out, from 0 to 1."""
    canvas = np.zeros((ROWS, COLUMNS), np.uint8)
    growing = [
        (rng.random(2) * (COLUMNS, ROWS), rng.uniform(0, TAU), thickness) for _ in range(trunks)
    ]
    while growing:
        start, heading, width = growing.pop()
        headings = heading + np.cumsum(rng.normal(0, 0.33, rng.integers(8, 18)))
        steps = 5 * np.column_stack([np.cos(headings), np.sin(headings)])
        path = start + np.cumsum(np.vstack([[0, 0], steps]), axis=0)
        for shift in ((x, y) for x in (-COLUMNS, 0, COLUMNS) for y in (-ROWS, 0, ROWS)):
            points = [(path + shift).astype(np.int32)]
            cv2.polylines(
                canvas, points, False, min(130 * width, 255), max(round(width), 1), cv2.LINE_AA
            )
        if width > 0.8:
            growing += [(path[-1], headings[-1] + turn, width * 0.72) for turn in (-0.55, 0.55)]
    return canvas.astype(np.float32) / 255


class Colon:
    """The wall's radius, normals, colour and polyp numbers, each over (depth, angle)."""

    def __init__(self) -> None:
        rng = np.random.default_rng(7)
        depth = np.linspace(0, LENGTH, ROWS, False, dtype=np.float32)[:, None]
        angle = np.linspace(0, TAU, COLUMNS, False, dtype=np.float32)[None]
        wander = depth + 0.09 * noise(rng, 1.3)
        radius = 1.12 + 0.03 * noise(rng, 0.9) + 0.004 * noise(rng, 0.25)
        radius += 0.13 * np.cos(angle - TAU * depth / LENGTH * 2)
        for place in np.arange(0.4, LENGTH, 1.2):
            # Haustral folds are crescents, three to a ring, which gives the lumen its triangle.
            along = (wander - place + LENGTH / 2) % LENGTH - LENGTH / 2
            crescents = 0.2 + 0.055 * np.cos(3 * angle + rng.normal(0, 0.7))
            crescents += 0.11 * np.cos(angle + rng.uniform(0, TAU))
            radius -= crescents / (1 + (along / 0.11) ** 2)

        blood = 0.3 * blur(vessels(rng, 70, 4.0), 3.2) + 0.3 * blur(vessels(rng, 210, 1.9), 1.0)
        blood += 0.035 * noise(rng, 0.5) + 0.022 * noise(rng, 0.09) + 0.014 * noise(rng, 0.02)
        pits, lobes, warp = noise(rng, 0.016), noise(rng, 0.11), noise(rng, 0.3)
        self.polyps = np.zeros((ROWS, COLUMNS), np.uint8)
        for number, polyp in enumerate(POLYPS, 1):
            around = (angle - polyp.angle + np.pi) % TAU - np.pi
            reach = np.hypot(depth - polyp.depth, 0.85 * around) / polyp.radius + 0.035 * warp
            dome = blur(np.sqrt(np.clip(1 - reach**2, 0, 1)).astype(np.float32), 2.5)
            radius -= dome * (polyp.height + 0.006 * lobes)
            cover = np.clip(2.5 * dome, 0, 1)
            blood += cover * (0.17 + 0.05 * pits + 0.035 * lobes - blood)
            self.polyps[reach < 1] = number

        self.radius = radius.astype(np.float32)
        absorbed = np.exp(-blood[..., None] * (0.35, 1.9, 1.7))
        self.colour = (absorbed * (0.92, 0.36, 0.235)).astype(np.float32)
        self.normals = _normals(self.radius, angle)
        ripples = 0.0028 * noise(rng, 0.09) + 0.0005 * noise(rng, 0.022)
        self.wet_normals = _normals(self.radius + ripples, angle)


def _normals(radius: Array, angle: Array) -> Array:
    along = (np.roll(radius, -1, 0) - np.roll(radius, 1, 0)) * ROWS / (2 * LENGTH)
    around = (np.roll(radius, -1, 1) - np.roll(radius, 1, 1)) * COLUMNS / (2 * TAU) / radius
    cos, sin = np.cos(angle), np.sin(angle)
    inward = np.dstack([-cos - around * sin, -sin + around * cos, along])
    return np.asarray(inward / np.linalg.norm(inward, axis=2, keepdims=True), np.float32)


class Scope:
    """A wide-angle camera with its own lamp, withdrawn along the tube's axis."""

    _ELEVATIONS, _WIDEST = 900, 1.95  # Rays by their angle from the axis, in radians.

    def __init__(self, colon: Colon) -> None:
        self._colon = colon
        y, x = np.mgrid[:HEIGHT, :VIEW_WIDTH].astype(np.float32)
        x, y = (x - VIEW_WIDTH / 2) / HEIGHT, (y - HEIGHT / 2) / HEIGHT
        off_axis = np.hypot(x, y) + 1e-6
        spread = np.sin(1.45 * off_axis) / off_axis
        self._rays = np.dstack([x * spread, y * spread, np.cos(1.45 * off_axis)])
        self._vignette = 1 - 0.55 * off_axis**2
        self.aperture = np.clip((0.94 - np.abs(x) - np.abs(y)) * HEIGHT, 0, 1)[..., None]
        self._exposure: float | None = None

    def look(self, phase: float) -> tuple[Array, Array]:
        """The picture and its polyp numbers, at `phase` from 0 to 1 of the withdrawal."""
        # The scope lingers where a polyp is in view.
        depth = 5.4 - LENGTH * phase + 0.72 * np.sin(2 * TAU * (phase - 0.3))
        aim = np.zeros(2)
        for polyp in POLYPS:
            ahead = (polyp.depth - depth - 1.3 + LENGTH / 2) % LENGTH - LENGTH / 2
            aim += (
                0.42
                * np.exp(-((ahead / 1.3) ** 2))
                * np.array([np.cos(polyp.angle), np.sin(polyp.angle)])
            )
        aim += 0.06 * np.sin(TAU * phase * np.array([3, 4])) + 0.008 * np.sin(
            TAU * phase * np.array([19, 23])
        )
        turn = cv2.Rodrigues(np.array([-aim[1], aim[0], 0.25 * np.sin(TAU * phase)]))[0]
        rays = cv2.transform(self._rays, turn)

        across, down, forward = cv2.split(rays)
        column = (np.arctan2(down, across) % TAU * (COLUMNS / TAU)).astype(np.float32)
        elevation = np.arccos(forward.clip(-1, 1)) * np.float32(self._ELEVATIONS / self._WIDEST)
        ahead_map = cv2.remap(
            self._first_hits(depth), elevation, column, cv2.INTER_LINEAR, None, cv2.BORDER_WRAP
        )
        row = ((ahead_map + depth) * (ROWS / LENGTH) % ROWS).astype(np.float32)

        def sample(texture: Array, method: int = cv2.INTER_LINEAR) -> Array:
            return cv2.remap(texture, column, row, method, None, cv2.BORDER_WRAP)

        distance = np.hypot(sample(self._colon.radius), ahead_map)
        lamp = (0.13 * np.array([np.cos(2 * TAU * phase), np.sin(3 * TAU * phase), 0])).astype(
            np.float32
        )
        light = lamp - rays * distance[..., None]
        light /= np.sqrt(_dot(light, light))[..., None]
        facing = _dot(sample(self._colon.normals), light).clip(0, 1)
        strength = self._vignette / (0.35 + distance**2) * np.clip((6.5 - ahead_map) / 3, 0, 1)
        lit = strength * (0.2 + 0.8 * facing)
        wanted = 0.62 / float(np.percentile(lit[::8, ::8], 72))
        self._exposure = wanted if self._exposure is None else 0.75 * self._exposure + 0.25 * wanted
        # Light that scatters inside tissue comes out red, and fills the shadows.
        glow = cv2.resize(cv2.GaussianBlur(lit[::8, ::8], (0, 0), 2.5), lit.shape[::-1])
        shade = cv2.transform(
            np.dstack([lit, glow]), np.array([[0.62, 0.42], [0.86, 0.14], [0.9, 0.1]])
        )
        mirror = _dot(sample(self._colon.wet_normals), light)
        glint = np.clip((mirror - 0.9978) / 0.002, 0, 1) ** 2 * strength * 2.0
        radiance = (sample(self._colon.colour) * shade + glint[..., None]) * self._exposure
        radiance += np.array([0.022, 0.006, 0.004], np.float32)  # Stray light: no lumen is black.
        picture = cv2.GaussianBlur(cv2.pow(1 - cv2.exp(-2.1 * radiance), 0.78), (0, 0), 0.9)
        numbers = sample(self._colon.polyps, cv2.INTER_NEAREST) * (ahead_map < 5)
        return cv2.convertScaleAbs(picture * self.aperture, alpha=262), numbers * (
            self.aperture[..., 0] > 0
        )

    def _first_hits(self, depth: float) -> Array:
        """How far ahead each (angle, elevation) ray meets the wall."""
        rows = np.arange(-130, 1750, 2) + int(depth * ROWS / LENGTH)
        ahead = (rows * LENGTH / ROWS - depth).astype(np.float32)
        seen = np.arctan2(self._colon.radius[rows % ROWS], ahead[:, None])
        horizons = -np.minimum.accumulate(seen).T
        elevations = -np.linspace(0, self._WIDEST, self._ELEVATIONS, False)
        return np.array([np.interp(elevations, horizon, ahead) for horizon in horizons], np.float32)


def _dot(first: Array, second: Array) -> Array:
    return cv2.transform(first * second, np.ones((1, 3)))


def monitor(view: Array) -> Array:
    screen = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    screen[:, PANEL : PANEL + VIEW_WIDTH] = view
    lines = (("SYNTHETIC", 0.95), ("Computer-rendered colon", 0.6), ("No patient data", 0.6))
    for number, (text, scale) in enumerate(lines):
        place = (40, 80 + 36 * number)
        cv2.putText(
            screen, text, place, cv2.FONT_HERSHEY_SIMPLEX, scale, (190, 196, 200), 1, cv2.LINE_AA
        )
    return screen


def outlines(numbers: Array) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for number in range(1, len(POLYPS) + 1):
        # Opening drops the hairline where depth is interpolated across a fold's edge.
        mask = cv2.morphologyEx((numbers == number).view(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5)))
        contours, _ = cv2.findContours(
            mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE, offset=(PANEL, 0)
        )
        found += [
            {"polyp": number, "outline": cv2.approxPolyDP(contour, 0.9, True)[:, 0].tolist()}
            for contour in contours
            if cv2.contourArea(contour) > 100
        ]
    return found


def main() -> None:
    folder, scope = ASSETS, Scope(Colon())
    lines = []

    def pictures() -> Iterator[Array]:
        for index in range(-8, FRAMES):  # The first few only settle the exposure.
            view, numbers = scope.look(index / FRAMES)
            if index == CHECK_FRAME:
                Image.fromarray(monitor(view)).save(folder / "check-frame.webp", quality=85)
            if index >= 0:
                lines.append(
                    json.dumps({"index": index, "polyps": outlines(numbers)}, separators=(",", ":"))
                )
                yield monitor(view)

    rate_limit = {"crf": "23", "maxrate": "1550k", "bufsize": "1550k"}
    frames = (Frame(picture, index / RATE) for index, picture in enumerate(pictures()))
    write_video(folder / "demo.mp4", frames, rate_limit)
    write_atomically(folder / "demo-outlines.jsonl", "\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
