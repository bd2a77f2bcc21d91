"""What every kind of stored video has in common."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import NamedTuple

from polyplens.base.errors import InputError
from polyplens.video.frame import SAME_TIME_S, Frame
from polyplens.video.pictures import MOST_PIXELS

# In the header of a video that polyplens recorded, followed by 32 random hexadecimal digits.
RECORDING_MARK = "polyplens-recording:"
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
    """`duration_s` and `frame_count` are estimates for some formats."""

    is_live = False
    duration_s: float | None = None
    frame_count: int | None = None

    def __init__(self, path: Path) -> None:
        self.path, self.label = path, path.name

    @abstractmethod
    def decoded(
        self, start_s: float = 0.0, skip_ahead: bool = False
    ) -> Generator[Decoded, None, None]:
        """From some frame at or before `start_s`, and in a `skip_ahead`, from one just before it.

        Raises InputError after the last good one.
        """

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """From the frame on show at `start_s`. Raises InputError after the last good one."""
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
    size = path.stat().st_size
    with path.open("rb") as file:
        header = file.read(_SAMPLE_BYTES)
        # A recording is known by its header alone: it grows, and a power cut may shorten it.
        if (mark := header.find(RECORDING_MARK.encode())) >= 0 and b"mvex" in header[:mark]:
            return hashlib.sha256(header[: mark + len(RECORDING_MARK) + 32]).hexdigest()[:32]
        digest = hashlib.sha256(str(size).encode() + header)
        for sample in range(1, _SAMPLES + 1):
            file.seek(max(size * sample // _SAMPLES - _SAMPLE_BYTES, 0))
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:32]


def require_fitting_size(path: Path, width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise InputError(f"{path}: larger than the limit of {MOST_PIXELS // 10**6} megapixels")
