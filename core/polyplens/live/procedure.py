"""All that belongs to one patient. The next gets a new Procedure, so nothing carries over."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from polyplens.base import clock
from polyplens.case.procedure_log import ProcedureLog
from polyplens.case.record import Case
from polyplens.live.handoff import Captured
from polyplens.live.journal import Journal
from polyplens.live.photographs import Photographs
from polyplens.live.recorder import Recorder
from polyplens.live.session import Display, LiveSession
from polyplens.live.sightings import Sightings
from polyplens.live.timer import Stretches, WithdrawalTimer

_LARGEST_DRIFT_S = 1.0


class Procedure:
    """One case, from now until `end`. Its methods are for one thread, and none touches a disk.

    Its times are in seconds since it began. Its files go into a new folder under `parent`.
    """

    def __init__(
        self, session: LiveSession, parent: Path, case_id: str = "", endoscopist: str = ""
    ) -> None:
        self.case_id, self.endoscopist = case_id.strip(), endoscopist.strip()
        began, self._started_at = datetime.now().astimezone(), clock.now()
        self.ended_s: float | None = None
        self.timer, self._overlay_hidden = WithdrawalTimer(), Stretches()
        self.log, self._capture = ProcedureLog(began), session.capture
        self.log.change(case_id=self.case_id, endoscopist=self.endoscopist)
        self.folder = ProcedureFolder(parent, began, self.log.note_folder)
        self.sightings, self.photographs = Sightings(), Photographs(self.folder.make)
        self.recorders: tuple[Recorder, ...] = ()
        self.recorder: Recorder | None = None  # Started and not stopped. It may have failed.
        self._take: int | None = None
        self._offset_s, self._last_s = 0.0, -1.0
        session.forget()
        result_for = partial(session.detector.result_for, procedure=session.detector.procedure)
        self.journal = Journal(self.log, result_for, self._facts, self._is_saving)
        self._capture.on_frame = self._keep
        self.journal.start()

    @property
    def time_s(self) -> float:
        """How long it has lasted."""
        return clock.now() - self._started_at if self.ended_s is None else self.ended_s

    @property
    def withdrawal_s(self) -> float | None:
        """The withdrawal time so far. It is the case's own figure, so review shows the same."""
        timer, time_s = self.timer, self.time_s
        pauses = timer.pauses.until(time_s)
        return Case(caecum_s=timer.caecum_s, withdrawal_end_s=time_s, pauses=pauses).withdrawal_s

    @property
    def is_recording(self) -> bool:
        return self.recorder is not None and not self.recorder.error

    @property
    def recordings(self) -> list[Path]:
        return [path for recorder in self.recorders for path in recorder.paths]

    @property
    def frames_dropped(self) -> int:
        return sum(recorder.dropped for recorder in self.recorders)

    @property
    def is_writing(self) -> bool:
        """Whether its files and its case are still open, as they are for a moment after `end`."""
        return not self.journal.rested.is_set() or self._is_saving()

    def see(self, display: Display, overlay_hidden: bool) -> None:
        """Notes what is on screen."""
        frame, result, time_s = display.frame, display.result, self.time_s
        self._overlay_hidden = self._overlay_hidden.switched(overlay_hidden, time_s)
        if frame and result:
            self.sightings.note(frame, result, time_s)
            if not result.held_back:
                self.photographs.note(frame, time_s)

    def start_recording(self) -> None:
        self.stop_recording()
        self.recorder = Recorder(self.folder.make, self.log)
        self.recorders = (*self.recorders, self.recorder)

    def stop_recording(self) -> None:
        if self.recorder:
            self.recorder.stop()
        self.recorder = None

    def end(self) -> None:
        """Stops the timer and the recording. What is left to write is written in the background."""
        if self.ended_s is None:
            self._capture.on_frame = None
            self.ended_s = self.time_s
            self.stop_recording()
            self.photographs.forget_frames()
            self.journal.stop()

    def _keep(self, captured: Captured) -> None:
        """On the capture thread. The source's timing is kept, and a lost signal leaves its gap."""
        frame, wall_s = captured.frame, max(captured.shown_at - self._started_at, 0.0)
        drift_s = frame.time_s + self._offset_s - wall_s
        if captured.take != self._take or abs(drift_s) > _LARGEST_DRIFT_S:
            self._take, self._offset_s = captured.take, wall_s - frame.time_s
        self._last_s = time_s = max(frame.time_s + self._offset_s, self._last_s + 0.001, 0.0)
        if not self.journal.rested.is_set():
            self.journal.offer(captured, time_s)
        if recorder := self.recorder:
            recorder.offer(captured, time_s)

    def _is_saving(self) -> bool:
        jobs = (shot.job for shot in self.photographs.shots)
        return any(thread.is_alive() for thread in (*self.recorders, *jobs))

    def _facts(self) -> dict[str, Any]:
        """The case's fields. The journal's thread calls it, so all that it reads is immutable."""
        timer, ended_s, time_s = self.timer, self.ended_s, self.time_s
        return {
            "ended_s": ended_s,
            "caecum_s": timer.caecum_s,
            "withdrawal_end_s": None if timer.caecum_s is None else ended_s,
            "pauses": timer.pauses.until(time_s),
            "overlay_hidden": self._overlay_hidden.until(time_s),
            "frames_dropped": self.frames_dropped,
            "photographs": self.photographs.saved(),
            "dismissed_tracks": self.sightings.dismissed,
        }


class ProcedureFolder:
    """Where a procedure's files go. It is named by the time, never by the patient."""

    def __init__(self, parent: Path, began: datetime, on_made: Callable[[Path], None]) -> None:
        self.path: Path | None = None
        self._on_made = on_made
        self._parent, self._name = parent.absolute(), f"{began:%Y-%m-%d %H.%M}"
        self._lock = threading.Lock()

    def make(self) -> Path:
        """The folder, made when there is first something to keep. Any thread may call it."""
        with self._lock:
            self._parent.mkdir(parents=True, exist_ok=True)
            names = (self._name + f" ({number})" * (number > 1) for number in count(1))
            while self.path is None:
                with suppress(FileExistsError):
                    (path := self._parent / next(names)).mkdir(mode=0o700)
                    self.path = path
                    self._on_made(path)
            return self.path
