"""What the review screen says about a case, in the clinician's words."""

from dataclasses import dataclass

from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.known_models import model_title
from polyplens.base.errors import DamagedFile, InputError, without_path
from polyplens.base.results import PixelBox
from polyplens.case.analysis_file import read_header
from polyplens.case.header import AnalysisHeader
from polyplens.case.joined import recorded_stretches
from polyplens.case.terms import COMPLETE_EXTENTS, PROCEDURE_LABELS
from polyplens.review.player import Player
from polyplens.review.second_reader import needs_second_reading
from polyplens.review.session import Review


@dataclass(frozen=True)
class Status:
    """The line under the timeline. `share` is set while work goes on."""

    text: str
    share: float | None = None
    can_continue: bool = False


def status_of(review: Review) -> Status:
    analysis, complete = review.analysis, review.snapshot.is_complete
    if review.is_analysing and review.job:
        work = "Adding outlines" if complete else "Analysing"
        return Status(f"{work}, {review.job.share:.0%}", review.job.share)
    if analysis and complete:
        made = "Marks as shown live" if analysis.header.live else "Analysed"
        text, reader = f"{made}, model {_models(analysis.header)}", review.second_reader
        if reader.is_reading and reader.job:
            return Status(f"{text}. Second reading, {reader.job.share:.0%}", reader.job.share)
        second = review.findings.second
        if reader.job and needs_second_reading(analysis, second):
            stopped = reader.job.cancelled or reader.job.error is not None
            return Status(f"{text}. Second reading unfinished", can_continue=stopped)
        return Status(f"{text}. Read twice" if second and second.header.complete else text)
    can_continue = review.can_edit and bool(recorded_stretches(review.clip))
    return Status("Not fully analysed", can_continue=can_continue)


def faults_of(review: Review, player: Player) -> list[str]:
    reading = review.second_reader.job
    faults = (
        player.error,
        review.unsaved and f"Your changes are not saved: {review.unsaved}",
        review.analysis_fault and f"Analysis stopped: {review.analysis_fault}",
        review.following_fault and f"The box could not be followed: {review.following_fault}",
        reading and reading.fault and f"The second reading stopped: {reading.fault}",
    )
    return [text for text in faults if text]


def warnings_of(review: Review, player: Player, marking: bool) -> list[str]:
    snapshot, time_s = review.snapshot, player.time_s
    damage = (review.analysis and review.analysis.header.damage) or player.reader.damage
    live = review.analysis is not None and review.analysis.header.live
    hidden = live and any(a <= time_s <= b for a, b in review.case.overlay_hidden)
    warnings = (
        damage and f"Damaged recording: {without_path(damage)}",
        snapshot.missing and f"Part of this procedure is missing: {snapshot.missing}",
        not review.can_edit and "Read only: this case is open in another window",
        not marking and "Overlay off: nothing is being marked",
        hidden and "The overlay was hidden in the room at this point",
        review.notice or review.second_reader.notice,
    )
    return [text for text in warnings if text]


def tally_of(review: Review) -> str:
    """The line above the list of findings."""
    findings = review.findings
    if not findings.all:
        return "Nothing found so far. Press D to draw a box on a polyp."
    polyps = len(findings.polyps)
    waiting = sum(finding.decision == "unreviewed" for finding in findings.all)
    confirmed = "1 polyp" if polyps == 1 else f"{polyps or 'No'} polyps"
    return f"{confirmed} confirmed, {waiting or 'none'} to review"


def none_left(review: Review) -> str:
    """What is said after the last decision."""
    if review.snapshot.is_complete and not review.second_reader.is_reading:
        return "No finding is left to review."
    return "No finding is left to review so far. The analysis has not finished."


def doubts_before_signing(review: Review) -> list[str]:
    """What a clinician should know is still open. None of it forbids signing."""
    case, findings = review.case, review.findings
    waiting = sum(finding.decision == "unreviewed" for finding in findings.all)
    whole = case.extent in ("", *COMPLETE_EXTENTS)
    empty = [
        *([] if case.day else ["Date"]),
        *(
            label
            for name, label in PROCEDURE_LABELS.items()
            if not getattr(case, name) and not (whole and name == "why_not_further")
        ),
        *([] if case.boston_total is not None else ["Boston score"]),
        *([] if case.withdrawal_s is not None else ["Withdrawal time"]),
    ]
    unfinished = not review.snapshot.is_complete or review.second_reader.is_reading
    doubts = (
        waiting and f"Detections not reviewed: {waiting}.",
        unfinished and "The analysis has not finished, and may find more.",
        empty and f"Not entered: {', '.join(empty)}.",
    )
    return [text for text in doubts if isinstance(text, str)]


def analysis_titles(review: Review) -> dict[int, str]:
    """A line for each of the case's analyses that can be read, by its number."""
    titles = {}
    for number in review.folder.analyses():
        try:
            header = read_header(review.folder.analysis_path(number))
        except DamagedFile:
            continue
        thresholds = " then ".join(dict.fromkeys(f"{s.threshold:.2f}" for s in header.setups))
        parts = (
            "As shown live" if header.live else "Every frame" if header.complete else "Unfinished",
            f"model {_models(header)}",
            f"threshold {thresholds}",
            header.setup.field and "field set by hand",
        )
        titles[number] = f"{number}. {', '.join(part for part in parts if part)}"
    return titles


def _models(header: AnalysisHeader) -> str:
    return " then ".join(dict.fromkeys(model_title(setup.model) for setup in header.setups))


def inspection_of(review: Review, time_s: float) -> tuple[DetectorChoices, PixelBox | None]:
    """The model, options and field of view that made the marks on show at that time."""
    analysis = review.analysis
    if analysis is None:
        return review.choices, review.choices.field or review.case.field
    setup, index = analysis.setup_at(time_s), analysis.index_at(time_s)
    choices = review.choices.like(setup)
    if choices is None:
        raise InputError(
            f"These marks are from model {setup.model}, which is not on this computer. "
            "Analyse again to inspect a frame."
        )
    searched = None if index is None else analysis.result(index, maps=False)
    return choices, searched.view if searched and searched.held_back != "off" else setup.field
