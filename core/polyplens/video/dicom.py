"""DICOM video, frame by frame or as an MPEG stream inside, and the index of a DICOM disc."""

import os
from collections.abc import Generator, Iterator
from pathlib import Path

import numpy as np
import pydicom
from pydicom import encaps

from polyplens.base.errors import InputError
from polyplens.video.clip import Clip, Decoded
from polyplens.video.deinterlace import deinterlaced, is_combed
from polyplens.video.dicom_pixels import UNREADABLE, DicomPixels, holds_mpeg, read_header, reading
from polyplens.video.frame import SAME_TIME_S, Frame
from polyplens.video.limits import LONGEST_GAP_S, require_plausible_aspect
from polyplens.video.pieces import Pieces
from polyplens.video.recording import Recording

_PIXEL_DATA_HEADER = 12  # Its tag, type and length.
_MOST_LOST_IN_A_ROW = 30


def open_dicom(path: Path, fps: float | None) -> Clip:
    header, pixels_start = read_header(path)
    with reading(path, UNREADABLE), path.open("rb") as file:
        if not holds_mpeg(header):
            return _Frames(path, header, fps)
        file.seek(pixels_start + _PIXEL_DATA_HEADER)
        encaps.parse_basic_offsets(file)
        pieces = []
        for offset in encaps.parse_fragments(file)[1]:
            file.seek(offset + 4)
            pieces.append((offset + 8, int.from_bytes(file.read(4), "little")))
    return Recording(path, lambda: Pieces(path, pieces))


def listed_files(dicomdir: Path) -> list[Path]:
    """The pictures and videos that a DICOMDIR lists, whether or not they are there."""
    with reading(dicomdir, "not a readable DICOMDIR"):
        records = pydicom.dcmread(dicomdir).DirectoryRecordSequence
        names = [each.ReferencedFileID for each in records if each.DirectoryRecordType == "IMAGE"]
    names_in: dict[Path, dict[str, str]] = {}

    def find(parts: list[str]) -> Path:
        path = dicomdir.parent
        for part in parts:
            if part == ".." or Path(part).name != part:
                raise InputError(f"{dicomdir}: it lists a file outside its own folder")
            if path not in names_in:  # Linux shows a disc's names in lower case.
                names_in[path] = {name.upper(): name for name in _names_in(path)}
            path /= names_in[path].get(part.upper(), part)
        return path

    return [find(name.split("/") if isinstance(name, str) else list(name)) for name in names]


def _names_in(folder: Path) -> list[str]:
    return os.listdir(folder) if os.path.isdir(folder) and os.access(folder, os.R_OK) else []


class _Frames(Clip):
    def __init__(self, path: Path, header: pydicom.Dataset, fps: float | None) -> None:
        super().__init__(path)
        self._pixels = DicomPixels(path, header)
        self.frame_count = self._pixels.count
        steps_s = _steps_s(path, header, self.frame_count, fps)
        if not max(steps_s) <= LONGEST_GAP_S:
            raise InputError(
                f"{path}: it states a gap of {max(steps_s) / 3600:.1f} hours between frames; "
                "give the true rate with --fps"
            )
        self._times_s = np.cumsum([0, *steps_s[1:]])
        self.fps, self.frame_times_s = fps, self._times_s
        self.duration_s = float(self._times_s[-1] + steps_s[-1])
        down, across = header.get("PixelAspectRatio") or (1, 1)
        self._pixel_aspect = abs(across / down) if across and down else 1.0
        require_plausible_aspect(path, self._pixel_aspect)

    def decoded(
        self, start_s: float = 0.0, skip_ahead: bool = False
    ) -> Generator[Decoded, None, None]:
        count, lost, in_a_row = len(self._times_s), list[int](), 0
        first = max(int(np.searchsorted(self._times_s, start_s + SAME_TIME_S)) - 1, 0)
        pictures: Iterator[np.ndarray] = self._pixels.pictures(first)
        for index in range(first, count):
            try:
                picture, in_a_row = next(pictures), 0
            except InputError:
                lost.append(index)
                pictures, in_a_row = self._pixels.pictures(index + 1), in_a_row + 1
                if in_a_row > _MOST_LOST_IN_A_ROW:  # Nothing more is coming.
                    lost += range(index + 1, count)
                    break
                continue
            picture = deinterlaced(picture) if is_combed(picture) else picture
            yield Decoded.of(Frame(picture, float(self._times_s[index]), self._pixel_aspect))
        if lost:
            raise InputError(
                f"{self.path}: read only in part; {len(lost)} of its {count} frames are lost, "
                f"the first at {self._times_s[lost[0]]:.2f} s"
            )


def _steps_s(path: Path, header: pydicom.Dataset, count: int, fps: float | None) -> list[float]:
    """The time before each frame."""
    vector = header.get("FrameTimeVector")
    if fps is None and count > 1 and vector and len(vector) == count and min(vector[1:]) > 0:
        return [float(step_ms) / 1000 for step_ms in vector]
    stated = 1000 / float(header.FrameTime) if header.get("FrameTime") else None
    rate = fps or stated or header.get("CineRate") or header.get("RecommendedDisplayFrameRate")
    if count > 1 and not (rate and rate > 0):
        raise InputError(f"{path}: it states no frame rate; give one with --fps")
    return [1 / float(rate or 25)] * count
