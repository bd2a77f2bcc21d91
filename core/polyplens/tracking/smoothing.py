"""Blends this frame's boxes and map with the ones before, after the camera's motion."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from polyplens.base.results import Box, Heatmap, as_box
from polyplens.tracking.motion import Motion, grid_to_source

MAP_SIDE = 144
_FOLLOW_GAIN = 4.0


@dataclass(frozen=True)
class Smoothing:
    """The tracker's constants. `lab.evaluation.tuning` chooses the first four."""

    confident: float = 0.5  # From the threshold, 0, to a score of 1: shown at once above this.
    rise_s: float = 0.4
    fall_s: float = 0.6
    coast_s: float = 0.11  # How long a box stays up with no detection under it.
    confirm_s: float = 0.075
    box_s: float = 0.08
    map_s: float = 0.04
    remember_s: float = 2.0  # A polyp that is back within this keeps its number.
    recall_s: float = 8.0  # Or within this, if it is also of the same colours.
    hold_s: float = 2.0  # The longest that its appearance alone keeps a confirmed polyp marked.
    faint_cost: float = 0.3  # A second on faint detections spends this much of that.
    back: float = 0.8  # The share of the threshold at which a lost one is taken up again.
    least_fit: float = 0.8  # The correlation at which its appearance counts as evidence.


def blend_share(elapsed_s: float, time_constant_s: float) -> float:
    """The new value's share in a moving average that behaves the same at any frame rate."""
    return 1 - math.exp(-elapsed_s / time_constant_s)


def follow(expected: Box, found: Box, share: float) -> Box:
    """`found`, with jitter damped. A polyp's own movement is followed, so nothing trails."""
    x0, y0, x1, y1 = found
    shift = np.subtract(found, expected).reshape(2, 2).mean(0)
    share = min(share + _FOLLOW_GAIN * float(np.hypot(*shift)) / max(x1 - x0, y1 - y0), 1.0)
    return as_box(old + share * (new - old) for old, new in zip(expected, found, strict=True))


def blend_maps(old: Heatmap | None, new: Heatmap, motion: Motion, share: float) -> Heatmap:
    """An empty new map leaves the old one, carried along."""
    size = (MAP_SIDE, MAP_SIDE)
    values = cv2.resize(new.values, size, interpolation=cv2.INTER_AREA)
    # A map's height changes with the number of scales that fire, and means nothing.
    peak = float(values.max())
    if peak > 0:
        values = values * np.float32(1 / peak)
    if old is not None and (share < 1 or peak == 0):
        before, after = grid_to_source(old.bounds, size), grid_to_source(new.bounds, size)
        carried = cv2.warpAffine(
            old.values, (np.linalg.inv(after) @ motion.matrix @ before)[:2], size
        )
        values = cv2.addWeighted(carried, 1 - share, values, share, 0) if peak > 0 else carried
    return Heatmap(np.asarray(values, np.float32), new.bounds)
