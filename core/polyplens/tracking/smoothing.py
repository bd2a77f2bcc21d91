"""Blends this frame's detection and maps with the ones before."""

import math
from dataclasses import replace

import cv2
import numpy as np

from polyplens.results import Box, Detection, Floats, Heatmap, as_box

_STEADY_S = 0.08
_FOLLOW_GAIN = 6.0


def blend_share(elapsed_s: float, time_constant_s: float) -> float:
    """The new value's share in a moving average that behaves the same at any frame rate."""
    return 1 - math.exp(-elapsed_s / time_constant_s)


def follow(old: Detection, new: Detection, elapsed_s: float) -> Detection:
    """`new`, with jitter damped. Real movement is followed at once, so the box does not trail."""
    x0, y0, x1, y1 = new.box
    movement = np.abs(np.subtract(new.box, old.box)).mean() / max(x1 - x0, y1 - y0)
    share = min(blend_share(elapsed_s, _STEADY_S) + _FOLLOW_GAIN * float(movement), 1.0)
    return replace(new, box=_mix(old.box, new.box, share), pam=blend_maps(old.pam, new.pam, share))


def blend_maps(old: Heatmap | None, new: Heatmap | None, share: float) -> Heatmap | None:
    """Each map keeps to its own bounds, so a PAM moves with its box instead of smearing."""
    if old is None or new is None or share >= 1:
        return new
    earlier = np.asarray(cv2.resize(old.values, new.values.shape[::-1]), np.float32)
    values = cv2.addWeighted(
        earlier, (1 - share) * _gain(earlier), new.values, share * _gain(new.values), 0
    )
    return Heatmap(np.asarray(values, np.float32), _mix(old.bounds, new.bounds, share))


def _gain(values: Floats) -> float:
    # A map's height changes with the number of scales that fire, and means nothing.
    peak = float(values.max())
    return 1 / peak if peak > 0 else 0.0


def _mix(old: Box, new: Box, share: float) -> Box:
    return as_box(before + share * (now - before) for before, now in zip(old, new, strict=True))
