"""A classifier's answers on a set of pictures, and how right they are."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np
import torch

from polyplens.base.results import Floats, Pixels
from polyplens.models.classifier.network import Classifier, as_input, fit_field

Item = TypeVar("Item")
BATCH = 4  # Larger ones leave the CPU's cache.


class Predictions(NamedTuple):
    """One row for each picture."""

    without_memory: Floats  # class scores
    with_memory: Floats
    key_address: Floats  # p, over the slots
    spatial_address: Floats  # p_s
    logits: Floats  # With the memory.

    def of(self, chosen: "list[int] | np.ndarray") -> "Predictions":
        return Predictions(*(part[chosen] for part in self))


def in_batches(items: Iterable[Item], size: int = BATCH) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


@torch.no_grad()
def predict(classifier: Classifier, pictures: Iterable[Pixels]) -> Predictions:
    memory, batches = classifier.memory, []
    for fitted in in_batches(map(fit_field, pictures)):
        features = classifier.encode(as_input(fitted))
        parts = (
            classifier.scores(classifier.without_memory(features)),
            classifier.scores(logits := memory(features)),
            memory.key_address(features.mean((2, 3))).exp(),
            memory.spatial_address(features).exp(),
            logits,
        )
        batches.append([part.cpu().numpy() for part in parts])
    return Predictions(*map(np.concatenate, zip(*batches, strict=True)))


def headline(scores: Floats, targets: Floats, multi_label: bool) -> float:
    """The supplement's measure: mean AUC for several labels (Table 2), or accuracy (Table 3)."""
    if not multi_label:
        return float((scores.argmax(1) == targets.argmax(1)).mean())
    areas = [area for area in map(auc, scores.T, targets.T) if not np.isnan(area)]
    return float(np.mean(areas)) if areas else float("nan")


def auc(scores: Floats, present: Floats) -> float:
    """The area under the ROC curve, or NaN for a class that is always or never there."""
    positives, negatives = scores[present > 0], np.sort(scores[present == 0])
    if not len(positives) or not len(negatives):
        return float("nan")
    below, up_to = (negatives.searchsorted(positives, side) for side in ("left", "right"))
    return float((below + up_to).mean() / 2 / len(negatives))
