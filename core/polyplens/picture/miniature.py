"""A small copy of the endoscope's view, and what can be told from it without the detector."""

from dataclasses import dataclass
from functools import cached_property, reduce

import cv2
import numpy as np

from polyplens.base.results import HeldBack, PixelBox, Pixels
from polyplens.picture.framing import fit_picture

SIDE = 128
# The part that is picture in an octagon, a circle and a rectangle alike.
MIDDLE = np.hypot(*(np.indices((SIDE, SIDE)) - (SIDE - 1) / 2)) < 0.42 * SIDE
_LEAST_SHARPNESS = 0.023  # Under 1 in 300 labelled polyp frames have less.
# Levels of the brightest part of a view: only noise, too dark unless crisp, and well exposed.
_BLACK_LEVEL, _DARK_LEVEL, _USUAL_LEVEL = 16, 30, 200
_STILL_LEVEL = 0.5


@dataclass(frozen=True, eq=False)
class Miniature:
    """The `field` of a frame, stretched to SIDE x SIDE pixels."""

    field: PixelBox
    picture: Pixels

    @classmethod
    def at(cls, picture: Pixels, field: PixelBox) -> "Miniature":
        return cls(field, fit_picture(picture, field, (SIDE, SIDE)))

    @cached_property
    def grey(self) -> Pixels:
        return np.asarray(cv2.cvtColor(self.picture, cv2.COLOR_RGB2GRAY), np.uint8)

    @cached_property
    def sharpness(self) -> float:
        """The contrast of the finest detail, where it is highest. One crisp polyp is enough."""
        return self._sharpness_at(exposure=1.0)

    def obscured_by(self) -> HeldBack | None:
        """Why nothing can be made out, if that is so. A dim view is judged as if it were bright.

        Colour only names the cause: blood, dye and narrow-band light leave detail to see.
        """
        brightest = _near_highest(reduce(cv2.max, cv2.split(self.picture))[MIDDLE])
        if brightest < _BLACK_LEVEL:
            return "dark"
        exposure = min(brightest / _USUAL_LEVEL, 1.0)
        if self.sharpness >= _LEAST_SHARPNESS or self._sharpness_at(exposure) >= _LEAST_SHARPNESS:
            return None
        if brightest < _DARK_LEVEL:
            return "dark"
        red, green, blue, _ = cv2.mean(self.picture, MIDDLE.view(np.uint8))
        return "red-out" if red > 1.7 * max(green, blue) else "blur"

    def _sharpness_at(self, exposure: float) -> float:
        grey = self.grey.astype(np.float32)
        detail = cv2.absdiff(grey, cv2.GaussianBlur(grey, (5, 5), 0.8))
        return _near_highest((detail / (cv2.blur(grey, (7, 7)) + 40 * exposure))[MIDDLE])

    def difference(self, other: "Miniature") -> float:
        """How far two views differ, in grey levels. A card's noise and exposure count little."""
        change = cv2.blur(cv2.subtract(self.grey, other.grey, dtype=cv2.CV_32F), (5, 5))
        middle = change[MIDDLE]
        return float(np.abs(middle - middle.mean()).mean())

    def repeats(self, other: "Miniature") -> bool:
        return self.difference(other) < _STILL_LEVEL


def _near_highest(values: np.ndarray) -> float:
    rank = len(values) * 99 // 100
    return float(np.partition(values, rank)[rank])
