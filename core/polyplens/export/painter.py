"""Turns a frame into an exported picture: blacked out, marked, cut, and with square pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import FrameResult, PixelBox, Pixels
from polyplens.case.record import Stretch
from polyplens.export.hiding import stretch_at
from polyplens.overlay.renderer import OverlayStyle, draw_heat_key, draw_overlay
from polyplens.privacy.anonymise import anonymised
from polyplens.privacy.field_shape import UnclearField
from polyplens.privacy.geometry import black_out
from polyplens.privacy.lettering import LetteringFinder
from polyplens.privacy.outside import looks_surely_outside
from polyplens.privacy.redaction import Cutout, Redaction
from polyplens.privacy.survey import survey_frame
from polyplens.video.display import resized
from polyplens.video.frame import Frame


@dataclass(eq=False)
class Painter:
    """Paints the frames of one surveyed stretch. With no `redaction`, the full frame is kept.

    The user's `blackouts` and the `hidden` stretches apply even then.
    """

    redaction: Redaction | None
    style: OverlayStyle
    blackouts: Sequence[PixelBox] = ()
    hidden: Sequence[Stretch] = ()
    side_by_side: bool = False
    _masks: dict[Cutout, Pixels] = field(default_factory=dict, init=False)

    def region(self, frame: Frame) -> PixelBox:
        """The part of the frame that is exported."""
        if self.redaction is None:
            return (0, 0, *frame.size)
        return self.redaction.cutout_at(frame.time_s).field

    def largest_size(self, frame: Frame) -> tuple[int, int]:
        """That of the stretch's largest picture, given one of its frames."""
        fields = [each.field for each in self.redaction.cutouts] if self.redaction else []
        sizes = [_square_size(each, frame) for each in fields or [self.region(frame)]]
        width, height = max(sizes, key=lambda size: size[0] * size[1])
        return width * (1 + self.side_by_side), height

    def hides(self, frame: Frame) -> bool:
        """Whether the frame is exported black."""
        return stretch_at(self.hidden, frame.time_s) is not None

    def paint(self, frame: Frame, result: FrameResult | None) -> Pixels:
        """The frame as a still, which the text detector searches once more by itself."""
        searched = self.redaction and not self.hides(frame)
        return self._paint(
            frame, result, LetteringFinder().in_still(frame.picture) if searched else []
        )

    def paint_for_video(self, frame: Frame, result: FrameResult | None) -> Pixels:
        return self._paint(frame, result, [])

    def _paint(self, frame: Frame, result: FrameResult | None, found: list[PixelBox]) -> Pixels:
        check_blackouts(self.blackouts, frame)
        left, top, right, bottom = region = self.region(frame)
        size, redaction = _square_size(region, frame), self.redaction
        if self.hides(frame):
            return np.zeros((size[1], size[0] * (1 + self.side_by_side), 3), np.uint8)
        canvas = frame.picture[top:bottom, left:right].copy()
        covers = redaction.covers_at(frame.time_s) if redaction else []
        black_out(canvas, (*self.blackouts, *covers, *found), region)
        if size != canvas.shape[1::-1]:
            canvas = resized(canvas, size)
        panes = [canvas.copy(), canvas] if self.side_by_side else [canvas]
        if result is not None:
            draw_overlay(
                canvas, replace(result, view=region) if redaction else result, self.style, region
            )
        if redaction:
            mask = self._mask(redaction.cutout_at(frame.time_s), size)
            for pane in panes:
                cv2.bitwise_and(pane, mask, dst=pane)
        if result is not None:
            draw_heat_key(canvas, self.style)
        return np.hstack(panes) if self.side_by_side else canvas

    def _mask(self, cutout: Cutout, size: tuple[int, int]) -> Pixels:
        if cutout not in self._masks or self._masks[cutout].shape[1::-1] != size:
            shape = cv2.resize(cutout.shape, size, interpolation=cv2.INTER_NEAREST)
            self._masks = {cutout: np.dstack([shape] * 3).astype(np.uint8)}
        return self._masks[cutout]


def _square_size(region: PixelBox, frame: Frame) -> tuple[int, int]:
    return max(round((region[2] - region[0]) * frame.pixel_aspect), 1), region[3] - region[1]


def check_blackouts(blackouts: Sequence[PixelBox], frame: Frame) -> None:
    """Refuses a region that would hide nothing, since the user believes that it does."""
    width, height = frame.size
    for x0, y0, x1, y1 in blackouts:
        if max(x0, 0) >= min(x1, width) or max(y0, 0) >= min(y1, height):
            raise InputError(
                f"the region to black out, {x0},{y0},{x1},{y1}, misses the {width} x {height} "
                "picture"
            )


def paint_snapshot(
    frame: Frame,
    result: FrameResult,
    style: OverlayStyle,
    recent: Sequence[Frame],
    by_hand: PixelBox | None,
) -> Pixels:
    """A live frame as an export would show it. `recent` frames help to find the field of view.

    It takes a good part of a second, so it belongs on a thread of its own.
    """
    if result.held_back and looks_surely_outside(frame.picture, by_hand):
        raise InputError("the picture is from outside the body")
    is_clean = not (result.detections or result.oam or result.held_back)  # It gets no colour key.
    try:
        redaction = survey_frame(frame, recent, by_hand)
    except UnclearField:  # Nobody can be asked, and the moment will not come back.
        frame = replace(frame, picture=anonymised(frame.picture))
        redaction = survey_frame(frame, (), (0, 0, *frame.size))
    return Painter(redaction, style).paint(frame, None if is_clean else result)
