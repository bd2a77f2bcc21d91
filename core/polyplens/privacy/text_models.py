"""The two networks that look for text: PP-OCR's detector, and a scout cheap enough for video."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from polyplens.base.bundled import TEXT_DETECTOR, TEXT_SCOUT
from polyplens.base.results import Floats, PixelBox, Pixels
from polyplens.engine.small_model import SmallModel

CELL = 8  # The side, in pixels, of what the scout gives one score to.
_STEP = 32  # Both networks need sides that are multiples of this.
_SCOUT_BORDER = 16  # Without it, a thin black surround looks like a line of text.
_CORE_LEVEL = 0.2
_UNSHRINK = 1.6


class Line(NamedTuple):
    """A line of text as the detector sees it. Its box can reach past the picture."""

    box: PixelBox
    score: float


class TextModels:
    """Runs both networks, each loaded on first use. For one thread at a time."""

    @cached_property
    def _detector(self) -> SmallModel:
        return SmallModel(TEXT_DETECTOR)

    @cached_property
    def _scout(self) -> SmallModel:
        return SmallModel(TEXT_SCOUT)

    def scout(self, picture: Pixels) -> Floats:
        """How much each cell looks like text, from 0 to 1."""
        rows, columns = (-(-side // CELL) for side in picture.shape[:2])
        first = _SCOUT_BORDER // CELL
        return self._scout(_padded(picture, _SCOUT_BORDER))[first:, first:][:rows, :columns]

    def detect(self, picture: Pixels) -> list[Line]:
        """The detector marks a shrunken core in each line, which is grown back here."""
        chance = self._detector(_padded(picture))
        _, labels, parts, _ = cv2.connectedComponentsWithStats(
            (chance > _CORE_LEVEL).view(np.uint8)
        )
        lines = []
        for label, (x, y, width, height, area) in enumerate(parts[1:].tolist(), 1):
            core = np.s_[y : y + height, x : x + width]
            grow = round(_UNSHRINK * area / (2 * (width + height))) + 1
            box = (x - grow, y - grow, x + width + grow, y + height + grow)
            lines.append(Line(box, float(chance[core][labels[core] == label].mean())))
        return lines


def _padded(picture: Pixels, border: int = 0) -> Pixels:
    bottom, right = (border + -(side + 2 * border) % _STEP for side in picture.shape[:2])
    padded = cv2.copyMakeBorder(picture, border, bottom, border, right, cv2.BORDER_REPLICATE)
    return np.asarray(padded, np.uint8)
