"""The capture thread: reads a source, keeps a recording's pace, and reconnects a device."""

import itertools
import threading
from collections.abc import Callable
from dataclasses import replace

from polyplens.base import clock
from polyplens.base.errors import PolyplensError
from polyplens.base.log import log_fault
from polyplens.live.handoff import Captured, Newest
from polyplens.picture.miniature import Miniature
from polyplens.video.frame import Frame, Source

_RECONNECT_S = 0.2
_LONGEST_CATCH_UP_S = 0.25
_LONGEST_GAP_S = 5.0


class CaptureThread(threading.Thread):
    """Hands a source's frames to the screen and the detector, each at its time.

    Its public attributes are for reading. It is a daemon, because a silent pipe can block it.
    """

    def __init__(self, source: Source, loop: bool, on_change: Callable[[], None]) -> None:
        super().__init__(name="polyplens-capture", daemon=True)
        self.to_screen: Newest[Captured] = Newest()
        self.to_detector: Newest[Captured] = Newest()
        self.paused = self.ended = False
        self.error: str | None = None
        self.due_at, self.still_for_s = clock.now(), 0.0
        self.on_frame: Callable[[Captured], None] | None = None
        self._still: tuple[Miniature, float] | None = None
        self._source, self._loop, self._on_change = source, loop, on_change
        self._commanded = threading.Condition()
        self._seek_s: float | None = None
        self._stepping = self._stopping = False
        self._serials, self._takes = itertools.count(), itertools.count()
        self._shown: Captured | None = None

    def set_paused(self, paused: bool) -> None:
        with self._commanded:
            self.paused = paused and not self._source.is_live
            if self.ended and not paused:
                self._seek_s = 0.0
            self.due_at = clock.now()
            self._commanded.notify()

    def seek(self, time_s: float) -> None:
        with self._commanded:
            if not self._source.is_live:
                self._seek_s, self.due_at = max(time_s, 0.0), clock.now()
                self._commanded.notify()

    def step(self, forward: bool) -> None:
        """Pauses on the next or the previous frame."""
        with self._commanded:
            self.set_paused(True)
            if forward:
                self._stepping = not self.ended
            elif self._shown:
                self.seek(self._shown.frame.time_s - 1e-3)

    def stop(self) -> None:
        with self._commanded:
            self._stopping = True
            self._commanded.notify()
        self.to_detector.close()

    def run(self) -> None:
        start_s = 0.0
        while not self._stopping:
            try:
                self._play(start_s)
            except PolyplensError as error:
                self.error = str(error)
            except Exception as error:  # Whatever it was, the window must say that reading stopped.
                log_fault("reading video", error)
                self.error = f"{self._source.label}: reading failed ({type(error).__name__})"
            start_s = self._next_start()

    def _next_start(self) -> float:
        with self._commanded:
            if self._source.is_live:
                self._on_change()
                self._commanded.wait_for(lambda: self._stopping, _RECONNECT_S)
            elif not self._interrupted() and (self.error or not self._loop):
                self.ended = self.paused = True
                self._on_change()
                self._commanded.wait_for(self._interrupted)
            start_s, self._seek_s, self.ended = self._seek_s or 0.0, None, False
            return start_s

    def _play(self, start_s: float) -> None:
        earlier: Frame | None = None
        for count, frame in enumerate(self._source.frames(start_s)):
            # A card's time starts again when it changes its mode.
            if earlier is None or earlier.size != frame.size or frame.time_s < earlier.time_s:
                take, earlier, self._still = next(self._takes), None, None
            now = frame.received_at or clock.now()
            due_at = (
                now + frame.time_s - earlier.time_s if earlier and self._source.is_live else 0.0
            )
            captured, earlier = Captured(frame, next(self._serials), take, now, due_at), frame
            # A recording's frame is analysed while it waits its turn, so the two arrive together.
            self.to_detector.put(captured)
            if count and not self._source.is_live:
                if not self._wait_for_turn(captured):
                    return
            else:
                self.due_at = clock.now()
            self._show(captured)
            if self._interrupted():
                return

    def _wait_for_turn(self, captured: Captured) -> bool:
        assert self._shown is not None
        gap_s = min(captured.frame.time_s - self._shown.frame.time_s, _LONGEST_GAP_S)
        with self._commanded:
            self.due_at = max(self.due_at + gap_s, clock.now() - _LONGEST_CATCH_UP_S)
            self._commanded.wait_for(
                lambda: self.paused or self._interrupted(), self.due_at - clock.now()
            )
            if self.paused and not (self._stepping or self._interrupted()):
                self.to_detector.put(self._shown)  # A slow detector may have skipped it.
                self._commanded.wait_for(
                    lambda: not self.paused or self._stepping or self._interrupted()
                )
                self.to_detector.put(captured)
            self._stepping = False
            return not self._interrupted()

    def _show(self, captured: Captured) -> None:
        captured = replace(captured, shown_at=clock.now())
        self._shown, self.error = captured, None
        self.to_screen.put(captured)
        self._on_change()
        if on_frame := self.on_frame:
            on_frame(captured)
        self._note_stillness(captured.frame)

    def _note_stillness(self, frame: Frame) -> None:
        """Times how long one picture has repeated, as after the freeze button or a lost signal."""
        # Only the middle counts: a clock in the panel keeps ticking beside a frozen picture.
        width, height = frame.size
        middle = (2 * width // 5, height // 4, 3 * width // 4 + 1, 3 * height // 4 + 1)
        miniature = Miniature.at(frame.picture, middle)
        if self._still is None or not miniature.repeats(self._still[0]):
            self._still = miniature, frame.time_s
        self.still_for_s = frame.time_s - self._still[1]

    def _interrupted(self) -> bool:
        return self._stopping or self._seek_s is not None
