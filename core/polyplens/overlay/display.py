"""Sizing a frame for a screen."""

import cv2
import numpy as np

from polyplens.results import Pixels
from polyplens.video.frame import Frame


def fit_for_display(frame: Frame, width: int, height: int) -> Pixels:
    """A new picture of the frame's true shape, as large as fits in `width` x `height`."""
    picture: np.ndarray = frame.picture
    rows, columns = picture.shape[:2]
    zoom = min(width / (columns * frame.pixel_aspect), height / rows)
    size = max(round(columns * frame.pixel_aspect * zoom), 1), max(round(rows * zoom), 1)
    if frame.interlaced:
        # Averaging the two fields removes combing without holding a frame back.
        picture = cv2.resize(picture, (columns, max(rows // 2, 1)))
    while picture.shape[1] > 2 * size[0] and picture.shape[0] > 2 * size[1]:
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5)  # Bilinear alone would skip pixels.
    return np.asarray(cv2.resize(picture, size), np.uint8)
