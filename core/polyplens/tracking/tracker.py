"""Decides which detections a clinician is shown."""

import math
from dataclasses import replace

import numpy as np

from polyplens.base.results import Detection, FrameResult, Heatmap, box_overlaps
from polyplens.models.explain.pam import add_polyp_maps
from polyplens.models.explain.settings import TAU, Outline
from polyplens.tracking.boxes import centred_in, clipped, compare, without_nested
from polyplens.tracking.identity import Identities
from polyplens.tracking.motion import Motion
from polyplens.tracking.observer import Observation
from polyplens.tracking.smoothing import Smoothing, blend_maps, blend_share, follow
from polyplens.tracking.track import LARGEST_GROWTH, Track

_FARTHEST_JUMP = 1.0  # In box sizes, from where the camera's motion puts it.
_CONFIRMED_S = 0.15  # Over the threshold, before a polyp is held on to.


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
        self._identities = Identities(self._constants.remember_s)
        self.reset()

    @property
    def candidate_threshold(self) -> float:
        return min(self.threshold, TAU)

    @property
    def _confident(self) -> float:
        return self.threshold + self._constants.confident * (1 - self.threshold)

    def reset(self) -> None:
        """Forgets the past, as after a seek. The next frame is shown as it is detected."""
        self._tracks: list[Track] = []
        self._identities.forget()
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
            Track(replace(new, pam=None), known_for_s, 0.0 if new.score >= self.threshold else None)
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
        self._identities.identify(self._tracks, self._time_s, seen)

    def _least_score(self, seen: Observation) -> float:
        """On a frame that is hard to judge, faint detections mean nothing. Sure ones still do."""
        if seen.held_back == "outside":
            return self._confident
        return self.threshold if seen.held_back else 0.0

    def _may_hold(self, track: Track, new: Detection | None) -> bool:
        """A confirmed polyp is held while it is shown, or if it is soon nearly seen again."""
        if not (track.confirmed and track.credit_s > 0 and track.detection.track):
            return False
        soon = track.detection.age_s <= self._constants.remember_s
        return track.shown or bool(
            soon and new and new.score >= self._constants.back * self.threshold
        )

    def _held(self, detection: Detection) -> Detection:
        return replace(detection, score=max(detection.score, self.threshold))

    def _follow_appearance(self, track: Track, elapsed_s: float, seen: Observation) -> bool:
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

    def _absorb(self, track: Track, new: Detection, elapsed_s: float, seen: Observation) -> None:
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
        affinity[(distance > _FARTHEST_JUMP * size) | (growth > LARGEST_GROWTH)] = -np.inf
        matches = {}
        for column in range(len(detections)):
            for row in np.argsort(-affinity[:, column], kind="stable").tolist():
                if not np.isfinite(affinity[row, column]):
                    break
                if self._identities.could_be(self._tracks[row], detections[column], seen):
                    matches[row] = column
                    affinity[row] = -np.inf
                    break
        return matches
