"""The clinician's corrections to a finding's boxes. Each gives new values and alters nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import as_box, box_overlaps
from polyplens.case.record import Finding, Mark, Span, Stretch
from polyplens.case.terms import POLYP_LABELS
from polyplens.video.frame import SAME_TIME_S

_SAME_LESION_OVERLAP = 0.2


def pins_of(finding: Finding) -> list[Mark]:
    """The boxes that the clinician placed."""
    drawn = (span for span in finding.spans if span.is_drawn)
    return [mark for span in drawn for mark in span.marks if not mark.followed]


def pinned(finding: Finding, pin: Mark) -> Finding:
    """The finding with that box on that frame. Its first pin becomes its picture."""
    picture = finding.picture if finding.picture in pins_of(finding) else pin
    return with_fitting_picture(replace(_with_run(finding, [pin]), picture=picture))


def reach_of(finding: Finding, pin: Mark) -> Stretch:
    """How far a pin may be followed: to the next pin, or deleted box, on each side."""
    stops_s = [other.time_s for other in pins_of(finding) if other != pin]
    for stretch in finding.erased:
        if not _within(pin.time_s, stretch):
            stops_s += stretch
    return (
        max((stop_s for stop_s in stops_s if stop_s < pin.time_s), default=-inf),
        min((stop_s for stop_s in stops_s if stop_s > pin.time_s), default=inf),
    )


def followed(finding: Finding, pin: Mark, marks: Iterable[Mark]) -> Finding:
    """The finding with the boxes that were followed from one of its pins."""
    if finding.drawn_at(pin.time_s) != pin:
        return finding
    start_s, end_s = reach = reach_of(finding, pin)
    marks = sorted((mark for mark in marks if _within(mark.time_s, reach)), key=_time)
    earlier = _one_way(finding, pin, [m for m in marks[::-1] if m.time_s < pin.time_s], start_s)
    later = _one_way(finding, pin, [m for m in marks if m.time_s > pin.time_s], end_s)
    # What had been followed past here had drifted, unless a pin on that side holds it.
    own = next(span for span in finding.spans if span.is_drawn and pin in span.marks)
    from_s, to_s = (
        pin.time_s if (stop := own.mark_at(stop_s)) and not stop.followed else stop_s
        for stop_s in reach
    )
    kept = tuple(m for m in own.marks if m == pin or not from_s < m.time_s < to_s)
    spans = tuple(Span(kept) if span is own else span for span in finding.spans)
    run = [*earlier[::-1], pin, *later]
    return with_fitting_picture(_with_run(replace(finding, spans=spans), run))


def _one_way(finding: Finding, pin: Mark, marks: list[Mark], stop_s: float) -> list[Mark]:
    """What to keep of marks that lead away from a pin, towards whatever stops them."""
    other = finding.drawn_at(stop_s)
    arrived = marks.pop() if marks and _within(marks[-1].time_s, (stop_s, stop_s)) else None
    if other is None or other.followed:
        return marks
    if arrived and box_overlaps(*np.array([[arrived.box], [other.box]])) > _SAME_LESION_OVERLAP:
        # The drift is shared out on the way, so that the box arrives on the other pin.
        ends = np.reshape([arrived.box, other.box], (2, 2, 2))
        shift, growth = np.diff(ends.mean(1), axis=0), np.divide(*np.ptp(ends, axis=1)[::-1])
        shares = ((mark.time_s - pin.time_s) / (stop_s - pin.time_s) for mark in marks)
        steered = [
            _moved(mark, share * shift, growth**share)
            for mark, share in zip(marks, shares, strict=True)
        ]
        return [*steered, other]
    return [
        mark
        for mark in marks
        if abs(mark.time_s - pin.time_s) <= abs(mark.time_s - stop_s)
        or not finding.drawn_at(mark.time_s)
    ]


def _moved(mark: Mark, shift: np.ndarray, growth: np.ndarray) -> Mark:
    corners = np.reshape(mark.box, (2, 2))
    moved = corners.mean(0) + shift + growth * (corners - corners.mean(0))
    return replace(mark, box=as_box(moved.ravel().round(1)))


def _with_run(finding: Finding, run: Sequence[Mark]) -> Finding:
    """The finding with marks in place of its drawn ones, in one span with those they meet."""
    new = Span(tuple(run))
    met = [
        span
        for span in finding.spans
        if span.is_drawn
        and span.start_s - SAME_TIME_S <= new.end_s
        and new.start_s <= span.end_s + SAME_TIME_S
    ]
    rest = (mark for span in met for mark in span.marks if not new.mark_at(mark.time_s))
    joined = Span(tuple(sorted((*run, *rest), key=_time)))
    spans = (joined, *(span for span in finding.spans if span not in met))
    return replace(finding, spans=tuple(sorted(spans, key=lambda span: span.start_s)))


def erased(finding: Finding, time_s: float, direction: int = 0) -> list[Finding]:
    """The finding less its box on a frame, and on to the start (-1) or end (1) of the sighting.

    With no box left it is rejected or, if only a drawing is lost by that, gone.
    """
    start_s, end_s = _sighting_at(finding, time_s)
    stretch = start_s if direction < 0 else time_s, end_s if direction > 0 else time_s
    spans = tuple(
        replace(span, marks=marks)
        for span in finding.spans
        if (
            marks := tuple(
                m for m in span.marks if not (span.is_drawn and _within(m.time_s, stretch))
            )
        )
    )
    rest = replace(finding, spans=spans, erased=(*finding.erased, stretch))
    if any(rest.is_boxed(mark.time_s) for span in spans for mark in span.marks):
        return [with_fitting_picture(rest)]
    if spans or finding.kept_number or any(map(finding.detail, POLYP_LABELS)):
        return [replace(finding, decision="rejected")]
    return []


def _sighting_at(finding: Finding, time_s: float) -> Stretch:
    """The stretch round a time that its spans cover without a break."""
    start_s, end_s = inf, -inf
    for span in sorted(finding.spans, key=lambda span: span.start_s):
        if span.start_s > end_s + SAME_TIME_S:
            if _within(time_s, (start_s, end_s)):
                break
            start_s = span.start_s
        end_s = max(end_s, span.end_s)
    if not _within(time_s, (start_s, end_s)):
        raise InputError("The selected finding has no box on this frame.")
    return start_s, end_s


def with_fitting_picture(finding: Finding) -> Finding:
    """The finding with a picture that shows a box as it now is, and none that was deleted."""
    time_s = finding.picture.time_s
    if finding.is_boxed(time_s):
        return replace(finding, picture=finding.drawn_at(time_s) or finding.picture)
    marks = (mark for span in finding.spans for mark in span.marks if finding.is_boxed(mark.time_s))
    nearest = min(pins_of(finding) or marks, key=lambda m: abs(m.time_s - time_s), default=None)
    return (
        replace(finding, picture=(finding.drawn_at(nearest.time_s) or nearest))
        if nearest
        else finding
    )


def _within(time_s: float, stretch: Stretch) -> bool:
    return stretch[0] - SAME_TIME_S <= time_s <= stretch[1] + SAME_TIME_S


def _time(mark: Mark) -> float:
    return mark.time_s
