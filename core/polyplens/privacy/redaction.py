"""What is kept of each frame: the field of view of its moment, less the covers on lettering."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from polyplens.base.results import PixelBox, Pixels
from polyplens.picture.field_tracker import checked_field
from polyplens.privacy.covers import Cover
from polyplens.privacy.field_shape import SIDE, UnclearField, field_shape
from polyplens.privacy.layouts import Layout, Sample, commonest, fitting
from polyplens.privacy.outside import SceneLook
from polyplens.video.frame import SAME_TIME_S

_ENOUGH_SAMPLES = 6


@dataclass(frozen=True, eq=False)
class Cutout:
    """The part of the screen that is exported from `start_s` on.

    `shape` is 255 where the `field` rectangle is kept.
    """

    start_s: float
    field: PixelBox
    shape: Pixels

    @classmethod
    def of(cls, layout: Layout, others: Sequence[Sample], by_hand: PixelBox | None) -> "Cutout":
        """`others` are from elsewhere in the video, and show what is dark in this layout's own."""
        if by_hand:
            x0, y0, x1, y1 = checked_field(by_hand, *layout.size)
            return cls(layout.start_s, by_hand, np.full((y1 - y0, x1 - x0), 255, np.uint8))
        whole = (cv2.resize(_shape(layout, others), layout.size) > 250).view(np.uint8)
        x, y, width, height = cv2.boundingRect(whole)
        shape = whole[y : y + height, x : x + width] * np.uint8(255)
        return cls(layout.start_s, (x, y, x + width, y + height), shape)


def _shape(layout: Layout, others: Sequence[Sample]) -> Pixels:
    outline = layout.outline
    usual = commonest(others, layout.size)
    alike = fitting(others, outline) if outline.inside.any() else usual
    # Without its own samples, every export from one layout is cut alike.
    samples = alike if len(alike) >= _ENOUGH_SAMPLES else [*alike, *layout.samples]
    try:
        return field_shape([sample.copy for sample in samples])
    except UnclearField:
        if not usual:
            raise
        # A menu or a second picture is over the usual field: keep what is picture in both.
        shape = field_shape([sample.copy for sample in usual])
        if layout.samples:
            lit = cv2.resize(outline.inside.view(np.uint8), (SIDE, SIDE))
            if 2 * np.count_nonzero(shape * lit) < np.count_nonzero(shape):
                raise
            shape[lit == 0] = 0
        return shape


@dataclass(frozen=True, eq=False)
class Redaction:
    """What a survey found in a stretch of video. `cutouts` are in order of time."""

    cutouts: tuple[Cutout, ...]
    covers: tuple[Cover, ...] = ()
    looks: tuple[SceneLook, ...] = ()

    def cutout_at(self, time_s: float) -> Cutout:
        begun = bisect_right(self.cutouts, time_s + SAME_TIME_S, key=lambda each: each.start_s)
        return self.cutouts[max(begun - 1, 0)]

    def covers_at(self, time_s: float) -> list[PixelBox]:
        starts_s, ends_s = self._cover_times_s
        current = (starts_s - SAME_TIME_S <= time_s) & (time_s <= ends_s + SAME_TIME_S)
        return [self.covers[index].box for index in np.flatnonzero(current)]

    @cached_property
    def _cover_times_s(self) -> np.ndarray:
        return np.array([(each.start_s, each.end_s) for each in self.covers]).reshape(-1, 2).T
