"""Polyp Activation Mapping (Eq. 16): the OAM inside each box, cut at Otsu's threshold."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from polyplens.base.results import Box, Detection, Floats, Heatmap, as_box
from polyplens.models.explain.settings import Outline

# Otsu's method needs background to compare with, and a tight box holds almost none.
BOX_MARGIN = 0.3


def add_polyp_maps(
    detections: Sequence[Detection], oam: Heatmap, outline: Outline
) -> tuple[Detection, ...]:
    """The detections, each with its PAM.

    "paper" is Eq. 16: tight boxes, and one threshold from the box of highest objectness.
    "grown" widens each box and gives it its own, so that a faint second polyp keeps its outline.
    """
    if not detections:
        return ()
    margin = BOX_MARGIN if outline == "grown" else 0.0
    windows = [_window(oam, detection.box, margin) for detection in detections]
    if outline == "grown":
        kappas = [otsu_threshold(window.values) for window in windows]
    else:
        surest = int(np.argmax([detection.objectness for detection in detections]))
        kappas = [otsu_threshold(windows[surest].values)] * len(windows)
    return tuple(
        replace(detection, pam=Heatmap(window.values - np.float32(kappa), window.bounds))
        for detection, window, kappa in zip(detections, windows, kappas, strict=True)
    )


def otsu_threshold(values: Floats) -> float:
    """Otsu's threshold over 256 levels. Flat values give their maximum, so nothing is above."""
    low, high = float(values.min()), float(values.max())
    if high <= low:
        return high
    step = (high - low) / 255
    levels = np.rint((values - low) / step).astype(np.uint8)
    level, _ = cv2.threshold(levels, 0, 255, cv2.THRESH_OTSU)
    return low + (level + 0.5) * step


def _window(oam: Heatmap, box: Box, margin: float) -> Heatmap:
    """The OAM's own pixels under `box`, grown by `margin` of its size on each side."""
    grid = np.array(oam.values.shape[::-1])
    origin = np.array(oam.bounds[:2])
    cell = (np.array(oam.bounds[2:]) - origin) / grid
    low, high = (np.reshape(box, (2, 2)) - origin) / cell
    growth = margin * (high - low)
    first = np.rint(low - growth).clip(0, grid - 1).astype(int)
    last = np.rint(high + growth).clip(first + 1, grid).astype(int)
    bounds = as_box([*(origin + first * cell), *(origin + last * cell)])
    return Heatmap(oam.values[first[1] : last[1], first[0] : last[0]], bounds)
