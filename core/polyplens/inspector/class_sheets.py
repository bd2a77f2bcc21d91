"""The frame classifier's scores and maps, as sheets."""

from dataclasses import replace
from typing import TYPE_CHECKING

import cv2
import numpy as np

from polyplens.base.results import FrameResult, Pixels
from polyplens.models.classifier.description import NOT_A_DIAGNOSIS
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens.overlay.renderer import OUTLINE_COLOUR, OverlayStyle
from polyplens.overlay.sheets import PAPER, FieldTiles, Sheet, captioned, colour_key, grid, page

if TYPE_CHECKING:
    from polyplens.inspector.frame_classifier import Explained

_HEAT = OverlayStyle(boxes=False, outline=False, oam=True, opacity=1.0)
_TRACK = (44, 53, 61)
_MOST_SCORES = 6
_COLUMNS = 5


def class_sheet(picture: Pixels, found: "Explained") -> Sheet:
    """The scores beside the picture and one map, or a comparison of several."""
    several = len(found.maps) > 1
    tiles = FieldTiles(picture, found.field, 340 if several else 420)
    empty, score = FrameResult(*picture.shape[1::-1]), found.scores[found.explained]
    plain = tiles.draw(empty, _HEAT)
    cells = [
        _score_bars(found.scores, plain.shape[1]),
        captioned(plain, "The picture", heading=True),
    ]
    for method, heat in found.maps.items():
        marked = tiles.draw(replace(empty, oam=heat, top_score=score), _HEAT)
        title = CLASS_METHODS[method].title + ("" if heat.values.any() else ": an empty map")
        cells.append(captioned(marked, title, heading=True))
    rows = [cells[start : start + _COLUMNS] for start in range(0, len(cells), _COLUMNS)]
    content = grid(rows)
    for doubt in found.doubts:
        content = captioned(content, doubt, heading=True)
    note = f'Heat is evidence for "{found.explained}". {NOT_A_DIAGNOSIS}'
    return Sheet(
        "comparison" if several else next(iter(found.maps)), page(content, note, colour_key())
    )


def _score_bars(scores: dict[str, float], width: int) -> Pixels:
    bars = []
    for name, score in list(scores.items())[:_MOST_SCORES]:
        bar = np.full((16, width, 3), PAPER, np.uint8)
        cv2.rectangle(bar, (0, 0), (width - 30, 7), _TRACK, cv2.FILLED)
        bar[:8, : round(score * (width - 30))] = OUTLINE_COLOUR
        figure = f"{score:.2f}".replace("1.00", ">0.99").replace("0.00", "<0.01")  # Never certain.
        bars.append([captioned(bar, f"{name}   {figure}")])
    return captioned(grid(bars, gap=4), "Class scores", heading=True)
