"""Keeps validation pictures apart from training pictures."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

from polyplens.base.errors import InputError
from polyplens.export.case_split import VALIDATION, case_of, validation_cases
from polyplens.lab.datasets.folders import Dataset
from polyplens.lab.datasets.samples import Sample

Item = TypeVar("Item")


def training_and_validation(
    dataset: Dataset, held_out: Dataset | None
) -> tuple[Dataset, tuple[Sample, ...]]:
    """The pictures to train on and to validate on.

    Without `held_out`, whole cases are kept back, or else the last tenth of each folder.
    """
    validation = held_out.samples if held_out is not None else _kept_back(dataset.samples)
    kept_back = {sample.path.resolve() for sample in validation}
    training = tuple(each for each in dataset.samples if each.path.resolve() not in kept_back)
    if not any(sample.has_polyp for sample in training):
        raise InputError(
            "no picture with a polyp is left to train on, apart from the validation set"
        )
    return replace(dataset, samples=training), validation


def _kept_back(samples: Sequence[Sample]) -> tuple[Sample, ...]:
    has_polyp: dict[str, bool] = {}
    stated = set()
    for sample in samples:
        if key := case_of(sample.path):
            has_polyp[key] = has_polyp.get(key, False) or sample.has_polyp
            if sample.path.parent.parent.name == VALIDATION:
                stated.add(key)
    cases = stated if stated and stated != has_polyp.keys() else validation_cases(has_polyp)
    others = [each for each in samples if not case_of(each.path)]
    whole = tuple(each for each in samples if case_of(each.path) in cases)
    # One case alone can only be split within itself, which `shared_case_warning` then says.
    return whole + last_tenth(others, _folder) or last_tenth(samples, _folder)


def _folder(sample: Sample) -> Path:
    return sample.path.parent


def shared_case_warning(training: Iterable[Sample], validation: Sequence[Sample]) -> str | None:
    """Says so if validation has pictures from a case that is also trained on."""
    trained = {case_of(each.path) for each in training}
    shared = [key for each in validation if (key := case_of(each.path)) and key in trained]
    if not shared:
        return None
    cases = "1 case" if (count := len(set(shared))) == 1 else f"{count} cases"
    return (
        f"validation shares {cases} with training ({len(shared)} of its {len(validation)} "
        f"pictures, such as case-{shared[0]}-*), so its figures will be too good; "
        "validate on other cases"
    )


def last_tenth(items: Iterable[Item], group_of: Callable[[Item], Any]) -> tuple[Item, ...]:
    """The end of each group. It is no random pick, because neighbours often show one polyp."""
    groups = [list(group) for _, group in groupby(sorted(items, key=group_of), group_of)]
    return tuple(each for group in groups for each in group[len(group) - len(group) // 10 :])
