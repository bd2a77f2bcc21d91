"""Decides which tracks are the same polyp, so that it sounds once and is listed once."""

from dataclasses import replace

import numpy as np

from polyplens.base.results import Detection
from polyplens.tracking.appearance import Appearance
from polyplens.tracking.boxes import centred_in, compare
from polyplens.tracking.gallery import Gallery
from polyplens.tracking.observer import Observation
from polyplens.tracking.track import LARGEST_GROWTH, Track

_LOST_REACH = 0.7  # In fields: how far a polyp may be after motion that could not be followed.
_OTHER_TINT = 0.2  # Further apart than this in colour, two looks are not of one polyp.
_MOMENT_S = 0.5


class Identities:
    """Hands out polyps' numbers. One that is back within `remember_s` may be known by its place."""

    def __init__(self, remember_s: float) -> None:
        self._remember_s, self._last_number = remember_s, 0
        self.forget()

    def forget(self) -> None:
        """Forgets every polyp's looks. No number is used twice."""
        self._gallery, self._time_s = Gallery(), 0.0
        self._tracks: list[Track] = []

    def identify(self, tracks: list[Track], time_s: float, seen: Observation) -> None:
        """Numbers the shown ones among a frame's tracks."""
        self._tracks, self._time_s = tracks, time_s
        for track in (each for each in tracks if each.shown):
            self._identify(track, seen)

    def _identify(self, track: Track, seen: Observation) -> None:
        """Gives a shown polyp its number, and keeps its looks while the detector is sure of it."""
        now = track.detection
        fresh = now.age_s == 0 and track.over_for_s is not None
        if seen.miniature and (fresh or track.appearance is None):
            track.appearance = Appearance.of(seen.miniature, now.box)
        number = now.track or self._number_for(track, seen)
        track.detection = replace(now, track=number)
        if track.appearance:
            self._gallery.note(number, track.appearance, self._time_s)

    def could_be(self, track: Track, new: Detection, seen: Observation) -> bool:
        """A polyp that was lost for a while must come back in its own colours."""
        if track.shown or track.appearance is None or seen.miniature is None:
            return True
        if track.adrift and track.detection.age_s > self._remember_s:
            return False
        if not track.adrift and track.detection.age_s <= _MOMENT_S:
            return True  # Water or a snare recolours it.
        return track.appearance.tint_distance(Appearance.of(seen.miniature, new.box)) <= _OTHER_TINT

    def _number_for(self, track: Track, seen: Observation) -> int:
        """The number of an earlier polyp that this one must be, or else a new one."""
        number = self._just_here(track) or self._recognised(track) or self._lost_nearby(track, seen)
        if number is None:
            self._last_number += 1
            return self._last_number
        for earlier in self._tracks:
            if earlier.detection.track == number:
                earlier.detection = replace(earlier.detection, track=None)
                earlier.shown, earlier.appearance = False, None
        return number

    def _just_here(self, track: Track) -> int | None:
        """A polyp that was lost a moment ago inside this box, as when it is drawn close."""
        for each in self._tracks:
            old = each.detection
            lost = old.track and not (each.shown or each.adrift) and old.age_s <= _MOMENT_S
            if lost and centred_in(old.box, track.detection.box):
                return old.track
        return None

    def _recognised(self, track: Track) -> int | None:
        if track.appearance is None:
            return None
        elsewhere = {
            each.detection.track
            for each in self._tracks
            if each.shown or (not each.adrift and each.detection.age_s <= self._remember_s)
        }
        return self._gallery.recognise(track.appearance, self._time_s, elsewhere)

    def _lost_nearby(self, track: Track, seen: Observation) -> int | None:
        """A polyp of about this size and place that was just lost in a blur or a swing."""
        lost = [
            each.detection
            for each in self._tracks
            if each.detection.track
            and each.adrift
            and 0 < each.detection.age_s <= self._remember_s
            and self.could_be(each, track.detection, seen)
        ]
        if not lost:
            return None
        boxes = np.array([each.box for each in lost])
        distance, growth, _ = compare(boxes, np.array([track.detection.box]))
        distance[growth > LARGEST_GROWTH] = np.inf
        near = distance.min() <= _LOST_REACH * (seen.field[2] - seen.field[0])
        return lost[int(distance.argmin())].track if near else None
