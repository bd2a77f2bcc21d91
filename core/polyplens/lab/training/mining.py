"""Finds the polyp-free pictures that a detector gets wrong, so that training sees more of them."""

from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from polyplens.engine.engine import Engine
from polyplens.lab.datasets.samples import Sample
from polyplens.video.pictures import read_picture

_HARD_SHARE = 0.15
_HARD_VISITS, _EASY_VISITS = 2.5, 0.5


def mined_visits(engine: Engine, samples: Sequence[Sample]) -> np.ndarray:
    """How often an epoch should visit each sample, so that it stays as long as it was."""
    visits = np.ones(len(samples))
    empty = [index for index, sample in enumerate(samples) if not sample.has_polyp]
    scores = [
        engine.detect([read_picture(samples[index].path)], 1.0)[0].top_score
        for index in tqdm(empty, "Mining", unit="picture")
    ]
    if empty:
        hard = scores > np.quantile(scores, 1 - _HARD_SHARE)
        visits[empty] = np.where(hard, _HARD_VISITS, _EASY_VISITS)
    return np.asarray(visits / visits.mean())
