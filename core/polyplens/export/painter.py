"""Turns a frame into an exported picture: blacked out, marked, cut, and with square pixels."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import FrameResult, PixelBox, Pixels
from polyplens.overlay.renderer import OverlayStyle, draw_overlay
from polyplens.picture.miniature import Miniature
from polyplens.privacy.survey import Redaction, is_outside, redaction_from
from polyplens.tracking.scene import SceneModel
from polyplens.video.display import resized
from polyplens.video.frame import Frame


class Painter:
    """With no `redaction`, the full frame is kept. `blackouts` are the user's, and always apply."""

    def __init__(
        self,
        redaction: Redaction | None,
        style: OverlayStyle,
        blackouts: Sequence[PixelBox] = (),
        side_by_side: bool = False,
    ) -> None:
        self._redaction, self._style = redaction, style
        self._blackouts, self._side_by_side = blackouts, side_by_side
        self._scene = SceneModel() if redaction else None
        self._kept: Pixels | None = None
        covers = redaction.covers if redaction else ()
        self._cover_times_s = np.array([(c.start_s, c.end_s) for c in covers]).reshape(-1, 2)

    def region(self, frame: Frame) -> PixelBox:
        return self._redaction.field if self._redaction else (0, 0, *frame.size)

    def hides(self, frame: Frame) -> bool:
        """Whether the frame is from outside the body, and so is exported black."""
        redaction = self._redaction
        if redaction is None or self._scene is None:
            return False
        if frame.size != redaction.size:
            raise InputError(
                f"the picture changes size at {frame.time_s:.1f} s, so its field of view is not "
                "known there; export the parts on either side by themselves, or the full frame"
            )
        return any(
            start <= frame.time_s <= end for start, end in redaction.outside_s
        ) or is_outside(Miniature.at(frame.picture, redaction.field), self._scene)

    def paint(self, frame: Frame, result: FrameResult | None) -> Pixels:
        left, top, right, bottom = region = self.region(frame)
        size = (max(round((right - left) * frame.pixel_aspect), 1), bottom - top)
        if self.hides(frame):
            canvas = np.zeros((size[1], size[0], 3), np.uint8)
            return np.hstack([canvas, canvas]) if self._side_by_side else canvas
        canvas = frame.picture[top:bottom, left:right].copy()
        for x0, y0, x1, y1 in (*self._blackouts, *self._covers_at(frame.time_s)):
            canvas[max(y0 - top, 0) : max(y1 - top, 0), max(x0 - left, 0) : max(x1 - left, 0)] = 0
        if size != canvas.shape[1::-1]:
            canvas = resized(canvas, size)
        panes = [canvas.copy(), canvas] if self._side_by_side else [canvas]
        if result is not None:
            draw_overlay(
                canvas,
                replace(result, view=region) if self._redaction else result,
                self._style,
                region,
            )
        if self._redaction:
            if self._kept is None or self._kept.shape != canvas.shape:
                shape = cv2.resize(self._redaction.shape, size, interpolation=cv2.INTER_NEAREST)
                self._kept = np.dstack([shape] * 3).astype(np.uint8)
            for pane in panes:
                cv2.bitwise_and(pane, self._kept, dst=pane)
        return np.hstack(panes) if self._side_by_side else canvas

    def _covers_at(self, time_s: float) -> set[PixelBox]:
        if self._redaction is None:
            return set()
        starts_s, ends_s = self._cover_times_s.T
        current = np.flatnonzero((starts_s <= time_s) & (time_s <= ends_s))
        return {box for index in current for box in self._redaction.covers[index].boxes}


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
    return Painter(redaction_from([frame, *recent], by_hand), style).paint(frame, result)
