"""Finds the lettering in a video, and how long each line must stay covered.

The detector is too slow for every frame. It sees the average of each short window, in which
steady text stands out and moving glints fade. The scout sees every frame, and calls the detector
to whatever the average does not explain: text that is brief, or that moves.
"""

from typing import NamedTuple

import cv2
import numpy as np

from polyplens.base.results import Floats, PixelBox, Pixels
from polyplens.privacy.geometry import rescaled, with_area
from polyplens.privacy.lettering import SUSPECT, LetteringFinder, cells

WINDOW_S = 0.8
_MOST_FRAMES = 50  # Of a window, whatever the frame rate.
_WORKING_PIXELS = 960 * 540
_HOLD_S = 0.5  # Before and after a sighting, for the frames in which the scout misses it.


class Cover(NamedTuple):
    """A rectangle to black out from `start_s` to `end_s`, in source pixels."""

    box: PixelBox
    start_s: float
    end_s: float


class _Scouted(NamedTuple):
    time_s: float
    picture: Pixels
    heat: Floats


def working_copy(picture: Pixels) -> Pixels:
    return with_area(picture, 0, _WORKING_PIXELS)


class CoverSearch:
    """Give it the working copy of every frame in order, then ask for the covers."""

    def __init__(self) -> None:
        self._finder = LetteringFinder()
        self._covers: list[Cover] = []
        self._window: list[_Scouted] = []
        self._size = (0, 0)

    def add(self, time_s: float, copy: Pixels, source_size: tuple[int, int]) -> None:
        if self._window and (
            time_s // WINDOW_S != self._window[0].time_s // WINDOW_S
            or source_size != self._size
            or len(self._window) == _MOST_FRAMES
        ):
            self._close_window()
        self._size = source_size
        self._window.append(_Scouted(time_s, copy, self._finder.models.scout(copy)))

    def covers(self) -> tuple[Cover, ...]:
        if self._window:
            self._close_window()
        return tuple(self._covers)

    def _close_window(self) -> None:
        window, self._window = self._window, []
        # Averaged, a moving glint is a dotted line, which the scout would take for text.
        steady = self._finder.search(_average(window), trusting=False)
        # A line that fills this window may begin in the one before, and end in the next.
        times_s = window[0].time_s - WINDOW_S, window[-1].time_s + WINDOW_S
        found = [Cover(box, *times_s) for box in steady] + self._passing(window, steady)
        boxes = rescaled((cover.box for cover in found), window[0].picture, self._size)
        self._covers += [cover._replace(box=box) for cover, box in zip(found, boxes, strict=True)]

    def _passing(self, window: list[_Scouted], steady: list[PixelBox]) -> list[Cover]:
        """Covers for what the scout suspects in single frames, the likeliest first."""
        sightings: list[tuple[PixelBox, float]] = []
        for rank, frame in enumerate(sorted(window, key=lambda each: -each.heat.sum())):
            known = [*steady, *(box for box, _ in sightings)]
            found = self._finder.follow_up(frame.picture, frame.heat, known)
            if rank == 0:
                found += self._finder.search_far(frame.picture, [*known, *found])
            sightings += [(box, frame.time_s) for box in found]
        covers = []
        for box, time_s in sightings:
            seen_s = [time_s, *(f.time_s for f in window if (cells(f.heat, box) > SUSPECT).any())]
            covers.append(Cover(box, min(seen_s) - _HOLD_S, max(seen_s) + _HOLD_S))
        return covers


def _average(window: list[_Scouted]) -> Pixels:
    total = np.zeros(window[0].picture.shape, np.float32)
    for frame in window:
        cv2.accumulate(frame.picture, total)
    return np.asarray(cv2.convertScaleAbs(total, alpha=1 / len(window)), np.uint8)
