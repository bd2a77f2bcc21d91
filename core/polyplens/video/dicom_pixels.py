"""The pictures of a DICOM file, frame by frame. No patient field is ever read out."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import count
from pathlib import Path

import numpy as np
import pydicom
from pydicom import uid
from pydicom.errors import BytesLengthException, InvalidDicomError
from pydicom.filereader import read_file_meta_info
from pydicom.pixels.decoders.base import get_decoder
from pydicom.pixels.processing import apply_color_lut
from pydicom.pixels.utils import iter_pixels, pixel_array

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.video.depth import as_eight_bits, bits_in_use
from polyplens.video.limits import require_fitting_size

UNREADABLE = "not a readable DICOM file"
_FAULTS = (
    *(InvalidDicomError, BytesLengthException, struct.error, zlib.error, StopIteration),
    *(ValueError, RuntimeError, OSError, EOFError, AttributeError, TypeError, LookupError),
)
_MOST_FRAMES = 5_000_000
_MOST_INFLATED_BYTES = 2 * 10**9
_META_START = 144  # After the preamble and the element that gives the meta group's length.


@contextmanager
def reading(path: Path, fault: str) -> Iterator[None]:
    """Turns whatever pydicom raises into one line that quotes nothing from the file."""
    try:
        # pydicom's warnings quote the values that it finds odd, which can be names.
        with warnings.catch_warnings(action="ignore"):
            yield
    except _FAULTS as error:
        raise InputError(f"{path}: {fault}") from error


def read_header(path: Path) -> tuple[pydicom.Dataset, int]:
    """The fields before the pixels, and where the pixels begin. A deflated file is read whole."""
    with reading(path, UNREADABLE), path.open("rb") as file:
        meta = read_file_meta_info(path)
        is_deflated = meta.get("TransferSyntaxUID") == uid.DeflatedExplicitVRLittleEndian
        if is_deflated:
            _require_fitting_inflation(path, _META_START + meta.FileMetaInformationGroupLength)
        header = pydicom.dcmread(file, stop_before_pixels=not is_deflated)
        if not header.get("Rows") or not header.get("Columns"):
            raise InputError(f"{path}: this DICOM file holds no picture")
        require_fitting_size(path, header.Columns, header.Rows)
        return header, file.tell()


def holds_mpeg(header: pydicom.Dataset) -> bool:
    return header.file_meta.get("TransferSyntaxUID") in uid.MPEGTransferSyntaxes


def is_dicom_still(path: Path) -> bool:
    try:
        header, _ = read_header(path)
        return not holds_mpeg(header) and DicomPixels(path, header).count == 1
    except InputError:
        return False  # It is opened as a video then, which reports the same fault.


def read_dicom_still(path: Path) -> Pixels:
    header, _ = read_header(path)
    if holds_mpeg(header) or (pixels := DicomPixels(path, header)).count > 1:
        raise InputError(f"{path}: this DICOM file is a video, and a picture is needed here")
    return next(pixels.pictures(0))


class DicomPixels:
    """Decodes the frames of a file that has no MPEG stream."""

    def __init__(self, path: Path, header: pydicom.Dataset) -> None:
        self._path, self._header = path, header
        with reading(path, UNREADABLE):
            self._syntax = header.file_meta.TransferSyntaxUID
            self.count = int(header.get("NumberOfFrames") or 1)
        if not 0 < self.count <= _MOST_FRAMES:
            raise InputError(f"{path}: it states {self.count} frames; the limit is {_MOST_FRAMES}")
        with reading(path, f"its compression, {self._syntax.name}, cannot be read"):
            plugins = get_decoder(self._syntax).available_plugins
            # pydicom would prefer GDCM, which is slower.
            preferred = sorted(plugins, key=lambda name: name == "gdcm")
            self._plugin = preferred[0] if self._syntax.is_compressed else ""

    def pictures(self, start: int) -> Iterator[Pixels]:
        """RGB from that frame on. It raises InputError at the first that cannot be decoded."""
        arrays = self._arrays(start)
        for _ in range(start, self.count):
            with reading(self._path, "the picture is damaged"):
                picture = self._as_rgb(next(arrays))
            yield picture

    def _arrays(self, start: int) -> Iterator[np.ndarray]:
        if self._syntax.is_compressed:
            # With no indices, the frames are read in one pass.
            indices = range(start, self.count) if start else None
            return iter_pixels(self._path, indices=indices, decoding_plugin=self._plugin)
        # iter_pixels loses its place in uncompressed YBR_FULL_422 after the first frame.
        source = self._header if self._syntax.is_deflated else self._path
        return (pixel_array(source, index=index) for index in count(start))

    @cached_property
    def _bits(self) -> int:
        if self._header.BitsStored < 16:
            return int(self._header.BitsStored)
        spread = {0, self.count // 4, self.count // 2}  # One depth for all, or they would flicker.
        return bits_in_use(np.array([next(self._arrays(index)) for index in spread]))

    def _as_rgb(self, array: np.ndarray) -> Pixels:
        kind = self._header.PhotometricInterpretation
        if kind == "PALETTE COLOR":
            array = apply_color_lut(array, self._header)[..., :3]
            picture = as_eight_bits(array, 8 * array.itemsize)
        else:
            picture = as_eight_bits(array, self._bits)
        if picture.ndim == 2:
            picture = np.dstack([~picture if kind == "MONOCHROME1" else picture] * 3)
        return np.ascontiguousarray(picture)


def _require_fitting_inflation(path: Path, start: int) -> None:
    inflater, size = zlib.decompressobj(-zlib.MAX_WBITS), 0
    with path.open("rb") as file:
        file.seek(start)
        for chunk in iter(partial(file.read, io.DEFAULT_BUFFER_SIZE), b""):
            size += len(inflater.decompress(chunk))
            if size > _MOST_INFLATED_BYTES:
                raise InputError(
                    f"{path}: it inflates past the limit of {_MOST_INFLATED_BYTES // 10**9} GB"
                )
