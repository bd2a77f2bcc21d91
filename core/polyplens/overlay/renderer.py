"""The one renderer, for the window and every export. It changes only the pixels that it marks."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from polyplens.base.results import (
    HELD_BACK_TEXT,
    Box,
    Detection,
    FrameResult,
    Heatmap,
    PixelBox,
    Pixels,
)

Colour = tuple[int, int, int]

# Blue is what red mucosa lacks for every kind of colour vision; green is not.
BOX_COLOUR: Colour = (30, 225, 255)
OUTLINE_COLOUR: Colour = (175, 245, 255)
_WHITE: Colour = (255, 255, 255)
_COLOURS = {"model": BOX_COLOUR, "drawn": _WHITE, "rejected": (150, 150, 150)}
_NOTICE_COLOUR: Colour = (242, 184, 75)
_SHADOW: Colour = (10, 22, 20)
_HEAT_OPACITY = 0.7
_FAINTEST_HEAT = 20  # Of 255. Below it the mucosa is left alone.
HEAT_NAMES = {"pam": "Polyp heat", "oam": "Attention"}
HEAT_ENDS = ("weak", "strong")


@dataclass(frozen=True)
class OverlayStyle:
    """Which layers to draw. `cue` is a bar on the edge of the field, at each polyp's side."""

    boxes: bool = True
    outline: bool = True
    pam: bool = False
    oam: bool = False
    opacity: float = 0.85
    cue: bool = False

    @property
    def shows_anything(self) -> bool:
        return self.opacity > 0 and any((self.boxes, self.outline, self.pam, self.oam))


def draw_overlay(
    canvas: Pixels, result: FrameResult, style: OverlayStyle, region: PixelBox | None = None
) -> None:
    """Draws a result on `canvas`, which is the frame, or its `region`, at any size."""
    if not style.shows_anything:
        return
    pen = _Pen(canvas, region or (0, 0, result.width, result.height), style.opacity)
    field = pen.placed(result.view or (0, 0, result.width, result.height))
    if style.oam and result.oam is not None:
        pen.heat(result.oam, result.top_score)
    weakest_first = sorted(
        result.detections, key=lambda each: (each.kind != "rejected", each.score)
    )
    for detection in weakest_first:
        if detection.pam is not None and detection.kind != "rejected":
            if style.pam and detection.kind != "drawn":  # Its outline is no model's evidence.
                pen.heat(detection.pam, detection.score)
            if style.outline:
                pen.outline(detection.pam)
    for detection in weakest_first:
        if style.boxes or (style.outline and detection.pam is None):
            pen.box(detection)
        if style.cue:
            pen.cue(pen.placed(detection.box), field)
    if result.held_back:
        pen.notice(HELD_BACK_TEXT[result.held_back], field)


def draw_outline(canvas: Pixels, mask: Pixels, colour: Colour, line: int) -> None:
    contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_TC89_L1)
    cv2.polylines(canvas, contours, True, colour, line, cv2.LINE_AA)


def heat_scale(width: int) -> Pixels:
    """One row of the heat colours, from a score of 0 to 1."""
    ramp = np.linspace(0, 255, width).astype(np.uint8)[None]
    return np.ascontiguousarray(cv2.applyColorMap(ramp, cv2.COLORMAP_VIRIDIS)[..., ::-1], np.uint8)


def draw_heat_key(canvas: Pixels, style: OverlayStyle) -> None:
    """Names the style's heat layers in the bottom left corner, with their colours' meaning."""
    names = [name for layer, name in HEAT_NAMES.items() if getattr(style, layer)]
    if names and style.shows_anything:
        key = _heat_key(" and ".join(names), max(min(canvas.shape[:2]) / 1100, 0.33))
        rows, columns = np.minimum(key.shape[:2], canvas.shape[:2])
        canvas[-rows:, :columns] = key[:rows, :columns]


@lru_cache(4)
def _heat_key(name: str, scale: float) -> Pixels:
    weak, strong = HEAT_ENDS
    before, after = (_tag(text, _SHADOW, _WHITE, scale) for text in (f"{name}:  {weak}", strong))
    height = max(len(before), len(after))
    ramp = np.full((height, 4 * height, 3), _SHADOW, np.uint8)
    ramp[height // 4 : -(height // 4)] = heat_scale(4 * height)
    return np.hstack([cv2.resize(each, (each.shape[1], height)) for each in (before, ramp, after)])


class _Pen:
    """Draws marks on a canvas, each within its own small window, which keeps full HD cheap."""

    def __init__(self, canvas: Pixels, region: PixelBox, opacity: float) -> None:
        self._canvas, self._opacity = canvas, opacity
        self._size = np.array(canvas.shape[1::-1])
        self._origin, far = np.reshape(region, (2, 2))
        self._zoom = self._size / (far - self._origin)
        self._line = max(round(self._size.min() / 430), 1)

    def placed(self, box: Box) -> np.ndarray:
        """A box's two corners on the canvas."""
        return np.asarray((np.reshape(box, (2, 2)) - self._origin) * self._zoom)

    def _window(self, corners: np.ndarray) -> tuple[Pixels, np.ndarray]:
        (x0, y0), (x1, y1) = whole = np.rint(corners).clip(0, self._size).astype(int)
        return self._canvas[y0:y1, x0:x1], whole[0]

    def _blend(self, window: Pixels, marked: Pixels) -> None:
        cv2.addWeighted(marked, self._opacity, window, 1 - self._opacity, 0, dst=window)

    def _fill(self, corners: np.ndarray, colour: Colour) -> None:
        window, _ = self._window(corners)
        if window.size:
            marked = np.empty_like(window)
            cv2.rectangle(marked, (0, 0), window.shape[1::-1], colour, cv2.FILLED)
            self._blend(window, marked)

    def _stretched(self, values: np.ndarray, bounds: Box) -> tuple[Pixels, np.ndarray] | None:
        """The canvas under a map, and the map's values there."""
        corners = self.placed(bounds)
        window, start = self._window(corners)
        if not window.size:
            return None
        (across, down) = step = (corners[1] - corners[0]) / values.shape[::-1]
        if np.abs(corners - [start, start + window.shape[1::-1]]).max() <= 0.5:
            return window, cv2.resize(values, window.shape[1::-1])
        x, y = corners[0] - start + step / 2 - 0.5  # Only a part of it is on the canvas.
        matrix, size = np.array([[across, 0, x], [0, down, y]]), window.shape[1::-1]
        return window, cv2.warpAffine(values, matrix, size, borderMode=cv2.BORDER_REPLICATE)

    def outline(self, pam: Heatmap) -> None:
        if under := self._stretched(pam.values, pam.bounds):
            window, level = under
            marked = window.copy()
            draw_outline(marked, (level > 0).view(np.uint8), OUTLINE_COLOUR, self._line)
            self._blend(window, marked)

    def heat(self, heat: Heatmap, score: float) -> None:
        """Draws a heatmap on a fixed scale: its hottest point has the colour of `score`."""
        peak = float(heat.values.max())
        if peak <= 0:
            return
        levels = cv2.convertScaleAbs(np.maximum(heat.values, 0), alpha=255 * score / peak)
        visible = levels.max() > _FAINTEST_HEAT
        if not visible or not (under := self._stretched(levels, heat.bounds)):
            return
        x, y, width, height = cv2.boundingRect((under[1] > _FAINTEST_HEAT).view(np.uint8))
        if width:
            target, levels = (each[y : y + height, x : x + width] for each in under)
            paint, kept = _heat_tables(self._opacity)
            levels = cv2.cvtColor(levels, cv2.COLOR_GRAY2RGB)
            dimmed = cv2.multiply(target, cv2.LUT(levels, kept), scale=1 / 255)
            cv2.add(dimmed, cv2.LUT(levels, paint), dst=target)

    def box(self, detection: Detection) -> None:
        line, colour = self._line, _COLOURS[detection.kind]
        found = self.placed(detection.box)
        if (found[1] < 0).any() or (found[0] > self._size).any():
            return
        # The frame stands off, so that it does not cover the polyp's edge.
        outer = np.rint(found + np.array([[-1], [1]]) * (5 * line + 2)).clip(0, self._size)
        thickness = 2 * line + (1 if line > 1 else 0)
        for inset, width, shade in ((0, thickness + 2, _SHADOW), (1, thickness, colour)):
            (x0, y0), (x1, y1) = outer + np.array([[inset], [-inset]])
            for side in (
                (x0, y0, x1, y0 + width),
                (x0, y1 - width, x1, y1),
                (x0, y0 + width, x0 + width, y1 - width),
                (x1 - width, y0 + width, x1, y1 - width),
            ):
                self._fill(np.reshape(side, (2, 2)), shade)
        if text := f"{detection.score:.2f}" if detection.label is None else detection.label:
            tag = _tag(text, colour, _SHADOW, 0.45 * line)
            top = outer[0, 1] - len(tag) if outer[0, 1] >= len(tag) else outer[1, 1]
            self._paste(tag, outer[0, 0] + 1, top + 1)

    def cue(self, box: np.ndarray, field: np.ndarray) -> None:
        field = field.clip(0, self._size)
        offset = (box.mean(0) - field.mean(0)) / np.maximum(field[1] - field[0], 1)
        axis = int(np.abs(offset).argmax())
        along, far = 1 - axis, int(offset[axis] > 0)
        bar, reach = np.empty((2, 2)), (field[1, along] - field[0, along]) / 8
        bar[:, along] = (box[:, along].mean() + np.array([-reach, reach])).clip(*field[:, along])
        bar[:, axis] = np.sort(field[far, axis] + np.array([0, (1 - 2 * far) * 5 * self._line]))
        self._fill(bar, BOX_COLOUR)

    def notice(self, text: str, field: np.ndarray) -> None:
        field = field.clip(0, self._size)
        tag = _tag(text, _SHADOW, _NOTICE_COLOUR, 0.55 * self._line)
        self._paste(tag, field[:, 0].mean() - tag.shape[1] / 2, field[0, 1] + 6 * self._line)

    def _paste(self, tag: Pixels, left: float, top: float) -> None:
        size = np.array(tag.shape[1::-1])
        corner = np.rint(np.minimum((left, top), self._size - size).clip(0))
        window, _ = self._window(np.array([corner, corner + size]))
        if window.size:
            self._blend(window, tag[: window.shape[0], : window.shape[1]])


@lru_cache(256)
def _tag(text: str, paper: Colour, ink: Colour, scale: float) -> Pixels:
    font, weight, margin = cv2.FONT_HERSHEY_SIMPLEX, max(round(2 * scale), 1), round(7 * scale)
    (width, height), _ = cv2.getTextSize(text, font, scale, weight)
    tag = np.full((height + 2 * margin, width + 2 * margin, 3), paper, np.uint8)
    cv2.putText(
        tag, text, (margin, margin + height - weight), font, scale, ink, weight, cv2.LINE_AA
    )
    return tag


@lru_cache(4)
def _heat_tables(opacity: float) -> tuple[Pixels, Pixels]:
    """Tables for blending heat at each of 256 levels, in bytes, which is fast enough for live."""
    alpha = (((np.arange(256) - _FAINTEST_HEAT) / 130).clip(0, 1) * _HEAT_OPACITY * opacity)[None]
    paint = np.rint(heat_scale(256) * alpha[..., None]).astype(np.uint8)
    return paint, np.rint(255 * (1 - alpha)).astype(np.uint8)
