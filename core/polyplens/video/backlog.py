"""The packets that a live source has sent and that wait to be decoded."""

import threading
from collections import deque
from dataclasses import dataclass

from av import Packet, VideoStream

from polyplens.base import clock
from polyplens.video.source_clock import SourceClock

_MOST_PACKETS, _MOST_BYTES = 1000, 256 << 20
_LATE_ARRIVAL_S = 0.05
_BURST_S = 0.005


@dataclass(frozen=True)
class Arrival:
    """A packet whose turn has come.

    `skipped` frames were lost just before it. If it `is_stale`, a newer one should be shown.
    """

    packet: Packet[VideoStream]
    received_at: float
    made_at: float
    skipped: int
    is_stale: bool


class Backlog:
    """Filled by one thread and emptied by another. Old packets give way to a new keyframe.

    A packet is old after `patience_s`. Every raw or MJPEG packet is a keyframe, so with no
    patience only the newest is ever decoded. With `counts_gaps`, a gap in the timestamps is
    counted as frames that the driver lost.
    """

    def __init__(self, source_clock: SourceClock, patience_s: float, counts_gaps: bool) -> None:
        self._clock, self._patience_s, self._counts_gaps = source_clock, patience_s, counts_gaps
        self._changed = threading.Condition()
        self._waiting: deque[tuple[Packet[VideoStream], float, float]] = deque()
        self._bytes = self._skipped = 0
        self._ended = False

    def put(self, packet: Packet[VideoStream], stamp_s: float | None) -> None:
        """Waits while it is full, which leaves further packets with the source."""
        received_at = clock.now()
        with self._changed:
            position_s = self._clock.advance(stamp_s, received_at)
            if self._counts_gaps:
                self._skipped += self._clock.missing_before_last()
            if packet.is_keyframe and self._waiting and self._is_old(self._waiting[0][2]):
                self._skipped += len(self._waiting)
                self._clear()
            self._changed.wait_for(self._has_room)
            if not self._ended:
                self._waiting.append((packet, received_at, position_s))
                self._bytes += packet.size
                self._changed.notify_all()

    def take(self, timeout_s: float | None) -> Arrival | None:
        """The oldest packet, or None after the end. Raises TimeoutError."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._waiting or self._ended, timeout_s):
                raise TimeoutError
            # A packet that comes late usually heads a queue, which takes a moment to read.
            self._changed.wait_for(self._has_caught_up, _BURST_S)
            if not self._waiting:
                return None
            packet, received_at, position_s = self._waiting.popleft()
            self._bytes -= packet.size
            skipped, self._skipped = self._skipped, 0
            self._changed.notify_all()
            has_newer = bool(self._waiting and self._waiting[0][0].size)  # An empty one is the end.
            is_stale = has_newer and self._is_old(position_s)
            return Arrival(packet, received_at, self._clock.made_at(position_s), skipped, is_stale)

    def end(self, discard: bool = False) -> None:
        """No more is accepted. What waits can still be taken, unless it is discarded."""
        with self._changed:
            self._ended = True
            if discard:
                self._clear()
            self._changed.notify_all()

    def _clear(self) -> None:
        self._waiting.clear()
        self._bytes = 0

    def _is_old(self, position_s: float) -> bool:
        return clock.now() - self._clock.made_at(position_s) >= self._patience_s

    def _has_room(self) -> bool:
        return self._ended or (len(self._waiting) < _MOST_PACKETS and self._bytes < _MOST_BYTES)

    def _has_caught_up(self) -> bool:
        if self._ended:
            return True
        _, received_at, position_s = self._waiting[-1]
        return received_at - self._clock.made_at(position_s) < _LATE_ARRIVAL_S
