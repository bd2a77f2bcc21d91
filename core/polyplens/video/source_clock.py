"""How late a live source's packets are, going by their own timestamps."""

import statistics
from collections import deque

_LONGEST_JUMP_S = 10.0
# Twice the difference between 60 and 59.94 a second, which some encoders overlook.
_FASTEST_DRIFT = 0.002
_LARGEST_DRIFT_S = 0.05
_STEPS_KEPT = 15


class SourceClock:
    """Places a source's timestamps on our clock.

    The packet that came soonest after its timestamp counts as on time, so a delay that has been
    there from the start is not seen. With `may_be_ours`, timestamps that are plainly readings of
    our own clock are taken as they are.
    """

    def __init__(self, may_be_ours: bool = False) -> None:
        self._is_ours = may_be_ours
        self._last: tuple[float | None, float] | None = None
        self._position_s = self._offset_s = 0.0
        self._steps_s: deque[float] = deque(maxlen=_STEPS_KEPT)

    def advance(self, stamp_s: float | None, received_at: float) -> float:
        """Notes a packet, and gives its position: seconds of source time, with no jumps."""
        last, self._last = self._last, (stamp_s, received_at)
        if last is None:
            age_s = -1.0 if stamp_s is None else received_at - stamp_s
            self._is_ours = self._is_ours and 0 <= age_s < _LONGEST_JUMP_S
            self._offset_s = received_at - (age_s if self._is_ours else 0)
            return 0.0
        elapsed_s = received_at - last[1]
        step_s = 0.0 if stamp_s is None or last[0] is None else stamp_s - last[0]
        if not 0 < step_s < elapsed_s + _LONGEST_JUMP_S:
            step_s = elapsed_s
        self._steps_s.append(step_s)
        self._position_s += step_s
        late_s = received_at - self.made_at(self._position_s)
        # Two clocks drift apart slowly. A delay that grows faster is real, and is never forgiven.
        may_be_drift = late_s < _LARGEST_DRIFT_S and not self._is_ours
        self._offset_s += min(late_s, _FASTEST_DRIFT * elapsed_s if may_be_drift else 0)
        return self._position_s

    def made_at(self, position_s: float) -> float:
        """When the packet at this position was made, as far as is known by now."""
        return position_s + self._offset_s

    def missing_before_last(self) -> int:
        """How many frames of a steady source would fit in the gap before the newest packet."""
        if len(self._steps_s) < 3 or not (usual_s := statistics.median(self._steps_s)):
            return 0
        return max(int(self._steps_s[-1] / usual_s + 0.25) - 1, 0)
