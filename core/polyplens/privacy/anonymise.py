"""Takes out of a picture what could name the patient."""

import cv2
import numpy as np

from polyplens.base.results import Pixels
from polyplens.picture.framing import lit_area, thumbnail

_WORKING_HEIGHT = 540
_STROKE = np.ones((7, 7), np.uint8)  # Wider than a letter's stroke at that height.
_STROKE_CONTRAST = 35
_LETTER_HEIGHT = 5


def anonymised(picture: Pixels) -> Pixels:
    """A copy that is black outside the endoscope's view, with writing on the view blurred."""
    size = picture.shape[1::-1]
    zoom = _WORKING_HEIGHT / max(size[1], size[0] / 4)
    working = (max(round(size[0] * zoom), 1), max(round(size[1] * zoom), 1))
    small = np.asarray(cv2.resize(picture, working, interpolation=cv2.INTER_AREA), np.uint8)
    letters, field = (cv2.resize(mask, size) > 127 for mask in (writing(small), _field(small)))
    blurred = cv2.resize(cv2.medianBlur(small, 41), size)
    return np.asarray(np.where(letters[..., None], blurred, picture) * field[..., None], np.uint8)


def _field(picture: Pixels) -> np.ndarray:
    lit = lit_area(thumbnail(picture))
    contours, _ = cv2.findContours(lit, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    inside = np.zeros_like(lit)
    if contours:
        cv2.fillConvexPoly(inside, cv2.convexHull(max(contours, key=cv2.contourArea)), 255)
    return cv2.blur(inside, (3, 3))


def writing(picture: Pixels) -> np.ndarray:
    """Level runs of thin strokes, light or dark. A row of glints may be taken for one."""
    brightness = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    found = np.zeros_like(brightness)
    for plane, shape in ((picture.min(2), cv2.MORPH_TOPHAT), (brightness, cv2.MORPH_BLACKHAT)):
        strokes = (cv2.morphologyEx(plane, shape, _STROKE) > _STROKE_CONTRAST).view(np.uint8)
        joined = cv2.morphologyEx(strokes, cv2.MORPH_CLOSE, np.ones((1, 14), np.uint8))
        lines = cv2.morphologyEx(joined, cv2.MORPH_OPEN, np.ones((_LETTER_HEIGHT, 22), np.uint8))
        found[lines > 0] = 255
    return cv2.dilate(found, np.ones((19, 41), np.uint8))
