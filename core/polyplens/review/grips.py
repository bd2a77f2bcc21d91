"""Taking hold of a box, and dragging it."""

import numpy as np

from polyplens.base.results import Box, as_box

Grip = tuple[int, int]  # Across and down: -1 or 1 for an edge. With neither, the whole box.

_SMALLEST_SIDE = 6


def grip_at(box: Box, point: np.ndarray, reach: np.ndarray) -> Grip | None:
    """What a pointer holds there. Even a tiny box keeps a middle by which to move it."""
    low, high = np.reshape(box, (2, 2))
    if (point < low - reach).any() or (point > high + reach).any():
        return None
    inside = np.minimum(reach, (high - low) / 4)
    across, down = ((point > high - inside).astype(int) - (point < low + inside)).tolist()
    return across, down


def dragged_box(box: Box, grip: Grip, shift: np.ndarray, size: tuple[int, int]) -> Box:
    """The box after a drag. It stays in the picture, and never turns inside out."""
    low, high = np.reshape(box, (2, 2)).clip(0, size)
    if not any(grip):
        shift = shift.clip(-low, size - high)
        return as_box([*(low + shift), *(high + shift)])
    held = np.array(grip)
    low = np.where(held < 0, np.minimum(low + shift, high - _SMALLEST_SIDE), low)
    high = np.where(held > 0, np.maximum(high + shift, low + _SMALLEST_SIDE), high)
    return as_box(np.clip([low, high], 0, size).ravel())
