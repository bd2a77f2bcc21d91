"""The endoscope's field of view through a video. It holds still unless the layout changes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from polyplens.base.errors import InputError
from polyplens.base.results import Box, PixelBox, Pixels
from polyplens.picture.framing import THUMBNAIL, lit_parts, view_among, widened

_LOOKS_PER_S = 10
_GROW_S = 0.19  # From the first look that shows a change to the one that accepts it.
_SHRINK_S = 0.59
_TOLERANCE = 1.6 / THUMBNAIL
_EDGE_REACH = 2 / THUMBNAIL
_LEAST_STEP = 6  # In levels, across the edge of a field.
_SMALLEST_SIDE = 16
_OUTWARD = np.array([-1, -1, 1, 1])


def checked_field(field: PixelBox, width: int, height: int) -> PixelBox:
    """A field that was set by hand, if it fits the picture."""
    x0, y0, x1, y1 = field
    if min(x0, y0) < 0 or x1 > width or y1 > height or min(x1 - x0, y1 - y0) < _SMALLEST_SIDE:
        raise InputError(
            f"the field of view {x0},{y0},{x1},{y1} must lie within the {width} x {height} "
            f"picture and be at least {_SMALLEST_SIDE} pixels each way"
        )
    return field


@dataclass(frozen=True, eq=False)
class _Look:
    """What was lit at one time, and which of its sides (left, top, right, bottom) were hard."""

    time_s: float
    lit: NDArray[np.int_]
    hard: NDArray[np.bool_]


class FieldTracker:
    """Follows the field through frames of one size. `start` is a field that is already known.

    Darkness fades in and moves about, while the edge of a field is hard and stays put. So the
    field grows to any light that lasts, but shrinks only to hard edges.
    """

    def __init__(self, start: PixelBox | None = None) -> None:
        self._field = None if start is None else np.array(start)
        self._searched = start
        self._looks: list[_Look] = []
        self._beside: list[Box] = []  # Second pictures, which stay lit when the view goes dark.
        self._tick: int | None = None

    def follow(self, picture: Pixels, time_s: float) -> PixelBox:
        """The part to search: the field, or all of the lit view while the two disagree."""
        height, width = picture.shape[:2]
        tick = int(time_s * _LOOKS_PER_S + 1e-6)
        if tick != self._tick or self._searched is None:
            self._tick = tick
            self._look_at(picture, time_s)
        return widened(self._searched, width, height) if self._searched else (0, 0, width, height)

    def _look_at(self, picture: Pixels, time_s: float) -> None:
        height, width = picture.shape[:2]
        tolerance = _TOLERANCE * np.array([width, height] * 2)
        parts = lit_parts(picture)
        others = [
            part
            for part in parts
            if not any((abs(np.subtract(part.box, box)) <= tolerance).all() for box in self._beside)
        ]
        lit = view_among(others, width, height)
        if lit is None:
            self._looks = []
            return
        look = _Look(time_s, np.array(lit), _hard_sides(lit, picture))
        earlier = [each for each in self._looks if each.time_s < time_s]  # A seek can go back.
        self._looks = _lasting([*earlier, look], _SHRINK_S) or [*earlier, look]
        field = look.lit if self._field is None else self._grown(self._field, tolerance)
        self._field = field = self._shrunk(field, tolerance)
        beyond = (look.lit - field) * _OUTWARD
        if (abs(beyond) <= tolerance).all():
            self._beside = [part.box for part in parts if _apart(part.box, lit)]
        if np.count_nonzero((beyond < -tolerance) & look.hard) >= 2:
            searched = look.lit
        else:
            searched = field + _OUTWARD * beyond * (beyond > tolerance)
        x0, y0, x1, y1 = searched.tolist()
        self._searched = x0, y0, x1, y1

    def _grown(self, field: NDArray[np.int_], tolerance: np.ndarray) -> NDArray[np.int_]:
        if not (looks := _lasting(self._looks, _GROW_S)):
            return field
        growth = np.min([(each.lit - field) * _OUTWARD for each in looks], axis=0)
        return np.asarray(field + _OUTWARD * growth * (growth > tolerance))

    def _shrunk(self, field: NDArray[np.int_], tolerance: np.ndarray) -> NDArray[np.int_]:
        if not (looks := _lasting(self._looks, _SHRINK_S)):
            return field
        gaps = np.array([(field - each.lit) * _OUTWARD for each in looks])
        spare = gaps.min(0)
        stayed = (gaps - spare <= tolerance) & [each.hard for each in looks]
        settled = (spare > tolerance) & (stayed.mean(0) > 0.7)
        if np.count_nonzero(settled) >= 2:  # A new layout: a side that is dark has moved too.
            settled = spare > tolerance
        return np.asarray(field - _OUTWARD * spare * settled)


def _lasting(looks: list[_Look], span_s: float) -> list[_Look]:
    """The fewest of the newest looks that span this long, or none if all of them do not."""
    old = [i for i, each in enumerate(looks) if looks[-1].time_s - each.time_s >= span_s]
    return looks[old[-1] :] if old else []


def _apart(first: Box, second: Box) -> bool:
    return bool((np.maximum(first[:2], second[:2]) >= np.minimum(first[2:], second[2:])).any())


def _hard_sides(box: PixelBox, picture: Pixels) -> NDArray[np.bool_]:
    """For each side, whether its middle is a step from the view down to a plain surround."""
    x0, y0, x1, y1 = box
    height, width = picture.shape[:2]
    rows = picture[np.linspace(0.6 * y0 + 0.4 * y1, 0.4 * y0 + 0.6 * y1, 16).astype(int)]
    columns = picture[:, np.linspace(0.6 * x0 + 0.4 * x1, 0.4 * x0 + 0.6 * x1, 16).astype(int)]
    across, down = _EDGE_REACH * width, _EDGE_REACH * height
    sides = (
        (rows, x0, across),
        (columns.swapaxes(0, 1), y0, down),
        (rows, x1, -across),
        (columns.swapaxes(0, 1), y1, -down),
    )
    return np.array([_is_step(*side) for side in sides])


def _is_step(lines: Pixels, edge: int, inward: float) -> bool:
    """`lines` is (count, length, 3), and crosses the side at `edge`."""
    places = np.clip(edge + inward * np.array([-1, -0.5, 1, 2]), 0, lines.shape[1] - 1).astype(int)
    far, outside, inside, deeper = lines[:, places].astype(int).swapaxes(0, 1)
    # Lower quartile: a step must run along most of the side. A fade goes on rising beyond it.
    step = np.percentile(abs(inside - outside).max(1), 25)
    slope = np.median(abs(deeper - inside).max(1) + 2 * abs(outside - far).max(1))
    return bool(step > _LEAST_STEP + 2 * slope)
