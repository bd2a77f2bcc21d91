"""Which frames an export blacks out whole. Polyps overrule the model, and the user both."""

from collections.abc import Iterator, Sequence

from polyplens.case.record import Correction, Finding, Stretch
from polyplens.privacy.outside import SceneLook, is_surely_outside, outside_stretches
from polyplens.video.frame import SAME_TIME_S


def hidden_stretches(
    looks: Sequence[SceneLook], kept: Sequence[Finding], corrections: Sequence[Correction]
) -> list[Stretch]:
    """In order, with both ends included. `kept` are the findings that were not rejected."""
    hidden = outside_stretches(looks)
    for stretch in list(_tracked(looks, kept, hidden)):
        hidden = _without(hidden, *stretch)
    for each in corrections:
        hidden = _without(hidden, each.start_s, each.end_s)
        hidden += [(each.start_s, each.end_s)] if each.hidden else []
    return sorted(hidden)


def stretch_at(stretches: Sequence[Stretch], time_s: float) -> Stretch | None:
    return next((s for s in stretches if s[0] - SAME_TIME_S <= time_s <= s[1] + SAME_TIME_S), None)


def _tracked(
    looks: Sequence[SceneLook], kept: Sequence[Finding], outside: Sequence[Stretch]
) -> Iterator[Stretch]:
    """When a polyp is in view. An unreviewed mark that is only ever on a room is not one."""
    for finding in kept:
        for span in finding.spans:
            if not any(span.start_s <= end and start <= span.end_s for start, end in outside):
                continue
            vouched = finding.decision == "confirmed" or span.is_drawn
            if vouched or not is_surely_outside(looks, span.start_s, span.end_s):
                yield span.start_s, span.end_s


def _without(stretches: Sequence[Stretch], start_s: float, end_s: float) -> list[Stretch]:
    before_s, after_s = start_s - 3 * SAME_TIME_S, end_s + 3 * SAME_TIME_S
    parts = [p for a, b in stretches for p in ((a, min(b, before_s)), (max(a, after_s), b))]
    return [(first, last) for first, last in parts if first <= last]
