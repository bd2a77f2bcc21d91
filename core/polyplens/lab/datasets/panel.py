"""The green scope-position panel in a picture's lower left corner, which can give a class away."""

import cv2
import numpy as np

from polyplens.base.results import PixelBox, Pixels

PANEL_GREEN = (20, 175, 140)
_DARKEST, _LIGHTEST = (0, 120, 90), (70, 255, 200)
_LEAST_SHARE = 0.02


def find_panel(picture: Pixels) -> PixelBox | None:
    green = cv2.inRange(picture, np.array(_DARKEST), np.array(_LIGHTEST))
    parts = cv2.connectedComponentsWithStats(green)[2][1:]
    if not len(parts):
        return None
    x, y, columns, rows, area = parts[parts[:, cv2.CC_STAT_AREA].argmax()].tolist()
    height, width = green.shape
    solid = area > max(_LEAST_SHARE * green.size, 0.7 * columns * rows)
    if not solid or x > width / 4 or y + rows < 0.8 * height:
        return None
    # JPEG bleeds its colour a little way.
    return max(x - 2, 0), max(y - 2, 0), min(x + columns + 2, width), min(y + rows + 2, height)


def window(box: PixelBox) -> tuple[slice, slice]:
    return slice(box[1], box[3]), slice(box[0], box[2])


def covered(picture: Pixels, box: PixelBox, cover: Pixels) -> Pixels:
    """A copy with `box` taken from `cover`, which is stretched to the picture's size."""
    result = picture.copy()
    result[window(box)] = cv2.resize(cover, picture.shape[1::-1])[window(box)]
    return result


def pasted(picture: Pixels, donor: Pixels, box: PixelBox) -> tuple[Pixels, PixelBox]:
    """The picture with the donor's panel in the same relative place, and that place."""
    zoom = np.tile(np.divide(picture.shape[1::-1], donor.shape[1::-1]), 2)
    x0, y0, x1, y1 = np.rint(zoom * box).astype(int).tolist()
    return covered(picture, (x0, y0, x1, y1), donor), (x0, y0, x1, y1)


def blacked_out(picture: Pixels, box: PixelBox) -> Pixels:
    return covered(picture, box, np.zeros_like(picture))


def mirrored_over(picture: Pixels, box: PixelBox) -> Pixels:
    """The opposite corner in place of `box`, so that no rectangle is left to learn from."""
    return covered(picture, box, np.ascontiguousarray(picture[:, ::-1]))
