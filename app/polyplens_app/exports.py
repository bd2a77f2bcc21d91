"""The kinds of export, for the window and the command line alike."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from polyplens.base.threads import Progress
    from polyplens.export.exporter import Exporter, Stretch


class Kind(NamedTuple):
    """A suggestion with no suffix is a folder."""

    title: str
    suggestion: str
    has_pictures: bool = True


KINDS = {
    "video": Kind("Video", "video.mp4"),
    "clips": Kind("One clip for each finding", "clips"),
    "reel": Kind("A reel of all findings", "reel.mp4"),
    "stills": Kind("One still for each finding", "stills"),
    "still": Kind("This frame", "still.png"),
    "report": Kind("PDF report", "report.pdf"),
    "csv": Kind("Findings as CSV", "findings.csv", False),
    "json": Kind("Findings as JSON", "findings.json", False),
    "dataset": Kind("Training data set (COCO)", "dataset"),
}


def run_export(
    kind: str, exporter: "Exporter", target: Path, stretch: "Stretch", progress: "Progress"
) -> None:
    from polyplens.export import dataset, report, tables
    from polyplens.export.exporter import stretches_of

    exporter.check_target(target)
    match kind:
        case "video":
            exporter.write_video(target, [stretch], progress)
        case "clips":
            exporter.write_clips(target, progress)
        case "reel":
            exporter.write_video(target, stretches_of(exporter.kept), progress)
        case "stills":
            exporter.write_stills(target, progress)
        case "still":
            exporter.write_still(target, stretch[0], progress)
        case "report":
            from polyplens_app.pdf import write_pdf

            write_pdf(report.build_report(exporter, progress), target)
        case "csv":
            tables.write_csv(exporter, target)
        case "json":
            tables.write_findings_json(exporter, target)
        case "dataset":
            dataset.write_dataset(exporter, target, progress)
