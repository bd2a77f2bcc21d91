"""Keeps validation pictures apart from training pictures."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any, TypeVar

from polyplens.base.errors import InputError
from polyplens.lab.datasets.folders import Dataset
from polyplens.lab.datasets.samples import Sample

Item = TypeVar("Item")


def training_and_validation(
    dataset: Dataset, held_out: Dataset | None
) -> tuple[Dataset, tuple[Sample, ...]]:
    """The pictures to train on and to validate on.

    Without `held_out`, the last tenth of each folder is kept back.
    """
    if held_out is not None:
        validation = held_out.samples
    else:
        validation = last_tenth(dataset.samples, lambda sample: sample.path.parent)
    kept_back = {sample.path.resolve() for sample in validation}
    training = tuple(each for each in dataset.samples if each.path.resolve() not in kept_back)
    if not any(sample.has_polyp for sample in training):
        raise InputError(
            "no picture with a polyp is left to train on, apart from the validation set"
        )
    return replace(dataset, samples=training), validation


def last_tenth(items: Iterable[Item], group_of: Callable[[Item], Any]) -> tuple[Item, ...]:
    """The end of each group. It is no random pick, because neighbours often show one polyp."""
    groups = [list(group) for _, group in groupby(sorted(items, key=group_of), group_of)]
    return tuple(each for group in groups for each in group[len(group) - len(group) // 10 :])
