"""Chooses the tracker's constants on labelled clips, and checks the choice leaving one clip out.

python -m polyplens.lab.evaluation.tuning FOLDER
"""

import itertools
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from polyplens.engine.choose import open_engine
from polyplens.lab.datasets.clips import labelled_clips
from polyplens.lab.evaluation.video import Compared, compare, detect_clip
from polyplens.lab.evaluation.video_metrics import added_delays_s
from polyplens.tracking.smoothing import Smoothing
from polyplens.video.opening import VIDEO_SUFFIXES

GRID: dict[str, tuple[float, ...]] = {
    "confident": (0.5, 0.75),
    "rise_s": (0.08, 0.4),
    "fall_s": (0.3, 0.6, 1.5),
    "coast_s": (0.06, 0.11),
}


def cost(result: Compared) -> float:
    """Flickers and false alarms against the raw ones, with a steep price for missing a limit."""
    raw, smoothed = result.raw, result.smoothed
    calm = smoothed.flickers / max(raw.flickers, 1) + smoothed.false_alarms / max(
        raw.false_alarms, 1
    )
    losses = raw.found_frames - smoothed.found_frames, raw.dice_sum - smoothed.dice_sum
    excess = sum(max(loss / max(raw.polyp_frames, 1) - 0.01, 0) for loss in losses)
    late_s = max(float(np.mean(added_delays_s(raw, smoothed) or [0])) - 0.1, 0)
    # One long false alarm must not pass for calm.
    lingering = smoothed.false_seconds / max(raw.false_seconds, 1)
    return calm + 0.5 * lingering + 100 * excess + 10 * late_s


def best(results: Mapping[Smoothing, Sequence[Compared]], leaving_out: int | None) -> Smoothing:
    def pooled_cost(constants: Smoothing) -> float:
        return cost(
            Compared.pooled(c for i, c in enumerate(results[constants]) if i != leaving_out)
        )

    return min(results, key=pooled_cost)


def main(folder: Path) -> None:
    engine, clips = open_engine(), labelled_clips(folder, VIDEO_SUFFIXES)
    threshold = engine.description.threshold
    detected = [list(detect_clip(clip, engine, threshold)) for clip in clips]
    candidates = [
        replace(Smoothing(), **dict(zip(GRID, v, strict=True)))
        for v in itertools.product(*GRID.values())
    ]
    results = {
        c: [compare(frames, threshold, "grown", c) for frames in detected] for c in candidates
    }
    held_out = []
    for index, clip in enumerate(clips):
        chosen = best(results, index)
        held_out.append(results[chosen][index])
        print(held_out[-1].as_line(clip.path.stem), {name: getattr(chosen, name) for name in GRID})
    print(Compared.pooled(held_out).as_text("Each clip with constants chosen on the others"))
    print("Chosen on all clips:", best(results, None))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
