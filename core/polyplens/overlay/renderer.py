"""The one renderer, for the window and every export. It changes only the pixels that it marks."""

from dataclasses import dataclass

import cv2
import numpy as np

from polyplens.results import Detection, FrameResult, Heatmap, Pixels

Colour = tuple[int, int, int]
Zoom = tuple[float, float]

# Green and cyan are the colours that mucosa does not have.
BOX_COLOUR: Colour = (70, 240, 170)
OUTLINE_COLOUR: Colour = (130, 235, 255)
STALE_COLOUR: Colour = (175, 175, 175)
_SHADOW: Colour = (10, 22, 20)
_HEAT_OPACITY = 0.7
_FAINTEST_HEAT = 20  # Of 255. Below it the mucosa is left alone.
_SURE_SCORE = 0.5


@dataclass(frozen=True)
class OverlayStyle:
    boxes: bool = True
    outline: bool = True
    pam: bool = False
    oam: bool = False
    opacity: float = 0.85

    @property
    def shows_anything(self) -> bool:
        return self.opacity > 0 and any((self.boxes, self.outline, self.pam, self.oam))


def draw_overlay(
    canvas: Pixels, result: FrameResult, style: OverlayStyle, stale: bool = False
) -> None:
    """Draws on `canvas`, the frame at any size. A stale result is grey, and has no heatmap."""
    zoom = (canvas.shape[1] / result.width, canvas.shape[0] / result.height)
    if style.oam and result.oam is not None and not stale:
        # At full strength, the map of a faint doubt would look like a finding.
        strength = min(result.top_score / _SURE_SCORE, 1.0)
        _draw_heat(canvas, result.oam, zoom, cv2.COLORMAP_TURBO, strength, style.opacity)
    for detection in result.detections:
        if style.pam and detection.pam is not None and not stale:
            _draw_heat(canvas, detection.pam, zoom, cv2.COLORMAP_VIRIDIS, 1.0, style.opacity)
    if not result.detections or not (style.boxes or style.outline):
        return
    marked = canvas.copy()
    line = max(round(min(canvas.shape[:2]) / 700), 1)
    for detection in result.detections:
        if style.outline and detection.pam is not None:
            window, level = detection.pam.rasterise(canvas.shape[1], canvas.shape[0], zoom)
            colour = STALE_COLOUR if stale else OUTLINE_COLOUR
            draw_outline(marked, (level > 0).view(np.uint8), colour, line, window)
        if style.boxes:
            _draw_box(marked, detection, zoom, STALE_COLOUR if stale else BOX_COLOUR, line)
    cv2.addWeighted(marked, style.opacity, canvas, 1 - style.opacity, 0, dst=canvas)


def draw_outline(
    canvas: Pixels,
    mask: Pixels,
    colour: Colour,
    line: int,
    window: tuple[slice, slice] | None = None,
) -> None:
    """`window` is where the mask lies, if it does not cover the canvas."""
    if mask.size:
        offset = (window[1].start, window[0].start) if window else (0, 0)
        contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_TC89_L1, offset=offset)
        cv2.polylines(canvas, contours, True, colour, line, cv2.LINE_AA)


def _draw_box(canvas: Pixels, detection: Detection, zoom: Zoom, colour: Colour, line: int) -> None:
    gap = 3 * line  # The frame stands off, so that it does not cover the polyp's edge.
    height, width = canvas.shape[:2]
    corners = np.reshape(detection.box, (2, 2)) * zoom + [[-gap], [gap]]
    x0, y0, x1, y1 = corners.clip(line, (width - 1 - line, height - 1 - line)).astype(int).flat
    cv2.rectangle(canvas, (x0, y0), (x1, y1), _SHADOW, 2 * line + 1)
    cv2.rectangle(canvas, (x0, y0), (x1, y1), colour, 2 * line)

    text, font, scale = f"{detection.score:.2f}", cv2.FONT_HERSHEY_SIMPLEX, 0.45 * line
    (text_width, text_height), _ = cv2.getTextSize(text, font, scale, line)
    tag_width, tag_height = text_width + 2 * gap, text_height + 2 * gap
    left = max(min(x0 - line, width - tag_width), 0)
    top = y0 - tag_height if y0 >= tag_height else min(y1, height - tag_height)
    cv2.rectangle(canvas, (left, top), (left + tag_width, top + tag_height), colour, cv2.FILLED)
    baseline = (left + gap, top + gap + text_height - line)
    cv2.putText(canvas, text, baseline, font, scale, _SHADOW, line, cv2.LINE_AA)


def _draw_heat(
    canvas: Pixels, heat: Heatmap, zoom: Zoom, colours: int, strength: float, opacity: float
) -> None:
    peak = float(heat.values.max())
    if peak <= 0:
        return
    window, values = heat.rasterise(canvas.shape[1], canvas.shape[0], zoom)
    if not values.size:
        return
    levels = cv2.convertScaleAbs(np.maximum(values, 0), alpha=255 * strength / peak)
    x, y, width, height = cv2.boundingRect((levels > _FAINTEST_HEAT).view(np.uint8))
    if not width:
        return
    target = canvas[window][y : y + height, x : x + width]
    levels = cv2.cvtColor(levels[y : y + height, x : x + width], cv2.COLOR_GRAY2RGB)
    # Tables over the 256 levels keep the blend in bytes, which is fast enough for live video.
    ramp = np.arange(256, dtype=np.uint8)[None]
    alpha = (((ramp - float(_FAINTEST_HEAT)) / 90).clip(0, 1) * _HEAT_OPACITY * opacity)[..., None]
    paint = np.rint(cv2.applyColorMap(ramp, colours)[..., ::-1] * alpha).astype(np.uint8)
    kept = np.rint(255 * (1 - alpha[..., 0])).astype(np.uint8)
    dimmed = cv2.multiply(target, cv2.LUT(levels, kept), scale=1 / 255)
    target[...] = cv2.add(dimmed, cv2.LUT(levels, paint))
