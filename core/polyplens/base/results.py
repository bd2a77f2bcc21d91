"""What the detector says about a frame. The engine, tracker, overlay and exports all share it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # (height, width, 3) RGB, or (height, width) for a mask.
Floats = NDArray[np.float32]
Box = tuple[float, float, float, float]  # x0, y0, x1, y1, along pixel edges.
PixelBox = tuple[int, int, int, int]
HeldBack = Literal["red-out", "blur", "dark", "outside", "off"]

OLDEST_RESULT_S = 0.15  # Nothing older is ever drawn.
HELD_BACK_TEXT: dict[HeldBack, str] = {
    "red-out": "Not detecting: red-out",
    "blur": "Not detecting: blurred",
    "dark": "Not detecting: too dark",
    "outside": "Not detecting: outside the body",
    "off": "Not analysed",
}


@dataclass(frozen=True, eq=False)
class Heatmap:
    """A grid of values that is stretched over `bounds` in the source picture."""

    values: Floats
    bounds: Box

    def rasterise(
        self, width: int, height: int, zoom: tuple[float, float] = (1.0, 1.0)
    ) -> tuple[tuple[slice, slice], Floats]:
        """The rows and columns it covers in a picture `zoom` times the source, and its values."""
        x0, y0, x1, y1 = (round(edge * zoom[i % 2]) for i, edge in enumerate(self.bounds))
        left, top, right, bottom = max(x0, 0), max(y0, 0), min(x1, width), min(y1, height)
        if right <= left or bottom <= top:
            return (slice(0, 0), slice(0, 0)), np.zeros((0, 0), np.float32)
        values = np.asarray(cv2.resize(self.values, (x1 - x0, y1 - y0)), np.float32)
        window = (slice(top, bottom), slice(left, right))
        return window, values[top - y0 : bottom - y0, left - x0 : right - x0]


@dataclass(frozen=True, eq=False)
class Detection:
    """One polyp. `pam` holds OAM minus kappa: its positive part is Eq. 16, its zero the outline.

    `age_s` is the time since the detector last saw it. In review, `label` replaces the score
    and `kind` tells the clinician's marks from the model's.
    """

    box: Box
    score: float
    objectness: float = 1.0
    pam: Heatmap | None = None
    track: int | None = None
    age_s: float = 0.0
    label: str | None = None
    kind: Literal["model", "drawn", "rejected"] = "model"


@dataclass(frozen=True, eq=False)
class FrameResult:
    """The polyps of a `width` x `height` frame, best first, and its OAM if one was asked for.

    `top_score` is the frame's best score, even if that was too low to be shown. `view` is the
    field that was searched. `held_back` says why nothing is marked, if the frame cannot be judged.
    """

    width: int
    height: int
    detections: tuple[Detection, ...] = ()
    oam: Heatmap | None = None
    top_score: float = 0.0
    view: PixelBox | None = None
    held_back: HeldBack | None = None
    sharpness: float = 0.0

    def mask(self) -> Pixels:
        """The PAM region of all detections at source size: 255 inside, 0 outside."""
        mask = np.zeros((self.height, self.width), np.uint8)
        for detection in self.detections:
            if detection.pam is not None:
                window, level = detection.pam.rasterise(self.width, self.height)
                mask[window][level > 0] = 255
        return mask


def as_box(edges: Iterable[float]) -> Box:
    x0, y0, x1, y1 = map(float, edges)
    return x0, y0, x1, y1


def box_overlaps(first: NDArray[np.floating], second: NDArray[np.floating]) -> NDArray[np.floating]:
    """Intersection over union of every box in `first` (n, 4) with every one in `second` (m, 4)."""
    a, b = first[:, None], second[None]
    sides = np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])
    shared = sides.clip(0).prod(-1)
    areas = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1)
    return np.asarray(shared / np.maximum(areas - shared, 1e-9))
