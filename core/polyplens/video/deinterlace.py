"""Removes the combing of interlaced video, one frame at a time, so that nothing is held back."""

import cv2
import numpy as np

from polyplens.base.results import Pixels

_COMB_RATIO = 1.25
_FAINTEST_COMB = 1.0  # In levels.


def is_combed(picture: Pixels) -> bool:
    """Whether the picture shows interlacing, which recorders often label as progressive."""
    if len(picture) < 64:
        return False
    columns = np.ascontiguousarray(picture[:, :: max(picture.shape[1] // 24, 1), 1])
    other_field, same_field = (cv2.absdiff(columns[gap:], columns[:-gap]).mean() for gap in (1, 2))
    return bool(other_field > max(_COMB_RATIO * same_field, _FAINTEST_COMB))


def deinterlaced(picture: Pixels) -> Pixels:
    """The picture without combing: each odd row is held between its neighbours' values."""
    result = picture.copy()
    above, odd, below = picture[:-2:2], result[1:-1:2], picture[2::2]
    if len(odd):
        cv2.max(odd, cv2.min(above, below), dst=odd)
        cv2.min(odd, cv2.max(above, below), dst=odd)
    if len(picture) % 2 == 0:
        result[-1] = picture[-2]
    return result
