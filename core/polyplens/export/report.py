"""The report's content, as blocks of simple HTML that a page must not split."""

from dataclasses import dataclass, field
from html import escape

import numpy as np

from polyplens import DISCLAIMER, __version__
from polyplens.base.results import Pixels
from polyplens.base.threads import Progress, part_of
from polyplens.case.record import BOSTON_SEGMENTS, Finding, clock
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.overlay.renderer import OverlayStyle
from polyplens.video.display import fit_for_display
from polyplens.video.frame import Frame

_MISSING = '<span class="faint">Not entered</span>'
_PICTURE_WIDTH = 150  # In points.
_LONGEST_NOTE_BESIDE = 300


@dataclass(frozen=True)
class Block:
    """`pictures` are by the names that the HTML uses. A heading stays with the next block."""

    html: str
    pictures: dict[str, Pixels] = field(default_factory=dict)
    is_heading: bool = False


@dataclass(frozen=True)
class Report:
    blocks: list[Block]
    footer: str


def build_report(exporter: Exporter, progress: Progress) -> Report:
    confirmed = [each for each in exporter.kept if each.decision == "confirmed"]
    unreviewed = [each for each in exporter.kept if each.decision == "unreviewed"]
    blocks = [
        Block(
            f"<h1>Colonoscopy video review</h1>"
            f'<p class="notice">{DISCLAIMER} Not for diagnosis or treatment.</p>'
        ),
        Block(_summary(exporter, len(confirmed), len(unreviewed))),
        Block("<h2>Confirmed polyps</h2>", is_heading=True),
    ]
    style = OverlayStyle(boxes=False, opacity=1.0)
    pictures = exporter.with_options(
        ExportOptions(style, exporter.options.full_frame, side_by_side=True)
    )
    for index, finding in enumerate(confirmed):
        part = part_of(progress, index / len(confirmed), (index + 1) / len(confirmed))
        blocks += _polyp(
            exporter.findings.number(finding), finding, pictures.still(finding.picture.time_s, part)
        )
    if not confirmed:
        blocks.append(Block('<p class="faint">No finding has been confirmed.</p>'))
    if unreviewed:
        remark = '<p class="faint">No clinician has confirmed or rejected these.</p>'
        blocks.append(Block(f"<h2>Findings not reviewed</h2>{remark}", is_heading=True))
        blocks += [_unreviewed(exporter.findings.number(each), each) for each in unreviewed]
    return Report(blocks, f"{DISCLAIMER}   polyplens {__version__}, model {_models(exporter)}")


def _text(text: str) -> str:
    return escape(text).replace("\n", "<br>") if text else _MISSING


def _table(rows: dict[str, str], label_width: int) -> str:
    cells = "".join(
        f'<tr><td class="faint" width="{label_width}">{k}</td><td>{v}</td></tr>'
        for k, v in rows.items()
    )
    return f'<table cellspacing="0" cellpadding="2">{cells}</table>'


def _summary(exporter: Exporter, confirmed: int, unreviewed: int) -> str:
    case = exporter.case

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
        "Length of recording": time(exporter.clip.duration_s),
        "Caecum reached": time(case.caecum_s),
        "End of withdrawal": time(case.withdrawal_end_s),
        "Withdrawal time": time(case.withdrawal_s) + pauses,
        "Boston score": _text(segments)
        if case.boston_total is None
        else f"{case.boston_total} of 9 ({segments})",
        "Findings": f"{confirmed} confirmed, {unreviewed} not reviewed",
        "Analysis": _coverage(exporter),
    }
    return _table(rows, 120)


def _coverage(exporter: Exporter) -> str:
    analysis = exporter.findings.tracks.analysis if exporter.findings.tracks else None
    if analysis is None or not len(analysis.frames):
        return "<b>The recording has not been analysed.</b>"
    about, unjudged = analysis.about, np.mean(analysis.frames["held_back"] > 0)
    text = (
        f"Threshold {about.method.threshold:.2f}. {unjudged:.0%} of the frames could not be judged."
    )
    if not about.complete:
        return f"<b>Analysed only up to {clock(analysis.times_s[-1])}.</b> {text}"
    return f"<b>The recording was {escape(about.damage)}.</b> {text}" if about.damage else text


def _models(exporter: Exporter) -> str:
    tracks = exporter.findings.tracks
    used = {span.model for finding in exporter.kept for span in finding.spans if span.model}
    return (
        ", ".join(sorted(used | ({tracks.analysis.about.method.model} if tracks else set())))
        or "none"
    )


def _seen(finding: Finding) -> str:
    return " to ".join(dict.fromkeys((clock(finding.start_s), clock(finding.end_s))))


def _polyp(number: int, finding: Finding, picture: Pixels) -> list[Block]:
    picture = fit_for_display(Frame(picture, 0.0), 1500, 900)
    width = round(min(2 * _PICTURE_WIDTH, 150 * picture.shape[1] / picture.shape[0]))
    rows = {
        "Seen": _seen(finding),
        "Site": _text(finding.site),
        "Size": _text(f"{finding.size_mm:g} mm" if finding.size_mm else ""),
        "Paris class": _text(finding.paris),
        "Found by": "The clinician"
        if finding.score is None
        else f"The model, score {finding.score:.2f}",
    }
    beside = len(finding.note) + 30 * finding.note.count("\n") <= _LONGEST_NOTE_BESIDE
    if finding.note and beside:
        rows["Note"] = _text(finding.note)
    height = round(width * picture.shape[0] / picture.shape[1])
    image = f'<td width="{2 * _PICTURE_WIDTH + 12}"><img src="polyp" width={width} height={height}>'
    details = f"<h3>Polyp {number}</h3>{_table(rows, 64)}"
    html = f'<table width="100%"><tr>{image}</td><td>{details}</td></tr></table>'
    return [
        Block(html, {"polyp": picture}),
        *([] if beside else [Block(f"<p>{_text(finding.note)}</p>")]),
    ]


def _unreviewed(number: int, finding: Finding) -> Block:
    score = "" if finding.score is None else f", score {finding.score:.2f}"
    note = f". {_text(finding.note)}" if finding.note else ""
    return Block(_table({f"Finding {number}": _seen(finding) + score + note}, 120))
