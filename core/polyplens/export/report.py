"""The report's content, as blocks of simple HTML that a page must not split."""

from dataclasses import dataclass, field
from html import escape
from itertools import groupby

import numpy as np

from polyplens import DISCLAIMER, __version__
from polyplens.base.results import Pixels
from polyplens.base.threads import Progress, part_of
from polyplens.case.joined import recorded_stretches
from polyplens.case.record import BOSTON_SEGMENTS, Finding, clock
from polyplens.case.snapshot import Snapshot
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.overlay.renderer import OverlayStyle
from polyplens.video.display import fit_for_display
from polyplens.video.frame import Frame

_MISSING = '<span class="faint">Not entered</span>'
_PICTURE_WIDTH = 150  # In points.
_LONGEST_NOTE_BESIDE = 300


@dataclass(frozen=True)
class Block:
    """A piece of the report that stays on one page. A heading stays with the next block too.

    `pictures` are by the names that the HTML uses.
    """

    html: str
    pictures: dict[str, Pixels] = field(default_factory=dict)
    is_heading: bool = False


@dataclass(frozen=True)
class Report:
    blocks: list[Block]
    footer: str


def build_report(snapshot: Snapshot, exporter: Exporter, progress: Progress) -> Report:
    confirmed = [each for each in snapshot.kept if each.decision == "confirmed"]
    unreviewed = [each for each in snapshot.kept if each.decision == "unreviewed"]
    blocks = [
        Block(
            f"<h1>Colonoscopy video review</h1>"
            f'<p class="notice">{DISCLAIMER} Not for diagnosis or treatment.</p>'
        ),
        Block(_summary(snapshot, len(confirmed), len(unreviewed))),
        Block("<h2>Confirmed polyps</h2>", is_heading=True),
    ]
    style = OverlayStyle(boxes=False, opacity=1.0)
    pictures = exporter.with_options(
        ExportOptions(style, exporter.options.full_frame, side_by_side=True)
    )
    for index, finding in enumerate(confirmed):
        part = part_of(progress, index / len(confirmed), (index + 1) / len(confirmed))
        time_s = finding.picture.time_s
        picture = pictures.still(time_s, part) if snapshot.is_recorded(time_s) else None
        blocks += _polyp(snapshot.findings.number(finding), finding, picture)
    if not confirmed:
        blocks.append(Block('<p class="faint">No finding has been confirmed.</p>'))
    if unreviewed:
        remark = '<p class="faint">No clinician has confirmed or rejected these.</p>'
        blocks.append(Block(f"<h2>Findings not reviewed</h2>{remark}", is_heading=True))
        blocks += [_unreviewed(snapshot.findings.number(each), each) for each in unreviewed]
    return Report(blocks, f"{DISCLAIMER}   polyplens {__version__}, model {_models(snapshot)}")


def _text(text: str) -> str:
    return escape(text).replace("\n", "<br>") if text else _MISSING


def _table(rows: dict[str, str], label_width: int) -> str:
    cells = "".join(
        f'<tr><td class="faint" width="{label_width}">{k}</td><td>{v}</td></tr>'
        for k, v in rows.items()
    )
    return f'<table cellspacing="0" cellpadding="2">{cells}</table>'


def _summary(snapshot: Snapshot, confirmed: int, unreviewed: int) -> str:
    case = snapshot.case

    def time(time_s: float | None) -> str:
        return _MISSING if time_s is None else clock(time_s)

    pauses = (
        f", not counting {clock(case.paused_s)} of pauses"
        if case.paused_s and case.withdrawal_s
        else ""
    )
    segments = ", ".join(
        f"{n.lower()} {s}"
        for n, s in zip(BOSTON_SEGMENTS, case.boston, strict=True)
        if s is not None
    )
    rows = {
        "Case ID": f"<b>{_text(case.case_id)}</b>",
        "Length of recording": time(_recorded_s(snapshot)),
        "Caecum reached": time(case.caecum_s),
        "End of withdrawal": time(case.withdrawal_end_s),
        "Withdrawal time": time(case.withdrawal_s) + pauses,
        "Boston score": _text(segments)
        if case.boston_total is None
        else f"{case.boston_total} of 9 ({segments})",
        "Findings": f"{confirmed} confirmed, {unreviewed} not reviewed",
        "Analysis": _coverage(snapshot),
    }
    return _table(rows, 120)


def _recorded_s(snapshot: Snapshot) -> float | None:
    length_s = sum(end_s - start_s for start_s, end_s in recorded_stretches(snapshot.clip))
    return length_s if length_s < np.inf else None


def _coverage(snapshot: Snapshot) -> str:
    analysis = snapshot.analysis
    if analysis is None or not len(analysis.frames):
        return "<b>The recording has not been analysed.</b>"
    thresholds = groupby(analysis.setups, key=lambda each: f"{each[1].threshold:.2f}")
    stated = ", then ".join(
        f"{value} from {clock(max(next(used)[0], 0))}" if place else value
        for place, (value, used) in enumerate(thresholds)
    )
    hidden_s = sum(end_s - start_s for start_s, end_s in snapshot.case.overlay_hidden)
    sentences = (
        not snapshot.is_complete and f"<b>Analysed only {_analysed_part(snapshot)}.</b>",
        snapshot.damage and f"<b>The recording was {escape(snapshot.damage)}.</b>",
        analysis.header.live and "Marks as shown live.",
        f"Threshold {stated}.",
        f"{np.mean(analysis.frames['held_back'] > 0):.0%} of the frames could not be judged.",
        hidden_s and f"In the room, the overlay was hidden for {clock(max(hidden_s, 1))}.",
    )
    return " ".join(sentence for sentence in sentences if sentence)


def _analysed_part(snapshot: Snapshot) -> str:
    assert snapshot.analysis is not None
    first_s, last_s = snapshot.analysis.times_s[[0, -1]]
    return f"from {clock(first_s)} to {clock(last_s)}" if first_s >= 1 else f"up to {clock(last_s)}"


def _models(snapshot: Snapshot) -> str:
    setups = snapshot.analysis.header.setups if snapshot.analysis else []
    used = {span.model for finding in snapshot.kept for span in finding.spans if span.model}
    return ", ".join(sorted(used | {setup.model for setup in setups})) or "none"


def _seen(finding: Finding) -> str:
    return " to ".join(dict.fromkeys((clock(finding.start_s), clock(finding.end_s))))


def _polyp(number: int, finding: Finding, picture: Pixels | None) -> list[Block]:
    reader = "A second reading" if finding.from_second_reading else "The model"
    rows = {
        "Seen": _seen(finding),
        "Site": _text(finding.site),
        "Size": _text(f"{finding.size_mm:g} mm" if finding.size_mm else ""),
        "Paris class": _text(finding.paris),
        "Found by": "The clinician"
        if finding.score is None
        else f"{reader}, score {finding.score:.2f}",
    }
    beside = len(finding.note) + 30 * finding.note.count("\n") <= _LONGEST_NOTE_BESIDE
    if finding.note and beside:
        rows["Note"] = _text(finding.note)
    image, pictures = '<span class="faint">Not recorded</span>', {}
    if picture is not None:
        pictures["polyp"] = picture = fit_for_display(Frame(picture, 0.0), 1500, 900)
        width = round(min(2 * _PICTURE_WIDTH, 150 * picture.shape[1] / picture.shape[0]))
        height = round(width * picture.shape[0] / picture.shape[1])
        image = f'<img src="polyp" width={width} height={height}>'
    image = f'<td width="{2 * _PICTURE_WIDTH + 12}">{image}'
    details = f"<h3>Polyp {number}</h3>{_table(rows, 64)}"
    html = f'<table width="100%"><tr>{image}</td><td>{details}</td></tr></table>'
    return [
        Block(html, pictures),
        *([] if beside else [Block(f"<p>{_text(finding.note)}</p>")]),
    ]


def _unreviewed(number: int, finding: Finding) -> Block:
    score = "" if finding.score is None else f", score {finding.score:.2f}"
    note = f". {_text(finding.note)}" if finding.note else ""
    return Block(_table({f"Finding {number}": _seen(finding) + score + note}, 120))
