"""Records the clean video and what was shown on it, without ever holding up the picture."""

import os
import queue
import secrets
import shutil
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import av

from polyplens.base.errors import InputError, describe
from polyplens.base.log import log_fault
from polyplens.base.results import OLDEST_RESULT_S, FrameResult
from polyplens.base.threads import give_way
from polyplens.case.analysis import About, AnalysisWriter, Method, create_analysis
from polyplens.case.folder import CaseFolder
from polyplens.case.record import Case
from polyplens.live.detector import LiveResult
from polyplens.live.handoff import Captured
from polyplens.live.session import fresh_result
from polyplens.video.clip import RECORDING_MARK, file_fingerprint
from polyplens.video.writing import Encoder

LOW_SPACE_BYTES = 2_000_000_000
_LEAST_SPACE_BYTES = 50_000_000  # Left for the case, and for the rest of the computer.
_QUEUED_FRAMES = 20
_LONGEST_WAIT_S = 0.7
_SYNC_S = 0.4
_LARGEST_DRIFT_S = 1.0
_X264 = {"preset": "ultrafast", "tune": "zerolatency", "crf": "21", "threads": "1"}
# Every fragment is whole in itself, so the file needs no ending.
_FRAGMENTS = {
    "movflags": "empty_moov+default_base_moof+frag_keyframe",
    "frag_duration": "400000",
    "flush_packets": "1",
}


class Recorder(threading.Thread):
    """`case_at` gives the procedure's times, counted from a moment on the monotonic clock."""

    def __init__(
        self,
        folder: Path,
        method: Method,
        result_for: Callable[[Captured], LiveResult | None],
        case_at: Callable[[float], Case],
    ) -> None:
        super().__init__(name="polyplens-recorder")
        self.started_at = time.monotonic()
        self.paths: list[Path] = []
        self.kept = self._refused = self._too_late = 0
        self.error: str | None = None
        self.free_bytes: int | None = None
        self._folder, self._method = folder, method
        self._result_for, self._case_at = result_for, case_at
        self._frames: queue.Queue[Captured] = queue.Queue(_QUEUED_FRAMES)
        self._stopping = threading.Event()
        self.start()

    @property
    def dropped(self) -> int:
        return self._refused + self._too_late

    def offer(self, captured: Captured) -> None:
        """Called by the capture thread. It never waits."""
        if not self._stopping.is_set():
            try:
                self._frames.put_nowait(captured)
            except queue.Full:
                self._refused += 1

    def stop(self) -> None:
        """The thread ends once the frames that it holds are written."""
        self._stopping.set()

    def run(self) -> None:
        give_way(10)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            waiting = self._next()
            while waiting or not self._stopping.is_set():
                waiting = self._record_part(waiting) if waiting else self._next()
        except Exception as error:  # Whatever it was, the window must say that recording stopped.
            log_fault("recording", error)
            self.error = describe(error)
            self._stopping.set()

    def _next(self) -> Captured | None:
        with suppress(queue.Empty):
            while True:
                captured = self._frames.get(timeout=0.1)
                # A backlog would be lost in a power cut, so it is not allowed to build up.
                if time.monotonic() - captured.shown_at <= _LONGEST_WAIT_S:
                    return captured
                self._too_late += 1
        return None

    def _record_part(self, first: Captured) -> Captured | None:
        """Returns the frame that starts the next file, if the picture changes size."""
        self._require_space()
        names = (f"recording{f'-{number}' if number > 1 else ''}.mp4" for number in count(1))
        path = next(path for name in names if not (path := self._folder / name).exists())
        with ExitStack() as resources:
            part = _Part(path, first, self._method, resources)
            self.paths.append(path)
            captured: Captured | None = first
            synced_at = time.monotonic()
            try:
                while captured or not self._stopping.is_set():
                    if captured and captured.frame.size != first.frame.size:
                        break
                    if captured:
                        part.add(captured)
                        self.kept += 1
                    part.store_results(self._result_for, time.monotonic() - OLDEST_RESULT_S)
                    if time.monotonic() - synced_at > _SYNC_S:
                        part.sync(self._case_at(first.shown_at))
                        self._require_space()
                        synced_at = time.monotonic()
                    captured = self._next()
            finally:
                part.finish(self._result_for, self._case_at(first.shown_at))
        return captured

    def _require_space(self) -> None:
        self.free_bytes = shutil.disk_usage(self._folder).free
        if self.free_bytes < _LEAST_SPACE_BYTES:
            raise InputError("the disk is full")


class _Part:
    """One video file and its case."""

    def __init__(self, path: Path, first: Captured, method: Method, resources: ExitStack) -> None:
        self._file = resources.enter_context(path.open("xb", buffering=0))
        container = resources.enter_context(av.open(self._file, "w", "mp4", _FRAGMENTS))
        container.metadata["comment"] = RECORDING_MARK + secrets.token_hex(16)
        self._encoder = Encoder(container, _X264, keyframe_s=1.0)
        self._path, self._method, self._resources = path, method, resources
        self._started_at, self._offset_s, self._last_s = first.shown_at, -first.frame.time_s, -1.0
        self._take, self._size = first.take, first.frame.size
        self._pending: deque[tuple[Captured, float]] = deque()
        self._case: tuple[CaseFolder, AnalysisWriter] | None = None
        self._saved = Case()

    def add(self, captured: Captured) -> None:
        """The source's own timing is kept, and a loss of signal is a gap of its real length."""
        time_s, wall_s = (
            captured.frame.time_s + self._offset_s,
            captured.shown_at - self._started_at,
        )
        if captured.take != self._take or abs(time_s - wall_s) > _LARGEST_DRIFT_S:
            time_s, self._take = wall_s, captured.take
            self._offset_s = wall_s - captured.frame.time_s
        self._last_s = time_s = max(time_s, self._last_s + 0.001)
        self._encoder.add(replace(captured.frame, time_s=time_s))
        # Only its numbers are needed from here on, and its picture is large.
        bare = replace(
            captured, frame=replace(captured.frame, picture=captured.frame.picture[:0].copy())
        )
        self._pending.append((bare, time_s))

    def store_results(
        self, result_for: Callable[[Captured], LiveResult | None], until: float
    ) -> None:
        if self._case is None and self._file.tell():  # The header, which names the case, is out.
            folder = CaseFolder(file_fingerprint(self._path))
            folder.claim()
            self._resources.callback(folder.release)
            create_analysis(folder.analysis, About(folder.fingerprint, self._method, live=True))
            self._case = folder, AnalysisWriter(folder.analysis)
        while self._case and self._pending and self._pending[0][0].shown_at <= until:
            captured, time_s = self._pending.popleft()
            detected = result_for(captured)
            result = fresh_result(
                detected, captured.frame.time_s - detected.time_s if detected else 0
            )
            self._case[1].add(time_s, result or FrameResult(*self._size, held_back="off"))

    def sync(self, case: Case) -> None:
        os.fsync(self._file.fileno())
        if self._case:
            self._case[1].flush()
            if case != self._saved:
                self._case[0].save(case)
                self._saved = case

    def finish(self, result_for: Callable[[Captured], LiveResult | None], case: Case) -> None:
        self._encoder.finish()
        if self._pending:  # The last frames' results are still on their way.
            time.sleep(max(self._pending[-1][0].shown_at + OLDEST_RESULT_S - time.monotonic(), 0))
        self.store_results(result_for, float("inf"))
        self.sync(case)
        if self._case:
            folder, writer = self._case
            writer.flush(About(folder.fingerprint, self._method, complete=True, live=True))
