"""What every label format is read into."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np
from numpy.typing import ArrayLike

from polyplens.base.results import Box, Pixels

Size = tuple[int, int]  # width, height
UNNAMED = "class "  # Followed by its number.
_OVERHANG = 0.05  # Tools let a box slip a little past the picture's edge.


@dataclass(frozen=True)
class LabelledObject:
    """One object in a picture. `draw` gives its outline as a mask, if the label has one."""

    name: str
    box: Box
    draw: Callable[[], Pixels] | None = None


class Catalogue(Protocol):
    """A file that labels many pictures. An index is into its `file_names`."""

    path: Path
    file_names: list[str]

    def objects(self, index: int, size: Size) -> list[LabelledObject]: ...

    def entry_fault(self, index: int, cause: str) -> str: ...


def number(text: object) -> float:
    """A finite number, which may have the decimal comma of its tool's locale."""
    try:
        value = float(str(text).replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"'{text}' is not a number")
    return value


def checked_box(corners: Sequence[float], size: Size) -> Box:
    x0, y0, x1, y1 = corners
    width, height = size
    if x1 <= x0 or y1 <= y0:
        raise ValueError("the box has no width or no height")
    overhang = max(-x0 / width, -y0 / height, x1 / width - 1, y1 / height - 1)
    if overhang > _OVERHANG or x0 >= width or y0 >= height or x1 <= 0 or y1 <= 0:
        raise ValueError(f"the box lies outside its {width} x {height} picture")
    return max(x0, 0), max(y0, 0), min(x1, width), min(y1, height)


def require_size(stated: tuple[float, float], size: Size) -> None:
    if all(stated) and stated != size:
        raise ValueError(
            f"it was made for a {stated[0]:g} x {stated[1]:g} picture, not {size[0]} x {size[1]}"
        )


def polygon_object(name: str, points: np.ndarray, size: Size) -> LabelledObject:
    """An object from its (n, 2) corners. Box tools save a rectangle so, which is no outline."""
    if len(points) < 3:
        raise ValueError("a polygon needs at least three x, y pairs")
    box = checked_box([*points.min(0), *points.max(0)], size)
    if len(points) > 3 and len(set(points[:, 0])) == len(set(points[:, 1])) == 2:
        return LabelledObject(name, box)
    return LabelledObject(name, box, partial(_fill_polygon, points, size))


def ellipse_points(centre: ArrayLike, radii: ArrayLike) -> np.ndarray:
    angles = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    return np.asarray(np.column_stack([np.cos(angles), np.sin(angles)]) * radii + centre)


def patch_object(name: str, patch: np.ndarray, corner: np.ndarray, size: Size) -> LabelledObject:
    """An object from a mask of the part of the picture whose top left is at `corner`."""
    left, top = corner.astype(int).tolist()
    x, y, width, height = cv2.boundingRect(patch.astype(np.uint8))
    box = checked_box((left + x, top + y, left + x + width, top + y + height), size)
    packed = np.packbits(patch, axis=1)  # A data set's patches are all held in memory.
    return LabelledObject(name, box, partial(_place_patch, packed, left, top, size))


def _fill_polygon(points: np.ndarray, size: Size) -> Pixels:
    mask = np.zeros(size[::-1], np.uint8)
    cv2.fillPoly(mask, [np.rint(16 * (points - 0.5)).astype(np.int32)], 1, shift=4)
    return mask


def _place_patch(packed: np.ndarray, left: int, top: int, size: Size) -> Pixels:
    shift = np.array([[1, 0, left], [0, 1, top]], np.float32)
    placed = cv2.warpAffine(np.unpackbits(packed, axis=1), shift, size, flags=cv2.INTER_NEAREST)
    return np.asarray(placed, np.uint8)
