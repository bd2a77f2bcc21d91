"""Two models' figures on the same data, side by side."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Protocol

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.files import write_atomically
from polyplens.lab.evaluation.metrics import (
    DELTA,
    Estimate,
    bootstrap,
    dices,
    frame_outcomes,
    precision_at_recalls,
)
from polyplens.lab.evaluation.report import FRAME_TITLES
from polyplens.lab.evaluation.scoring import PictureScore
from polyplens.lab.evaluation.tables import cell, row

_PAIRED = (
    "Brackets hold 95% bootstrap intervals over pictures. Both models see the same resamples.\n"
    "* marks a difference whose interval leaves out 0."
)


@dataclass(frozen=True)
class Measure:
    """One model's figure as a function of the pictures chosen, so that it can be resampled.

    A figure of video has no `count`, and is not resampled: neighbouring frames are much alike.
    """

    title: str
    of: Callable[[np.ndarray], float]
    count: int | None = None


class Measured(Protocol):
    """An evaluation of one model, which holds its measures by data set and by name."""

    measures: dict[str, dict[str, Measure]]

    def as_json(self) -> str: ...

    def save(self, out: Path) -> None: ...


def picture_measures(scores: Sequence[PictureScore], threshold: float) -> dict[str, Measure]:
    """A detector's measures on pictures. `threshold` is the one at which it shows a box."""
    outlines = dices(scores)
    measures = {
        "detection_rate": _mean("Detection rate", outlines >= DELTA),
        "dice_all": _mean("Dice, all", outlines),
    }
    for name, outcomes in frame_outcomes(scores, threshold).items():
        measures[name] = _mean(FRAME_TITLES[name], np.array(outcomes))
    return measures | {"ap50": Measure("AP50", precision_at_recalls(scores), len(scores))}


def _mean(title: str, values: np.ndarray) -> Measure:
    return Measure(title, lambda chosen: float(values[chosen].mean()), len(values))


def fixed(title: str, value: float | None) -> Measure:
    """A figure that has no interval."""
    return Measure(title, lambda _: np.nan if value is None else value)


@dataclass(frozen=True)
class Difference:
    """One figure for both models, and the second's less the first's."""

    title: str
    first: Estimate | float | None
    second: Estimate | float | None
    difference: Estimate | float | None

    @classmethod
    def between(cls, first: Measure, second: Measure) -> "Difference":
        def figure(statistic: Callable[[np.ndarray], float]) -> Estimate | float | None:
            if first.count is not None:
                return bootstrap(statistic, first.count)
            return None if np.isnan(value := statistic(np.zeros(0))) else value

        gain = figure(lambda chosen: second.of(chosen) - first.of(chosen))
        return cls(first.title, figure(first.of), figure(second.of), gain)

    def as_row(self) -> str:
        gain = self.difference
        is_clear = isinstance(gain, Estimate) and not gain.low <= 0 <= gain.high
        cells = (
            f"{each:.4g}" if isinstance(each, int | float) else cell(each)
            for each in (self.first, self.second, gain)
        )
        return row(f"{self.title:<28}", *cells) + " *" * is_clear


class Comparison:
    """Two finished evaluations of the same data sets. `names` are the models'."""

    def __init__(self, first: Measured, second: Measured, names: tuple[str, str]) -> None:
        if any(
            each.keys() != second.measures[name].keys() for name, each in first.measures.items()
        ):
            raise InputError("one classifier gives a picture one class and the other several")
        self._sides, self._names = {"first": first, "second": second}, names
        self._differences = {
            dataset: {
                name: found
                for name, measure in measures.items()
                for found in [Difference.between(measure, second.measures[dataset][name])]
                if found.first is not None or found.second is not None
            }
            for dataset, measures in first.measures.items()
        }

    def as_text(self) -> str:
        parts = ["First:  {}\nSecond: {}".format(*self._names)]
        for dataset, differences in self._differences.items():
            heading = row(" " * 28, "First", "Second", "Second - first")
            parts.append("\n".join([dataset, heading, *(d.as_row() for d in differences.values())]))
        every = (each for found in self._differences.values() for each in found.values())
        if any(isinstance(each.difference, Estimate) for each in every):
            parts.append(_PAIRED)
        return "\n\n".join(parts)

    def as_json(self) -> str:
        datasets = [
            {"dataset": dataset, "figures": {name: asdict(each) for name, each in found.items()}}
            for dataset, found in self._differences.items()
        ]
        models = dict(zip(self._sides, self._names, strict=True))
        return json.dumps({"models": models, "datasets": datasets}, indent=1)

    def save(self, out: Path) -> None:
        """Writes the comparison, and each model's own results in `first` and `second`."""
        write_atomically(out / "comparison.json", self.as_json())
        for name, evaluation in self._sides.items():
            evaluation.save(out / name)
