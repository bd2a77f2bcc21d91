"""Decides which detections a clinician is shown, and which are the same polyp."""

import math
from dataclasses import dataclass, replace

import numpy as np

from polyplens.base.results import Detection, FrameResult, Heatmap, box_overlaps
from polyplens.models.explain.pam import add_polyp_maps
from polyplens.models.explain.settings import TAU, Outline
from polyplens.tracking.appearance import Appearance
from polyplens.tracking.boxes import centred_in, clipped, compare, without_nested
from polyplens.tracking.gallery import Gallery
from polyplens.tracking.motion import Motion
from polyplens.tracking.observer import Observation
from polyplens.tracking.smoothing import Smoothing, blend_maps, blend_share, follow

_FARTHEST_JUMP = 1.0  # In box sizes, from where the camera's motion puts it.
_LOST_REACH = 0.7  # In views: how far a polyp may be after motion that could not be followed.
_LARGEST_GROWTH = math.log(2.5)
_OTHER_TINT = 0.2  # Further apart than this in colour, two looks are not of one polyp.
_MOMENT_S = 0.5
_CONFIRMED_S = 0.15  # Over the threshold, before a polyp is held on to.


@dataclass
class _Track:
    detection: Detection
    seen_for_s: float = 0.0
    over_for_s: float | None = None  # How long its own score has been over the threshold.
    shown: bool = False
    adrift: bool = False  # The camera's motion was not known at some time since it was last seen.
    credit_s: float = 0.0  # Earned over the threshold, and spent holding on below it.
    confirmed: bool = False
    appearance: Appearance | None = None  # When the detector last saw it.


class Tracker:
    """Shows a polyp while its smoothed score is at least `threshold`.

    A confirmed polyp is held at the threshold while faint detections or its appearance say that it
    is still there, for a time that its own earlier detections have earned.
    Feed it detections down to `candidate_threshold`: faint ones keep a known polyp in place.
    """

    def __init__(
        self, threshold: float, outline: Outline = "grown", smoothing: Smoothing | None = None
    ) -> None:
        self.threshold, self._outline = threshold, outline
        self._constants = smoothing or Smoothing()
        self._last_number = 0
        self.reset()

    @property
    def candidate_threshold(self) -> float:
        return min(self.threshold, TAU)

    @property
    def _confident(self) -> float:
        return self.threshold + self._constants.confident * (1 - self.threshold)

    def reset(self) -> None:
        """Forgets the past, as after a seek. The next frame is shown as it is detected."""
        self._tracks: list[_Track] = []
        self._gallery = Gallery()
        self._time_s = -math.inf
        self._oam: Heatmap | None = None

    def update(self, found: FrameResult, time_s: float, seen: Observation) -> FrameResult:
        if time_s <= self._time_s:
            self.reset()
        elapsed_s, self._time_s = time_s - self._time_s, time_s
        if seen.motion.cut:
            self._tracks, self._oam = [], None
        self._carry(seen.motion, elapsed_s)
        self._advance(without_nested(found.detections), elapsed_s, seen)
        shown = [
            replace(track.detection, box=clipped(track.detection.box, seen.field))
            for track in sorted(self._tracks, key=lambda each: -each.detection.score)
            if track.shown
        ]
        held_back = None if shown else seen.held_back
        top_score = max([0.0 if held_back else found.top_score, *(d.score for d in shown)])
        if found.oam is not None and top_score >= self.candidate_threshold:
            share = blend_share(elapsed_s, self._constants.map_s) if seen.motion.known else 1.0
            self._oam = blend_maps(self._oam, found.oam, seen.motion, share)
            shown = list(add_polyp_maps(shown, self._oam, self._outline))
            oam: Heatmap | None = self._oam
        else:
            self._oam = None
            oam = found.oam and Heatmap(np.zeros((1, 1), np.float32), found.oam.bounds)
        return replace(
            found,
            detections=tuple(shown),
            oam=oam,
            top_score=top_score,
            held_back=held_back,
            sharpness=seen.sharpness,
        )

    def _carry(self, motion: Motion, elapsed_s: float) -> None:
        constants, kept = self._constants, []
        for track in self._tracks:
            old = track.detection
            kept_s = constants.recall_s if track.appearance else constants.remember_s
            # With a slow detector or source, one step alone must not lose the polyp.
            if old.age_s <= (kept_s if old.track else 0.0) and math.isfinite(elapsed_s):
                track.detection = replace(
                    old, box=motion.carry(old.box), age_s=old.age_s + elapsed_s
                )
                track.adrift |= not motion.known
                kept.append(track)
        self._tracks = kept

    def _advance(self, detections: list[Detection], elapsed_s: float, seen: Observation) -> None:
        constants = self._constants
        matches = self._match(detections, seen)
        least = self._least_score(seen)
        for index, track in enumerate(self._tracks):
            old, new = track.detection, detections[matches[index]] if index in matches else None
            holding = self._may_hold(track, new)
            if new and (new.score >= least or holding):
                self._absorb(track, new, elapsed_s, seen)
                if holding:
                    track.detection, track.shown = self._held(track.detection), True
            elif not (holding and self._follow_appearance(track, elapsed_s, seen)):
                faded = old.score * (1 - blend_share(elapsed_s, constants.fall_s))
                track.detection = replace(old, score=faded)
                track.shown &= old.age_s <= constants.coast_s and not seen.held_back
                # A flash earns no afterglow, and a box that cannot be carried along would trail.
                track.shown &= track.seen_for_s >= constants.confirm_s and not track.adrift
        # The first frame has no past to judge it by.
        known_for_s = 0.0 if math.isfinite(elapsed_s) else constants.confirm_s
        self._tracks += [
            _Track(
                replace(new, pam=None), known_for_s, 0.0 if new.score >= self.threshold else None
            )
            for index, new in enumerate(detections)
            if index not in matches.values() and new.score >= least
        ]
        for track in self._tracks:
            now = track.detection
            if now.age_s == 0:
                track.shown |= (
                    now.score >= self._confident or track.seen_for_s >= constants.confirm_s
                )
            track.shown &= now.score >= self.threshold and centred_in(now.box, seen.field)
        for track in (each for each in self._tracks if each.shown):
            self._identify(track, seen)

    def _least_score(self, seen: Observation) -> float:
        """On a frame that is hard to judge, faint detections mean nothing. Sure ones still do."""
        if seen.held_back == "outside":
            return self._confident
        return self.threshold if seen.held_back else 0.0

    def _may_hold(self, track: _Track, new: Detection | None) -> bool:
        """A confirmed polyp is held while it is shown, or if it is soon half seen again."""
        if not (track.confirmed and track.credit_s > 0 and track.detection.track):
            return False
        soon = track.detection.age_s <= self._constants.remember_s
        return track.shown or bool(
            soon and new and new.score >= self._constants.back * self.threshold
        )

    def _held(self, detection: Detection) -> Detection:
        return replace(detection, score=max(detection.score, self.threshold))

    def _follow_appearance(self, track: _Track, elapsed_s: float, seen: Observation) -> bool:
        """Finds a polyp that the detector has lost, by its looks. Says whether it is there."""
        if track.appearance is None or seen.miniature is None or seen.held_back:
            return False
        box, fit = track.appearance.find_near(seen.miniature, track.detection.box)
        if fit < self._constants.least_fit:
            return False
        score = track.detection.score * (1 - blend_share(elapsed_s, self._constants.fall_s))
        track.detection = self._held(replace(track.detection, box=box, score=score, age_s=0.0))
        track.credit_s -= 0.0 if seen.motion.still else elapsed_s
        track.adrift, track.over_for_s = False, None
        return True

    def _identify(self, track: _Track, seen: Observation) -> None:
        """Gives a shown polyp its number, and keeps its looks while the detector is sure of it."""
        now = track.detection
        fresh = now.age_s == 0 and track.over_for_s is not None
        if seen.miniature and (fresh or track.appearance is None):
            track.appearance = Appearance.of(seen.miniature, now.box)
        number = now.track or self._number_for(track, seen)
        track.detection = replace(now, track=number)
        if track.appearance:
            self._gallery.note(number, track.appearance, self._time_s)

    def _absorb(self, track: _Track, new: Detection, elapsed_s: float, seen: Observation) -> None:
        constants, old = self._constants, track.detection
        interrupted = old.age_s - elapsed_s > constants.coast_s
        track.seen_for_s = 0.0 if interrupted else track.seen_for_s + elapsed_s
        rising = new.score > old.score
        share = blend_share(elapsed_s, constants.rise_s if rising else constants.fall_s)
        unbroken = track.over_for_s is not None and old.age_s <= elapsed_s
        over_for_s = (track.over_for_s or 0.0) + elapsed_s if unbroken else 0.0
        track.over_for_s = over_for_s if new.score >= self.threshold else None
        if new.score >= self.threshold:
            track.credit_s = min(track.credit_s + elapsed_s, constants.hold_s)
            track.confirmed |= track.credit_s >= _CONFIRMED_S
        elif not seen.motion.still:
            track.credit_s = max(track.credit_s - constants.faint_cost * elapsed_s, 0.0)
        # However faint its past, a polyp waits no longer than `confirm_s`.
        overdue = not track.shown and (track.over_for_s or 0.0) >= constants.confirm_s
        if rising and (new.score >= self._confident or interrupted or overdue):
            share = 1.0
        elif seen.motion.still and track.shown and not rising:
            share = 0.0  # A frozen picture is no new evidence.
        steadying = 1.0 if track.adrift else blend_share(old.age_s, constants.box_s)
        box = follow(old.box, new.box, steadying)
        score = old.score + share * (new.score - old.score)
        track.detection = Detection(box, score, new.objectness, track=old.track)
        track.adrift = False

    def _match(self, detections: list[Detection], seen: Observation) -> dict[int, int]:
        """Track index to detection index. The surest detection chooses first."""
        if not self._tracks or not detections:
            return {}
        old = np.array([track.detection.box for track in self._tracks])
        new = np.array([detection.box for detection in detections])
        distance, growth, size = compare(old, new)
        # An established track wins over a faint one that happens to lie nearer.
        standing = np.array([t.detection.score + bool(t.detection.track) for t in self._tracks])
        affinity = box_overlaps(old, new) - 0.5 * distance / size + 0.3 * standing[:, None]
        affinity[(distance > _FARTHEST_JUMP * size) | (growth > _LARGEST_GROWTH)] = -np.inf
        matches = {}
        for column in range(len(detections)):
            for row in np.argsort(-affinity[:, column], kind="stable").tolist():
                if not np.isfinite(affinity[row, column]):
                    break
                if self._could_be(self._tracks[row], detections[column], seen):
                    matches[row] = column
                    affinity[row] = -np.inf
                    break
        return matches

    def _could_be(self, track: _Track, new: Detection, seen: Observation) -> bool:
        """A polyp that was lost for a while must come back in its own colours."""
        if track.shown or track.appearance is None or seen.miniature is None:
            return True
        if track.adrift and track.detection.age_s > self._constants.remember_s:
            return False
        if (
            not track.adrift and track.detection.age_s <= _MOMENT_S
        ):  # Water or a snare recolours it.
            return True
        return track.appearance.tint_distance(Appearance.of(seen.miniature, new.box)) <= _OTHER_TINT

    def _number_for(self, track: _Track, seen: Observation) -> int:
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

    def _just_here(self, track: _Track) -> int | None:
        """A polyp that was lost a moment ago inside this box, as when it is drawn close."""
        for each in self._tracks:
            old = each.detection
            lost = old.track and not (each.shown or each.adrift) and old.age_s <= _MOMENT_S
            if lost and centred_in(old.box, track.detection.box):
                return old.track
        return None

    def _recognised(self, track: _Track) -> int | None:
        if track.appearance is None:
            return None
        recent_s = self._constants.remember_s
        elsewhere = {
            each.detection.track
            for each in self._tracks
            if each.shown or (not each.adrift and each.detection.age_s <= recent_s)
        }
        return self._gallery.recognise(track.appearance, self._time_s, elsewhere)

    def _lost_nearby(self, track: _Track, seen: Observation) -> int | None:
        """A polyp of about this size and place that was just lost in a blur or a swing."""
        lost = [
            each.detection
            for each in self._tracks
            if each.detection.track
            and each.adrift
            and 0 < each.detection.age_s <= self._constants.remember_s
            and self._could_be(each, track.detection, seen)
        ]
        if not lost:
            return None
        boxes = np.array([each.box for each in lost])
        distance, growth, _ = compare(boxes, np.array([track.detection.box]))
        distance[growth > _LARGEST_GROWTH] = np.inf
        near = distance.min() <= _LOST_REACH * (seen.field[2] - seen.field[0])
        return lost[int(distance.argmin())].track if near else None
