"""How much of the withdrawal showed mucosa clearly enough to judge, and when."""

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from polyplens.base.results import Pixels
from polyplens.case.analysis_file import HELD_BACK
from polyplens.case.snapshot import Snapshot

# The colours differ in lightness too, for a black and white print.
STATES = {
    "Could be judged": (31, 111, 87),
    "Blurred, dark or red-out": (242, 184, 75),
    "Pause": (150, 170, 200),
    "Not analysed": (228, 232, 236),
}
CLEAR, OBSCURED, PAUSED, UNANALYSED = range(len(STATES))
_LONGEST_FRAME_S = 1.0  # Beyond this, a frame says nothing about the time until the next.
_STEPS = 165
_STEP_PIXELS, _BAR_PIXELS, _MARK_PIXELS = 12, 84, 56
_INK = (27, 35, 43)


@dataclass(frozen=True, eq=False)
class Withdrawal:
    """The withdrawal, cut at `edges_s` into stretches that are each in one of STATES."""

    edges_s: NDArray[np.float64]
    states: NDArray[np.intp]

    def seconds(self, *states: int) -> float:
        return float(np.diff(self.edges_s)[np.isin(self.states, states)].sum())

    @property
    def judged_share(self) -> float:
        """Of the time outside pauses. What was not analysed does not count as judged."""
        return self.seconds(CLEAR) / self.seconds(CLEAR, OBSCURED, UNANALYSED)

    def timeline(self, marks: Mapping[int, float]) -> Pixels:
        """A bar for each step of time, filled by its states. `marks` are polyps' times."""
        steps_s = np.linspace(self.edges_s[0], self.edges_s[-1], _STEPS + 1)
        lengths_s = np.diff(self.edges_s) * (self.states <= np.arange(len(STATES))[:, None])
        so_far_s = np.pad(lengths_s.cumsum(1), ((0, 0), (1, 0)))
        tops = np.diff([np.interp(steps_s, self.edges_s, each) for each in so_far_s])
        levels = (np.arange(_BAR_PIXELS)[::-1] + 0.5) / _BAR_PIXELS * (steps_s[1] - steps_s[0])
        states = (levels[:, None, None] > tops[:-1]).sum(1)
        bars = np.array([*STATES.values()], np.uint8)[states].repeat(_STEP_PIXELS, 1)
        above = np.full((_MARK_PIXELS, *bars.shape[1:]), 255, np.uint8)
        free_from = 0
        for number, time_s in sorted(marks.items(), key=lambda mark: mark[1]):
            if steps_s[0] <= time_s <= steps_s[-1]:
                x = round(np.interp(time_s, steps_s[[0, -1]], [0, bars.shape[1] - 1]))
                free_from = _mark(above, str(number), x, free_from)
        return np.vstack([above, bars])


def _mark(strip: Pixels, text: str, x: int, free_from: int) -> int:
    """Draws a pointer with its number, clear of the last one, and returns where that ends."""
    font, bottom = cv2.FONT_HERSHEY_SIMPLEX, len(strip) - 2
    (width, _), _ = cv2.getTextSize(text, font, 1.1, 2)
    left = min(max(x - width // 2, free_from), strip.shape[1] - width)
    cv2.putText(strip, text, (left, bottom - 22), font, 1.1, _INK, 2, cv2.LINE_AA)
    pointer = np.array([(x - 9, bottom - 14), (x + 9, bottom - 14), (x, bottom)])
    cv2.fillConvexPoly(strip, pointer, _INK, cv2.LINE_AA)
    return left + width + 12


def withdrawal_of(snapshot: Snapshot) -> Withdrawal | None:
    """None if the withdrawal was not timed, or if none of it was analysed."""
    case, analysis = snapshot.case, snapshot.analysis
    start_s, end_s = case.caecum_s, case.withdrawal_end_s
    if start_s is None or end_s is None or end_s <= start_s:
        return None
    if analysis is None or len(times_s := analysis.times_s) < 2:
        return None
    gaps_s = np.diff(times_s)
    usual_s = float(np.median(gaps_s))
    lengths_s = np.append(np.where(gaps_s <= _LONGEST_FRAME_S, gaps_s, usual_s), usual_s)
    ends_s = times_s + np.minimum(lengths_s, _LONGEST_FRAME_S)
    cuts_s = np.concatenate([[start_s, end_s], times_s, ends_s, np.ravel(case.pauses)])
    edges_s = np.unique(cuts_s.clip(start_s, end_s))
    middles_s = (edges_s[:-1] + edges_s[1:]) / 2
    shown = np.searchsorted(times_s, middles_s) - 1
    by_reason = [{None: CLEAR, "off": UNANALYSED}.get(each, OBSCURED) for each in HELD_BACK]
    states = np.array(by_reason)[analysis.frames["held_back"][shown]]
    states[(shown < 0) | (middles_s > ends_s[shown])] = UNANALYSED
    for pause in case.pauses:
        states[slice(*np.searchsorted(middles_s, pause))] = PAUSED
    withdrawal = Withdrawal(edges_s, states)
    return withdrawal if withdrawal.seconds(CLEAR, OBSCURED) > 0 else None
