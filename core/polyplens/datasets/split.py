"""Keeps validation pictures apart from training pictures."""

from dataclasses import replace
from itertools import groupby

from polyplens.datasets.folders import Dataset
from polyplens.datasets.samples import Sample
from polyplens.errors import InputError


def training_and_validation(
    dataset: Dataset, held_out: Dataset | None
) -> tuple[Dataset, tuple[Sample, ...]]:
    """Without `held_out`, the last tenth of each folder is kept back.

    A run of neighbours is taken, not a random pick, because neighbours often show one polyp.
    """
    if held_out is not None:
        validation = held_out.samples
    else:
        by_folder = sorted(dataset.samples, key=lambda sample: sample.path.parent)
        folders = [
            list(group) for _, group in groupby(by_folder, lambda sample: sample.path.parent)
        ]
        validation = tuple(
            each for group in folders for each in group[len(group) - len(group) // 10 :]
        )
    kept_back = {sample.path.resolve() for sample in validation}
    training = tuple(each for each in dataset.samples if each.path.resolve() not in kept_back)
    if not any(sample.has_polyp for sample in training):
        raise InputError(
            "no picture with a polyp is left to train on, apart from the validation set"
        )
    return replace(dataset, samples=training), validation
