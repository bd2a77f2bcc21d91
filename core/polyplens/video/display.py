"""Sizing a frame for a screen or a file."""

import cv2
import numpy as np

from polyplens.base.results import PixelBox, Pixels
from polyplens.video.frame import Frame


def fitted_size(region: PixelBox, pixel_aspect: float, width: int, height: int) -> tuple[int, int]:
    """The region's true shape, as large as fits in `width` x `height`."""
    columns, rows = (region[2] - region[0]) * pixel_aspect, region[3] - region[1]
    zoom = min(width / columns, height / rows)
    return max(round(columns * zoom), 1), max(round(rows * zoom), 1)


def resized(picture: np.ndarray, size: tuple[int, int]) -> Pixels:
    """The picture at `size`, without aliasing, and always as a new array."""
    while picture.shape[1] > 2 * size[0] and picture.shape[0] > 2 * size[1]:
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5)  # Bilinear alone would skip pixels.
    return np.asarray(cv2.resize(picture, size), np.uint8)


def fit_for_display(
    frame: Frame, width: int, height: int, region: PixelBox | None = None
) -> Pixels:
    x0, y0, x1, y1 = region = region or (0, 0, *frame.size)
    return resized(
        frame.picture[y0:y1, x0:x1], fitted_size(region, frame.pixel_aspect, width, height)
    )


def around(box: tuple[float, ...], field: PixelBox, aspect: float, margin: float) -> PixelBox:
    """A part of `field` that shows the box with a margin, `aspect` times as wide as high."""
    low, high = np.reshape(field, (2, 2))
    height = max(box[3] - box[1], (box[2] - box[0]) / aspect) * (1 + 2 * margin)
    size = np.minimum(np.array([aspect, 1]) * max(height, (high - low)[1] / 4), high - low)
    corner = (np.reshape(box, (2, 2)).mean(0) - size / 2).clip(low, high - size)
    x0, y0, x1, y1 = np.rint([*corner, *(corner + size)]).astype(int).tolist()
    return x0, y0, x1, y1


def zoomed(size: tuple[int, int], centre: np.ndarray, zoom: float) -> PixelBox:
    """The part of a frame that shows at `zoom`, as near to `centre` as fits."""
    span = np.maximum(np.array(size) // zoom, 1)
    corner = np.rint(centre - span / 2).clip(0, size - span)
    x0, y0, x1, y1 = np.array([*corner, *(corner + span)], int).tolist()
    return x0, y0, x1, y1
