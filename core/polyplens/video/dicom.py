"""DICOM files: frames one by one, or an MPEG stream inside. No patient field is ever read out."""

import io
import struct
import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pydicom
from pydicom import encaps
from pydicom.errors import InvalidDicomError
from pydicom.pixels.decoders.base import get_decoder
from pydicom.pixels.processing import apply_color_lut
from pydicom.pixels.utils import iter_pixels
from pydicom.uid import MPEGTransferSyntaxes

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.video.clip import Clip, Decoded, require_fitting_size
from polyplens.video.deinterlace import deinterlaced, is_combed
from polyplens.video.frame import SAME_TIME_S, Frame
from polyplens.video.pieces import Pieces
from polyplens.video.recording import Recording

_FAULTS = (InvalidDicomError, ValueError, RuntimeError, OSError, EOFError, struct.error)
_PIXEL_DATA_HEADER = 12  # Its tag, type and length.
_MOST_FRAMES = 5_000_000


def open_dicom(path: Path, fps: float | None) -> Clip:
    with _reading(path, "not a readable DICOM file"), path.open("rb") as file:
        header = pydicom.dcmread(file, stop_before_pixels=True)
        if not header.get("Rows") or not header.get("Columns"):
            raise InputError(f"{path}: this DICOM file holds no picture")
        require_fitting_size(path, header.Columns, header.Rows)
        if header.file_meta.get("TransferSyntaxUID") not in MPEGTransferSyntaxes:
            return _Frames(path, header, fps)
        file.seek(_PIXEL_DATA_HEADER, io.SEEK_CUR)
        encaps.parse_basic_offsets(file)
        pieces = []
        for offset in encaps.parse_fragments(file)[1]:
            file.seek(offset + 4)
            pieces.append((offset + 8, int.from_bytes(file.read(4), "little")))
    return Recording(path, lambda: Pieces(path, pieces))


@contextmanager
def _reading(path: Path, fault: str) -> Iterator[None]:
    try:
        # pydicom's warnings quote the values that it finds odd, which can be names.
        with warnings.catch_warnings(action="ignore"):
            yield
    except (*_FAULTS, AttributeError, TypeError) as error:
        raise InputError(f"{path}: {fault}") from error


class _Frames(Clip):
    def __init__(self, path: Path, header: pydicom.Dataset, fps: float | None) -> None:
        super().__init__(path)
        syntax = header.file_meta.TransferSyntaxUID
        if not get_decoder(syntax).is_available:
            raise InputError(f"{path}: to read {syntax.name}, install the package python-gdcm")
        self._header, self.frame_count = header, int(header.get("NumberOfFrames") or 1)
        if self.frame_count > _MOST_FRAMES:
            raise InputError(f"{path}: more than the limit of {_MOST_FRAMES} frames")
        steps_s = _steps_s(path, header, self.frame_count, fps)
        self._times_s = np.cumsum([0, *steps_s[1:]])
        self.duration_s = float(self._times_s[-1] + steps_s[-1])
        down, across = header.get("PixelAspectRatio") or (1, 1)
        self._pixel_aspect = across / down if across and down else 1.0

    def decoded(
        self, start_s: float = 0.0, skip_ahead: bool = False
    ) -> Generator[Decoded, None, None]:
        count, lost = len(self._times_s), list[int]()
        index = max(int(np.searchsorted(self._times_s, start_s + SAME_TIME_S)) - 1, 0)
        arrays = None
        while index < count:
            # With no indices, the frames are read in one pass.
            arrays = arrays or iter_pixels(
                self.path, indices=range(index, count) if index else None
            )
            try:
                with _reading(self.path, "damaged"):
                    array = next(arrays, None)
            except InputError:
                array = None
            if array is None:
                lost, arrays = [*lost, index], None
                if index - 30 in lost:  # Nothing more is coming.
                    lost += range(index + 1, count)
                    break
            else:
                time_s = float(self._times_s[index])
                yield Decoded.of(Frame(self._as_rgb(array), time_s, self._pixel_aspect))
            index += 1
        if lost:
            raise InputError(
                f"{self.path}: read only in part; {len(lost)} of its {count} frames are lost, "
                f"the first at {self._times_s[lost[0]]:.2f} s"
            )

    def _as_rgb(self, array: np.ndarray) -> Pixels:
        kind, bits = self._header.PhotometricInterpretation, self._header.BitsStored
        if kind == "PALETTE COLOR":
            array = apply_color_lut(array, self._header)
            bits = 8 * array.itemsize
        picture = np.asarray(array >> max(bits - 8, 0), np.uint8)
        if picture.ndim == 2:
            picture = np.dstack([~picture if kind == "MONOCHROME1" else picture] * 3)
        picture = np.ascontiguousarray(picture)
        return deinterlaced(picture) if is_combed(picture) else picture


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
