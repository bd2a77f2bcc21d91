"""A decoded frame, and the seam that every source of frames fits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from polyplens.base.results import Pixels

SAME_TIME_S = 2e-4  # Two times this close name one frame.


@dataclass(frozen=True, eq=False)
class Frame:
    """Upright, progressive RGB in the source's own pixels.

    `pixel_aspect` is a pixel's width over its height. A live frame has `received_at`, the time on
    `base.clock` at which it arrived, before it was decoded. By the source's timestamps, it was
    `queued_s` old by then, and `skipped` frames were lost just before it.
    """

    picture: Pixels
    time_s: float
    pixel_aspect: float = 1.0
    received_at: float | None = None
    queued_s: float = 0.0
    skipped: int = 0

    @property
    def size(self) -> tuple[int, int]:
        return self.picture.shape[1], self.picture.shape[0]


class Source(Protocol):
    """A recording can pause and seek; a live source cannot, and may come back after a failure."""

    @property
    def label(self) -> str: ...

    @property
    def is_live(self) -> bool: ...

    @property
    def duration_s(self) -> float | None: ...

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """From the frame on show at `start_s`. Raises InputError after the last good one."""
