"""Plays a recording for review: any speed, exact seeks, and steps either way."""

import bisect
import threading
import time
from collections.abc import Callable, Generator, Sequence

from polyplens.errors import InputError, describe
from polyplens.video.clip import Clip, Decoded
from polyplens.video.frame import SAME_TIME_S, Frame

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_KEPT_BYTES = 260_000_000
_WORTH_A_SEEK_S = 1.0
_MOST_SHOWN_PER_S = 65
_LONGEST_WAIT_S = 1.0  # A gap in a recording is not sat through.


class FrameReader:
    """Keeps the frames that it has just decoded, so a step back rarely decodes anything."""

    def __init__(self, clip: Clip) -> None:
        self.damage: str | None = None
        self._clip = clip
        self._kept: list[Decoded] = []
        self._ahead: Generator[Decoded, None, None] | None = None

    def close(self) -> None:
        if self._ahead:
            self._ahead.close()
        self._kept, self._ahead = [], None

    def at(self, time_s: float, nearly: bool = False) -> Decoded:
        """The frame on show at that time. `nearly` settles for a keyframe, if it must seek."""
        time_s = max(time_s, 0.0) + SAME_TIME_S
        kept = self._kept
        if not kept or not kept[0].time_s <= time_s <= kept[-1].time_s + _WORTH_A_SEEK_S:
            self.close()
            self._ahead = self._clip.decoded(time_s - SAME_TIME_S)
            if not self._decode_one():
                raise InputError(self.damage or "no frame can be read there")
            if nearly and (not kept or self._kept[0].time_s > kept[-1].time_s):
                return self._kept[0]
        while self._kept[-1].time_s < time_s - 2 * SAME_TIME_S and self._decode_one():
            pass
        return self._kept[max(self._count_until(time_s) - 1, 0)]

    def after(self, time_s: float) -> Decoded | None:
        self.at(time_s)
        if self._count_until(time_s + SAME_TIME_S) == len(self._kept) and not self._decode_one():
            return None
        return self._kept[self._count_until(time_s + SAME_TIME_S)]

    def before(self, time_s: float) -> Decoded:
        return self.at(time_s - 3 * SAME_TIME_S)

    def _count_until(self, time_s: float) -> int:
        return bisect.bisect_right(self._kept, time_s, key=lambda each: each.time_s)

    def _decode_one(self) -> bool:
        try:
            decoded = next(self._ahead, None) if self._ahead else None
        except InputError as error:
            self.damage, decoded = str(error), None
        if decoded:
            self._kept.append(decoded)
            del self._kept[: -min(max(_KEPT_BYTES // decoded.size_bytes, 2), 600)]
        return decoded is not None


class Player(threading.Thread):
    """`on_change` is called from this thread. With `stretches`, only those are played."""

    def __init__(self, clip: Clip, on_change: Callable[[], None]) -> None:
        super().__init__(name="polyplens-player")
        self.frame: Frame | None = None
        self.playing, self.speed, self.ended = True, 1.0, False
        self.error: str | None = None
        self.reader = FrameReader(clip)
        self._on_change = on_change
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
        with self._commanded:
            self._stretches, self._looping = stretches, looping

    def stop(self) -> None:
        with self._commanded:
            self._stopping = True
            self._commanded.notify()
        self.join()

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
                self._on_change()
        self.reader.close()

    def _interrupted(self) -> bool:
        return self._stopping or self._seek_s is not None or self._steps != 0

    def _move(self, seek_s: float | None, step: int) -> None:
        if seek_s is not None or self.frame is None:
            self._clock = None
            self._show(self.reader.at(seek_s or 0.0))
        elif step:
            move = self.reader.after if step > 0 else self.reader.before
            self._show(move(self.frame.time_s))
        else:
            self._advance(self.frame.time_s)

    def _advance(self, now_s: float) -> None:
        with self._commanded:
            started_at, from_s = self._clock = self._clock or (time.monotonic(), now_s)
            speed, stretches = self.speed, self._stretches
        following = self.reader.after(now_s)
        # When it is fast or behind, frames are passed over.
        due_s = max(
            from_s + speed * (time.monotonic() - started_at), now_s + speed / _MOST_SHOWN_PER_S
        )
        end_s = next((end for start, end in stretches if end >= now_s), float("inf"))
        if following and following.time_s < min(due_s, end_s):
            following = self.reader.at(min(due_s, end_s), nearly=True)
        if following is None or (
            stretches and not any(a <= following.time_s <= b for a, b in stretches)
        ):
            self._leave_stretch(following, stretches)
            return
        frame = following.frame()
        wait_s = started_at + (frame.time_s - from_s) / speed - time.monotonic()
        with self._commanded:

            def changed() -> bool:
                return self._interrupted() or self._clock is None

            if self._commanded.wait_for(changed, min(wait_s, _LONGEST_WAIT_S / speed)):
                return
            if abs(wait_s) > _LONGEST_WAIT_S / speed and (wait_s > 0 or speed <= 1):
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
            self._on_change()

    def _show(self, decoded: Decoded | None) -> None:
        if decoded:
            frame = decoded.frame()
            with self._commanded:
                self.frame, self.error = frame, None
                if self._seek_s is None:
                    self._wanted_s = frame.time_s
        self._on_change()
