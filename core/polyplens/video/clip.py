"""What every kind of stored video has in common."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from polyplens.base.errors import InputError
from polyplens.video.frame import SAME_TIME_S, Frame

_SAMPLES, _SAMPLE_BYTES = 32, 16_384


class Decoded(NamedTuple):
    """A frame that is converted to RGB only if it is wanted."""

    time_s: float
    frame: Callable[[], Frame]
    size_bytes: int

    @classmethod
    def of(cls, frame: Frame) -> "Decoded":
        return cls(frame.time_s, lambda: frame, frame.picture.nbytes)


class Clip(ABC):
    """A stored video. `duration_s` and `frame_count` are estimates for some formats.

    `fps` is the rate that the user gave, if the clip's times follow from it. `frame_times_s` is
    every frame's time, where that is known without decoding.
    """

    is_live = False
    duration_s: float | None = None
    frame_count: int | None = None
    fps: float | None = None
    frame_times_s: NDArray[np.float64] | None = None

    def __init__(self, path: Path) -> None:
        self.path, self.label = path, path.name

    @abstractmethod
    def decoded(
        self, start_s: float = 0.0, skip_ahead: bool = False
    ) -> Generator[Decoded, None, None]:
        """The frames from one at or before `start_s`; with `skip_ahead`, from one just before it.

        Raises InputError after the last good one.
        """

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """The frames from the one on show at `start_s`. Raises InputError after the last."""
        held = None
        try:
            for each in self.decoded(start_s, skip_ahead=True):
                if held and each.time_s > start_s + SAME_TIME_S:
                    yield held.frame()
                held = each if each.time_s < start_s - SAME_TIME_S else None
                if not held:
                    yield each.frame()
        except InputError:
            if held:
                yield held.frame()
            raise
        if held:
            yield held.frame()

    def fingerprint(self) -> str:
        """Names the content, wherever the file is and whatever it is called."""
        return file_fingerprint(self.path)


def file_fingerprint(path: Path) -> str:
    """Names the file as it is now. A part of it, or a cut from it, has another name."""
    size = path.stat().st_size
    with path.open("rb") as file:
        digest = hashlib.sha256(str(size).encode() + file.read(_SAMPLE_BYTES))
        for sample in range(1, _SAMPLES + 1):
            file.seek(max(size * sample // _SAMPLES - _SAMPLE_BYTES, 0))
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:32]
