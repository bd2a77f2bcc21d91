"""Finds lettering by its edges staying put while the mucosa under it moves."""

from collections.abc import Sequence

import cv2
import numpy as np

from polyplens.base.results import Pixels

HEIGHT = 540  # The view is worked on at this height.
_EDGE_LEVEL = 14
_LETTER = np.ones((9, 13), np.uint8)
_WORD_GAP = np.ones((1, 21), np.uint8)
_MARGIN = np.ones((17, 45), np.uint8)  # It also covers the changing digits of a clock.
_LINE_REACH = np.ones((5, 161), np.uint8)
_LOWEST_LETTER = 7
_TALLEST_LINE = 40
_FEWEST_STROKES = 3
_LEAST_STEADINESS = 0.6
_DIRECTIONS = (1, 2, 4, 8)


def edges(field: Pixels) -> Pixels:
    """One bit each for a clear step up and a step down, across and downwards."""
    # Green carries most of the contrast of white or black on red, and blue the rest.
    plane = cv2.addWeighted(field[..., 1], 0.75, field[..., 2], 0.25, 0)
    bits = np.zeros(plane.shape, np.uint8)
    steps = [cv2.Sobel(plane, cv2.CV_16S, *order, ksize=1) for order in ((1, 0), (0, 1))]
    found = [each for step in steps for each in (step > _EDGE_LEVEL, step < -_EDGE_LEVEL)]
    for bit, where in zip(_DIRECTIONS, found, strict=True):
        bits |= where.view(np.uint8) * np.uint8(bit)
    return bits


def lettering(samples: Sequence[Pixels], least: int, inside: Pixels) -> Pixels:
    """255 over words whose `edges` are in at least `least` of the samples, with a margin."""
    counts = np.zeros((len(_DIRECTIONS), *inside.shape), np.uint8)
    for sample in samples:
        for count, bit in zip(counts, _DIRECTIONS, strict=True):
            count += (sample & bit) > 0
    steady = ((counts >= least) & (inside > 0)).view(np.uint8)
    # A letter has edges all ways round. The rim of a cap or an instrument does not.
    letters = np.min([cv2.dilate(each, _LETTER) for each in steady], axis=0)
    found = np.zeros_like(inside)
    if not letters.any():
        return found
    strokes = steady.max(0) & cv2.dilate(letters, _LETTER)
    words = cv2.dilate(
        cv2.morphologyEx(strokes, cv2.MORPH_CLOSE, _WORD_GAP), np.ones((3, 1), np.uint8)
    )
    parts = cv2.connectedComponentsWithStats(words)[2][1:]
    places = [
        np.s_[y : y + height, x : x + width]
        for x, y, width, height, _ in parts
        if height >= _LOWEST_LETTER
    ]
    for place in places:
        found[place][_rows_of_words(steady[:, *place], counts[:, *place])] = 255
    # Glare or a changing digit breaks a line into scraps, which count if a word is beside them.
    line = cv2.dilate(found, _LINE_REACH)
    for place in places:
        if line[place].mean() > 200:
            found[place] = 255
    return np.asarray(cv2.dilate(found, _MARGIN), np.uint8)


def _rows_of_words(steady: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """A glint can linger too, but it shimmers, and it has no row of upright strokes.

    It goes by rows because a word can be joined to something else, such as the rim of a cap.
    """
    steadiness = (counts * steady).sum((0, 2)) / np.maximum(counts.sum((0, 2)), 1)
    strokes = (np.diff(steady[:2].view(np.int8), axis=2, prepend=0) > 0).sum(2).min(0)
    is_line = len(strokes) < _TALLEST_LINE
    least = _FEWEST_STROKES if is_line else _FEWEST_STROKES + 2
    wordy = (strokes >= least) & (steadiness >= _LEAST_STEADINESS)
    band = np.ones(_LOWEST_LETTER)
    cores = np.convolve(wordy, band, "same") >= (4 if is_line else 5)
    reach = min(len(wordy), 12 + int(cores.sum()) // 2)
    return np.convolve(cores, np.ones(2 * reach + 1))[reach:-reach] > 0
