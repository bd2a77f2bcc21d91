"""The exact shape of the endoscope's field of view, from frames spread over a recording."""

from collections.abc import Sequence

import cv2
import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.picture.framing import lit_area

SIDE = 512  # Of the square copies that the shape is found in.
_LIT_SHARE = 0.3
_CHANGE_LEVEL = 10
_NOISE_LEVEL = 3  # Smooth mucosa that drifts changes more than this. A panel does not.


class UnclearField(InputError):
    """The user must give the field of view, because a guess could show the panel."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the endoscope's field of view cannot be told from a panel: {cause}")


def lit_hull(small: Pixels) -> Pixels:
    """The field of view as one square thumbnail shows it: 255 over its largest lit part."""
    lit = lit_area(small)
    parts, _ = cv2.findContours(lit, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    inside = np.zeros_like(lit)
    if parts:
        cv2.fillConvexPoly(inside, cv2.convexHull(max(parts, key=cv2.contourArea)), 255)
    return inside


def field_shape(copies: Sequence[Pixels]) -> Pixels:
    """A mask that is 255 inside the field. `copies` are SIDE x SIDE, and from inside the body."""
    if not copies:
        raise UnclearField("no frame looks like the inside of the body")
    lit = np.mean([lit_area(each) for each in copies], axis=0) >= _LIT_SHARE
    soft = np.array([cv2.blur(each, (3, 3)) for each in copies])
    change = np.ptp(soft, axis=0).max(2)
    changing = change > _CHANGE_LEVEL
    # A bright panel can be most of what is lit, so a solid patch of change is enough.
    moves = np.count_nonzero(changing & lit) > min(0.5 * np.count_nonzero(lit), 0.2 * SIDE**2)
    if moves:  # Then whatever never changes is a panel, whatever its colours.
        alive = cv2.morphologyEx((change > _NOISE_LEVEL).view(np.uint8), cv2.MORPH_CLOSE, square(9))
        lit &= cv2.morphologyEx(alive, cv2.MORPH_OPEN, square(21)).view(bool)
    parts, _ = cv2.findContours(lit.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    main, *others = sorted(parts, key=cv2.contourArea, reverse=True) or [
        np.zeros((1, 1, 2), np.int32)
    ]
    area, hull = cv2.contourArea(main), cv2.convexHull(main)
    if area < 0.08 * SIDE**2:
        raise UnclearField("too little of the picture is lit")
    shape = np.zeros((SIDE, SIDE), np.uint8)
    cv2.fillConvexPoly(shape, hull, 255)
    if others and cv2.contourArea(others[0]) > 0.5 * area:
        raise UnclearField("there are two pictures of similar size")
    if area < 0.8 * cv2.contourArea(hull):
        raise UnclearField("the picture has an irregular shape")
    if not moves and shape.mean() > 0.97 * 255:
        raise UnclearField("the picture has no border and does not move")
    return _without_annexes(shape, main)


def _without_annexes(shape: Pixels, outline: np.ndarray) -> Pixels:
    """Refuses a shape that a small picture beside the field has widened, as large notches show."""
    solid = np.zeros_like(shape)
    cv2.fillPoly(solid, [outline], 255)
    notches = cv2.morphologyEx(shape & ~solid, cv2.MORPH_OPEN, square(SIDE // 24))
    if not notches.any():
        return shape
    heights, widths = (np.count_nonzero(solid, axis=axis) for axis in (0, 1))
    # An octagon's sides are over 0.4 of its height. A picture beside it is lower than that.
    low_columns, low_rows = (
        np.count_nonzero((n > 0) & (n < 0.38 * n.max())) / np.count_nonzero(n)
        for n in (heights, widths)
    )
    if max(low_columns, low_rows) > 0.1:
        raise UnclearField("something touches the picture's edge")
    return shape


def square(side: int) -> np.ndarray:
    return np.ones((side, side), np.uint8)
