"""Names for a video file's content, wherever the file is and whatever it is called."""

import hashlib
import struct
from pathlib import Path

# In the header of a video that polyplens recorded, followed by 32 random hexadecimal digits.
RECORDING_MARK = "polyplens-recording:"
_SAMPLES, _SAMPLE_BYTES = 32, 16_384
_MOST_LEADING_BOXES = 16


def content_fingerprint(path: Path) -> str:
    """Names the file as it is now. A part of it, or a cut from it, has another name."""
    size = path.stat().st_size
    with path.open("rb") as file:
        digest = hashlib.sha256(str(size).encode() + file.read(_SAMPLE_BYTES))
        for sample in range(1, _SAMPLES + 1):
            file.seek(max(size * sample // _SAMPLES - _SAMPLE_BYTES, 0))
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:32]


def header_fingerprint(path: Path) -> str | None:
    """Names a recording that polyplens made by its header, which cuts from it can share."""
    with path.open("rb") as file:
        header = file.read(_SAMPLE_BYTES)
    mark = header.find(RECORDING_MARK.encode())
    if mark < 0 or b"mvex" not in header[:mark]:
        return None
    return hashlib.sha256(header[: mark + len(RECORDING_MARK) + 32]).hexdigest()[:32]


def start_fingerprint(path: Path) -> str | None:
    """Names a recording that polyplens made by its header and its first fragment.

    The name holds while the file grows, and if it is cut short. A cut that starts later has
    another. There is none until the first fragment is whole.
    """
    if not (header := header_fingerprint(path)):
        return None
    end, size = 0, path.stat().st_size
    with path.open("rb") as file:
        for _ in range(_MOST_LEADING_BOXES):
            file.seek(end)
            length, kind = struct.unpack(">I4s", file.read(8).ljust(8, b"\0"))
            start, end = end, end + length
            if length < 8 or end > size:
                return None
            if kind == b"mdat":
                file.seek(max(start, end - _SAMPLE_BYTES))
                ending = file.read(end - file.tell())
                return hashlib.sha256(f"{header}{end}".encode() + ending).hexdigest()[:32]
    return None
