"""Every method against every metric, for the classifier's maps and for the detector's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from polyplens.base.results import Floats, Pixels
from polyplens.engine.backend import Backend, GraphOutput
from polyplens.lab.evaluation.metrics import Estimate, estimate
from polyplens.lab.evaluation.tables import cell, row
from polyplens.models.explain.metrics import Measures, Subject, as_shares, measure

Item = TypeVar("Item")
CONTROL = "Control: the centre"
_COLUMNS = {"Average Drop %": 1, "Increase %": 1, "Infidelity": 0, "Sensitivity": 3}  # Decimals.


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """At most so many, evenly through the list."""
    count = min(len(items), most)
    return [items[number * len(items) // count] for number in range(count)]


@dataclass(frozen=True)
class Scoreboard:
    by_method: dict[str, dict[str, Estimate | None]]
    pictures: int

    def as_text(self) -> str:
        title = f"Explanations of {self.pictures} pictures (lower is better, except for Increase)"
        rows = [
            row(method, *map(cell, figures.values(), _COLUMNS.values()))
            for method, figures in self.by_method.items()
        ]
        return "\n".join([title, row("Method", *_COLUMNS), *rows])


def score_explanations(cases: Iterable[tuple[Subject, Pixels]]) -> Scoreboard:
    """Each case is a model and a picture at its input size."""
    found: dict[str, list[Measures]] = defaultdict(list)
    for number, (subject, fitted) in enumerate(cases):
        picture, rng = as_shares(fitted), np.random.default_rng([0, number])
        for method, measures in measure(_WithControl(subject), picture, rng).items():
            found[method].append(measures)
    by_method = {
        method: dict(zip(Measures._fields, map(estimate, np.transpose(rows)), strict=True))
        for method, rows in found.items()
    }
    return Scoreboard(by_method, len(found[CONTROL]))


@dataclass(frozen=True)
class _WithControl:
    """Adds a map that knows nothing of the model, to show what a figure is worth."""

    subject: Subject

    def scores(self, pictures: Floats) -> Floats:
        return self.subject.scores(pictures)

    def maps(self, pictures: Floats) -> dict[str, Floats]:
        down, across = (np.hanning(side).astype(np.float32) for side in pictures.shape[1:3])
        centre = np.broadcast_to(np.outer(down, across), pictures.shape[:3])
        return self.subject.maps(pictures) | {CONTROL: centre}


@dataclass(frozen=True)
class DetectorSubject:
    """The score is the picture's best. `explainers` give the maps, by name."""

    scorer: Backend
    explainers: Mapping[str, Backend]

    def scores(self, pictures: Floats) -> Floats:
        return np.array([each.scores.max() for each in _run(self.scorer, pictures)], np.float32)

    def maps(self, pictures: Floats) -> dict[str, Floats]:
        maps = {}
        for name, backend in self.explainers.items():
            heat = np.array([each.oam for each in _run(backend, pictures)], np.float32)
            maps[name] = heat / heat.max((1, 2), keepdims=True).clip(1e-12)
        return maps


def _run(backend: Backend, pictures: Floats) -> list[GraphOutput]:
    levels = np.rint(255 * pictures.clip(0, 1)).astype(np.uint8)
    return backend.run(list(levels), [(0, 0, levels.shape[2], levels.shape[1])] * len(levels))
