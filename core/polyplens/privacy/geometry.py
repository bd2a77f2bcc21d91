"""Boxes around lines of text, and the resized copies that they are found on."""

from collections.abc import Iterable, Sequence

import numpy as np

from polyplens.base.results import PixelBox, Pixels
from polyplens.video.display import resized


def black_out(picture: Pixels, boxes: Iterable[PixelBox], origin: Sequence[int] = (0, 0)) -> None:
    """Fills boxes with black. `origin` is where the picture's corner lies among them."""
    left, top = origin[:2]
    for x0, y0, x1, y1 in boxes:
        picture[max(y0 - top, 0) : max(y1 - top, 0), max(x0 - left, 0) : max(x1 - left, 0)] = 0


def with_area(picture: Pixels, least: int, most: int) -> Pixels:
    """The picture, resized if its number of pixels is out of bounds, but at most doubled."""
    area = picture.shape[0] * picture.shape[1]
    zoom = min(float(np.sqrt(np.clip(area, least, most) / area)), 2.0)
    return picture if zoom == 1 else zoomed_by(picture, zoom)


def rescaled(boxes: Iterable[PixelBox], picture: Pixels, size: Sequence[int]) -> list[PixelBox]:
    """Boxes on `picture`, for the same picture at another size."""
    zoom = np.tile(np.divide(size, picture.shape[1::-1]), 2)
    return [enclosing(zoom * box) for box in boxes]


def grown(box: PixelBox, along: int, across: int) -> PixelBox:
    """The box with margins along and across its line, which may be upright."""
    x, y = (across, along) if is_upright(box) else (along, across)
    return box[0] - x, box[1] - y, box[2] + x, box[3] + y


def zoomed_by(picture: Pixels, zoom: float) -> Pixels:
    width, height = (max(round(side * zoom), 1) for side in picture.shape[1::-1])
    return resized(picture, (width, height))


def touch(first: PixelBox, second: PixelBox) -> bool:
    return bool((np.minimum(first[2:], second[2:]) > np.maximum(first[:2], second[:2])).all())


def sides(box: PixelBox) -> tuple[int, int]:
    return box[2] - box[0], box[3] - box[1]


def is_upright(box: PixelBox) -> bool:
    width, height = sides(box)
    return height > 1.5 * width


def transposed(box: PixelBox) -> PixelBox:
    return box[1], box[0], box[3], box[2]


def enclosing(edges: np.ndarray) -> PixelBox:
    x0, y0, x1, y1 = map(int, (*np.floor(edges[:2]), *np.ceil(edges[2:])))
    return x0, y0, x1, y1
