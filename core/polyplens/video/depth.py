"""Brings pictures that are stored in 16 bits down to 8."""

import numpy as np

from polyplens.base.results import Pixels

_SENSOR_DEPTHS = (8, 10, 12, 14)


def bits_in_use(levels: np.ndarray) -> int:
    """The depth of the sensor, whose values cameras often store in 16 bits without scaling them."""
    peak = int(levels.max())
    low, high = levels & 255, levels >> 8
    if peak > 255 and (not low.any() or np.array_equal(low, high)):  # Scaled up from 8 bits.
        return 16
    return next((bits for bits in _SENSOR_DEPTHS if peak < 2**bits), 16)


def as_eight_bits(levels: np.ndarray, bits: int) -> Pixels:
    if levels.dtype == np.uint8 and bits == 8:
        return levels
    return np.asarray((levels >> max(bits - 8, 0)).clip(0, 255), np.uint8)
