"""The kinds of export, for the window and the command line alike."""

from typing import NamedTuple


class Kind(NamedTuple):
    """How an export is offered: its title, and the name that is suggested for it."""

    title: str
    suggestion: str
    has_pictures: bool = True

    @property
    def is_folder(self) -> bool:
        return "." not in self.suggestion


KINDS = {
    "video": Kind("Video", "video.mp4"),
    "clips": Kind("One clip for each finding", "clips"),
    "reel": Kind("Teaching reel", "reel.mp4"),
    "stills": Kind("One still for each finding", "stills"),
    "still": Kind("This frame", "still.png"),
    "report": Kind("PDF report", "report.pdf"),
    "csv": Kind("Findings as CSV", "findings.csv", False),
    "json": Kind("Findings as JSON", "findings.json", False),
    "dataset": Kind("Training set", "dataset"),
}
RECORD_KINDS = ("report", "csv", "json")  # Only these hold anything that was typed into a case.


class Outcome(NamedTuple):
    """What there is to say of a finished export. `damage` is what could not be read."""

    note: str | None
    damage: str | None
