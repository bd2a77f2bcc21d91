"""A decoded frame, and the seam that every source of frames fits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from polyplens.results import Pixels


@dataclass(frozen=True, eq=False)
class Frame:
    """Upright RGB in the source's own pixels. `pixel_aspect` is a pixel's width over its height."""

    picture: Pixels
    time_s: float
    pixel_aspect: float = 1.0
    interlaced: bool = False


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
