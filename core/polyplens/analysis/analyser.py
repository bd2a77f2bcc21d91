"""The one frame analyser: it finds the field of view, detects in it, and tracks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from polyplens.analysis.batches import batched_ahead
from polyplens.base.results import FrameResult, PixelBox, Pixels
from polyplens.engine.engine import Engine
from polyplens.tracking.observer import Observation, Observer
from polyplens.tracking.smoothing import Smoothing
from polyplens.tracking.tracker import Tracker
from polyplens.video.frame import Frame


@dataclass(frozen=True, eq=False)
class Candidates:
    """A frame's detections before tracking, with all else that a tracker needs.

    It does not hold the frame, so a whole clip's can be kept and replayed through other trackers.
    """

    time_s: float
    seen: Observation
    found: FrameResult

    def tracked(self, tracker: Tracker) -> FrameResult:
        """What a clinician is shown. Give a tracker its frames in order."""
        return tracker.update(self.found, self.time_s, self.seen)

    def untracked(self, threshold: float) -> FrameResult:
        """The frame's own detections of at least `threshold`."""
        own = tuple(each for each in self.found.detections if each.score >= threshold)
        return replace(self.found, detections=own, sharpness=self.seen.sharpness)


def new_tracker(engine: Engine, threshold: float, smoothing: Smoothing | None = None) -> Tracker:
    """A tracker that outlines polyps as `engine` does."""
    return Tracker(threshold, engine.explain.outline if engine.explain else "grown", smoothing)


class FrameAnalyser:
    """Analyses one video's frames, in order, for live view, stored video and evaluation alike.

    `tracker` may be replaced between frames. With `outlines`, untracked detections have their
    own. `known_field` is where an earlier run left the field; `by_hand` overrides the search.
    """

    def __init__(
        self,
        engine: Engine,
        threshold: float,
        outlines: bool = False,
        known_field: PixelBox | None = None,
    ) -> None:
        self.tracker = new_tracker(engine, threshold)
        self._engine, self._outlines, self._observer = engine, outlines, Observer(known_field)

    def detect(self, frame: Frame, by_hand: PixelBox | None = None) -> Candidates:
        """One frame, as soon as possible: the detector waits only for the field."""
        field = self._observer.find_field(frame.picture, frame.time_s, by_hand)
        (found,) = self._search([frame.picture], [field])
        # Only now: before the detection, it would compete with the painting of this frame.
        seen = self._observer.look(frame.picture, frame.time_s, field)
        return Candidates(frame.time_s, seen, found)

    def detect_all(
        self, frames: Iterable[Frame], by_hand: PixelBox | None = None
    ) -> Iterator[tuple[Frame, Candidates]]:
        """Every frame, in batches. Decoding and observing run ahead on a thread."""
        observed = (
            (frame.picture, (frame, self._observer.observe(frame.picture, frame.time_s, by_hand)))
            for frame in frames
        )
        for batch in batched_ahead(observed):
            pictures, extras = zip(*batch, strict=True)
            results = self._search(list(pictures), [seen.field for _, seen in extras])
            for (frame, seen), found in zip(extras, results, strict=True):
                yield frame, Candidates(frame.time_s, seen, found)

    def track(self, candidates: Candidates) -> FrameResult:
        return candidates.tracked(self.tracker)

    def _search(self, pictures: list[Pixels], fields: list[PixelBox]) -> list[FrameResult]:
        least = self.tracker.candidate_threshold
        return self._engine.detect(pictures, least, fields, self._outlines)
