"""Decides which detections a clinician is shown, and which are the same polyp."""

import math
from dataclasses import dataclass, replace

import numpy as np

from polyplens.base.results import Detection, FrameResult, Heatmap, box_overlaps
from polyplens.models.explain.pam import add_polyp_maps
from polyplens.models.explain.settings import TAU, Outline
from polyplens.tracking.motion import Motion
from polyplens.tracking.observer import Observation
from polyplens.tracking.smoothing import Smoothing, blend_maps, blend_share, follow

_FARTHEST_JUMP = 1.0  # In box sizes, from where the camera's motion puts it.
_LOST_REACH = 0.7  # In views: how far a polyp may be after motion that could not be followed.
_LARGEST_GROWTH = math.log(2.5)
_NESTED_SHARE = 0.75


@dataclass
class _Track:
    detection: Detection
    seen_for_s: float = 0.0
    over_for_s: float | None = None  # How long its own score has been over the threshold.
    shown: bool = False
    adrift: bool = False  # The camera's motion was not known at some time since it was last seen.


class Tracker:
    """Shows a polyp while its smoothed score is at least `threshold`.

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
        self._time_s = -math.inf
        self._oam: Heatmap | None = None

    def update(self, found: FrameResult, time_s: float, seen: Observation) -> FrameResult:
        if time_s <= self._time_s:
            self.reset()
        elapsed_s, self._time_s = time_s - self._time_s, time_s
        if seen.motion.cut:
            self._tracks, self._oam = [], None
        self._carry(seen.motion, elapsed_s)
        detections = [] if seen.held_back else _without_nested(found.detections)
        self._advance(detections, elapsed_s, seen)
        for track in self._tracks:
            track.shown &= not seen.held_back
        shown = sorted((t.detection for t in self._tracks if t.shown), key=lambda d: -d.score)
        top_score = max([0.0 if seen.held_back else found.top_score, *(d.score for d in shown)])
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
            held_back=seen.held_back,
            sharpness=seen.sharpness,
        )

    def _carry(self, motion: Motion, elapsed_s: float) -> None:
        constants, kept = self._constants, []
        for track in self._tracks:
            old = track.detection
            # With a slow detector or source, one step alone must not lose the polyp.
            if old.age_s <= (constants.remember_s if old.track else 0.0) and math.isfinite(
                elapsed_s
            ):
                track.detection = replace(
                    old, box=motion.carry(old.box), age_s=old.age_s + elapsed_s
                )
                track.adrift |= not motion.known
                kept.append(track)
        self._tracks = kept

    def _advance(self, detections: list[Detection], elapsed_s: float, seen: Observation) -> None:
        constants = self._constants
        matches = self._match(detections)
        for index, track in enumerate(self._tracks):
            old = track.detection
            if index in matches:
                self._absorb(track, detections[matches[index]], elapsed_s, seen)
            else:
                faded = old.score * (1 - blend_share(elapsed_s, constants.fall_s))
                track.detection = replace(old, score=faded)
                track.shown &= old.age_s <= constants.coast_s and _in_view(old, seen)
                # A flash earns no afterglow, and a box that cannot be carried along would trail.
                track.shown &= track.seen_for_s >= constants.confirm_s and not track.adrift
        # The first frame has no past to judge it by.
        known_for_s = 0.0 if math.isfinite(elapsed_s) else constants.confirm_s
        self._tracks += [
            _Track(
                replace(new, pam=None), known_for_s, 0.0 if new.score >= self.threshold else None
            )
            for index, new in enumerate(detections)
            if index not in matches.values()
        ]
        for track in self._tracks:
            now = track.detection
            if now.age_s == 0:
                track.shown |= (
                    now.score >= self._confident or track.seen_for_s >= constants.confirm_s
                )
            track.shown &= now.score >= self.threshold
            if track.shown and now.track is None:
                track.detection = replace(now, track=self._number_for(track, seen))

    def _absorb(self, track: _Track, new: Detection, elapsed_s: float, seen: Observation) -> None:
        constants, old = self._constants, track.detection
        interrupted = old.age_s - elapsed_s > constants.coast_s
        track.seen_for_s = 0.0 if interrupted else track.seen_for_s + elapsed_s
        rising = new.score > old.score
        share = blend_share(elapsed_s, constants.rise_s if rising else constants.fall_s)
        unbroken = track.over_for_s is not None and old.age_s <= elapsed_s
        over_for_s = (track.over_for_s or 0.0) + elapsed_s if unbroken else 0.0
        track.over_for_s = over_for_s if new.score >= self.threshold else None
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

    def _match(self, detections: list[Detection]) -> dict[int, int]:
        """Track index to detection index. The surest detection chooses first."""
        if not self._tracks or not detections:
            return {}
        old = np.array([track.detection.box for track in self._tracks])
        new = np.array([detection.box for detection in detections])
        distance, growth, size = _compare(old, new)
        # An established track wins over a faint one that happens to lie nearer.
        standing = np.array([t.detection.score + bool(t.detection.track) for t in self._tracks])
        affinity = box_overlaps(old, new) - 0.5 * distance / size + 0.3 * standing[:, None]
        affinity[(distance > _FARTHEST_JUMP * size) | (growth > _LARGEST_GROWTH)] = -np.inf
        matches = {}
        for column in range(len(detections)):
            row = int(affinity[:, column].argmax())
            if np.isfinite(affinity[row, column]):
                matches[row] = column
                affinity[row] = -np.inf
        return matches

    def _number_for(self, track: _Track, seen: Observation) -> int:
        """The number of a polyp that was lost in a blur or a swing, if one fits; else a new one."""
        lost = [t for t in self._tracks if t.detection.track and t.adrift and t.detection.age_s]
        if lost:
            boxes = np.array([each.detection.box for each in lost])
            distance, growth, _ = _compare(boxes, np.array([track.detection.box]))
            distance[growth > _LARGEST_GROWTH] = np.inf
            if distance.min() <= _LOST_REACH * (seen.field[2] - seen.field[0]):
                earlier = lost[int(distance.argmin())]
                number, earlier.shown = earlier.detection.track, False
                earlier.detection = replace(earlier.detection, track=None)
                assert number is not None
                return number
        self._last_number += 1
        return self._last_number


def _compare(old: np.ndarray, new: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For every pair of boxes: the distance of their centres, their growth, and their size."""
    old_size, new_size = (np.sqrt((b[:, 2:] - b[:, :2]).prod(1)) for b in (old, new))
    old_centre, new_centre = ((b[:, :2] + b[:, 2:]) / 2 for b in (old, new))
    distance = np.linalg.norm(old_centre[:, None] - new_centre, axis=2)
    return (
        distance,
        np.abs(np.log(old_size[:, None] / new_size)),
        (old_size[:, None] + new_size) / 2,
    )


def _in_view(detection: Detection, seen: Observation) -> bool:
    x0, y0, x1, y1 = detection.box
    left, top, right, bottom = seen.field
    return left <= (x0 + x1) / 2 <= right and top <= (y0 + y1) / 2 <= bottom


def _without_nested(detections: tuple[Detection, ...]) -> list[Detection]:
    """Surest first. A weaker box inside or around a surer one is the same polyp again."""
    kept: list[Detection] = []
    for detection in sorted(detections, key=lambda each: -each.score):
        if not any(_nested(detection, surer) for surer in kept):
            kept.append(detection)
    return kept


def _nested(first: Detection, second: Detection) -> bool:
    a, b = first.box, second.box
    shared = max(min(a[2], b[2]) - max(a[0], b[0]), 0) * max(min(a[3], b[3]) - max(a[1], b[1]), 0)
    smaller, larger = sorted((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b))
    # A much smaller box can be a second polyp in the corner of a large one's box.
    return shared > _NESTED_SHARE * smaller and smaller > 0.15 * larger
