"""An evaluation's pictures: the paper's Fig. 8, and the worst cases."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from polyplens.base.plots import save_figure, side_by_side
from polyplens.base.results import Pixels
from polyplens.engine.engine import Engine
from polyplens.lab.datasets.samples import fill_boxes
from polyplens.lab.evaluation.report import Report
from polyplens.lab.evaluation.scoring import PictureScore
from polyplens.overlay.renderer import OverlayStyle, draw_outline, draw_overlay
from polyplens.overlay.sheets import captioned, grid, page
from polyplens.privacy.anonymise import anonymised

_COLUMNS = 6
_TILE = (256, 208)


def plot_by_delta(reports: Sequence[Report], path: Path) -> None:
    figure, charts = side_by_side("Delta", "Detection rate", "Mean Dice over detected")
    for chart, name in zip(charts, ("detection_rate", "dice_detected"), strict=True):
        lines = [
            chart.plot(*np.array([(row["delta"], row[name]) for row in r.by_delta], float).T, "o-")[
                0
            ]
            for r in reports
        ]
        for text in chart.legend(lines, [r.dataset for r in reports], frameon=False).get_texts():
            text.set_parse_math(False)  # A dollar sign in a folder's name is not a formula.
    save_figure(figure, path)


def worst_cases(scores: Sequence[PictureScore], threshold: float) -> list[tuple[PictureScore, str]]:
    """The worst-outlined polyps, then the surest false alarms, each with what is wrong."""

    def overlap(score: PictureScore) -> float:
        return score.dice.get("pam", score.shown_box_dice)

    polyps = sorted((score for score in scores if score.sample.has_polyp), key=overlap)
    alarms = [s for s in scores if not s.sample.has_polyp and s.top_score >= threshold]
    alarms.sort(key=lambda score: -score.top_score)
    return [(score, f"Dice {overlap(score):.2f}") for score in polyps[: 3 * _COLUMNS]] + [
        (score, f"false alarm {score.top_score:.2f}") for score in alarms[:_COLUMNS]
    ]


def worst_case_sheet(
    cases: Sequence[tuple[PictureScore, str]], engine: Engine, threshold: float
) -> Pixels:
    """A grid of the worst cases. They are numbered, since a file's name can be a patient's."""
    tiles = []
    for number, (score, fault) in enumerate(cases, 1):
        example = score.sample.load()
        truth = example.outline
        if truth is None:
            truth = fill_boxes(example.polyp_boxes, example.picture.shape)
        canvas, outline = (
            np.asarray(cv2.resize(each, _TILE, interpolation=cv2.INTER_AREA), np.uint8)
            for each in (anonymised(example.picture), truth)
        )
        draw_outline(canvas, outline, (255, 255, 255), 1)
        draw_overlay(canvas, engine.detect([example.picture], threshold)[0], OverlayStyle())
        tiles.append(captioned(canvas, f"{number}. {fault}"))
    rows = [tiles[start : start + _COLUMNS] for start in range(0, len(tiles), _COLUMNS)]
    return page(grid(rows), "White is the label; blue is the detector's.")
