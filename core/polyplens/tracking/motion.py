"""How the camera moved between two frames."""

from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from polyplens.base.results import Box, as_box
from polyplens.picture.miniature import MIDDLE, SIDE, Miniature

_GRID = np.s_[20:-19:8, 20:-19:8]
_POINTS = np.indices((SIDE, SIDE), np.float32)[::-1].transpose(1, 2, 0)[_GRID].reshape(-1, 2)
_LEAST_AGREEMENT = 0.4  # The share of the points that one movement must explain.
_CUT_LIKENESS = 0.65
_CUT_COLOUR_CHANGE = 0.25
_COLOUR_DRIFT_PER_S = 1.6


@dataclass(frozen=True, eq=False)
class Motion:
    """The camera's movement between two frames.

    `matrix` takes a point of the earlier frame to the later one, in source pixels.
    """

    matrix: NDArray[np.float64] = field(default_factory=lambda: np.eye(3))
    known: bool = False
    still: bool = False
    cut: bool = False

    def carry(self, box: Box) -> Box:
        corners = np.reshape(box, (2, 2))
        centre = self.matrix[:2] @ (*corners.mean(0), 1)
        half = np.sqrt(abs(np.linalg.det(self.matrix))) * (corners[1] - corners[0]) / 2
        return as_box([*(centre - half), *(centre + half)])


def grid_to_source(bounds: Box, shape: tuple[int, ...]) -> NDArray[np.float64]:
    """The matrix from the indices of a grid that is stretched over `bounds` to source pixels."""
    across, down = (bounds[2] - bounds[0]) / shape[1], (bounds[3] - bounds[1]) / shape[0]
    return np.array(
        [[across, 0, bounds[0] + across / 2], [0, down, bounds[1] + down / 2], [0, 0, 1]]
    )


class MotionEstimator:
    """Fits a shift, turn and zoom to the optical flow."""

    def __init__(self) -> None:
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)

    def between(self, earlier: Miniature, later: Miniature, elapsed_s: float) -> Motion:
        flow = self._flow.calc(earlier.grey, later.grey, None)  # type: ignore[call-overload]
        fitted, agree = cv2.estimateAffinePartial2D(
            _POINTS, _POINTS + flow[_GRID].reshape(-1, 2), ransacReprojThreshold=2, maxIters=40
        )
        if fitted is None or agree.mean() < _LEAST_AGREEMENT:
            return Motion(cut=_unrelated(earlier, later, elapsed_s))
        before, after = (grid_to_source(each.field, MIDDLE.shape) for each in (earlier, later))
        matrix = after @ np.vstack([fitted, (0, 0, 1)]) @ np.linalg.inv(before)
        return Motion(matrix, known=True, still=later.repeats(earlier))


def _unrelated(first: Miniature, second: Miniature, elapsed_s: float) -> bool:
    """Whether two views show different scenes. A fast swing keeps at least the colours."""
    likeness = cv2.matchTemplate(
        first.grey[MIDDLE][None], second.grey[MIDDLE][None], cv2.TM_CCOEFF_NORMED
    )
    first_colours, second_colours = (
        cv2.calcHist([each.picture], [0, 1, 2], MIDDLE.view(np.uint8), [8] * 3, [0, 256] * 3)
        for each in (first, second)
    )
    change = cv2.compareHist(first_colours, second_colours, cv2.HISTCMP_BHATTACHARYYA)
    allowed = _CUT_COLOUR_CHANGE + _COLOUR_DRIFT_PER_S * min(elapsed_s, 0.2)
    return bool(likeness.item() < _CUT_LIKENESS and change > allowed)
