"""An export from start to finish, with no window: from the saved case, analysing if it must."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.errors import InputError
from polyplens.base.results import PixelBox
from polyplens.base.threads import Progress, part_of
from polyplens.case.findings import Findings
from polyplens.case.joined import JoinedClip, recorded_stretches
from polyplens.case.opening import case_folder_of
from polyplens.case.reading import read_case
from polyplens.case.record import Case, Stretch
from polyplens.case.snapshot import Snapshot
from polyplens.export.dispatch import WritePdf, run_export
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.kinds import KINDS, Outcome
from polyplens.export.pooling import export_reel, export_training_set, open_cases
from polyplens.export.reel import PolypChoice, Typeset, chosen_excerpts
from polyplens.export.results import analysed_snapshot
from polyplens.export.targets import check_target
from polyplens.video.clip import Clip


@dataclass(frozen=True)
class ExportRequest:
    """What was asked for. `stretch` is in the times of the file that was named.

    `case_id`, `blackouts` and the choices' field hold for this export, and are not saved.
    """

    kind: str
    target: Path
    options: ExportOptions
    choices: DetectorChoices
    stretch: Stretch = (0.0, inf)
    case_id: str | None = None
    blackouts: tuple[PixelBox, ...] = ()
    overwrite: bool = False


def export_without_window(
    request: ExportRequest,
    clip: Clip,
    results: Path | None,
    step: Callable[[str], AbstractContextManager[Progress]],
    notify: Callable[[str], None],
    write_pdf: WritePdf,
) -> Outcome:
    """Exports one case. `step` shows the progress of each stage."""
    kind, options, stretch = request.kind, request.options, request.stretch
    check_target(request.target, KINDS[kind].is_folder, clip.path, request.overwrite)
    of_one_stretch = kind in ("video", "still")
    if of_one_stretch and isinstance(clip, JoinedClip):
        stretch = clip.in_opened_part(stretch)
    if clip.duration_s and stretch[0] > clip.duration_s:
        raise InputError(f"{clip.path}: it has no frame at that time")
    case = _as_requested(read_case(case_folder_of(clip), clip), request)
    snapshot = Snapshot(clip, case, Findings((), None))
    exporter = Exporter(clip, case, snapshot.findings, options)
    if KINDS[kind].has_pictures and recorded_stretches(clip):
        # A question about the field should not wait for the analysis.
        exporter.survey(stretch[0], lambda _: None)
    with tempfile.TemporaryDirectory(prefix="polyplens-") as scratch:
        # Even with no layers, findings decide which frames are never blacked out.
        if not (of_one_stretch and options.full_frame and not options.style.shows_anything):
            needed = (stretch[0], stretch[0] + 1e-3) if kind == "still" else stretch
            with step("Analysing") as progress:
                snapshot = analysed_snapshot(
                    snapshot, results, request.choices, needed, Path(scratch), progress, notify
                )
            exporter.findings = snapshot.findings
            if snapshot.damage and not of_one_stretch:
                exporter.damage = f"{clip.path}: {snapshot.damage}"
        with step("Exporting") as progress:
            target, overwrite = request.target, request.overwrite
            note = run_export(kind, exporter, target, stretch, progress, write_pdf, overwrite)
    return Outcome(note, exporter.damage)


def export_stored_cases(
    request: ExportRequest,
    paths: Sequence[Path],
    fps: float | None,
    polyps: Sequence[PolypChoice],
    typeset: Typeset,
    progress: Progress,
) -> Outcome:
    """Exports a training set, or else a teaching reel of `polyps`, from reviewed cases."""
    exporters = [
        each.of(_as_requested(each.case, request), each.findings)
        for each in open_cases(paths, request.options, part_of(progress, 0, 0), fps)
    ]
    if request.kind == "dataset":
        return export_training_set(exporters, request.target, progress)
    excerpts = chosen_excerpts(exporters, polyps)
    return export_reel(exporters, excerpts, typeset, request.target, progress, request.overwrite)


def _as_requested(case: Case, request: ExportRequest) -> Case:
    return replace(
        case,
        case_id=case.case_id if request.case_id is None else request.case_id,
        field=request.choices.field or case.field,
        blackouts=(*case.blackouts, *request.blackouts),
    )
