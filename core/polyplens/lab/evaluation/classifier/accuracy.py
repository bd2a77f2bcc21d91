"""A classifier with and without its memory: the supplement's Tables 2 and 3."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from polyplens.base.results import Floats
from polyplens.lab.evaluation.classifier.predictions import Predictions, headline
from polyplens.lab.evaluation.metrics import Estimate, bootstrap
from polyplens.lab.evaluation.tables import cell, row

HEADINGS = ("Without memory", "With memory", "The memory's gain")
_SURE = 0.9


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


@dataclass(frozen=True)
class Confusion:
    """For each true class, the share of its pictures given each class, and given it at over 0.9."""

    called: dict[str, dict[str, float]]
    called_surely: dict[str, dict[str, float]]

    @classmethod
    def of(cls, scores: Floats, targets: Floats, classes: Sequence[str]) -> "Confusion":
        def shares(chosen: np.ndarray) -> dict[str, dict[str, float]]:
            return {
                name: dict(zip(classes, chosen[own > 0].mean(0).tolist(), strict=True))
                for name, own in zip(classes, targets.T, strict=True)
                if own.any()
            }

        return cls(shares(scores == scores.max(1, keepdims=True)), shares(scores > _SURE))

    def as_text(self) -> str:
        lines = [
            row(f"{name}, called {other}", f"{share:.3f}", f"{self.called_surely[name][other]:.3f}")
            for name, shares in self.called.items()
            for other, share in shares.items()
            if share
        ]
        return "\n".join([row("Share of pictures", "At any score", f"At over {_SURE}"), *lines])
