"""The analysis that an export draws on, when there is no review window to supply it."""

from dataclasses import replace
from pathlib import Path

from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.resuming import add_maps, continue_analysis
from polyplens.base.threads import Progress
from polyplens.case.analysis import (
    ANALYSIS,
    About,
    Analysis,
    copy_analysis,
    create_analysis,
    read_about,
)
from polyplens.case.record import Case
from polyplens.export.exporter import Stretch
from polyplens.video.clip import Clip


def results_for_export(
    clip: Clip,
    stored: Path,
    choices: DetectorChoices,
    case: Case,
    stretch: Stretch,
    scratch: Path,
    progress: Progress,
) -> Analysis:
    """`stored`, if it is whole and suits the choices. New work goes in `scratch`, never in it."""
    about, path = read_about(stored) if stored.exists() else None, scratch / ANALYSIS
    # A field that is given only to cut the export is no reason to drop what was reviewed.
    if about and about.complete and replace(choices, field=None).accepts(about.method):
        if about.method.explain or about.method.model != choices.method().model:
            return Analysis(stored)
        copy_analysis(stored, path)
        add_maps(clip, choices.open_engine(), path, progress)
        return Analysis(path)
    create_analysis(path, About(clip.fingerprint(), replace(choices, field=case.field).method()))
    start_s, end_s = stretch
    length_s = max(min(end_s, clip.duration_s or end_s) - start_s, 1e-3)
    for frame in continue_analysis(clip, choices.open_engine(), path, start_s, end_s):
        progress(min(((frame.time_s or 0.0) - start_s) / length_s, 1.0))
    return Analysis(path)
