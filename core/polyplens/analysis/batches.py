"""Gathers pictures into batches for the detector, while it works on the batch before."""

from collections.abc import Iterator
from typing import TypeVar

from polyplens.base.errors import InputError
from polyplens.base.prefetch import prefetch
from polyplens.base.results import Pixels

_BATCH_FRAMES = 8
_BATCH_BYTES = 50_000_000

_Extra = TypeVar("_Extra")


def batched_ahead(items: Iterator[tuple[Pixels, _Extra]]) -> Iterator[list[tuple[Pixels, _Extra]]]:
    """Batches of `items`, read on another thread. An InputError comes after the last good one."""
    return prefetch(_batches(items), depth=2)


def _batches(items: Iterator[tuple[Pixels, _Extra]]) -> Iterator[list[tuple[Pixels, _Extra]]]:
    batch: list[tuple[Pixels, _Extra]] = []
    fault = None
    try:
        for item in items:
            batch.append(item)
            if len(batch) == _BATCH_FRAMES or sum(each[0].nbytes for each in batch) > _BATCH_BYTES:
                yield batch
                batch = []
    except InputError as error:
        fault = error
    if batch:
        yield batch
    if fault:
        raise fault
