"""Plays a recording for review: any speed, exact seeks, and steps either way."""

import threading
from collections.abc import Callable, Sequence

from polyplens.base import clock
from polyplens.base.errors import describe
from polyplens.base.threads import LONGEST_WAIT_S
from polyplens.case.joined import is_recorded, without_gaps
from polyplens.video.clip import Clip, Decoded
from polyplens.video.frame import Frame
from polyplens.video.reader import FrameReader

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_MOST_SHOWN_PER_S = 65
_LONGEST_GAP_S = 1.0  # A gap in a recording is not sat through.


class Player(threading.Thread):
    """Decodes the frame that review is to show. `on_change` is called from this thread."""

    def __init__(self, clip: Clip, on_change: Callable[[], None]) -> None:
        super().__init__(name="polyplens-player")
        self.frame: Frame | None = None
        self.playing, self.speed, self.ended = False, 1.0, False
        self.error: str | None = None
        self.reader = FrameReader(clip)
        self._clip, self._on_change = clip, on_change
        self._commanded = threading.Condition()
        self._seek_s: float | None = 0.0
        self._steps, self._stopping, self._looping = 0, False, False
        self._stretches: Sequence[tuple[float, float]] = ()
        self._clock: tuple[float, float] | None = None  # A moment, and the recording's time then.
        self._wanted_s = 0.0

    @property
    def time_s(self) -> float:
        """Where it is, or is about to be."""
        return self._wanted_s

    def seek(self, time_s: float) -> None:
        with self._commanded:
            self._seek_s = self._wanted_s = max(time_s, 0.0)
            self._steps, self.ended = 0, False
            self._commanded.notify()

    def stop_at(self, time_s: float) -> None:
        """Pauses on a time, even one from before a procedure's first recording."""
        with self._commanded:
            self.play(False)
            self.seek(time_s)
            self._wanted_s = time_s

    def step(self, frames: int) -> None:
        with self._commanded:
            self.playing, self.ended = False, False
            self._steps = min(max(self._steps + frames, -30), 30)
            self._commanded.notify()

    def play(self, playing: bool = True) -> None:
        with self._commanded:
            if playing and self.ended:
                self.seek(self._stretches[0][0] if self._stretches else 0.0)
            self.playing, self._clock = playing, None
            self._commanded.notify()

    def set_speed(self, speed: float) -> None:
        with self._commanded:
            self.speed, self._clock = speed, None
            self._commanded.notify()

    def confine(self, stretches: Sequence[tuple[float, float]], looping: bool = False) -> None:
        """Plays only these stretches from now on. With none, it plays everything."""
        with self._commanded:
            self._stretches, self._looping = without_gaps(self._clip, stretches), looping

    def stop(self) -> None:
        with self._commanded:
            self._stopping = True
            self._commanded.notify()
        self.join(LONGEST_WAIT_S)  # A read from a lost network share can take minutes.

    def _changed(self) -> None:
        with self._commanded:
            if not self._stopping:
                self._on_change()

    def run(self) -> None:
        while True:
            with self._commanded:
                self._commanded.wait_for(lambda: self._interrupted() or self.playing)
                if self._stopping:
                    break
                seek_s, self._seek_s = self._seek_s, None
                step = 0 if seek_s is not None else min(max(self._steps, -1), 1)
                self._steps -= step
            try:
                self._move(seek_s, step)
            except Exception as error:  # Whatever it was, the window must say that reading stopped.
                self.error, self.playing = describe(error), False
                self._changed()
        self.reader.close()

    def _interrupted(self) -> bool:
        return self._stopping or self._seek_s is not None or self._steps != 0

    def _move(self, seek_s: float | None, step: int) -> None:
        if seek_s is not None or self.frame is None:
            self._clock = None
            self._show(self.reader.at(seek_s or 0.0), sought=True)
        elif step:
            move = self.reader.after if step > 0 else self.reader.before
            self._show(move(self.frame.time_s))
        else:
            self._advance(self.frame.time_s)

    def _advance(self, now_s: float) -> None:
        with self._commanded:
            started_at, from_s = self._clock = self._clock or (clock.now(), now_s)
            speed, stretches = self.speed, self._stretches
        following = self.reader.after(now_s)
        # When it is fast or behind, frames are passed over.
        due_s = max(from_s + speed * (clock.now() - started_at), now_s + speed / _MOST_SHOWN_PER_S)
        end_s = next((end for start, end in stretches if end >= now_s), float("inf"))
        if following and following.time_s < min(due_s, end_s):
            following = self.reader.at(min(due_s, end_s), "skim")
        if following is None or (
            stretches and not any(a <= following.time_s <= b for a, b in stretches)
        ):
            self._leave_stretch(following, stretches)
            return
        frame = following.frame()
        wait_s = started_at + (frame.time_s - from_s) / speed - clock.now()
        with self._commanded:

            def changed() -> bool:
                return self._interrupted() or self._clock is None

            if self._commanded.wait_for(changed, min(wait_s, _LONGEST_GAP_S / speed)):
                return
            if abs(wait_s) > _LONGEST_GAP_S / speed and (wait_s > 0 or speed <= 1):
                self._clock = None
        self._show(Decoded.of(frame))

    def _leave_stretch(
        self, following: Decoded | None, stretches: Sequence[tuple[float, float]]
    ) -> None:
        later = [start for start, _ in stretches if following and start > following.time_s]
        if later or (stretches and self._looping):
            start_s, self._clock = later[0] if later else stretches[0][0], None
            first = self.reader.at(start_s)
            self._show(
                first if first.time_s >= start_s else self.reader.after(first.time_s) or first
            )
        else:
            self.playing, self.ended = False, True
            self._changed()

    def _is_in_gap(self) -> bool:
        return not is_recorded(self._clip, self._wanted_s)

    def _show(self, decoded: Decoded | None, sought: bool = False) -> None:
        if decoded:
            frame = decoded.frame()
            with self._commanded:
                self.frame, self.error = frame, None
                # Where nothing was recorded, it stays at the time that was asked for.
                if self._seek_s is None and not (sought and self._is_in_gap()):
                    self._wanted_s = frame.time_s
        self._changed()
