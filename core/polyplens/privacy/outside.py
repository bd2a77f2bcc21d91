"""Decides which stretches of a recording are from outside the body, and so are exported black."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from polyplens.base.results import PixelBox, Pixels
from polyplens.picture.framing import field_of_view
from polyplens.picture.miniature import Miniature
from polyplens.tracking.scene import SceneModel
from polyplens.video.frame import SAME_TIME_S

MAYBE_OUTSIDE, SURELY_OUTSIDE = 0.5, 0.9
_LOOKS_PER_S = 10
_LASTING_S = 0.35
_LONGEST_GAP_S = 1.0  # An endoscope does not go in and come out again in less.
_MARGIN_S = 0.2


class SceneLook(NamedTuple):
    """The scene model's score for a frame. It is NaN for one too dark to judge."""

    time_s: float
    outside: float


class SceneWatch:
    """Collects `looks` at ten frames a second. Give it frames in order.

    The `usual` field is judged wherever it is lit, since a bright panel can pass for picture.
    """

    def __init__(self, by_hand: PixelBox | None, usual: PixelBox | None = None) -> None:
        self.looks: list[SceneLook] = []
        self._by_hand, self._usual, self._model = by_hand, usual, SceneModel()

    def is_due(self, time_s: float) -> bool:
        return not self.looks or _tick(time_s) != _tick(self.looks[-1].time_s)

    def look(self, time_s: float, picture: Pixels) -> float:
        miniature = Miniature.at(picture, self._by_hand or self._field_in(picture))
        score = np.nan if miniature.obscured_by() == "dark" else self._model.outside(miniature)
        self.looks.append(SceneLook(time_s, score))
        return score

    def _field_in(self, picture: Pixels) -> PixelBox:
        found, usual = field_of_view(picture), self._usual
        spare = np.subtract(found, usual or found) * (-1, -1, 1, 1)
        return usual if usual and spare.min() >= 0 else found


def _tick(time_s: float) -> int:
    return int((time_s + SAME_TIME_S) * _LOOKS_PER_S)


def outside_stretches(looks: Sequence[SceneLook]) -> list[tuple[float, float]]:
    """Where the evidence lasts: water on the lens can fool the model for a few frames."""
    times_s, scores = np.array(looks).reshape(-1, 2).T
    lengths_s = np.diff(times_s, append=times_s[-1:] + 1 / _LOOKS_PER_S).clip(0, _LONGEST_GAP_S)
    doubtful = np.flatnonzero(scores > MAYBE_OUTSIDE)
    gaps_s = times_s[doubtful[1:]] - (times_s + lengths_s)[doubtful[:-1]]
    stretches = []
    for run in np.split(doubtful, np.flatnonzero(gaps_s >= _LONGEST_GAP_S) + 1):
        if lengths_s[run].sum() >= _LASTING_S:
            stretches.append((times_s[run[0]] - _MARGIN_S, times_s[run[-1]] + _MARGIN_S))
    return [(float(start_s), float(end_s)) for start_s, end_s in stretches]


def is_surely_outside(looks: Iterable[SceneLook], start_s: float, end_s: float) -> bool:
    """Whether every look at a stretch is sure of it."""
    start_s -= 1 / _LOOKS_PER_S
    return all(look.outside > SURELY_OUTSIDE for look in looks if start_s < look.time_s <= end_s)


def looks_surely_outside(picture: Pixels, by_hand: PixelBox | None) -> bool:
    """For a lone picture, with no neighbours to ask."""
    return SceneWatch(by_hand).look(0.0, picture) > SURELY_OUTSIDE
