"""Still pictures and masks, in and out."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels

PICTURE_SUFFIXES = frozenset({".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".tif", ".tiff", ".webp"})
MOST_PIXELS = 64_000_000
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
_MOST_INSTANCES = 32


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


def read_picture(path: Path) -> Pixels:
    """8-bit RGB, turned as its orientation tag says."""
    with _opened(path) as image:
        if image.mode.startswith("I;16"):
            return np.repeat((np.asarray(image) >> 8).astype(np.uint8)[..., None], 3, axis=2)
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def read_mask(path: Path) -> Pixels:
    """1 on polyps. They may be white, coloured, numbered 1, 2, 3, or painted on transparency."""
    with _opened(path) as image:
        lossy = image.format == "JPEG"
        if image.has_transparency_data:
            colours = np.asarray(image.convert("RGBA"))
            opaque = colours[..., 3].min() == 255
            levels = colours[..., :3].max(2) if opaque else colours[..., 3]
        elif image.mode in ("1", "L") or image.mode.startswith("I"):
            levels = np.asarray(image)
        else:
            levels = np.asarray(image.convert("RGB")).max(2)
    peak = int(levels.max())
    if peak <= _MOST_INSTANCES:  # Object numbers, or in a JPEG the noise on black.
        return (levels > (peak if lossy else 0)).view(np.uint8)
    return (levels > peak // 2).view(np.uint8)


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    too_large = InputError(f"{path}: larger than the limit of {MOST_PIXELS // 10**6} megapixels")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(path, formats=_FORMATS)
        with image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            # A camera's second JPEG frame is only a preview.
            if image.format != "MPO" and getattr(image, "is_animated", False):
                raise InputError(f"{path}: it holds several pictures; save them one to a file")
            ImageOps.exif_transpose(image, in_place=True)
            yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise InputError(f"{path}: not a JPEG, PNG, BMP, TIFF or WebP picture") from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or f"the picture is damaged ({error})"
        raise InputError(f"{path}: {cause}") from error


def encode_png(picture: Pixels) -> bytes:
    """An RGB picture, or a mask, for which run lengths alone are small and much faster."""
    if picture.ndim == 3:
        return cv2.imencode(".png", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))[1].tobytes()
    options = [cv2.IMWRITE_PNG_FILTER, cv2.IMWRITE_PNG_FILTER_NONE]
    return cv2.imencode(".png", picture, options)[1].tobytes()
