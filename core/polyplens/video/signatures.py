"""What a file's first bytes say that it is."""

import os
from pathlib import Path

HEIF_ADVICE = "a HEIC picture, which polyplens does not read; save it as JPEG or PNG"
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


def is_dicom(path: Path) -> bool:
    return _start_of(path)[128:] == b"DICM"


def is_heif(path: Path) -> bool:
    """Whether it is a HEIC or HEIF picture, which shares its container with MP4."""
    start = _start_of(path)
    return start[4:8] == b"ftyp" and start[8:12] in _HEIF_BRANDS


def is_video_container(path: Path) -> bool:
    """Whether it begins as MP4, MOV, Matroska or AVI does, even if the rest is damaged."""
    start = _start_of(path)
    is_mp4 = start[4:8] == b"ftyp" and start[8:12] not in (b"M4A ", *_HEIF_BRANDS)
    return is_mp4 or start[:4] == b"\x1a\x45\xdf\xa3" or start[8:12] == b"AVI "


def _start_of(path: Path) -> bytes:
    if not os.path.isfile(path) or not os.access(path, os.R_OK):  # A pipe would block for ever.
        return b""
    with path.open("rb") as file:
        return file.read(132)
