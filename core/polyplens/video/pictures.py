"""Still pictures, in and out."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.video.depth import as_eight_bits, bits_in_use
from polyplens.video.limits import require_fitting_size, too_large
from polyplens.video.signatures import HEIF_ADVICE, is_dicom, is_heif

# HEIC is here to be refused by name: passing over it would look like a full analysis.
PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".bmp", ".tif", ".tiff", ".webp"}
    | {".avif", ".jp2", ".ppm", ".pgm", ".heic", ".heif"}
)
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "AVIF", "JPEG2000", "PPM", "GIF")
_BRIGHTEST_UNSCALED = 63  # The top byte of 14 bits in 16.

# CVC-ClinicDB's TIFFs hold three channels and are tagged as grey. Pillow has no entry for that.
for _byte_order in (TiffImagePlugin.II, TiffImagePlugin.MM):
    TiffImagePlugin.OPEN_INFO.setdefault((_byte_order, 1, (1,), 1, (8, 8, 8), ()), ("RGB", "RGB"))


def is_picture(path: Path) -> bool:
    """Whether the file is named as a picture."""
    return path.suffix.lower() in PICTURE_SUFFIXES


def holds_picture(path: Path) -> bool:
    """Whether the file begins as a picture does, whatever it is called."""
    if not os.path.isfile(path):
        return False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS):
            return True
    except Image.DecompressionBombError:
        return True
    except (OSError, ValueError):
        return is_heif(path)


def read_picture(path: Path) -> Pixels:
    """A picture or a DICOM still as 8-bit RGB, turned as its orientation tag says."""
    if is_dicom(path):
        from polyplens.video.dicom_pixels import read_dicom_still

        return read_dicom_still(path)
    with opened_picture(path) as image:
        if image.mode.startswith(("I", "F")):
            return np.dstack([_grey_levels(np.asarray(image))] * 3)
        picture = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
        if image.format in ("PNG", "TIFF") and picture.max() <= _BRIGHTEST_UNSCALED:
            # Pillow keeps only the top byte of 16-bit colour.
            flags = cv2.IMREAD_COLOR_RGB | cv2.IMREAD_ANYDEPTH
            levels = cv2.imdecode(np.fromfile(path, np.uint8), flags)
            if levels is not None and levels.dtype == np.uint16:
                return as_eight_bits(levels, bits_in_use(levels))
        return picture


def _grey_levels(levels: np.ndarray) -> Pixels:
    if levels.dtype.kind == "f":
        levels = np.rint(np.nan_to_num(levels) * (255 if np.nanmax(levels) <= 1 else 1))
    levels = levels.clip(0, 2**16 - 1).astype(np.uint16)
    return as_eight_bits(levels, bits_in_use(levels))


@contextmanager
def opened_picture(path: Path) -> Iterator[Image.Image]:
    """The file as Pillow reads it, upright. A fault in it, then or later, is an InputError."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(path, formats=_FORMATS)
        with image:
            require_fitting_size(path, image.width, image.height)
            # A camera's second JPEG frame is only a preview.
            if image.format != "MPO" and getattr(image, "is_animated", False):
                raise InputError(f"{path}: it holds several pictures; save them one to a file")
            ImageOps.exif_transpose(image, in_place=True)
            yield image
    except Image.DecompressionBombError as error:
        raise too_large(path) from error
    except UnidentifiedImageError as error:
        cause = HEIF_ADVICE if is_heif(path) else "not a JPEG, PNG, TIFF or other known picture"
        raise InputError(f"{path}: {cause}") from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or f"the picture is damaged ({error})"
        raise InputError(f"{path}: {cause}") from error


def read_mask(path: Path) -> Pixels:
    """A mask that polyplens saved, as 0 and 1. Users' masks need `lab.datasets.masks`."""
    with opened_picture(path) as image:
        return (np.asarray(image.convert("L")) > 0).view(np.uint8)


def encode_png(picture: Pixels) -> bytes:
    """The PNG file of an RGB picture or of a mask."""
    if picture.ndim == 3:
        return cv2.imencode(".png", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))[1].tobytes()
    # For a mask, run lengths alone are small and much faster.
    options = [cv2.IMWRITE_PNG_FILTER, cv2.IMWRITE_PNG_FILTER_NONE]
    return cv2.imencode(".png", picture, options)[1].tobytes()
