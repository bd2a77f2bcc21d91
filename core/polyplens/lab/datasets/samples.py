"""A labelled picture, on disk and in memory."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from polyplens.base.results import Floats, Pixels
from polyplens.video.pictures import read_picture

POLYP = 0  # The first class.
_SPECK_SHARE = 1e-4  # Smaller regions are slips of the brush or of compression.


@dataclass(frozen=True, eq=False)
class Example:
    """`outline` is 1 on polyps and 0 elsewhere, or None where only their boxes are known."""

    picture: Pixels
    boxes: Floats  # (n, 4) corners
    classes: NDArray[np.int64]
    outline: Pixels | None
    unboxed: bool = False  # It shows a polyp, and nothing says where.
    placement: np.ndarray | None = None  # (2, 3): how a warp moved the file's pixels to these.

    @property
    def polyp_boxes(self) -> Floats:
        return self.boxes.compress(self.classes == POLYP, axis=0)


@dataclass(frozen=True, eq=False)
class Sample:
    """A picture's file and its labels. Pixels are read on demand, so memory stays flat."""

    path: Path
    boxes: Floats = field(default_factory=lambda: np.zeros((0, 4), np.float32))
    classes: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    read_outline: Callable[[], Pixels] | None = None
    unboxed: bool = False

    @property
    def has_polyp(self) -> bool:
        return self.unboxed or bool((self.classes == POLYP).any())

    def load(self) -> Example:
        picture = read_picture(self.path)
        if not self.has_polyp:
            outline: Pixels | None = np.zeros(picture.shape[:2], np.uint8)
        else:
            outline = self.read_outline() if self.read_outline else None
        return Example(picture, self.boxes, self.classes, outline, self.unboxed)


def outline_boxes(outline: Pixels) -> Floats:
    """The extent of each connected region, as (n, 4) corners."""
    contours, _ = cv2.findContours(outline, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    boxes = np.array([cv2.boundingRect(contour) for contour in contours], np.float32).reshape(-1, 4)
    boxes = boxes[boxes[:, 2] * boxes[:, 3] >= _SPECK_SHARE * outline.size]
    boxes[:, 2:] += boxes[:, :2]
    return boxes


def fill_boxes(boxes: Floats, shape: tuple[int, ...], grow: float = 0.0) -> Pixels:
    """1 inside the boxes, each grown by `grow` of its size on every side."""
    mask = np.zeros(shape[:2], np.uint8)
    for low, high in boxes.reshape(-1, 2, 2):
        growth = grow * (high - low)
        x0, y0, x1, y1 = np.rint([*(low - growth), *(high + growth)]).clip(0).astype(int)
        mask[y0:y1, x0:x1] = 1
    return mask


def fill_ellipses(boxes: Floats, shape: tuple[int, ...], scale: float = 1.0) -> Pixels:
    """1 inside the ellipse that fits each box, enlarged `scale` times."""
    mask = np.zeros(shape[:2], np.uint8)
    for x0, y0, x1, y1 in boxes.tolist():
        centre = ((x0 + x1 - 1) / 2, (y0 + y1 - 1) / 2)
        axes = (max((x1 - x0) * scale - 1, 1), max((y1 - y0) * scale - 1, 1))
        cv2.ellipse(mask, (centre, axes, 0.0), 1, cv2.FILLED)
    return mask
