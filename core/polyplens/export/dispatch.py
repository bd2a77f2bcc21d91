"""Runs an export of any kind."""

from collections.abc import Callable
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.threads import Progress
from polyplens.case.joined import recorded_stretches, without_gaps
from polyplens.case.record import Stretch
from polyplens.export import dataset, tables
from polyplens.export.exporter import Exporter, stretches_of
from polyplens.export.identity import identity_note, without_identity
from polyplens.export.kinds import KINDS
from polyplens.export.report import build_report
from polyplens.export.report_blocks import Report
from polyplens.export.staging import staged
from polyplens.export.targets import check_target, note_export

WritePdf = Callable[[Report, Path], None]  # Laying out pages takes Qt, which the library lacks.


def run_export(
    kind: str,
    exporter: Exporter,
    target: Path,
    stretch: Stretch,
    progress: Progress,
    write_pdf: WritePdf,
    overwrite: bool = False,
) -> str | None:
    """Writes one of KINDS, and returns what the user should know of it, if anything.

    `stretch` is for a video, and its start is the time of a still.
    """
    if exporter.options.anonymous:
        exporter = without_identity(exporter)
    clip, snapshot = exporter.clip, exporter.snapshot
    check_target(target, KINDS[kind].is_folder, clip.path, overwrite)
    if KINDS[kind].has_pictures and kind != "report" and not recorded_stretches(clip):
        raise InputError("this procedure has no recording to take pictures from")
    if kind == "still" and not snapshot.is_recorded(stretch[0]):
        raise InputError("the procedure was not being recorded at that time")
    with staged(target) as path:
        match kind:
            case "video":
                exporter.write_video(path, without_gaps(clip, [stretch]) or [stretch], progress)
            case "clips":
                exporter.write_clips(path, progress)
            case "reel":
                exporter.write_video(
                    path, without_gaps(clip, stretches_of(snapshot.kept)), progress
                )
            case "stills":
                exporter.write_stills(path, progress)
            case "still":
                exporter.write_still(path, stretch[0], progress)
            case "report":
                write_pdf(build_report(exporter, progress), path)
            case "csv":
                tables.write_csv(snapshot, path)
            case "json":
                tables.write_findings_json(snapshot, path)
            case "dataset":
                dataset.write_dataset([exporter], path, progress)
        check_target(target, KINDS[kind].is_folder, clip.path, overwrite)  # It may be new.
    note_export(target)
    return (
        " ".join(filter(None, (exporter.hidden_note, identity_note(kind, exporter.case)))) or None
    )
