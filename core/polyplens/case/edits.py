"""The changes that a clinician makes to findings. Each gives new values and alters nothing."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from polyplens.base.errors import InputError
from polyplens.case.boxes import with_fitting_picture
from polyplens.case.findings import Findings, is_untouched
from polyplens.case.record import Case, Finding, Mark, Span
from polyplens.case.terms import POLYP_LABELS
from polyplens.video.frame import SAME_TIME_S


def saved(case: Case, old: Iterable[Finding], new: Sequence[Finding]) -> tuple[Case, list[Finding]]:
    """The case with `new` in place of `old`, and the new findings under their lasting ids."""
    gone = {finding.id for finding in old}
    named = [replace(each, id=_new_id()) if is_untouched(each) else each for each in new]
    kept = (finding for finding in case.findings if finding.id not in gone)
    return replace(case, findings=(*kept, *named)), named


def _new_id() -> str:
    return secrets.token_hex(6)


def drawn(mark: Mark) -> Finding:
    return Finding(_new_id(), (Span((mark,)),), mark, "confirmed")


def merged(parts: Sequence[Finding]) -> Finding:
    """One finding in place of several. Details that disagree go into its note."""
    if len(parts) < 2:
        raise InputError("Select two or more findings to merge.")
    decisions = {part.decision for part in parts}
    first = next((part for part in parts if part.decision == "confirmed"), parts[0])
    ordered = [first, *(part for part in parts if part is not first)]
    notes = list(dict.fromkeys(part.note for part in ordered if part.note))
    details = {}
    for name in (name for name in POLYP_LABELS if name != "note"):
        stated = [part for part in ordered if part.detail(name)] or [first]
        details[name] = getattr(stated[0], name)
        others = list(dict.fromkeys(part.detail(name) for part in stated))[1:]
        what = "" if name in ("site", "size_mm") else f"{POLYP_LABELS[name]} "
        notes += [f"Also entered: {what}{other}" for other in others]
    whole = replace(
        first,
        spans=tuple(sorted((s for part in parts for s in part.spans), key=lambda s: s.start_s)),
        decision=first.decision
        if "confirmed" in decisions or len(decisions) == 1
        else "unreviewed",
        note="\n".join(notes),
        polyp_free=all(part.polyp_free for part in parts),
        from_second_reading=all(part.from_second_reading for part in parts),
        doubtful=all(part.doubtful for part in parts),
        kept_number=next((part.kept_number for part in ordered if part.kept_number), None),
        erased=tuple(stretch for part in parts for stretch in part.erased),
        **details,
    )
    return with_fitting_picture(whole)


def split(finding: Finding, time_s: float, findings: Findings) -> list[Finding]:
    """Two findings in place of one, the second from `time_s`. The first keeps the details."""
    cut_s, rows, tracks = time_s - SAME_TIME_S, findings.rows_of(finding), findings.tracks
    if not finding.start_s < cut_s <= finding.end_s:
        raise InputError("To split a finding, go to the frame where its second polyp starts.")
    halves = []
    for later in (False, True):
        spans = [
            replace(span, marks=marks)
            for span in finding.spans
            if (marks := tuple(mark for mark in span.marks if (mark.time_s >= cut_s) == later))
        ]
        picture = spans[0].marks[0]
        if tracks and len(own := rows[(tracks.times_s[rows] >= cut_s) == later]):
            # Marks are half a second apart, so only the analysis knows the frames at the cut.
            exact = [tracks.span(track) for track in tracks.by_track(own)]
            spans = exact + [
                s for s in spans if s.is_drawn or not any(_covers(e, s) for e in exact)
            ]
            picture = tracks.sharpest(own)
        halves.append((tuple(spans), picture))
    blank: dict[str, Any] = dict.fromkeys(POLYP_LABELS, "") | {"size_mm": None, "kept_number": None}
    second = replace(finding, id=_new_id(), spans=halves[1][0], picture=halves[1][1], **blank)
    first = replace(finding, spans=halves[0][0], picture=halves[0][1])
    return [with_fitting_picture(first), with_fitting_picture(second)]


def _covers(outer: Span, inner: Span) -> bool:
    return outer.start_s <= inner.start_s and inner.end_s <= outer.end_s
