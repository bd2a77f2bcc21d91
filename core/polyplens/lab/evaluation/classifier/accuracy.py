"""A classifier with and without its memory: the supplement's Tables 2 and 3."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from polyplens.base.results import Floats
from polyplens.lab.evaluation.classifier.predictions import Predictions, headline
from polyplens.lab.evaluation.metrics import Estimate, bootstrap
from polyplens.lab.evaluation.tables import cell, row

HEADINGS = ("Without memory", "With memory", "The memory's gain")


@dataclass(frozen=True)
class Paired:
    """Accuracy, or for several labels the mean AUC, on the same pictures."""

    without_memory: Estimate | None
    with_memory: Estimate | None
    gain: Estimate | None

    def as_row(self, title: str) -> str:
        figures = (self.without_memory, self.with_memory, self.gain)
        return row(title, *map(cell, figures), f"n = {self.gain.count}" if self.gain else "")


def paired(found: Predictions, targets: Floats, multi_label: bool) -> Paired:
    def figure(scores: Floats, chosen: np.ndarray) -> float:
        return headline(scores[chosen], targets[chosen], multi_label)

    plain, remembering = partial(figure, found.without_memory), partial(figure, found.with_memory)
    statistics: tuple[Callable[[np.ndarray], float], ...] = (
        plain,
        remembering,
        lambda chosen: remembering(chosen) - plain(chosen),
    )
    return Paired(*(bootstrap(each, len(targets)) for each in statistics))


def by_class(found: Predictions, targets: Floats, multi_label: bool) -> list[Paired]:
    """Each class's AUC, or with one label the accuracy on its pictures."""
    if multi_label:
        columns = np.arange(targets.shape[1])[:, None]
        return [
            paired(Predictions(*(part[:, c] for part in found)), targets[:, c], True)
            for c in columns
        ]
    return [paired(found.of(own > 0), targets[own > 0], False) for own in targets.T]
