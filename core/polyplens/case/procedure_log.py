"""The case of a procedure that is going on."""

import secrets
import threading
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from polyplens.base.errors import PolyplensError, describe, without_path
from polyplens.base.log import log_fault
from polyplens.base.results import FrameResult
from polyplens.case.analysis_file import AnalysisWriter
from polyplens.case.folder import CaseFolder
from polyplens.case.header import AnalysisHeader, DetectorSetup
from polyplens.case.record import Case
from polyplens.case.recording_mark import read_mark, recording_comment
from polyplens.case.timebase import counted_from_the_beginning
from polyplens.case.whereabouts import Whereabouts, encoded_path, write_whereabouts

# While the disk fails, results wait in memory: with their maps at first, then boxes alone.
_MOST_WITH_MAPS_BYTES, _MOST_WAITING_BYTES = 20_000_000, 100_000_000
_FROM_REVIEW = ("case_id", "boston", "field", "blackouts", "corrections", "findings")


class ProcedureLog:
    """Gathers a procedure's times, recordings and marks as shown, and saves them as one case.

    Times are seconds since the procedure began. Any thread may call it. Only `flush` and `close`
    write, and they never raise: `fault` says why they failed, and the next one tries again.
    Only `add_frame` may wait for a flush.
    """

    def __init__(self, started: datetime | None = None) -> None:
        self.folder = CaseFolder(secrets.token_hex(16))
        started = (started or datetime.now()).astimezone()
        self.case = Case(started_at=started.isoformat(timespec="seconds"))
        self.fault: str | None = None
        self._changing, self._writing = threading.Lock(), threading.Lock()
        self._header: AnalysisHeader | None = None
        self._writer = AnalysisWriter(self.folder.analysis_path(1))
        self._saved: tuple[Case | None, AnalysisHeader | None] = (None, None)
        self._where = self._where_saved = Whereabouts()
        self._lost_frames = self._closed = False

    def change(self, **fields: Any) -> None:
        """Sets fields of the case."""
        with self._changing:
            self.case = replace(self.case, **fields)

    def use_setup(self, time_s: float, setup: DetectorSetup) -> None:
        """Says what makes the results from this time on. Call it before the first frame."""
        with self._changing:
            if self._header is None:
                self._header = AnalysisHeader("", setup, live=True)
            self._header = self._header.going_on_with(setup, time_s if self._writer.count else None)

    def add_frame(self, time_s: float, result: FrameResult) -> None:
        """Keeps what was shown on a frame. Times must rise."""
        with self._writing:
            waiting_bytes = self._writer.waiting_bytes
            self._lost_frames |= waiting_bytes > _MOST_WAITING_BYTES
            if not self._lost_frames:  # A hole in the middle would pass for a clean colon.
                bare = waiting_bytes > _MOST_WITH_MAPS_BYTES
                self._writer.add(time_s, replace(result, oam=None) if bare else result)

    def recording_comment(self, start_s: float) -> str:
        """The metadata that ties a new file to this case, given the time of its first frame."""
        return recording_comment(self.folder.name, start_s)

    def note_recording(self, path: Path, end_s: float) -> None:
        """Notes how far a file has got. Call it again once the file is closed."""
        if mark := read_mark(path):
            place = encoded_path(path)
            with self._changing:
                entries = mark.noted_in(self.case.recordings, end_s - (mark.start_s or 0.0))
                self.case = replace(self.case, recordings=entries)
                videos = tuple(dict.fromkeys((*self._where.videos, place)))
                self._where = replace(self._where, videos=videos)

    def note_folder(self, path: Path) -> None:
        """Notes the folder that was made for the procedure's files."""
        place = encoded_path(path)
        with self._changing:
            self._where = replace(self._where, folder=place)

    def flush(self) -> None:
        with self._writing:
            if self._closed:
                return
            try:
                self._write()
                self.fault = None
            except (PolyplensError, OSError) as error:
                if self.fault is None:
                    log_fault("saving the case", error)
                self.fault = without_path(describe(error))

    def close(self) -> None:
        """Saves it for the last time, and lets review edit it."""
        with self._changing:
            if self._header:
                self._header = replace(self._header, complete=not self._lost_frames)
        self.flush()
        with self._writing:
            self._closed = True
            self.folder.release()

    def _write(self) -> None:
        if not self.folder.claim():
            raise PolyplensError("the case is open in a review window")
        if self._saved[0] is None and (reviewed := self.folder.load()) != Case():
            # The disk was full, and a recording was reviewed before the first save got through.
            reviewed = counted_from_the_beginning(reviewed)
            self.change(**{n: value for n in _FROM_REVIEW if (value := getattr(reviewed, n))})
        case, header = self.case, self._header
        if case != self._saved[0]:
            self.folder.save(case)
            self._saved = case, self._saved[1]
        if (where := self._where) != self._where_saved:
            write_whereabouts(self.folder, where)
            self._where_saved = where
        if header and self._saved[1] is None:
            empty = replace(header, complete=False)
            self._writer.path = self.folder.analysis_path(self.folder.add_analysis(empty))
            self._saved = case, empty
        if header and (self._writer.waiting_bytes or header != self._saved[1]):
            self._writer.flush(header)
            self._saved = case, header
