"""Decides which detections a clinician is shown, and which are the same polyp."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from polyplens.explain.settings import TAU
from polyplens.results import Detection, FrameResult, Heatmap, box_overlaps
from polyplens.tracking.smoothing import blend_maps, blend_share, follow

_CONFIRM_S = 0.075  # Most false alarms are flashes shorter than this.
_RISE_S = 0.05
_FALL_S = 0.15
_COAST_S = 0.09  # How long a box stays up with no detection under it.
_REMEMBER_S = 1.0  # A polyp that is back within this keeps its number.
_MAP_S = 0.05
_FARTHEST_JUMP = 1.2  # In box sizes.


@dataclass
class _Track:
    detection: Detection
    score: float
    seen_for_s: float
    missed_for_s: float = 0.0
    number: int | None = None


class Tracker:
    """Shows a polyp while its smoothed score is at least `threshold`.

    Feed it detections down to `candidate_threshold`: faint ones keep a known polyp in place.
    """

    def __init__(self, threshold: float) -> None:
        self._threshold = threshold
        self.candidate_threshold = min(threshold, TAU)
        self._numbers = itertools.count(1)
        self.reset()

    def reset(self) -> None:
        """Forgets the past, as after a seek. The next frame is shown as it is detected."""
        self._tracks: list[_Track] = []
        self._time_s = -math.inf
        self._oam: Heatmap | None = None
        self._top_score = 0.0

    def update(self, result: FrameResult, time_s: float) -> FrameResult:
        if time_s <= self._time_s:
            self.reset()
        elapsed_s, self._time_s = time_s - self._time_s, time_s
        self._advance(result.detections, elapsed_s)
        share = blend_share(elapsed_s, _MAP_S)
        self._oam = blend_maps(self._oam, result.oam, share)
        self._top_score += share * (result.top_score - self._top_score)
        if self._top_score < TAU and result.top_score < TAU:
            self._oam = result.oam  # The fading trace of an old map ends here.
        shown = sorted(self._shown(), key=lambda detection: -detection.score)
        return replace(result, detections=tuple(shown), oam=self._oam, top_score=self._top_score)

    def _advance(self, detections: tuple[Detection, ...], elapsed_s: float) -> None:
        self._tracks = [t for t in self._tracks if t.missed_for_s + elapsed_s <= _REMEMBER_S]
        matches = self._match(detections)
        for index, track in enumerate(self._tracks):
            score = 0.0
            if index in matches:
                detection = detections[matches[index]]
                track.detection = follow(track.detection, detection, track.missed_for_s + elapsed_s)
                score, track.missed_for_s = detection.score, 0.0
                track.seen_for_s += elapsed_s
            else:
                track.missed_for_s += elapsed_s
                if track.number is None:
                    track.seen_for_s = 0.0  # Separate flashes do not add up.
            share = blend_share(elapsed_s, _RISE_S if score > track.score else _FALL_S)
            track.score += share * (score - track.score)
        self._tracks += [
            _Track(detection, detection.score, elapsed_s)
            for index, detection in enumerate(detections)
            if index not in matches.values()
        ]

    def _match(self, detections: tuple[Detection, ...]) -> dict[int, int]:
        """Track index to detection index. The surest detection chooses first."""
        if not self._tracks or not detections:
            return {}
        old = np.array([track.detection.box for track in self._tracks])
        new = np.array([detection.box for detection in detections])
        old_size, new_size = (np.sqrt((b[:, 2:] - b[:, :2]).prod(1)) for b in (old, new))
        old_centre, new_centre = ((b[:, :2] + b[:, 2:]) / 2 for b in (old, new))
        jump = np.linalg.norm(old_centre[:, None] - new_centre, axis=2)
        jump /= (old_size[:, None] + new_size) / 2
        growth = np.abs(np.log(old_size[:, None] / new_size))
        # An established track wins over a faint one that happens to lie nearer.
        standing = np.array([track.score for track in self._tracks])[:, None]
        affinity = box_overlaps(old, new) - 0.5 * jump + 0.5 * standing
        affinity[(jump > _FARTHEST_JUMP) | (growth > math.log(2.2))] = -np.inf
        matches = {}
        for column in np.argsort([-detection.score for detection in detections]):
            row = int(affinity[:, column].argmax())
            if np.isfinite(affinity[row, column]):
                matches[row] = int(column)
                affinity[row] = -np.inf
        return matches

    def _shown(self) -> Iterator[Detection]:
        for track in self._tracks:
            confirmed = track.seen_for_s >= _CONFIRM_S and track.missed_for_s <= _COAST_S
            if confirmed and track.score >= self._threshold:
                track.number = track.number or next(self._numbers)
                yield replace(track.detection, score=track.score, track=track.number)
