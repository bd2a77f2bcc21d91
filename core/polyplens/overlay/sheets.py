"""Captioned grids of pictures, for the Inspector and for reports."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from polyplens import DISCLAIMER
from polyplens.base.results import Floats, FrameResult, PixelBox, Pixels
from polyplens.overlay.renderer import OverlayStyle, draw_overlay
from polyplens.privacy.anonymise import anonymised

PAPER = (18, 23, 28)
_INK, _FAINT_INK = (228, 234, 238), (150, 163, 173)
_GAP = 8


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


def captioned(tile: Pixels, caption: str, heading: bool = False) -> Pixels:
    height, scale, colour = (34, 0.58, _INK) if heading else (20, 0.42, _FAINT_INK)
    strip = np.full((height, tile.shape[1], 3), PAPER, np.uint8)
    cv2.putText(
        strip, caption, (0, height - 7), cv2.FONT_HERSHEY_SIMPLEX, scale, colour, 1, cv2.LINE_AA
    )
    return np.vstack([strip, tile])


def grid(rows: Sequence[Sequence[Pixels]], gap: int = _GAP) -> Pixels:
    width = max(tile.shape[1] for row in rows for tile in row) + gap
    heights = [max(tile.shape[0] for tile in row) + gap for row in rows]
    sheet = np.full((sum(heights) - gap, width * max(map(len, rows)) - gap, 3), PAPER, np.uint8)
    for top, row in zip(np.cumsum([0, *heights]), rows, strict=False):
        for column, tile in enumerate(row):
            sheet[top : top + tile.shape[0], column * width :][:, : tile.shape[1]] = tile
    return sheet


def page(content: Pixels, note: str) -> Pixels:
    """`content` with a margin, and a note beneath."""
    footer = np.full((1, max(content.shape[1], 900), 3), PAPER, np.uint8)
    notes = [[captioned(footer, line)] for line in (note, DISCLAIMER)]
    whole = grid([[content], *notes], gap=2)
    framed = cv2.copyMakeBorder(whole, 16, 16, 16, 16, cv2.BORDER_CONSTANT, value=PAPER)
    return np.asarray(framed, np.uint8)
