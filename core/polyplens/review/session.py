"""A case that is open for review: edits with undo, saving, and analysis behind it. No Qt here."""

import os
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.resuming import add_maps, continue_analysis
from polyplens.base.errors import InputError, NewerFormat, describe
from polyplens.base.threads import Job, Progress
from polyplens.case import edits
from polyplens.case.analysis import (
    ANALYSIS,
    About,
    Analysis,
    copy_analysis,
    create_analysis,
    read_about,
)
from polyplens.case.findings import Findings, Tracks
from polyplens.case.folder import CaseFolder
from polyplens.case.record import Case, Finding
from polyplens.video.clip import Clip
from polyplens.video.opening import open_clip

_UNDO_STEPS = 1000


def open_for_review(path: Path, fps: float | None = None) -> tuple[Clip, Path | None]:
    """A video, and its analysis if `path` is one of `analyze`'s result folders or a file in it."""
    analysis = (path.parent if path.name in (ANALYSIS, "frames.jsonl") else path) / ANALYSIS
    if not os.path.isfile(analysis):
        return open_clip(path, fps), None
    about = read_about(analysis)
    video = Path(os.path.normpath(analysis.parent.resolve() / (about.source or "")))
    if not about.source or not video.exists():
        raise InputError(f"{path}: its video is no longer at {video}; open the video itself")
    clip = open_clip(video, about.fps)
    if clip.fingerprint() != about.video:
        raise InputError(f"{video} has changed since it was analysed; open the video itself")
    return clip, None if about.method.raw else analysis


class Review:
    """For one thread, which calls `poll` now and then. A second one on a case only reads it."""

    def __init__(self, clip: Clip, choices: DetectorChoices, results: Path | None = None) -> None:
        self.clip, self.choices = clip, choices
        self.folder = CaseFolder(clip.fingerprint())
        self.analysis: Analysis | None = None
        self.job: Job[None] | None = None
        self.unsaved: str | None = None  # Why the last change is not on disk.
        self._tracks: Tracks | None = None
        self._undone: list[Case] = []
        self._done: deque[Case] = deque(maxlen=_UNDO_STEPS)
        try:
            owner, self._stamp = self.folder.claim(), self.folder.stamp()
            self.case = self.folder.load()
            self._load_analysis()
            if owner and results and not self._holds(read_about(results)):
                copy_analysis(results, self.folder.analysis)
                self._load_analysis()
            if owner:
                self._take_charge()
        except BaseException:
            self.folder.release()
            raise

    @property
    def can_edit(self) -> bool:
        return self.folder.is_claimed

    @property
    def is_analysing(self) -> bool:
        return self.job is not None and self.job.is_alive()

    def close(self) -> None:
        self.stop_analysis()
        if self.unsaved:
            self._save()
        self.folder.release()

    def poll(self) -> bool:
        """Takes in new results, and another window's changes. Says whether anything changed."""
        if not self.can_edit:
            owner, stamp = self.folder.claim(), self.folder.stamp()
            if not owner and stamp == self._stamp:
                return False
            self.case, self._stamp = self.folder.load(), stamp
            self._load_analysis()
            if owner:
                self._take_charge()
            return True
        if self.unsaved:
            self._save()
        if self.analysis and self.analysis.refresh():
            self._tracks = Tracks(self.analysis, self._tracks)
            self._resolve()
            return True
        return False

    def _load_analysis(self) -> None:
        self.analysis = self._tracks = None
        if self.folder.analysis.exists():
            try:
                self.analysis = Analysis(self.folder.analysis)
                self._tracks = Tracks(self.analysis)
            except NewerFormat:
                raise
            except InputError:  # It is damaged, and can be made again.
                self.analysis = None
        self._resolve()

    def _holds(self, other: About) -> bool:
        """Whether the case's analysis is that one, perhaps with its maps added."""
        if self.analysis is None or not self.analysis.about.complete or self.analysis.about.live:
            return False
        own = self.analysis.about.method
        return own == replace(other.method, explain=other.method.explain or own.explain)

    def _take_charge(self) -> None:
        if self.analysis is None or not self.choices.accepts(self.analysis.about.method):
            self.analyse_again(self.choices)
        else:
            self.resume_analysis()

    def analyse_again(self, choices: DetectorChoices) -> None:
        self._require_claim()
        method = replace(choices, field=choices.field or self.case.field).method()
        self.stop_analysis()
        self.choices = choices
        create_analysis(self.folder.analysis, About(self.folder.fingerprint, method))
        self._load_analysis()
        self.resume_analysis()

    def resume_analysis(self) -> None:
        assert self.analysis is not None
        about, choices = self.analysis.about, self.choices
        if self.is_analysing or (about.complete and about.method.explain):
            return
        if about.method.model != choices.method().model:
            if not about.complete:  # Half an analysis by another model cannot be finished.
                self.analyse_again(choices)
            return

        def work(progress: Progress) -> None:
            engine = replace(choices, explain=about.method.explain or choices.explain).open_engine()
            progress(0.0)
            for frame in continue_analysis(self.clip, engine, self.folder.analysis):
                progress(min((frame.time_s or 0.0) / (self.clip.duration_s or float("inf")), 1.0))
            if about.method.explain is None:
                add_maps(self.clip, engine, self.folder.analysis, progress)

        self.job = Job("analysis", work)

    def stop_analysis(self) -> None:
        if self.job:
            self.job.cancel()
            self.job.join()

    def change(self, **fields: Any) -> None:
        """Sets fields of the case."""
        self._commit(replace(self.case, **fields))

    def put(self, old: Sequence[Finding], new: Sequence[Finding]) -> list[Finding]:
        """Saves `new` in place of `old`, as one step to undo."""
        case, named = edits.saved(self.case, old, new)
        self._commit(case)
        return named

    def undo(self) -> None:
        if self._done:
            self._undone.append(self.case)
            self._set(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            self._done.append(self.case)
            self._set(self._undone.pop())

    @property
    def history(self) -> tuple[int, int]:
        """How many steps can be undone, and redone."""
        return len(self._done), len(self._undone)

    def _commit(self, case: Case) -> None:
        self._require_claim()
        if case != self.case:
            self._done.append(self.case)
            self._undone.clear()
            self._set(case)

    def _require_claim(self) -> None:
        if not self.can_edit:
            raise InputError(
                "This case is open in another window. Make changes there, or close it."
            )

    def _set(self, case: Case) -> None:
        earlier, self.case = self.case, case
        self._save()
        if case.findings != earlier.findings:
            self._resolve()

    def _save(self) -> None:
        try:
            self.folder.save(self.case)
            self.unsaved = None
        except OSError as error:
            self.unsaved = describe(error)

    def _resolve(self) -> None:
        self.findings = Findings(self.case.findings, self._tracks)
