"""Runs an export of any kind."""

from collections.abc import Callable
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.threads import Progress
from polyplens.case.joined import recorded_stretches, without_gaps
from polyplens.case.record import Stretch
from polyplens.case.snapshot import Snapshot
from polyplens.export import dataset, tables
from polyplens.export.exporter import Exporter, stretches_of
from polyplens.export.kinds import KINDS
from polyplens.export.report import Report, build_report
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
) -> None:
    """Writes one of KINDS. `stretch` is for a video, and its start is the time of a still."""
    clip = exporter.clip
    snapshot = Snapshot(clip, exporter.case, exporter.findings)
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
                write_pdf(build_report(snapshot, exporter, progress), path)
            case "csv":
                tables.write_csv(snapshot, path)
            case "json":
                tables.write_findings_json(snapshot, path)
            case "dataset":
                dataset.write_dataset(exporter, path, progress)
        check_target(target, KINDS[kind].is_folder, clip.path, overwrite)  # It may be new.
    note_export(target)
