"""Evaluates the detector on video, raw beside smoothed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import cv2
import numpy as np

from polyplens.analysis.analyser import Candidates, FrameAnalyser
from polyplens.base.errors import InputError
from polyplens.base.results import Floats, Pixels
from polyplens.engine.engine import Engine
from polyplens.lab.datasets.clips import LabelledClip
from polyplens.lab.datasets.samples import Sample, outline_boxes
from polyplens.lab.evaluation.video_metrics import VideoCounter, VideoCounts, added_delays_s, total
from polyplens.models.explain.settings import Outline
from polyplens.picture.framing import field_of_view
from polyplens.tracking.smoothing import Smoothing
from polyplens.tracking.tracker import Tracker
from polyplens.video.frame import Frame
from polyplens.video.opening import open_clip
from polyplens.video.pictures import read_picture

SIMULATED_RATE = 25
_STILL_S = 2.0
_SIMULATED_SIZE = (512, 416)
_UNTRACKED = {"identity_switches": None, "numbers_a_polyp": None}
ROWS = {
    "sensitivity": ("Frame sensitivity", "{:.3f}"),
    "specificity": ("Frame specificity", "{:.3f}"),
    "dice": ("Dice, all polyp frames", "{:.3f}"),
    "appearances_found": ("Appearances found", "{:.0f}"),
    "first_detection_ms": ("Time to first detection, ms", "{:.0f}"),
    "false_alarms": ("False-alarm episodes", "{:.0f}"),
    "false_alarms_a_minute": ("  a minute", "{:.1f}"),
    "false_alarm_seconds": ("  seconds in all", "{:.1f}"),
    "flickers": ("On/off flickers", "{:.0f}"),
    "identity_switches": ("Identity switches", "{:.0f}"),
    "numbers_a_polyp": ("Numbers given to each polyp", "{:.1f}"),
    "jitter_percent": ("Jitter, % of box size", "{:.1f}"),
    "held_back_frames": ("Frames held back", "{:.0f}"),
}


@dataclass(frozen=True, eq=False)
class Detected:
    """One frame's candidates and its truth."""

    candidates: Candidates
    true_boxes: Floats
    outline: Pixels | None


@dataclass(frozen=True)
class Compared:
    raw: VideoCounts
    smoothed: VideoCounts

    @classmethod
    def pooled(cls, parts: Iterable["Compared"]) -> "Compared":
        parts = list(parts)
        return cls(total(each.raw for each in parts), total(each.smoothed for each in parts))

    def as_json(self) -> dict[str, object]:
        raw, added_s = self.raw, added_delays_s(self.raw, self.smoothed)
        return {
            "seconds": raw.seconds,
            "polyp_frames": raw.polyp_frames,
            "empty_frames": raw.empty_frames,
            "appearances": len(raw.delays_s),
            "raw": raw.figures() | _UNTRACKED,
            "smoothed": self.smoothed.figures(),
            "added_delays_ms": [1000 * each for each in added_s],
        }

    def as_text(self, title: str) -> str:
        raw, added_s = self.raw, added_delays_s(self.raw, self.smoothed)
        lines = [
            f"{title}: {raw.seconds:.1f} s, {raw.polyp_frames} polyp frames in {len(raw.delays_s)} "
            f"appearances, {raw.empty_frames} empty frames",
            f"  {'':<30}{'raw':>9}{'smoothed':>10}",
        ]
        both = raw.figures() | _UNTRACKED, self.smoothed.figures()
        for name, (label, form) in ROWS.items():
            first, second = (
                "-" if each[name] is None else form.format(each[name]) for each in both
            )
            lines.append(f"  {label:<30}{first:>9}{second:>10}")
        if added_s:
            lines.append(
                f"  Smoothing adds {1000 * np.mean(added_s):.0f} ms to first detection on average, "
                f"and {1000 * max(added_s):.0f} ms at most"
            )
        return "\n".join(lines)

    def as_line(self, name: str) -> str:
        def pair(field: str) -> str:
            return f"{getattr(self.raw, field)} > {getattr(self.smoothed, field)}"

        found = f"{pair('found_frames')} of {self.raw.polyp_frames}"
        return (
            f"  {name:<18}{self.raw.seconds:>6.1f} s   found {found:<18}"
            f"false alarms {pair('false_alarms'):<10}flickers {pair('flickers')}"
        )


def detect_clip(clip: LabelledClip, engine: Engine, threshold: float) -> Iterator[Detected]:
    frames = FrameAnalyser(engine, threshold, outlines=True).detect_all(
        open_clip(clip.path).frames()
    )
    for index, (detected, outline) in enumerate(zip_longest(frames, clip.outlines())):
        if detected is None or outline is None:
            count = "fewer" if detected is None else "more"
            raise InputError(f"{clip.path}: it has {count} frames than its {len(clip.masks)} masks")
        frame, candidates = detected
        if outline.shape != frame.picture.shape[:2]:
            raise InputError(f"{clip.masks[index]}: its size is not the video's")
        yield Detected(candidates, outline_boxes(outline), outline)


def detect_simulated(
    samples: Sequence[Sample], minutes: float, engine: Engine, threshold: float
) -> Iterator[Detected]:
    empty = [sample for sample in samples if not sample.has_polyp]
    if not empty:
        raise InputError("there are no polyp-free pictures to simulate video from")
    whole = (0, 0, *_SIMULATED_SIZE)
    for _, candidates in FrameAnalyser(engine, threshold).detect_all(
        _panned(empty, minutes), whole
    ):
        yield Detected(candidates, np.zeros((0, 4), np.float32), None)


def _panned(samples: Sequence[Sample], minutes: float) -> Iterator[Frame]:
    """Each still in turn for two seconds, panned, turned and zoomed, with fresh sensor noise."""
    rng, length = np.random.default_rng(0), round(_STILL_S * SIMULATED_RATE)
    order, size = rng.permutation(len(samples)), np.array(_SIMULATED_SIZE)
    noise = rng.normal(0, 2, (size[1] + 64, size[0], 3)).astype(np.int16)
    for index in range(round(60 * minutes * SIMULATED_RATE)):
        number, step = divmod(index, length)
        if step == 0:
            still = read_picture(samples[order[number % len(order)]].path)
            low, high = np.reshape(field_of_view(still), (2, 2))
            ends = rng.uniform((-0.1, -0.1, -0.2, 0.68), (0.1, 0.1, 0.2, 0.85), (2, 4))
        across, down, angle, zoom = ends[0] + (ends[1] - ends[0]) * step / length
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        linear = np.diag(high - low) @ turn @ np.diag(zoom / size)
        centre = (low + high) / 2 + (high - low) * (across, down)
        matrix = np.column_stack([linear, centre - linear @ size / 2])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        picture = cv2.warpAffine(still, matrix, _SIMULATED_SIZE, flags=flags)
        noisy = cv2.add(picture, noise[rng.integers(64) :][: size[1]], dtype=cv2.CV_8U)
        yield Frame(np.asarray(noisy, np.uint8), index / SIMULATED_RATE)


def compare(
    frames: Iterable[Detected],
    threshold: float,
    outline: Outline,
    smoothing: Smoothing | None = None,
) -> Compared:
    tracker, raw, smoothed = Tracker(threshold, outline, smoothing), VideoCounter(), VideoCounter()
    for each in frames:
        candidates, truth = each.candidates, (each.true_boxes, each.outline)
        raw.add(candidates.time_s, candidates.untracked(threshold), *truth)
        smoothed.add(candidates.time_s, candidates.tracked(tracker), *truth)
    return Compared(raw.counts, smoothed.counts)
