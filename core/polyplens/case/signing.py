"""Signing a record, and keeping every later change to it as a dated addition."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from polyplens.base.errors import InputError
from polyplens.case.findings import is_untouched
from polyplens.case.numbering import with_kept_numbers
from polyplens.case.record import Addition, Case, Finding, Signature, clock
from polyplens.case.terms import BOSTON_SEGMENTS, POLYP_LABELS, PROCEDURE_LABELS

_ONE_EDIT = timedelta(minutes=2)  # Text is saved as it is typed, and a slip is soon put right.
_DECISION, _PICTURE = "Decision", "Picture"


def signed(
    case: Case, on_show: Sequence[Finding], analysis: int | None, by: str, at: datetime
) -> Case:
    """The case with a frozen copy of itself, of the findings `on_show`, and of their numbers."""
    if case.signature:
        raise InputError("This record is already signed. Changes are kept as dated additions.")
    if not by.strip():
        raise InputError("Enter the name of the person who signs.")
    case = with_kept_numbers(case, every=True)
    undecided = (replace(each, id=f"signed-{each.id}") for each in on_show if is_untouched(each))
    frozen = replace(case, findings=(*case.findings, *undecided), shown_analysis=analysis)
    return replace(case, signature=Signature(by.strip(), _stamp(at), frozen))


def amended(earlier: Case, later: Case, at: datetime) -> Case:
    """`later`, ready to be saved over `earlier`, whose signature and additions it cannot lose."""
    later = with_kept_numbers(
        replace(later, signature=earlier.signature, additions=earlier.additions)
    )
    if earlier.signature is None:
        return later
    before, after = _statements(earlier), _statements(later)
    additions, at = list(earlier.additions), _stamp(at)
    for key in before | after:
        subject, item = key
        old, new = before.get(key, ""), after.get(key, "")
        gone, fresh = ((subject, _DECISION) not in side for side in (after, before))
        # A polyp that comes or goes as a whole is one addition, but for what is entered about it.
        if old == new or (gone and not fresh and item != _DECISION) or (fresh and item == _PICTURE):
            continue
        last = next((each for each in additions[::-1] if (each.subject, each.item) == key), None)
        if (
            last
            and item != _DECISION
            and last.after == old
            and timedelta() <= at - last.at <= _ONE_EDIT
        ):
            additions.remove(last)
            old = last.before
        if old != new:
            additions.append(Addition(at, subject, item, old, new))
    return replace(later, additions=tuple(additions))


def wording(addition: Addition) -> str:
    """An addition as one sentence, without its date."""
    subject, before, after = addition.subject, addition.before, addition.after
    if addition.item == _DECISION:
        return f"{subject} {'added' if after else 'withdrawn'}"
    what = f"{subject}, {addition.item.lower()}" if subject else addition.item
    return f"{what}: {after or 'removed'}" + (f" (was {before})" if before else "")


def _stamp(at: datetime) -> datetime:
    return (at if at.tzinfo else at.astimezone()).replace(microsecond=0)


def _statements(case: Case) -> dict[tuple[str, str], str]:
    """All that the clinician says in a signed record, by subject and item."""
    times = {"Caecum reached": case.caecum_s, "End of withdrawal": case.withdrawal_end_s}
    whole = {
        "Date": str(case.day or ""),
        **{label: getattr(case, name) for name, label in PROCEDURE_LABELS.items()},
        **{label: clock(time_s) for label, time_s in times.items() if time_s is not None},
        "Pauses": ", ".join(f"{clock(start)} to {clock(end)}" for start, end in case.pauses),
        **{
            f"Boston score, {segment.lower()}": str(score)
            for segment, score in zip(BOSTON_SEGMENTS, case.boston, strict=True)
            if score is not None
        },
        "Detections rejected": str(sum(each.decision == "rejected" for each in case.findings)),
    }
    statements = {("", item): text for item, text in whole.items()}
    for place, photograph in enumerate(case.photographs, 1):
        statements[f"Photograph {place}", "Label"] = photograph.label
    for polyp in (each for each in case.findings if each.kept_number):
        box = ", ".join(f"{edge:.0f}" for edge in polyp.picture.box)
        items = {
            _DECISION: "Confirmed" if polyp.decision == "confirmed" else "",
            **{label: polyp.detail(name) for name, label in POLYP_LABELS.items()},
            _PICTURE: f"{clock(polyp.picture.time_s)}, box {box}",
        }
        statements |= {(f"Polyp {polyp.kept_number}", item): text for item, text in items.items()}
    return statements
