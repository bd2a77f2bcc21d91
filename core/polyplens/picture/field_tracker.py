"""The endoscope's field of view through a video. It holds still unless the layout changes."""

from collections import deque

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import PixelBox, Pixels
from polyplens.picture.framing import THUMBNAIL, lit_bounds, widened

_LOOKS_PER_S = 10
_LOOKS_TO_GROW = 3
_LOOKS_TO_SHRINK = 30
_TOLERANCE = 1.6 / THUMBNAIL
_EDGE_LEVEL = 45
_SMALLEST_SIDE = 16
_OUTWARD = np.array([-1, -1, 1, 1])


def checked_field(field: PixelBox, width: int, height: int) -> PixelBox:
    x0, y0, x1, y1 = field
    if min(x0, y0) < 0 or x1 > width or y1 > height or min(x1 - x0, y1 - y0) < _SMALLEST_SIDE:
        raise InputError(
            f"the field of view {x0},{y0},{x1},{y1} must lie within the {width} x {height} "
            f"picture and be at least {_SMALLEST_SIDE} pixels each way"
        )
    return field


class FieldTracker:
    """For frames of one size. `start` is a field that is already known."""

    def __init__(self, start: PixelBox | None = None) -> None:
        self._field = start
        self._looks: deque[PixelBox] = deque(maxlen=_LOOKS_TO_SHRINK)
        self._tick: int | None = None

    def follow(self, picture: Pixels, time_s: float) -> PixelBox:
        height, width = picture.shape[:2]
        tick = int(time_s * _LOOKS_PER_S + 1e-6)
        if tick != self._tick or self._field is None:
            self._tick = tick
            if lit := lit_bounds(picture):
                self._looks.append(lit)
                self._field = self._revised(self._field or lit, picture)
        return widened(self._field, width, height) if self._field else (0, 0, width, height)

    def _revised(self, field: PixelBox, picture: Pixels) -> PixelBox:
        tolerance = _TOLERANCE * np.tile(picture.shape[1::-1], 2)
        looks = np.array(self._looks)
        beyond = (looks - field) * _OUTWARD
        # While the view is dark, a second picture in the panel may be all that is lit.
        comparable = (looks[:, 2:] - looks[:, :2]).prod(1) > 0.4 * _area(field)
        edges = np.array(field)
        if comparable[-_LOOKS_TO_GROW:].all():
            growth = beyond[-_LOOKS_TO_GROW:].min(0)
            edges += _OUTWARD * growth * (growth > tolerance)
        if len(looks) == _LOOKS_TO_SHRINK and (np.ptp(looks, axis=0) <= 2 * tolerance).all():
            spare = -beyond.max(0)
            # Darkness fades in and moves about. The edge of a field is sharp and stays put.
            settled = (spare > tolerance) & (
                _brightness_inside(self._looks[-1], picture) > _EDGE_LEVEL
            )
            if (beyond[-1] <= tolerance).all():
                edges -= _OUTWARD * spare * settled
        x0, y0, x1, y1 = edges.tolist()
        return x0, y0, x1, y1


def _area(box: PixelBox) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _brightness_inside(box: PixelBox, picture: Pixels) -> np.ndarray:
    """Just inside the middle of each side."""
    field = picture[box[1] : box[3], box[0] : box[2]]
    rows, columns = field.shape[:2]
    down, across = (
        slice(2 * rows // 5, 3 * rows // 5 + 1),
        slice(2 * columns // 5, 3 * columns // 5 + 1),
    )
    x, y = columns // 30, rows // 30
    sides = field[down, x], field[y, across], field[down, -1 - x], field[-1 - y, across]
    return np.array([side.max(1).mean() for side in sides])
