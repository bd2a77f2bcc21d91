"""What a report says about the analysis: its gaps, the view of the mucosa, and the small print."""

from html import escape
from itertools import groupby

from polyplens.case.record import Finding, clock
from polyplens.case.snapshot import Snapshot
from polyplens.export.judged_share import CLEAR, OBSCURED, STATES, UNANALYSED, withdrawal_of
from polyplens.export.report_blocks import WIDTH, Block, flag, heading, image, remark


def analysis_flags(snapshot: Snapshot) -> list[Block]:
    """Warns where detections may be missing."""
    analysis, sentences = snapshot.analysis, []
    if analysis is None or not len(analysis.frames):
        sentences.append("The recording has not been analysed.")
    elif not snapshot.is_complete:
        first_s, last_s = analysis.times_s[[0, -1]]
        part = f"from {clock(first_s)} to" if first_s >= 1 else "up to"
        sentences.append(f"Analysed only {part} {clock(last_s)}.")
    if snapshot.damage:
        sentences.append(f"The recording was {escape(snapshot.damage)}.")
    return [flag(" ".join(sentences))] if sentences else []


def mucosal_view(snapshot: Snapshot) -> list[Block]:
    """The share of the withdrawal that could be judged, with its timeline."""
    title, withdrawal = heading("View during withdrawal"), withdrawal_of(snapshot)
    if withdrawal is None:
        cause = "analysed" if snapshot.case.withdrawal_s else "timed"
        return [title, remark(f"Not known, because the withdrawal was not {cause}.")]
    whole_s = withdrawal.seconds(CLEAR, OBSCURED, UNANALYSED)
    unknown_s = withdrawal.seconds(UNANALYSED)
    figure = (
        f"The mucosa could be judged for <b>{withdrawal.judged_share:.0%}</b> of the withdrawal "
        f"({clock(withdrawal.seconds(CLEAR))} of {clock(whole_s)})."
    ) + f" {clock(unknown_s)} of it was not analysed." * (unknown_s >= 1)
    findings = snapshot.findings
    marks = {findings.polyp_number(each) or 0: each.picture.time_s for each in findings.polyps}
    timeline = image("timeline", withdrawal.timeline(marks), WIDTH, 60)
    key = " &nbsp; ".join(
        f'<span style="background-color: #{bytes(rgb).hex()}">{"&nbsp;" * 4}</span> {name}'
        for state, (name, rgb) in enumerate(STATES.items())
        if state == CLEAR or withdrawal.seconds(state) >= 0.1
    ) + " &nbsp; Numbers are polyps" * bool(marks)
    start, end = map(clock, withdrawal.edges_s[[0, -1]])
    scale = (
        f'<table width="100%" cellspacing="4"><tr><td class="small">Caecum, {start}</td>'
        f'<td class="small" align="center">{key}</td>'
        f'<td class="small" align="right">End, {end}</td></tr></table>'
    )
    limit = "It measures how clear the picture was, not how much of the colon was seen."
    html = f'<p>{figure}</p><p>{timeline.html}</p>{scale}<p class="small">{limit}</p>'
    return [title, Block(html, timeline.pictures)]


def small_print(snapshot: Snapshot) -> Block:
    """How the detections were made, and the model's scores."""
    analysis, sentences = snapshot.analysis, []
    if analysis is not None and len(analysis.frames):
        thresholds = groupby(analysis.setups, key=lambda each: f"{each[1].threshold:.2f}")
        stated = ", then ".join(
            f"{value} from {clock(max(next(used)[0], 0))}" if place else value
            for place, (value, used) in enumerate(thresholds)
        )
        sentences += ["Marks as shown live."] * analysis.header.live + [f"Threshold {stated}."]
    if hidden_s := sum(end_s - start_s for start_s, end_s in snapshot.case.overlay_hidden):
        sentences.append(f"In the room, the overlay was hidden for {clock(max(hidden_s, 1))}.")
    sentences += [f"{snapshot.findings.title(each)}: {_origin(each)}." for each in snapshot.kept]
    if any(each.score is not None for each in snapshot.kept):
        sentences.append("A score ranks the model's detections, and is not a probability.")
    return remark(" ".join(sentences), "small")


def _origin(finding: Finding) -> str:
    if finding.score is None:
        return "marked by the clinician"
    return f"score {finding.score:.2f}" + " on a second reading" * finding.from_second_reading


def models_used(snapshot: Snapshot) -> str:
    setups = snapshot.analysis.header.setups if snapshot.analysis else []
    used = {span.model for finding in snapshot.kept for span in finding.spans if span.model}
    return ", ".join(sorted(used | {setup.model for setup in setups})) or "none"
