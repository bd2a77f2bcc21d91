"""Reads folders of pictures that each show a polyp, with no label to say where."""

from collections.abc import Sequence
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.lab.datasets.layout import files_under
from polyplens.lab.datasets.samples import Sample
from polyplens.video.pictures import is_picture


def read_unboxed(folders: Sequence[Path]) -> tuple[Sample, ...]:
    samples: list[Sample] = []
    for folder in folders:
        pictures = [path for path in files_under(folder) if is_picture(path)]
        if not pictures:
            raise InputError(
                f"{folder}: {'it has no pictures' if folder.exists() else 'no such folder'}"
            )
        samples += [Sample(path, unboxed=True) for path in pictures]
    return tuple(samples)
