"""A case that is open for review: edits with undo, its analyses, and the work behind them."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.resuming import add_maps, finish_analysis, new_header
from polyplens.analysis.reuse import Demand, best_analysis, fitness
from polyplens.base.errors import DamagedFile, InputError, StorageError, describe, without_path
from polyplens.base.results import Box
from polyplens.base.threads import Job, Progress
from polyplens.case import boxes, edits
from polyplens.case.analysis import Analysis
from polyplens.case.findings import Findings, Tracks
from polyplens.case.joined import recorded_stretches
from polyplens.case.opening import case_folder_of
from polyplens.case.reading import adopt_results, read_case, with_recordings
from polyplens.case.record import VERSION, Case, Finding
from polyplens.case.second_reading import second_reading_of
from polyplens.case.signing import amended, signed
from polyplens.case.snapshot import Snapshot
from polyplens.case.timebase import read_analysis
from polyplens.review.following import Following, pin_on
from polyplens.review.second_reader import SecondReader
from polyplens.video.clip import Clip
from polyplens.video.frame import Frame

_UNDO_STEPS = 1000


class Review:
    """One clinician's hold on a case. For one thread, which calls `poll` now and then.

    A second Review of the same case only reads it. `results` is an analysis from `analyze`, which
    joins the case's own. `shown` is the number of the analysis on show.
    """

    def __init__(self, clip: Clip, choices: DetectorChoices, results: Path | None = None) -> None:
        self.clip, self.choices = clip, choices
        self.folder = case_folder_of(clip)
        self.shown: int | None = None
        self.job: Job[None] | None = None
        self.unsaved: str | None = None  # Why the last change is not on disk.
        self.notice: str | None = None  # Why the GPU was passed over.
        self.second_reader = SecondReader(clip, self.folder, choices.device)
        self._refusal: str | None = None
        self._tracks: Tracks | None = None
        self._second: Analysis | None = None
        self.following_fault: str | None = None
        self._followings: list[Following] = []
        self._undone: list[Case] = []
        self._done: deque[Case] = deque(maxlen=_UNDO_STEPS)
        try:
            self.folder.claim()
            self._load(results)
        except BaseException:
            self.folder.release()
            raise

    @property
    def can_edit(self) -> bool:
        return self.folder.is_claimed

    @property
    def analysis(self) -> Analysis | None:
        return self._tracks.analysis if self._tracks else None

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.clip, self.case, self.findings)

    @property
    def is_analysing(self) -> bool:
        return self.job is not None and self.job.is_alive() and not self.job.cancelled

    @property
    def analysis_fault(self) -> str | None:
        """Why analysis has stopped, or could not begin."""
        return self._refusal or (self.job.fault if self.job else None)

    @property
    def is_following(self) -> bool:
        return bool(self._followings)

    def close(self) -> None:
        for following in self._followings:
            following.job.abandon()
        self.take_in_followed()
        self.stop_analysis()
        if self.unsaved and self.can_edit:
            self._save()
        self.folder.release()

    def poll(self) -> bool:
        """Takes in new results, and another window's changes. Says whether anything changed."""
        if not self.can_edit and (self.folder.claim() or self.folder.stamp() != self._stamp):
            try:
                self._load()
            except BaseException:  # What is in memory is out of date, and must not be saved.
                self.folder.release()
                raise
            return True
        if self.unsaved:
            self._save()
        if self.analysis is None:
            return False
        analysis, second = self.analysis.refreshed(), second_reading_of(self.analysis, self._second)
        if analysis is self.analysis and second is self._second:
            if self.can_edit and not self.is_analysing and self.snapshot.is_complete:
                self.second_reader.begin(analysis, second)
            return False
        self._tracks, self._second = Tracks(analysis, self._tracks), second
        self._resolve()
        return True

    def _load(self, results: Path | None = None) -> None:
        self._stamp = self.folder.stamp()
        self.case = read_case(self.folder, self.clip)
        demand = Demand.of(self.choices, same_rate=self.clip.fps is not None)
        preferred = self.case.shown_analysis
        if self.can_edit:
            earlier, self.case = self.case, with_recordings(self.case, self.clip)
            if self.case != earlier or self.case.version < VERSION:
                self._save()
            with suppress(DamagedFile), self._noting_refusal():  # A damaged one is made again.
                preferred = adopt_results(self.folder, self.clip, results) if results else preferred
        self._show(*best_analysis(self.folder, self.clip, demand, preferred) or (None, None))
        if self.can_edit:
            with self._noting_refusal():
                self.resume_analysis()

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        """On a full disk, the video and the decisions can still be looked at."""
        try:
            yield
        except StorageError as error:
            self._refusal = without_path(describe(error))

    def _show(self, number: int | None, analysis: Analysis | None) -> None:
        self.shown, self._tracks = number, Tracks(analysis) if analysis else None
        self._second = analysis and second_reading_of(analysis)
        self._resolve()
        chosen = number not in (None, self.case.shown_analysis)
        if self.can_edit and chosen and len(self.folder.analyses()) > 1:
            self.case = replace(self.case, shown_analysis=number)
            self._save()

    def show_analysis(self, number: int) -> None:
        """Puts another of the case's analyses on show. Work on the earlier one can go on later."""
        analysis = read_analysis(self.folder.analysis_path(number), self.clip)
        self.stop_analysis()
        self._show(number, analysis)
        if self.can_edit and self.snapshot.is_complete:
            self.resume_analysis()

    def analyse_again(self, choices: DetectorChoices) -> None:
        """Adds an analysis, and shows it as it grows. The earlier ones stay."""
        self._require_claim()
        if not recorded_stretches(self.clip):
            raise InputError("There is no recording to analyse.")
        setup = replace(choices, field=choices.field or self.case.field).setup()
        self.stop_analysis()
        number = self.folder.add_analysis(new_header(self.clip, setup))
        self.choices = choices
        self._show(number, read_analysis(self.folder.analysis_path(number), self.clip))
        self._start(choices)

    def resume_analysis(self) -> None:
        """Does whatever the analysis on show lacks. If it cannot be finished, another is begun."""
        self._require_claim()
        if self.is_analysing or not recorded_stretches(self.clip):
            return
        self.second_reader.allow_again()
        analysis = self.analysis
        state = fitness(analysis, self.clip, Demand({})) if analysis else "unfit"
        if analysis and state == "whole" and analysis.header.setup.explain:
            return
        own = self.choices.like(analysis.header.setups[-1]) if analysis else None
        if own and state != "unfit":
            self._start(own)
        elif state != "whole":
            self.analyse_again(self.choices)

    def _start(self, choices: DetectorChoices) -> None:
        clip, folder, begun = self.clip, self.folder, self.analysis
        assert begun is not None

        def work(progress: Progress) -> None:
            with choices.open_engine() as engine, folder.turn_to_analyse(progress):
                self.notice = engine.notice
                if fitness(analysis := begun.refreshed(), clip, Demand({})) == "unfinished":
                    finish_analysis(clip, engine, analysis, progress)
                if (analysis := analysis.refreshed()).header.setup.explain is None:
                    add_maps(clip, engine, analysis, progress)

        self.job, self._refusal = Job("analysis", work), None

    def stop_analysis(self) -> None:
        self.second_reader.stop()
        if self.job:
            self.job.abandon()

    def change(self, **fields: Any) -> None:
        """Sets fields of the case."""
        self._commit(replace(self.case, **fields))

    def put(self, old: Sequence[Finding], new: Sequence[Finding]) -> list[Finding]:
        """Saves `new` in place of `old`, as one step to undo."""
        case, named = edits.saved(self.case, old, new)
        self._commit(case)
        saved = {finding.id: finding for finding in self.case.findings}
        return [saved[finding.id] for finding in named]

    def pin(self, finding: Finding | None, frame: Frame, box: Box) -> Finding:
        """Puts a box on a frame, for a finding or as a new polyp, and begins to follow it."""
        pin = pin_on(frame, box)
        old, new = ([finding], boxes.pinned(finding, pin)) if finding else ([], edits.drawn(pin))
        (saved,) = self.put(old, [new])
        self._followings.append(Following(self.clip, frame, pin, boxes.reach_of(saved, pin)))
        self.following_fault = None
        return saved

    def take_in_followed(self) -> bool:
        """Saves the boxes that have been followed, and says whether there were any.

        They join every step that holds their pin, so that a drag is one step to undo.
        """
        waiting = len(self._followings)
        while self._followings:
            job = self._followings[0].job
            if job.is_alive() and not job.cancelled:
                break
            following, self.following_fault = self._followings.pop(0), job.fault
            self._done = deque(map(following.added_to, self._done), _UNDO_STEPS)
            self._undone = list(map(following.added_to, self._undone))
            self._set(following.added_to(self.case))
        return len(self._followings) < waiting

    def sign(self, by: str) -> None:
        """Freezes the record. It cannot be undone, nor can anything that came before it."""
        self._require_claim()
        if self.is_following:
            raise InputError("A box is still being followed. Sign when it has finished.")
        earlier = self.case
        self.case = signed(earlier, self.findings.all, self.shown, by, datetime.now())
        self._save()
        if self.unsaved:
            self.case = earlier
            raise StorageError(f"The record is not signed: {self.unsaved}")
        self._done.clear()
        self._undone.clear()
        self._resolve()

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
        earlier = self.case
        case = amended(earlier, case, datetime.now())
        self.case = replace(case, shown_analysis=earlier.shown_analysis, version=earlier.version)
        self._save()
        if case.findings != earlier.findings:
            self._resolve()

    def _save(self) -> None:
        try:
            if self.case.version < VERSION:
                self.folder.keep_earlier_version()
            self.folder.save(self.case)
            self.case, self.unsaved = replace(self.case, version=VERSION), None
        except StorageError as error:
            self.unsaved = without_path(describe(error))

    def _resolve(self) -> None:
        self.findings = Findings(self.case.findings, self._tracks, self._second)
