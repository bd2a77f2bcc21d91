"""Finding the endoscope's picture in a frame, and fitting it to the network's input."""

import cv2
import numpy as np

from polyplens.results import PixelBox, Pixels

_THUMBNAIL = 128
_BORDER_LEVEL = 32  # Processors draw the surround black or dark grey.
_TEXT_STROKE = np.ones((5, 5), np.uint8)
_SMALLEST_SHARE = 0.04
_WIDEST_ASPECT = 1.5


def field_of_view(picture: Pixels) -> PixelBox:
    """The bounds of everything lit, leaving out dark borders and the text on them.

    All lit areas count, not only the largest: a dark fold can split the view in two.
    """
    height, width = picture.shape[:2]
    x, y, columns, rows = cv2.boundingRect(lit_area(picture))
    if columns * rows < _SMALLEST_SHARE * _THUMBNAIL**2:
        return 0, 0, width, height
    step_x, step_y = width / _THUMBNAIL, height / _THUMBNAIL
    span_x, span_y = (columns + 1) * step_x, (rows + 1) * step_y
    # A half-dark view must not be stretched out of shape.
    x0, x1 = _span((x + columns / 2) * step_x, max(span_x, span_y / _WIDEST_ASPECT), width)
    y0, y1 = _span((y + rows / 2) * step_y, max(span_y, span_x / _WIDEST_ASPECT), height)
    return x0, y0, x1, y1


def lit_area(picture: Pixels) -> Pixels:
    """A square thumbnail that is 1 where the frame is solidly lit."""
    thumbnail = cv2.resize(picture, (_THUMBNAIL, _THUMBNAIL), interpolation=cv2.INTER_NEAREST_EXACT)
    red, green, blue = cv2.split(thumbnail)
    brightest = cv2.max(red, cv2.max(green, blue))
    # Dim mucosa is as dark as a grey surround, but it is red.
    lit = (brightest > _BORDER_LEVEL) | (cv2.subtract(red, blue) > 8)
    solid = cv2.morphologyEx(lit.view(np.uint8), cv2.MORPH_OPEN, _TEXT_STROKE, borderValue=0)
    return np.asarray(solid, np.uint8)


def _span(centre: float, length: float, limit: int) -> tuple[int, int]:
    size = min(max(round(length), 1), limit)
    start = min(max(round(centre - size / 2), 0), limit - size)
    return start, start + size


def fit_picture(picture: Pixels, view: PixelBox, size: tuple[int, int]) -> Pixels:
    """`view` stretched to `size`: bilinear to twice that, then averaged, as on the GPU.

    From HD this is nearly as smooth as a true area average, at a fraction of its cost.
    """
    x0, y0, x1, y1 = view
    doubled = cv2.resize(picture[y0:y1, x0:x1], (2 * size[0], 2 * size[1]))
    return np.asarray(cv2.resize(doubled, size, interpolation=cv2.INTER_AREA), np.uint8)
