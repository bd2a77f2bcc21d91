"""Output names that cannot collide, even on a file system that ignores case."""

import itertools
import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path


def distinct_names(
    paths: Sequence[Path], is_free: Callable[[str, Path], bool] = lambda name, path: True
) -> list[str]:
    """Each path's stem. Names that collide keep their extension, then their folders."""

    def free_choices(path: Path) -> Iterator[str]:
        return (name for name in _choices(path) if is_free(name, path))

    choices = [free_choices(path) for path in paths]
    names = [next(each) for each in choices]
    while True:
        counts = Counter(map(_folded, names))
        clashing = [index for index, name in enumerate(names) if counts[_folded(name)] > 1]
        if not clashing:
            return names
        # Paths that differ only in case run out of parts together; then the first stays put.
        kept = set()
        for index in clashing:
            if "~" in names[index] and _folded(names[index]) not in kept:
                kept.add(_folded(names[index]))
            else:
                names[index] = next(choices[index])


def _choices(path: Path) -> Iterator[str]:
    name = path.name or "root"
    if not os.path.isdir(path) and path.stem.strip(". ") and path.stem != name:
        yield path.stem
    yield name
    for folder in path.parents[:3]:
        if folder.name:
            name = f"{folder.name}_{name}"
            yield name
    yield from (f"{path.name}~{number}" for number in itertools.count(1))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
