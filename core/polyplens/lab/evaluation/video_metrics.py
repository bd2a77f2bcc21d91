"""What a clinician would see over time, in counts that add up across clips."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, field

import numpy as np

from polyplens.base.results import Floats, FrameResult, Pixels, box_overlaps
from polyplens.lab.evaluation.metrics import FOUND_DICE
from polyplens.lab.evaluation.scoring import dice

_HIT_OVERLAP = FOUND_DICE / (2 - FOUND_DICE)  # The same test, as an intersection over union.


@dataclass
class VideoCounts:
    """`delays_s` has an entry for each appearance of a polyp: None if it was never marked."""

    seconds: float = 0.0
    polyp_frames: int = 0
    found_frames: int = 0
    empty_frames: int = 0
    clear_frames: int = 0
    held_back_frames: int = 0
    false_alarms: int = 0
    false_seconds: float = 0.0
    flickers: int = 0
    identity_switches: int = 0
    followed_polyps: int = 0
    numbers: int = 0
    dice_sum: float = 0.0
    jitters: list[float] = field(default_factory=list)
    delays_s: list[float | None] = field(default_factory=list)

    def __add__(self, other: "VideoCounts") -> "VideoCounts":
        return VideoCounts(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def figures(self) -> dict[str, float | None]:
        delays_s = [delay for delay in self.delays_s if delay is not None]
        return {
            "sensitivity": _ratio(self.found_frames, self.polyp_frames),
            "specificity": _ratio(self.clear_frames, self.empty_frames),
            "dice": _ratio(self.dice_sum, self.polyp_frames),
            "appearances_found": len(delays_s),
            "first_detection_ms": _ratio(1000 * sum(delays_s), len(delays_s)),
            "false_alarms": self.false_alarms,
            "false_alarms_a_minute": _ratio(60 * self.false_alarms, self.seconds),
            "false_alarm_seconds": self.false_seconds,
            "flickers": self.flickers,
            "identity_switches": self.identity_switches,
            "numbers_a_polyp": _ratio(self.numbers, self.followed_polyps),
            "jitter_percent": 100 * float(np.median(self.jitters)) if self.jitters else None,
            "held_back_frames": self.held_back_frames,
        }


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def added_delays_s(raw: VideoCounts, smoothed: VideoCounts) -> list[float]:
    """For the appearances that both mark."""
    pairs = zip(raw.delays_s, smoothed.delays_s, strict=True)
    return [later - first for first, later in pairs if first is not None and later is not None]


class VideoCounter:
    """Give it one clip's frames in order."""

    def __init__(self) -> None:
        self.counts = VideoCounts()
        self._time_s: float | None = None
        self._had_polyp = self._was_marked = self._was_false = False
        self._appeared_s = 0.0
        self._track: int | None = None
        self._recent: list[np.ndarray] = []
        self._numbers: set[int | None] = set()

    def add(
        self, time_s: float, result: FrameResult, true_boxes: Floats, outline: Pixels | None
    ) -> None:
        counts, first = self.counts, self._time_s is None
        step_s = 0.0 if self._time_s is None else time_s - self._time_s
        boxes = np.array([each.box for each in result.detections]).reshape(-1, 4)
        overlaps = box_overlaps(boxes, true_boxes)
        hits = overlaps.max(1, initial=0) >= _HIT_OVERLAP
        has_polyp, marked, false = len(true_boxes) > 0, len(boxes) > 0, not hits.all()
        # The first frame lasts as long as the second.
        counts.seconds += step_s * (2 if counts.polyp_frames + counts.empty_frames == 1 else 1)
        counts.held_back_frames += result.held_back is not None
        counts.false_alarms += false and not self._was_false
        counts.false_seconds += false * step_s
        counts.flickers += not first and has_polyp == self._had_polyp and marked != self._was_marked
        if has_polyp:
            if not self._had_polyp:
                counts.delays_s.append(None)
                self._appeared_s, self._track = time_s, None
            counts.polyp_frames += 1
            counts.found_frames += bool(hits.any())
            counts.dice_sum += (
                dice(result.mask(), outline) if outline is not None and marked else 0.0
            )
            if hits.any() and counts.delays_s[-1] is None:
                counts.delays_s[-1] = time_s - self._appeared_s
        else:
            counts.empty_frames += 1
            counts.clear_frames += not marked
        self._follow(result, overlaps, true_boxes)
        self._time_s, self._had_polyp, self._was_marked, self._was_false = (
            time_s,
            has_polyp,
            marked,
            false,
        )

    def _follow(self, result: FrameResult, overlaps: np.ndarray, true_boxes: Floats) -> None:
        """The masks carry no identity, so a clip's largest polyp is taken to be the same one."""
        if overlaps.size:
            fits = overlaps[:, (true_boxes[:, 2:] - true_boxes[:, :2]).prod(1).argmax()]
        if not overlaps.size or fits.max() < _HIT_OVERLAP:
            self._recent = []
            return
        best = result.detections[int(fits.argmax())]
        self.counts.identity_switches += self._track not in (None, best.track)
        self._numbers.add(best.track)
        self.counts.followed_polyps, self.counts.numbers = 1, len(self._numbers)
        self._track, self._recent = best.track, [*self._recent[-2:], np.array(best.box)]
        if len(self._recent) == 3:  # A box that glides has no second difference.
            size = np.sqrt((self._recent[1][2:] - self._recent[1][:2]).prod())
            self.counts.jitters.append(
                float(np.abs(np.diff(self._recent, 2, axis=0)).mean() / size)
            )


def total(counts: Iterable[VideoCounts]) -> VideoCounts:
    return sum(counts, VideoCounts())
