"""Runs the second reading behind a review, once its first analysis is whole."""

from pathlib import Path

from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.known_models import model_title
from polyplens.analysis.second_reading import read_again
from polyplens.base.bundled import CAREFUL_MODEL
from polyplens.base.threads import Job, Progress
from polyplens.case.analysis import Analysis
from polyplens.case.folder import CaseFolder
from polyplens.case.second_reading import begin_second_reading
from polyplens.engine.choose import ComputeDevice
from polyplens.video.clip import Clip


def needs_second_reading(first: Analysis, second: Analysis | None) -> bool:
    """Whether the careful detector has anything to add to a whole analysis."""
    if second and second.header.complete and second.header.video == first.header.video:
        return False
    by_careful = all(model_title(setup.model) == "careful" for setup in first.header.setups)
    return first.header.live or not by_careful  # Live view does not see every frame.


class SecondReader:
    """Begins at most one reading of each analysis, so that one which was stopped stays so."""

    def __init__(self, clip: Clip, folder: CaseFolder, device: ComputeDevice) -> None:
        self.job: Job[None] | None = None
        self.notice: str | None = None  # Why the GPU was passed over.
        self._clip, self._folder = clip, folder
        self._choices = DetectorChoices(CAREFUL_MODEL, device)
        self._begun: Path | None = None

    @property
    def is_reading(self) -> bool:
        return self.job is not None and self.job.is_alive() and not self.job.cancelled

    def begin(self, first: Analysis, second: Analysis | None) -> None:
        if self._begun != first.path and needs_second_reading(first, second):
            self._begun = first.path
            self.job = Job("second-reading", lambda progress: self._read(first, progress))

    def stop(self) -> None:
        if self.job:
            self.job.abandon()

    def allow_again(self) -> None:
        if not self.is_reading:
            self._begun = self.job = None

    def _read(self, first: Analysis, progress: Progress) -> None:
        with self._choices.open_engine() as engine, self._folder.turn_to_analyse(progress):
            self.notice = engine.notice
            second = begin_second_reading(first, self._choices.setup())
            read_again(self._clip, engine, first, second, progress)
