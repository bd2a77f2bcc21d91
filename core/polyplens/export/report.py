"""A procedure's report: the record as it was signed, and then whatever was added."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from math import inf

from polyplens import DISCLAIMER, __version__
from polyplens.base.results import Pixels
from polyplens.base.threads import Progress, part_of
from polyplens.case.joined import recorded_stretches
from polyplens.case.record import Addition, Case, Finding, clock
from polyplens.case.signed_version import as_signed
from polyplens.case.signing import wording
from polyplens.case.snapshot import Snapshot
from polyplens.case.terms import (
    BOSTON_DESCRIPTIONS,
    BOSTON_SEGMENTS,
    PHOTO_LABELS,
    POLYP_LABELS,
    PROCEDURE_LABELS,
)
from polyplens.export.exporter import Exporter
from polyplens.export.report_analysis import analysis_flags, models_used, mucosal_view, small_print
from polyplens.export.report_blocks import (
    MISSING,
    WIDTH,
    Block,
    Report,
    columns,
    entered,
    flag,
    heading,
    image,
    remark,
    table,
    written,
)
from polyplens.export.report_pictures import photograph_picture, polyp_picture

_ADEQUATE_SEGMENT = 2  # A total under 6 always has a segment under this.
_ALWAYS_OF_A_POLYP = ("site", "size_mm", "paris")
_POLYP_SIZE, _PHOTOGRAPH_SIZE = (280, 224), (159, 130)  # In points.
_PHOTOGRAPHS_ACROSS = 3
_LONGEST_NOTE_BESIDE = 300


def build_report(exporter: Exporter, progress: Progress) -> Report:
    now = exporter.snapshot
    signed = as_signed(now)
    # What must be hidden is never frozen.
    hiding = {name: getattr(now.case, name) for name in ("field", "blackouts", "corrections")}
    then = exporter.of(replace(signed.case, **hiding), signed.findings)
    titles = {signed.findings.title(each) for each in signed.findings.polyps}
    later = [each for each in now.findings.polyps if now.findings.title(each) not in titles]
    count = len(signed.case.photographs) + len(signed.findings.polyps) + len(later)
    parts = (part_of(progress, index / count, (index + 1) / count) for index in range(count))
    additions = now.case.additions
    blocks = [
        _title("" if exporter.options.anonymous else exporter.options.unit_heading),
        *_flags(signed, additions),
        heading("Procedure"),
        _procedure(signed),
        *mucosal_view(signed),
        *_photographs(then, parts),
        heading("Polyps"),
        *(b for each in signed.findings.polyps for b in _polyp(then, each, additions, next(parts))),
        *([] if titles else [remark("No polyp has been confirmed.")]),
        *_unreviewed(signed),
        _signature(now.case),
        *([heading("Added after signing")] if additions else []),
        *(Block(table({written(each.at): entered(wording(each))}, 110)) for each in additions),
        *(block for each in later for block in _polyp(exporter, each, (), next(parts))),
        small_print(signed),
    ]
    program = f"polyplens {__version__}, model {models_used(signed)}"
    return Report(_header(now.case), blocks, f"{DISCLAIMER} {program}")


def _header(case: Case) -> str:
    """It names the case as it now stands, so that a corrected ID never misfiles a page."""
    parts = (
        f"Case ID <b>{entered(case.case_id)}</b>" if case.case_id.strip() else "No case ID",
        f"<b>{written(case.day)}</b>" if case.day else "No date",
        "Signed" if case.signature else "Not signed",
    )
    return " &nbsp;·&nbsp; ".join(parts)


def _title(unit_heading: str) -> Block:
    """The first line of the heading is the unit's name."""
    name, _, address = unit_heading.strip().partition("\n")
    title = '<h1>Colonoscopy report</h1><p class="notice">Not for diagnosis or treatment.</p>'
    unit = f'<h3 align="right">{entered(name)}</h3>' if name else ""
    unit += f'<p align="right" class="faint">{entered(address)}</p>' if address else ""
    return Block(columns((235, title), (WIDTH - 235, unit)))


def _flags(signed: Snapshot, additions: Sequence[Addition]) -> Iterator[Block]:
    scores = zip(BOSTON_SEGMENTS, signed.case.boston, strict=True)
    poor = [
        f"{segment.lower()} colon {score}"
        for segment, score in scores
        if score is not None and score < _ADEQUATE_SEGMENT
    ]
    if poor:
        detail = f"Boston score under {_ADEQUATE_SEGMENT}: {', '.join(poor)}."
        yield flag(f"<b>Inadequate bowel preparation.</b> {detail}")
    if additions:
        last = written(max(each.at for each in additions))
        yield flag(
            f"<b>This report has additions</b>, the last on {last}. They follow the signature."
        )
    yield from analysis_flags(signed)


def _procedure(snapshot: Snapshot) -> Block:
    case = snapshot.case

    def time(time_s: float | None) -> str:
        return MISSING if time_s is None else clock(time_s)

    record = {
        label: entered(getattr(case, name))
        for name, label in PROCEDURE_LABELS.items()
        if name != "case_id"
        and (getattr(case, name) or name not in ("age_band", "why_not_further"))
    }
    has_pauses = case.paused_s >= 1 and case.withdrawal_s
    pauses = f", not counting {clock(case.paused_s)} of pauses" if has_pauses else ""
    length_s = sum(end_s - start_s for start_s, end_s in recorded_stretches(snapshot.clip))
    unreviewed = sum(each.decision == "unreviewed" for each in snapshot.kept)
    figures = {
        "Caecum reached": time(case.caecum_s),
        "End of withdrawal": time(case.withdrawal_end_s),
        "Withdrawal time": time(case.withdrawal_s) + pauses,
        "Recorded": "Not known" if length_s == inf else clock(length_s) if length_s else "No",
        "Polyps": f"<b>{len(snapshot.findings.polyps)}</b> confirmed"
        + f"; {unreviewed} more not reviewed" * bool(unreviewed),
        "Boston score": MISSING
        if case.boston_total is None
        else f"<b>{case.boston_total} of 9</b>",
    }
    for segment, score in zip(BOSTON_SEGMENTS, case.boston, strict=True):
        if score is not None:
            figures[f"&nbsp; {segment}"] = f"{score}: {BOSTON_DESCRIPTIONS[score].lower()}"
    return Block(columns((215, table(record, 80)), (10, ""), (WIDTH - 225, table(figures, 92))))


def _framed(name: str, picture: Pixels | str, size: tuple[int, int]) -> Block:
    return remark(picture) if isinstance(picture, str) else image(name, picture, *size)


def _photographs(exporter: Exporter, parts: Iterator[Progress]) -> Iterator[Block]:
    """The landmarks first, from the caecum outward, and then the others as they were taken."""
    landmarks = {label: place for place, label in enumerate(PHOTO_LABELS) if "Polyp" not in label}
    taken = sorted(
        exporter.case.photographs,
        key=lambda each: (landmarks.get(each.label, len(PHOTO_LABELS)), each.time_s),
    )
    yield heading("Photographs")
    if not any(each.label in landmarks for each in taken):
        yield remark("None is labelled as a landmark." if taken else "None was taken.")
    for first in range(0, len(taken), _PHOTOGRAPHS_ACROSS):
        cells = []
        pictures: dict[str, Pixels] = {}
        for place, each in enumerate(taken[first : first + _PHOTOGRAPHS_ACROSS]):
            picture = photograph_picture(exporter, each, next(parts))
            block = _framed(f"photograph{place}", picture, _PHOTOGRAPH_SIZE)
            caption = f'{escape(each.label)} <span class="faint">{clock(each.time_s)}</span>'
            cells.append((WIDTH // _PHOTOGRAPHS_ACROSS, f"{block.html}<p>{caption}</p>"))
            pictures |= block.pictures
        yield Block(columns(*cells), pictures)


def _seen(finding: Finding) -> str:
    return " to ".join(dict.fromkeys((clock(finding.start_s), clock(finding.end_s))))


def _polyp(
    exporter: Exporter, polyp: Finding, additions: Sequence[Addition], progress: Progress
) -> Iterator[Block]:
    """A polyp's picture and details. Its additions stand here too, so that none is overlooked."""
    title = exporter.findings.title(polyp)
    is_long = len(polyp.note) + 30 * polyp.note.count("\n") > _LONGEST_NOTE_BESIDE
    rows = {"Seen": _seen(polyp)} | {
        label: entered(polyp.detail(name))
        for name, label in POLYP_LABELS.items()
        if (polyp.detail(name) or name in _ALWAYS_OF_A_POLYP) and not (name == "note" and is_long)
    }
    added = "".join(
        f'<p class="added">Added {written(each.at.date())}:<br>{entered(wording(each))}</p>'
        for each in additions
        if each.subject == title and each.item != POLYP_LABELS["note"]
    )
    picture = _framed("polyp", polyp_picture(exporter, polyp, progress), _POLYP_SIZE)
    left = _POLYP_SIZE[0] + 10
    details = f"<h3>{title}</h3>{table(rows, 88)}{added}"
    yield Block(columns((left, picture.html), (WIDTH - left, details)), picture.pictures)
    if is_long:
        yield Block(f"<p>{entered(polyp.note)}</p>")


def _unreviewed(snapshot: Snapshot) -> Iterator[Block]:
    if unreviewed := [each for each in snapshot.kept if each.decision == "unreviewed"]:
        yield heading("Detections not reviewed")
        seen = "; ".join(
            _seen(each) + f" ({entered(each.note)})" * bool(each.note) for each in unreviewed
        )
        yield Block(f"<p>No clinician has confirmed or rejected these: {seen}.</p>")


def _signature(case: Case) -> Block:
    name = day = "&nbsp;"
    if case.signature:
        name, day = entered(case.signature.by), written(case.signature.at)
    lines = {"Signed by": name, "Signature": "&nbsp;", "Date": day}
    values = "".join(f'<td width="33%" valign="bottom">{each}</td>' for each in lines.values())
    labels = "".join(f'<td class="line">{label}</td>' for label in lines)
    rows = f"<tr>{values}</tr><tr>{labels}</tr>".replace("</td><td", '</td><td width="14"></td><td')
    return Block(f'<p><br><br></p><table width="100%" cellspacing="0">{rows}</table>')
