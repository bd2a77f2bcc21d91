"""Figures over many pictures. None stands for a figure that the pictures cannot give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from polyplens.base.results import box_overlaps
from polyplens.lab.evaluation.scoring import PictureScore

DELTA = 0.1  # The Dice at which the paper counts a picture as detected.
FOUND_DICE = 0.3  # Between the shown boxes and the true ones, both filled.
_RESAMPLES = 1000
_MATCH_OVERLAP = 0.5


@dataclass(frozen=True)
class Estimate:
    """A figure over `count` pictures, with its 95% bootstrap interval."""

    value: float
    low: float
    high: float
    count: int


def estimate(values: ArrayLike) -> Estimate | None:
    sample = np.asarray(values, float)
    return bootstrap(lambda chosen: sample[chosen].mean(), len(sample))


def bootstrap(statistic: Callable[[np.ndarray], float], count: int) -> Estimate | None:
    """`statistic` takes the indices of some of `count` pictures. It gives NaN where it has none."""
    if not count or np.isnan(value := statistic(np.arange(count))):
        return None
    rng = np.random.default_rng(0)
    resampled = [statistic(rng.choice(count, count)) for _ in range(_RESAMPLES)]
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return Estimate(float(value), float(low), float(high), count)


def dices(scores: Sequence[PictureScore], method: str = "pam") -> NDArray[np.float64]:
    return np.array([score.dice[method] for score in scores if method in score.dice], float)


def outline_figures(values: NDArray[np.float64]) -> dict[str, Estimate | None]:
    return {
        "detection_rate": estimate(values >= DELTA),
        "dice_detected": estimate(values[values >= DELTA]),
        "dice_all": estimate(values),
    }


def frame_figures(scores: Sequence[PictureScore], threshold: float) -> dict[str, Estimate | None]:
    """What a clinician would see at `threshold`, picture by picture."""
    return {name: estimate(each) for name, each in frame_outcomes(scores, threshold).items()}


def frame_outcomes(scores: Sequence[PictureScore], threshold: float) -> dict[str, list[bool]]:
    """For each frame figure, whether each picture that counts towards it was got right."""
    polyps = [score for score in scores if score.sample.has_polyp]
    empty = [score for score in scores if not score.sample.has_polyp]
    return {
        "polyp_frames_found": [
            score.shown_box_dice >= FOUND_DICE for score in polyps if not score.sample.unboxed
        ],
        "sensitivity": [score.top_score >= threshold for score in polyps],
        "specificity": [score.top_score < threshold for score in empty],
    }


def average_precision(scores: Sequence[PictureScore]) -> float | None:
    """COCO's AP at an overlap of 0.5: precision at 101 recalls, best box first."""
    value = precision_at_recalls(scores)(np.arange(len(scores))) if scores else np.nan
    return None if np.isnan(value) else value


def precision_at_recalls(scores: Sequence[PictureScore]) -> Callable[[np.ndarray], float]:
    """The AP of any choice of these pictures, by their indices. It is NaN with no polyp."""
    polyp_counts = np.array([len(score.true_boxes) for score in scores])
    order = np.argsort(-np.concatenate([score.scores for score in scores]), kind="stable")
    hits = np.concatenate([_hits(score) for score in scores])[order]
    owners = np.repeat(np.arange(len(scores)), [len(score.scores) for score in scores])[order]

    def of(chosen: np.ndarray) -> float:
        if not (polyp_count := polyp_counts[chosen].sum()):
            return np.nan
        found = np.cumsum(np.repeat(hits, np.bincount(chosen, minlength=len(scores))[owners]))
        precision = np.append(found / np.arange(1, len(found) + 1), 0)
        envelope = np.maximum.accumulate(precision[::-1])[::-1]
        return float(envelope[np.searchsorted(found / polyp_count, np.linspace(0, 1, 101))].mean())

    return of


def _hits(score: PictureScore) -> NDArray[np.bool_]:
    overlaps = box_overlaps(score.boxes, score.true_boxes)
    hits = np.zeros(len(score.boxes), bool)
    for index in np.argsort(-score.scores, kind="stable"):
        if overlaps[index].max(initial=0) >= _MATCH_OVERLAP:
            hits[index] = True
            overlaps[:, overlaps[index].argmax()] = 0
    return hits
