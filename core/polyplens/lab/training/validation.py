"""Checks a network on held-out pictures, and chooses the score that it needs to show a box."""

from collections.abc import Sequence

import numpy as np

from polyplens.engine.eager import EagerBackend
from polyplens.engine.engine import Engine
from polyplens.lab.datasets.samples import Sample
from polyplens.lab.evaluation.metrics import dices, frame_figures, outline_figures
from polyplens.lab.evaluation.scoring import score_pictures
from polyplens.models.detector.network import Network
from polyplens.models.explain.settings import ExplainSettings

_WATCHED = ("detection_rate", "dice_detected", "polyp_frames_found", "specificity")
_FALSE_ALARM_SHARE = 0.025
_FEWEST_EMPTY_PICTURES = 40
_THRESHOLD_RANGE = (0.2, 0.8)


def validate(network: Network, samples: Sequence[Sample]) -> dict[str, float]:
    """The figures that the pictures allow: Dice needs outlines, a threshold needs empty frames."""
    settings = ExplainSettings()
    engine = Engine(EagerBackend(network, settings), network.description, settings)
    scores = list(score_pictures(samples, engine))
    estimates = outline_figures(dices(scores)) | frame_figures(
        scores, network.description.threshold
    )
    figures = {name: figure.value for name in _WATCHED if (figure := estimates[name])}
    false_scores = [score.top_score for score in scores if not score.sample.has_polyp]
    if len(false_scores) >= _FEWEST_EMPTY_PICTURES:
        quiet = np.quantile(false_scores, 1 - _FALSE_ALARM_SHARE)
        figures["threshold"] = float(np.clip(np.ceil(100 * quiet) / 100, *_THRESHOLD_RANGE))
    return figures
