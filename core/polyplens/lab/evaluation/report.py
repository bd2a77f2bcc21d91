"""One data set's figures, as data and as text."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np

from polyplens.lab.evaluation.metrics import (
    DELTA,
    Estimate,
    average_precision,
    dices,
    frame_figures,
    outline_figures,
)
from polyplens.lab.evaluation.scoring import PictureScore
from polyplens.lab.evaluation.tables import INTERVALS, cell, row

Figures = dict[str, Estimate | None]

_METHODS = {
    "pam": "PAM",
    "gradcam": "PAM, Grad-CAM weights",
    "box": "Filled box",
    "ellipse": "Ellipse in the box",
}
_SIZES = {
    "small, under 2%": (0, 0.02),
    "medium, 2% to 15%": (0.02, 0.15),
    "large, over 15%": (0.15, 2),
}
FRAME_TITLES = {
    "polyp_frames_found": "Polyp frames found",
    "sensitivity": "Polyp frames with a box",
    "specificity": "Empty frames unmarked",
}
_DELTAS = tuple(step / 10 for step in range(1, 10))


@dataclass(frozen=True)
class Report:
    dataset: str
    pictures: int
    polyp_pictures: int
    score_threshold: float
    delta: float
    shown_threshold: float
    outlines: dict[str, Figures]
    by_size: dict[str, Figures]
    frames: Figures
    ap50: float | None
    by_delta: list[dict[str, float | None]]

    def as_json(self) -> dict[str, object]:
        return asdict(self)

    def as_text(self) -> str:
        lines = [f"{self.dataset}: {self.pictures} pictures, {self.polyp_pictures} with a polyp"]
        if self.outlines:
            pam = self.outlines["pam"]
            headings = ("Detection rate", "Dice, detected", "Dice, all")
            lines += [
                f"Detection rate {_short(pam['detection_rate'])}, "
                f"Dice {_short(pam['dice_detected'])} "
                f"(score threshold {self.score_threshold:g}, delta {self.delta:g})",
                "",
                row("Outline from", *headings),
                *(
                    row(_METHODS[name], *map(cell, figures.values()))
                    for name, figures in self.outlines.items()
                ),
                "",
                row("PAM by share of picture", *headings, "Found, as shown", "Pictures"),
                *(
                    row(name, *map(cell, figures.values()), str(every.count))
                    for name, figures in self.by_size.items()
                    if (every := figures["dice_all"])
                ),
            ]
        lines += ["", f"At the model's threshold of {self.shown_threshold:g}"]
        lines += [
            row(FRAME_TITLES[name], cell(value)) for name, value in self.frames.items() if value
        ]
        if self.ap50 is not None:
            lines += ["", row("AP50", f"{self.ap50:.3f}")]
        return "\n".join([*lines, "", INTERVALS])


def build_report(
    name: str, scores: Sequence[PictureScore], score_threshold: float, shown_threshold: float
) -> Report:
    pam = dices(scores)
    return Report(
        dataset=name,
        pictures=len(scores),
        polyp_pictures=sum(score.sample.has_polyp for score in scores),
        score_threshold=score_threshold,
        delta=DELTA,
        shown_threshold=shown_threshold,
        outlines={
            method: outline_figures(values)
            for method in _METHODS
            if len(values := dices(scores, method))
        },
        by_size={
            size: outline_figures(dices(chosen))
            | {"found": frame_figures(chosen, shown_threshold)["polyp_frames_found"]}
            for size, (least, most) in _SIZES.items()
            for chosen in [[each for each in scores if least <= each.polyp_share < most]]
        },
        frames=frame_figures(scores, shown_threshold),
        ap50=average_precision(scores),
        by_delta=[
            {
                "delta": delta,
                "detection_rate": float(np.mean(pam >= delta)),
                "dice_detected": float(pam[pam >= delta].mean()) if (pam >= delta).any() else None,
            }
            for delta in (_DELTAS if len(pam) else ())
        ],
    )


def _short(figure: Estimate | None) -> str:
    return f"{figure.value:.3f}" if figure else "none"
