"""Follows a box that the clinician drew from frame to frame, with no detector."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from polyplens.base.results import Box, Floats, Pixels, as_box
from polyplens.tracking.outline import find_outline
from polyplens.video.display import resized

_HEIGHT = 200
_BORDER_LEVEL, _GLINT_LEVEL = 25, 235
_POINTS_ACROSS = 14
_LEAST_REACH = 7  # From the box's centre, so that a tiny polyp has a pattern.
_LEAST_AGREEMENT = 0.55
_LEAST_LIKENESS = 0.5
_MOST_GROWTH = 1.5
_ROUND_TRIP = 0.12  # Of the box's side: how far a point may miss its start, there and back.
_MOST_DOUBT = 0.3  # The sum of those misses since the pin. Beyond it, a box has usually drifted.
_OUTLINE_MEMORY = 0.5


@dataclass(frozen=True, eq=False)
class SmallFrame:
    """A frame at the size at which it is followed. `zoom` is that size over the source's."""

    picture: Pixels
    zoom: np.ndarray

    @classmethod
    def of(cls, picture: Pixels) -> "SmallFrame":
        height, width = picture.shape[:2]
        size = min(max(round(_HEIGHT * width / height), _HEIGHT // 4), 4 * _HEIGHT), _HEIGHT
        return cls(resized(picture, size), np.divide(size, (width, height)))

    @cached_property
    def lit(self) -> np.ndarray:
        return np.asarray(self.picture.max(2) > _BORDER_LEVEL)

    @cached_property
    def detail(self) -> Pixels:
        """Green, without the lamp's fall-off, glints, or the field's edge, which never moves."""
        level = np.log(self.picture[..., 1].astype(np.float32) + 30)
        usable = self.lit & (self.picture.min(2) < _GLINT_LEVEL)
        weight = cv2.erode(usable.view(np.uint8), np.ones((3, 3), np.uint8)).astype(np.float32)
        total, share = (cv2.GaussianBlur(each, (0, 0), 6) for each in (level * weight, weight))
        around = total / (share + 1e-3)
        return np.asarray(128 + 127 * np.tanh(5 * (level - around)) * weight, np.uint8)


class Follower:
    """Moves and scales a box with the optical flow inside it, forwards or backwards in time."""

    def __init__(self, frame: SmallFrame, box: Box) -> None:
        self._frame, self._corners = frame, np.reshape(box, (2, 2)) * frame.zoom
        self._doubt, self._radii = 0.0, self._radii_now()
        self._dis = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)

    @property
    def outline(self) -> bytes:
        """The lesion's edge in the latest box, steadied over time."""
        return bytes(np.rint(self._radii).astype(np.uint8))

    def step(self, frame: SmallFrame) -> Box | None:
        """The box on the neighbouring frame, or None once the lesion is lost."""
        if not np.array_equal(frame.zoom, self._frame.zoom):
            return None
        points = _points_in(self._corners)
        moved = points + _sampled(self._flow(self._frame, frame), points)
        back = moved + _sampled(self._flow(frame, self._frame), moved)
        side = max(float(np.sqrt(np.ptp(self._corners, axis=0).prod())), 2 * _LEAST_REACH)
        seen = _sampled(frame.lit.astype(np.float32), moved) > 0.5
        misses = np.linalg.norm(back - points, axis=1) / side
        sure = seen & (misses < _ROUND_TRIP)
        self._doubt += float(np.median(misses))
        if sure.mean() < _LEAST_AGREEMENT or self._doubt > _MOST_DOUBT:
            return None
        matrix, _ = cv2.estimateAffinePartial2D(
            points[sure], moved[sure], ransacReprojThreshold=_ROUND_TRIP * side
        )
        growth = 0.0 if matrix is None else float(np.hypot(*matrix[0, :2]))
        if not 1 / _MOST_GROWTH < growth < _MOST_GROWTH:
            return None
        # Flow alone can bend one scene into another, so the whole box must fit as one piece.
        carried = cv2.transform(points[None], matrix)[0].astype(np.float32)
        if _likeness(self._frame, frame, points, carried) < _LEAST_LIKENESS:
            return None
        centre = matrix @ (*self._corners.mean(0), 1)
        self._corners = centre + growth * (self._corners - self._corners.mean(0))
        self._frame = frame
        self._radii += (1 - _OUTLINE_MEMORY) * (self._radii_now() - self._radii)
        inside = self._in_view() / frame.zoom
        return as_box(inside.ravel().round(1)) if np.ptp(inside, axis=0).min() >= 2 else None

    def _in_view(self) -> np.ndarray:
        return np.asarray(self._corners.clip(0, self._frame.picture.shape[1::-1]))

    def _radii_now(self) -> np.ndarray:
        outline = find_outline(self._frame.picture, as_box(self._in_view().ravel()))
        return np.frombuffer(outline, np.uint8).astype(float)

    def _flow(self, first: SmallFrame, second: SmallFrame) -> Floats:
        return np.asarray(self._dis.calc(first.detail, second.detail, None))  # type: ignore[call-overload]


def _points_in(corners: np.ndarray) -> Floats:
    """A grid over the ellipse that fits a box."""
    grid = np.linspace(-1, 1, _POINTS_ACROSS)
    unit = np.stack(np.meshgrid(grid, grid), -1).reshape(-1, 2)
    reach = np.maximum(np.ptp(corners, axis=0) / 2, _LEAST_REACH)
    inside = unit[np.linalg.norm(unit, axis=1) <= 1]
    return np.asarray(corners.mean(0) - 0.5 + inside * reach, np.float32)


def _sampled(values: np.ndarray, points: np.ndarray) -> np.ndarray:
    return np.asarray(
        cv2.remap(values, points[None, :, 0], points[None, :, 1], cv2.INTER_LINEAR)[0]
    )


def _likeness(first: SmallFrame, second: SmallFrame, points: Floats, moved: Floats) -> float:
    """The correlation of what is under the points before and after they moved."""
    before, after = (
        _sampled(cv2.blur(frame.detail, (3, 3)), where)[None]
        for frame, where in ((first, points), (second, moved))
    )
    return float(cv2.matchTemplate(before, after, cv2.TM_CCOEFF_NORMED).item())
