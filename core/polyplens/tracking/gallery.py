"""The polyps seen so far, so that one that comes back is not counted twice."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field

from polyplens.tracking.appearance import Appearance

_LOOK_EVERY_S = 0.3
_KEPT_LOOKS = 8
_NEW_LOOK = 0.8  # A look that is more like a kept one than this adds nothing.
# The pattern likeness that is needed, by how long the polyp has been gone. The longer that is,
# the likelier it is that another has come into view.
_NEEDED_LIKENESS = ((1.0, 0.45), (10.0, 0.55), (60.0, 0.7))
_SAME_TINT = 0.15
_CLEAR_LEAD = 0.1


@dataclass
class _Known:
    looks: deque[Appearance] = field(default_factory=lambda: deque(maxlen=_KEPT_LOOKS))
    latest: Appearance | None = None
    seen_s: float = 0.0
    looked_s: float = float("-inf")


class Gallery:
    """Remembers how each numbered polyp looked, for a minute after it was last seen."""

    def __init__(self) -> None:
        self._known: dict[int, _Known] = {}

    def note(self, number: int, appearance: Appearance, time_s: float) -> None:
        known = self._known.setdefault(number, _Known())
        known.latest, known.seen_s = appearance, time_s
        if time_s - known.looked_s >= _LOOK_EVERY_S:
            known.looked_s = time_s
            if all(appearance.pattern_likeness(look) < _NEW_LOOK for look in known.looks):
                known.looks.append(appearance)

    def recognise(
        self, appearance: Appearance, time_s: float, elsewhere: Collection[int | None]
    ) -> int | None:
        """The polyp that this is, but for those known to be `elsewhere`. In doubt it is None:
        listing a polyp twice costs a keystroke, and joining two hides one."""
        longest_s = _NEEDED_LIKENESS[-1][0]
        self._known = {n: k for n, k in self._known.items() if time_s - k.seen_s <= longest_s}
        margins = sorted(
            (_margin(known, appearance, time_s), number)
            for number, known in self._known.items()
            if number not in elsewhere
        )
        if not margins or margins[-1][0] < 0:
            return None
        rival = margins[-2][0] if len(margins) > 1 else -1.0
        return margins[-1][1] if rival < 0 or margins[-1][0] - rival >= _CLEAR_LEAD else None


def _margin(known: _Known, appearance: Appearance, time_s: float) -> float:
    needed = next(each for gone_s, each in _NEEDED_LIKENESS if time_s - known.seen_s <= gone_s)
    likenesses = (
        appearance.pattern_likeness(look)
        for look in (*known.looks, known.latest)
        if look and appearance.tint_distance(look) <= _SAME_TINT
    )
    return max(likenesses, default=-1.0) - needed
