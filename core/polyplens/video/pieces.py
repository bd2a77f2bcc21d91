"""Reads parts of a file as one."""

import bisect
import io
import itertools
from pathlib import Path
from typing import Any


class Pieces(io.RawIOBase):
    """A file made of `pieces` of another, each an offset and a length."""

    def __init__(self, path: Path, pieces: list[tuple[int, int]]) -> None:
        self._file, self._position, size = path.open("rb"), 0, path.stat().st_size
        self._offsets = [offset for offset, _ in pieces]
        lengths = (min(length, size - offset) for offset, length in pieces)
        self._starts = [0, *itertools.accumulate(lengths)]

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._starts[-1])[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        piece = bisect.bisect_right(self._starts, self._position) - 1
        if not 0 <= piece < len(self._offsets):
            return 0
        self._file.seek(self._offsets[piece] + self._position - self._starts[piece])
        count = self._file.readinto(memoryview(buffer)[: self._starts[piece + 1] - self._position])
        self._position += count
        return count

    def close(self) -> None:
        self._file.close()
        super().close()
