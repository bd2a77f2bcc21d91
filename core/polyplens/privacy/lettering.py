"""Finds the lettering in one picture, as rectangles that cover whole lines.

Two witnesses are heard. Alone, the detector takes the whole view for one letter and a row of
glints for a word, and the scout is the less exact, so either must be very sure without the other.
"""

from collections.abc import Iterable
from math import inf

import cv2
import numpy as np

from polyplens.base.results import Floats, PixelBox, Pixels
from polyplens.privacy.geometry import (
    enclosing,
    grown,
    is_upright,
    rescaled,
    sides,
    touch,
    transposed,
    with_area,
    zoomed_by,
)
from polyplens.privacy.text_models import CELL, Line, TextModels

_STILL_PIXELS = (640 * 480, 1280 * 960)  # A still is searched at a size between these.
_FAR_ZOOM, _FAR_THICKNESS = 0.35, range(24, 80)  # Of a cover, on the small copy.
_TRACE, SUSPECT, _SURE = 0.2, 0.5, 0.96  # The scout's scores.
_FEWEST_CELLS = 3
_FEWEST_SURE_CELLS = 5
_LIKELY, _FEWEST_LIKELY_CELLS = 0.75, 6  # Enough, if they lie in a row.
_THINNEST = 7
# What makes a line text: the detector's score, the scout's mean score, length over thickness,
# and the most thickness. The less one witness says, the more the other must.
_ENOUGH = (
    (0.85, 0.0, 3.0, inf),
    (0.8, 0.0, 1.6, 36),
    (0.75, 0.25, 2.2, inf),
    (0.55, 0.55, 2.2, inf),
    (0.4, 0.7, 2.0, inf),
    (0.75, 0.62, 0.0, inf),
)
_FAINT_LINE = 0.3  # The detector's score that is enough beside other text.
_CLOSE_HEIGHT = 32  # A suspect is brought to this height for a closer look.
_WORD_GAP = 3  # In heights of the line.
_MARGIN_ALONG, _MARGIN_ACROSS = 1.0, 0.2


class LetteringFinder:
    """Finds covers for a picture's lettering. For one thread at a time.

    `heat` is always the scout's map of the picture beside it.
    """

    def __init__(self) -> None:
        self.models = TextModels()

    def in_still(self, picture: Pixels) -> list[PixelBox]:
        """A still has no other frames to settle faint text, so it is searched sharpened too."""
        copy = with_area(picture, *_STILL_PIXELS)
        sharp = cv2.addWeighted(copy, 3, cv2.blur(copy, (15, 15)), -2, 0)
        found = self.search(copy) + self._search_near(np.asarray(sharp, np.uint8), trusting=False)
        return rescaled(found, copy, picture.shape[1::-1])

    def search(self, picture: Pixels, trusting: bool = True) -> list[PixelBox]:
        """Covers for lettering of any size. `trusting` is as for `follow_up`."""
        found = self._search_near(picture, trusting)
        return found + self.search_far(picture, found)

    def _search_near(self, picture: Pixels, trusting: bool) -> list[PixelBox]:
        """The detector sees the whole picture, then closely whatever else the scout suspects."""
        heat, lines = self.models.scout(picture), self._detect(picture)
        found = [_whole_line(line.box, heat) for line in lines if _is_text(line, heat)]
        found += self.follow_up(picture, heat, found, trusting)
        faint = [line for line in lines if not _is_text(line, heat) and _adjoins(line, found)]
        return found + [_whole_line(line.box, heat) for line in faint]

    def search_far(self, picture: Pixels, known: Iterable[PixelBox]) -> list[PixelBox]:
        """Covers for letters too large for the scout, from a small copy."""
        far = zoomed_by(picture, _FAR_ZOOM)
        known = rescaled(known, picture, far.shape[1::-1])
        found = self.follow_up(far, self.models.scout(far), known, trusting=False)
        large = [box for box in found if min(sides(box)) in _FAR_THICKNESS]
        return rescaled(large, far, picture.shape[1::-1])

    def follow_up(
        self, picture: Pixels, heat: Floats, known: Iterable[PixelBox], trusting: bool = True
    ) -> list[PixelBox]:
        """Covers for the text among what the scout suspects outside the `known` covers.

        Unless it is `trusting`, the scout's word alone is never enough.
        """
        rest, found = heat.copy(), list[PixelBox]()
        _explain(rest, known)
        while suspect := _largest_suspect(rest):
            near = self._lines_near(picture, suspect)
            boxes = [each.box for each in near if touch(each.box, suspect) and _is_text(each, rest)]
            if trusting and not boxes and _is_surely_text(cells(rest, suspect)):
                boxes = [suspect]
            boxes = [_whole_line(box, heat) for box in boxes]
            found += boxes
            weight = rest.sum()
            _explain(rest, boxes)
            if rest.sum() > weight - 1:
                cells(rest, suspect)[:] = 0
        return found

    def _lines_near(self, picture: Pixels, box: PixelBox) -> list[Line]:
        """What the detector sees around a box, enlarged and level."""
        thickness = min(sides(box))
        x0, y0, x1, y1 = grown(box, 2 * thickness, thickness)
        x0, y0 = max(x0, 0), max(y0, 0)
        patch = picture[y0:y1, x0:x1]
        zoom = float(np.clip(_CLOSE_HEIGHT / thickness, 1, 2))
        copy, upright = zoomed_by(patch, zoom), is_upright(box)
        lines = []
        for found, score in self._detect(np.rot90(copy) if upright else copy):
            left, top, right, bottom = found
            if upright:
                left, top, right, bottom = copy.shape[1] - bottom, left, copy.shape[1] - top, right
            placed = np.divide((left, top, right, bottom), zoom) + np.tile((x0, y0), 2)
            lines.append(Line(enclosing(placed), score))
        return lines

    def _detect(self, picture: Pixels) -> list[Line]:
        return [line for line in self.models.detect(picture) if min(sides(line.box)) >= _THINNEST]


def _largest_suspect(heat: Floats) -> PixelBox | None:
    parts = cv2.connectedComponentsWithStats((heat > SUSPECT).view(np.uint8))[2][1:].tolist()
    x, y, width, height, area = max(parts, key=lambda part: part[-1], default=[0] * 5)
    box = (CELL * x, CELL * y, CELL * (x + width), CELL * (y + height))
    return box if area >= _FEWEST_CELLS else None


def _explain(heat: Floats, covers: Iterable[PixelBox]) -> None:
    """Clears the cells whose centres are covered."""
    for x0, y0, x1, y1 in covers:
        cells(heat, (x0 + CELL // 2, y0 + CELL // 2, x1 - CELL // 2, y1 - CELL // 2))[:] = 0


def cells(heat: Floats, box: PixelBox) -> Floats:
    """The part of the scout's map that a box touches, as a view."""
    x0, y0, x1, y1 = (max(edge, 0) for edge in box)
    return heat[y0 // CELL : -(-y1 // CELL), x0 // CELL : -(-x1 // CELL)]


def _is_text(line: Line, heat: Floats) -> bool:
    thickness, length = sorted(sides(line.box))
    core = cells(heat, grown(line.box, -thickness // 4, -thickness // 4))
    support = float(core.mean()) if core.size else 0.0
    return any(
        line.score > score and support >= least and shape * thickness < length and thickness <= most
        for score, least, shape, most in _ENOUGH
    )


def _is_surely_text(scores: Floats) -> bool:
    """Whether the scout's word on a suspect needs no second."""
    in_a_row = min(scores.shape) <= 2 and max(scores.shape) >= 6
    return bool(
        np.count_nonzero(scores > _SURE) >= _FEWEST_SURE_CELLS
        or (in_a_row and np.count_nonzero(scores > _LIKELY) >= _FEWEST_LIKELY_CELLS)
    )


def _adjoins(line: Line, covers: Iterable[PixelBox]) -> bool:
    """Whether a faint line goes on from a cover, or is the next line to it."""
    thickness = min(sides(line.box))
    near = grown(line.box, thickness, thickness // 2)
    return line.score > _FAINT_LINE and any(
        thickness < min(sides(cover)) and touch(near, cover) for cover in covers
    )


def _whole_line(box: PixelBox, heat: Floats) -> PixelBox:
    """The box, drawn out along its line while the scout sees traces of text, with a margin."""
    if upright := is_upright(box):
        box, heat = transposed(box), heat.T
    x0, y0, x1, y1 = box
    height = y1 - y0
    band = cells(heat, (0, y0 + height // 4, heat.shape[1] * CELL, y1 - height // 4))
    traces = CELL * np.flatnonzero(band.mean(0) > _TRACE) if band.size else np.zeros(0, int)
    gap = _WORD_GAP * min(height, _CLOSE_HEIGHT)
    for x in traces[traces >= x1 - CELL].tolist():
        x1 = max(x1, x + CELL) if x - x1 <= gap else x1
    for x in traces[traces < x0][::-1].tolist():
        x0 = x if x0 - x <= gap else x0
    height = min(height, 2 * _CLOSE_HEIGHT)  # More than that is several lines.
    along, across = round(_MARGIN_ALONG * height), round(_MARGIN_ACROSS * height) + 1
    box = (x0 - along, y0 - across, x1 + along, y1 + across)
    return transposed(box) if upright else box
