"""Captioned grids of pictures, for the Inspector and for reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from polyplens import DISCLAIMER
from polyplens.base.results import Floats, FrameResult, PixelBox, Pixels
from polyplens.overlay.renderer import HEAT_ENDS, OverlayStyle, draw_overlay, heat_scale
from polyplens.privacy.anonymise import anonymised

PAPER = (18, 23, 28)
_INK, _FAINT_INK = (228, 234, 238), (150, 163, 173)
_GAP = 8
_FONT = cv2.FONT_HERSHEY_SIMPLEX


class _Look(NamedTuple):
    """A kind of text: its line's height in pixels, its size and its colour."""

    height: int
    scale: float
    ink: tuple[int, int, int]


_HEADING, _PROSE, _SMALL = _Look(34, 0.7, _INK), _Look(24, 0.62, _INK), _Look(20, 0.42, _FAINT_INK)


@dataclass(frozen=True, eq=False)
class Sheet:
    """One page of the Inspector."""

    name: str
    picture: Pixels


class FieldTiles:
    """Small copies of the field of view, with nothing in them that could name the patient."""

    def __init__(self, picture: Pixels, field: PixelBox, width: int) -> None:
        zoom = width / (field[2] - field[0])
        size = [max(round(side * zoom), 1) for side in picture.shape[1::-1]]
        small = cv2.resize(anonymised(picture), size, interpolation=cv2.INTER_AREA)
        self._small, self._field = np.asarray(small, np.uint8), [round(e * zoom) for e in field]

    def draw(self, result: FrameResult, style: OverlayStyle) -> Pixels:
        canvas, (x0, y0, x1, y1) = self._small.copy(), self._field
        draw_overlay(canvas, result, style)
        return canvas[y0:y1, x0:x1]


def heat_tile(values: Floats, peak: float, size: tuple[int, int], smooth: bool) -> Pixels:
    levels = cv2.convertScaleAbs(values, alpha=255 / peak if peak > 0 else 0)
    resized = cv2.resize(
        levels, size, interpolation=cv2.INTER_LINEAR if smooth else cv2.INTER_NEAREST
    )
    return np.ascontiguousarray(
        cv2.applyColorMap(resized, cv2.COLORMAP_VIRIDIS)[..., ::-1], np.uint8
    )


def _lettered(text: str, width: int, look: _Look, zoom: int) -> Pixels:
    """One line of text. A sheet at a `zoom` of 2 has twice the pixels each way, for enlarging."""
    strip = np.full((look.height * zoom, width, 3), PAPER, np.uint8)
    origin = (0, (look.height - 7) * zoom)
    cv2.putText(strip, text, origin, _FONT, look.scale * zoom, look.ink, 1, cv2.LINE_AA)
    return strip


def _prose_width(text: str, zoom: int) -> int:
    return cv2.getTextSize(text, _FONT, _PROSE.scale * zoom, 1)[0][0]


def captioned(tile: Pixels, caption: str, heading: bool = False, zoom: int = 1) -> Pixels:
    look = _HEADING if heading else _SMALL
    return np.vstack([_lettered(caption, tile.shape[1], look, zoom), tile])


def paragraph(text: str, width: int, zoom: int = 1) -> Pixels:
    """Sentences, broken into lines that fit the width."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".strip()
        lines[-1:] = [longer] if _prose_width(longer, zoom) <= width else [lines[-1], word]
    return np.vstack([_lettered(line, width, _PROSE, zoom) for line in lines])


def colour_key(width: int = 360, ends: tuple[str, str] = HEAT_ENDS, zoom: int = 1) -> Pixels:
    """The heat colours, with what each end means."""
    right = _prose_width(ends[1], zoom) + 2
    words = [
        _lettered(*each, _PROSE, zoom) for each in zip(ends, (width - right, right), strict=True)
    ]
    return np.vstack([heat_scale(width).repeat(14 * zoom, 0), np.hstack(words)])


def grid(rows: Sequence[Sequence[Pixels]], gap: int = _GAP) -> Pixels:
    width = max(tile.shape[1] for row in rows for tile in row) + gap
    heights = [max(tile.shape[0] for tile in row) + gap for row in rows]
    sheet = np.full((sum(heights) - gap, width * max(map(len, rows)) - gap, 3), PAPER, np.uint8)
    for top, row in zip(np.cumsum([0, *heights]), rows, strict=False):
        for column, tile in enumerate(row):
            sheet[top : top + tile.shape[0], column * width :][:, : tile.shape[1]] = tile
    return sheet


def page(content: Pixels, note: str, key: Pixels | None = None, zoom: int = 1) -> Pixels:
    """`content` with a margin, and beneath it any colour key and a note."""
    content = content if key is None else grid([[content], [key]])
    footer = np.full((1, max(content.shape[1], 900), 3), PAPER, np.uint8)
    notes = [[captioned(footer, line, zoom=zoom)] for line in (note, DISCLAIMER)]
    whole = grid([[content], *notes], gap=2)
    framed = cv2.copyMakeBorder(whole, 16, 16, 16, 16, cv2.BORDER_CONSTANT, value=PAPER)
    return np.asarray(framed, np.uint8)
