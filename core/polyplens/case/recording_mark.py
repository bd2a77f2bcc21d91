"""How a file that polyplens recorded is known again, while it grows or after it is cut short."""

import hashlib
import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from polyplens.case.record import RecordingEntry

_PREFIX = "polyplens-recording:"
_COMMENT = re.compile(
    _PREFIX.encode() + rb"([0-9a-f]{32})(?: ([0-9a-f]{32}) at ([0-9]{1,9}\.[0-9]{6}))?"
)
_HEADER_BYTES, _OPENING_BYTES = 16_384, 65_536


def recording_comment(procedure: str, start_s: float) -> str:
    """For a new file's metadata: a random mark, its case's name, and its place in the procedure."""
    return f"{_PREFIX}{secrets.token_hex(16)} {procedure} at {max(start_s, 0.0):.6f}"


@dataclass(frozen=True)
class RecordingMark:
    """What a recording's own bytes say of it. A stream copy can carry the same `mark`.

    `case` is the name of its case. In 0.3, that was a hash of the header, and there was no
    `start_s`. `opening` and `size` are as in a RecordingEntry.
    """

    mark: str
    case: str
    start_s: float | None
    opening: str | None
    size: int | None

    def agrees_with(self, entry: RecordingEntry) -> bool:
        """Whether this is that recording or an unfinished copy of it, and not a cut."""
        pairs = ((self.opening, entry.opening), (self.size, entry.size))
        return all(ours is None or theirs is None or ours == theirs for ours, theirs in pairs)

    def noted_in(
        self, entries: tuple[RecordingEntry, ...], length_s: float
    ) -> tuple[RecordingEntry, ...]:
        """A case's entries, with all that is now known of this recording."""
        start_s = self.start_s or 0.0
        blank = RecordingEntry(self.mark, start_s, start_s)
        known = next((each for each in entries if each.mark == self.mark), blank)
        entry = RecordingEntry(
            self.mark,
            start_s,
            max(known.end_s, start_s + length_s),
            known.opening or self.opening,
            known.size or self.size,
        )
        others = (each for each in entries if each.mark != self.mark)
        return tuple(sorted((*others, entry), key=lambda each: each.start_s))


def read_mark(path: Path) -> RecordingMark | None:
    """None for anything but a fragmented MP4 with polyplens's comment."""
    if not os.path.isfile(path):
        return None
    with path.open("rb") as file:
        start = file.read(_HEADER_BYTES + _OPENING_BYTES)
        found = _COMMENT.search(start, 0, _HEADER_BYTES)
        if not found or b"mvex" not in start[: found.start()]:
            return None
        size = file.seek(-16, os.SEEK_END) + 16
        finished = file.read(8)[4:] == b"mfro"  # The last box of the index that ends the file.
    return RecordingMark(
        found[1].decode(),
        found[2].decode() if found[2] else _digest(start[: found.end(1)]),
        float(found[3]) if found[3] else None,
        _opening(start),
        size if finished else None,
    )


def _opening(start: bytes) -> str | None:
    """A hash of the first `mdat` box, which holds the first frames. None until it is written."""
    place = 0
    while place + 8 <= len(start):
        length = max(int.from_bytes(start[place : place + 4]), 8)
        if start[place + 4 : place + 8] == b"mdat":
            end = place + min(length, _OPENING_BYTES)
            return _digest(start[place:end]) if end <= len(start) else None
        place += length
    return None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
