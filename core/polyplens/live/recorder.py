"""Records the clean video, without ever holding up the picture."""

import os
import queue
import shutil
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import av

from polyplens.base import clock
from polyplens.base.errors import InputError, describe
from polyplens.base.log import log_fault
from polyplens.base.threads import give_way
from polyplens.case.procedure_log import ProcedureLog
from polyplens.live.handoff import Captured
from polyplens.video.frame import Frame
from polyplens.video.writing import Encoder

LOW_SPACE_BYTES = 2_000_000_000
_LEAST_SPACE_BYTES = 50_000_000  # Left for the case, and for the rest of the computer.
_QUEUED_FRAMES = 20
_LONGEST_WAIT_S = 0.7
_SYNC_S = 0.4
_X264 = {"preset": "ultrafast", "tune": "zerolatency", "crf": "21", "threads": "1"}
# Every fragment is whole in itself, so the file needs no ending.
_FRAGMENTS = {
    "movflags": "empty_moov+default_base_moof+frag_keyframe",
    "frag_duration": "400000",
    "flush_packets": "1",
}


class Recorder(threading.Thread):
    """Writes the frames that it is offered into `folder`, and names each file in the case's `log`.

    It never writes the case itself, so a fault of the cases' disk cannot stop the video.
    """

    def __init__(self, folder: Callable[[], Path], log: ProcedureLog) -> None:
        super().__init__(name="polyplens-recorder")
        self.started_at = clock.now()
        self.paths: list[Path] = []
        self.kept = self._offered = self._missed = self._too_late = 0
        self.error: str | None = None
        self.free_bytes: int | None = None
        self._folder, self._log = folder, log
        self._frames: queue.Queue[tuple[Frame, float]] = queue.Queue(_QUEUED_FRAMES)
        self._stopping = threading.Event()
        self.start()

    @property
    def dropped(self) -> int:
        """How many of the source's frames are missing from the recording."""
        return self._missed + self._too_late

    def offer(self, captured: Captured, time_s: float) -> None:
        """Queues a frame at its time in the procedure. It never waits."""
        if not self._stopping.is_set():
            self._missed += captured.frame.skipped if self._offered else 0
            self._offered += 1
            try:
                self._frames.put_nowait((replace(captured.frame, time_s=time_s), clock.now()))
            except queue.Full:
                self._missed += 1

    def stop(self) -> None:
        """Ends the recording, once the frames that it holds are written."""
        self._stopping.set()

    def run(self) -> None:
        give_way(10)
        try:
            folder = self._folder()
            waiting = self._next()
            while waiting or self._expects_more():
                waiting = self._record_file(folder, waiting) if waiting else self._next()
        except Exception as error:  # Whatever it was, the window must say that recording stopped.
            log_fault("recording", error)
            self.error = describe(error)
            self._stopping.set()
            self._frames = queue.Queue(_QUEUED_FRAMES)  # Its pictures are large.

    def _expects_more(self) -> bool:
        return not (self._stopping.is_set() and self._frames.empty())

    def _next(self) -> Frame | None:
        with suppress(queue.Empty):
            while True:
                frame, offered_at = self._frames.get(timeout=0.1)
                # A backlog would be lost in a power cut, so it is not allowed to build up.
                if clock.now() - offered_at <= _LONGEST_WAIT_S:
                    return frame
                self._too_late += 1
        return None

    def _record_file(self, folder: Path, first: Frame) -> Frame | None:
        """Writes one file. If the picture changes size, returns the frame that starts the next."""
        self._require_space(folder)
        frame: Frame | None = first
        end_s, synced_at = first.time_s, clock.now()
        path = _new_recording(folder)
        self.paths.append(path)
        try:
            with path.open("wb", buffering=0) as file:
                with av.open(file, "w", "mp4", _FRAGMENTS) as container:
                    container.metadata["comment"] = self._log.recording_comment(first.time_s)
                    encoder = Encoder(container, _X264, keyframe_s=1.0)
                    try:
                        while frame.size == first.size if frame else self._expects_more():
                            if frame:
                                encoder.add(replace(frame, time_s=frame.time_s - first.time_s))
                                self.kept, end_s = self.kept + 1, frame.time_s
                            if clock.now() - synced_at > _SYNC_S and file.tell():
                                os.fsync(file.fileno())
                                self._log.note_recording(path, end_s)
                                self._require_space(folder)
                                synced_at = clock.now()
                            frame = self._next()
                    finally:
                        encoder.finish()
                os.fsync(file.fileno())
        finally:
            self._log.note_recording(path, end_s)
        return frame

    def _require_space(self, folder: Path) -> None:
        self.free_bytes = shutil.disk_usage(folder).free
        if self.free_bytes < _LEAST_SPACE_BYTES:
            raise InputError("the disk is full")


def _new_recording(folder: Path) -> Path:
    """Makes an empty file under the first free name, even while another recorder does the same."""
    names = (f"recording{f'-{number}' * (number > 1)}.mp4" for number in count(1))
    while True:
        with suppress(FileExistsError):
            (path := folder / next(names)).touch(exist_ok=False)
            return path
