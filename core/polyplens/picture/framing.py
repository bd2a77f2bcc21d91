"""Finding the endoscope's picture in a frame, and fitting it to the network's input."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import Box, PixelBox, Pixels

THUMBNAIL = 128
_BORDER_LEVEL = 32  # Processors draw the surround black or dark grey.
_TEXT_STROKE = 5  # In thumbnail pixels.
_SMALLEST_SHARE = 0.04
_WIDEST_ASPECT = 1.5
_WIDEST_VIEW = 1.35
_PANEL_SHARE = 0.025
_PANEL_TOLERANCE = 10
_REDNESS = (3, 8)  # Red over blue that counts as mucosa: in the dimmest view, and in a usual one.


class LitPart(NamedTuple):
    """One connected lit region: its bounds, and the share of the picture that it covers."""

    box: Box
    share: float


def field_of_view(picture: Pixels) -> PixelBox:
    """The bounds of the endoscope's view in one picture. A dark picture is taken whole."""
    height, width = picture.shape[:2]
    lit = lit_bounds(picture)
    return widened(lit, width, height) if lit else (0, 0, width, height)


def lit_bounds(picture: Pixels) -> PixelBox | None:
    """The bounds of the view's lit part, without panels, text or a second small picture."""
    return view_among(lit_parts(picture), picture.shape[1], picture.shape[0])


def lit_parts(picture: Pixels) -> list[LitPart]:
    """The separate lit regions of a picture, largest first."""
    height, width = picture.shape[:2]
    step_x, step_y = width / THUMBNAIL, height / THUMBNAIL
    regions = cv2.connectedComponentsWithStats(lit_area(thumbnail(picture)))[2][1:].tolist()
    parts = [
        LitPart((x * step_x, y * step_y, (x + w) * step_x, (y + h) * step_y), area / THUMBNAIL**2)
        for x, y, w, h, area in regions
    ]
    return sorted(parts, key=lambda part: -part.share)


def view_among(parts: Sequence[LitPart], width: int, height: int) -> PixelBox | None:
    """The bounds of the largest part and of those that belong with it, unless they are tiny."""
    if not parts:
        return None
    low, high = np.reshape(parts[0].box, (2, 2))
    for part in parts[1:]:
        # A dark fold can split the view. A picture beside it would make it implausibly wide.
        both = np.minimum(low, part.box[:2]), np.maximum(high, part.box[2:])
        span_x, span_y = both[1] - both[0]
        diagonal = (np.maximum(low, part.box[:2]) > np.minimum(high, part.box[2:])).all()
        if part.share > 0.4 * parts[0].share or (span_x <= _WIDEST_VIEW * span_y and not diagonal):
            low, high = both
    if (high - low).prod() < _SMALLEST_SHARE * width * height:
        return None
    (x, y), (span_x, span_y) = (low + high) / 2, high - low
    x0, x1 = _span(x, span_x + width / THUMBNAIL, width)
    y0, y1 = _span(y, span_y + height / THUMBNAIL, height)
    return x0, y0, x1, y1


def widened(box: PixelBox, width: int, height: int) -> PixelBox:
    """`box`, grown to a plausible shape, so that a half-dark view is not stretched."""
    span_x, span_y = box[2] - box[0], box[3] - box[1]
    x0, x1 = _span((box[0] + box[2]) / 2, max(span_x, span_y / _WIDEST_ASPECT), width)
    y0, y1 = _span((box[1] + box[3]) / 2, max(span_y, span_x / _WIDEST_ASPECT), height)
    return x0, y0, x1, y1


def thumbnail(picture: Pixels, side: int = THUMBNAIL) -> Pixels:
    small = cv2.resize(picture, (side, side), interpolation=cv2.INTER_NEAREST_EXACT)
    return np.asarray(small, np.uint8)


def lit_area(small: Pixels) -> Pixels:
    """1 where a square thumbnail is solidly lit, and is no flat panel."""
    red, green, blue = cv2.split(small)
    brightest = cv2.max(red, cv2.max(green, blue))
    # Dim mucosa is as dark as a grey surround, but it is red.
    redness = cv2.subtract(red, blue)
    reddish = redness > np.clip(cv2.blur(redness, (9, 9)).max() / 6, *_REDNESS)
    lit = (brightest > _BORDER_LEVEL) | reddish
    glare = cv2.min(red, cv2.min(green, blue)) > 235
    if glare[:, 0].all() or glare[:, -1].all():  # Then it is a white panel.
        glare[:] = False
    lit &= ~_panels(small, green, lit & ~reddish & ~glare)
    stroke = np.ones((_TEXT_STROKE * len(small) // THUMBNAIL | 1,) * 2, np.uint8)
    solid = cv2.morphologyEx(lit.view(np.uint8), cv2.MORPH_OPEN, stroke, borderValue=0)
    return np.asarray(solid, np.uint8)


def _panels(small: Pixels, green: np.ndarray, candidates: np.ndarray) -> np.ndarray:
    """Large areas of one exact colour, which a camera never gives."""
    found = np.zeros(small.shape[:2], bool)
    least = _PANEL_SHARE * found.size
    if np.count_nonzero(candidates) < least:
        return found
    flat = cv2.morphologyEx(green, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) <= 2
    packed = small[candidates & flat].astype(np.int32) @ (1 << 16, 1 << 8, 1)
    colours, counts = np.unique(packed, return_counts=True)
    for colour in colours[counts > least / 2]:
        levels = np.array([colour >> 16, colour >> 8 & 255, colour & 255], float)
        found |= cv2.inRange(small, levels - _PANEL_TOLERANCE, levels + _PANEL_TOLERANCE) > 0
    return found


def _span(centre: float, length: float, limit: int) -> tuple[int, int]:
    size = min(max(round(length), 1), limit)
    start = min(max(round(centre - size / 2), 0), limit - size)
    return start, start + size


def fit_picture(picture: Pixels, field: PixelBox, size: tuple[int, int]) -> Pixels:
    """`field` stretched to `size`: bilinear to twice that, then averaged, as on the GPU.

    From HD this is nearly as smooth as a true area average, at a fraction of its cost.
    """
    x0, y0, x1, y1 = field
    doubled = cv2.resize(picture[y0:y1, x0:x1], (2 * size[0], 2 * size[1]))
    return np.asarray(cv2.resize(doubled, size, interpolation=cv2.INTER_AREA), np.uint8)


def require_rgb(pictures: Sequence[Pixels]) -> None:
    if not all(_is_rgb(picture) for picture in pictures):
        raise InputError("each picture must be an RGB uint8 array of shape (height, width, 3)")


def _is_rgb(picture: object) -> bool:
    return (
        isinstance(picture, np.ndarray)
        and picture.dtype == np.uint8
        and picture.shape[2:] == (3,)
        and picture.size > 0
    )
