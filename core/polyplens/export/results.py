"""The snapshot that an export draws on, when there is no review window to supply one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.resuming import add_maps, finish_analysis, new_header
from polyplens.analysis.reuse import Demand, best_analysis, fitness
from polyplens.base.errors import DamagedFile
from polyplens.base.threads import Progress
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import ANALYSIS, create_analysis
from polyplens.case.findings import Findings, Tracks
from polyplens.case.joined import recorded_stretches
from polyplens.case.opening import case_folder_of
from polyplens.case.reading import read_case, read_results
from polyplens.case.record import Stretch
from polyplens.case.second_reading import second_reading_of
from polyplens.case.snapshot import Snapshot
from polyplens.video.clip import Clip


def analysed_snapshot(
    bare: Snapshot,
    results: Path | None,
    choices: DetectorChoices,
    stretch: Stretch,
    scratch: Path,
    progress: Progress,
    notify: Callable[[str], None],
) -> Snapshot:
    """`bare` with an analysis of the stretch: the one that was reviewed, if it suits the choices.

    Whatever is lacking is made in `scratch`, so the case is never written to. `notify` is told if
    the GPU is passed over.
    """
    clip, case = bare.clip, bare.case
    # A field or a rate that is given only for the export is no reason to drop what was reviewed.
    analysis = _existing(bare, results, Demand.of(replace(choices, field=None)))
    second = analysis and second_reading_of(analysis)
    whole = analysis is not None and fitness(analysis, clip, Demand({})) == "whole"
    lacking = analysis is not None and not (whole and analysis.header.setup.explain)
    own = choices.like(analysis.header.setups[-1]) if analysis and lacking else None
    path = scratch / ANALYSIS
    if analysis and own:
        create_analysis(path, analysis.header, like=analysis.path)
        analysis = replace(analysis, path=path).refreshed()
    elif not whole and recorded_stretches(clip):
        own = replace(choices, field=case.field)
        create_analysis(path, new_header(clip, own.setup()))
        analysis, second = Analysis.read(path), None
    if analysis and own:
        with own.open_engine() as engine:
            if engine.notice:
                notify(engine.notice)
            if not whole:
                finish_analysis(clip, engine, analysis, progress, stretch)
            if (analysis := analysis.refreshed()).header.setup.explain is None:
                add_maps(clip, engine, analysis, progress)
        analysis = analysis.refreshed()
    tracks = Tracks(analysis) if analysis else None
    return replace(bare, findings=Findings(case.findings, tracks, second))


def stored_snapshot(clip: Clip, results: Path | None) -> Snapshot:
    """A case as it was last reviewed, under whatever analysis it has."""
    case = read_case(case_folder_of(clip), clip)
    bare = Snapshot(clip, case, Findings((), None))
    analysis = _existing(bare, results, Demand({}))
    tracks, second = (Tracks(analysis), second_reading_of(analysis)) if analysis else (None, None)
    return replace(bare, findings=Findings(case.findings, tracks, second))


def _existing(bare: Snapshot, results: Path | None, demand: Demand) -> Analysis | None:
    if results:
        with suppress(DamagedFile):  # It is made again.
            analysis = read_results(results, bare.clip)
            if fitness(analysis, bare.clip, demand) != "unfit":
                return analysis
    found = best_analysis(case_folder_of(bare.clip), bare.clip, demand, bare.case.shown_analysis)
    return found[1] if found else None
