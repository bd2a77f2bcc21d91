"""Output names that cannot collide, even on a file system that ignores case."""

import hashlib
import itertools
import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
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
        counts = Counter(map(folded, names))
        clashing = [index for index, name in enumerate(names) if counts[folded(name)] > 1]
        if not clashing:
            return names
        # Paths that differ only in case run out of parts together; then the first stays put.
        kept = set()
        for index in clashing:
            if "~" in names[index] and folded(names[index]) not in kept:
                kept.add(folded(names[index]))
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


def folded(name: str) -> str:
    """The form in which two names are equal if any file system would take them to be."""
    return unicodedata.normalize("NFC", name).casefold()


def claim(note: Path, source: Path) -> bool:
    """Marks an output as that of `source`. False if it is already another's."""
    with suppress(FileExistsError), note.open("xb", buffering=0) as file:
        try:
            file.write(path_hash(source).encode())
        except OSError:  # An empty note would keep its own source out.
            file.close()
            note.unlink()
            raise
    return is_owned_by(note, source)


def is_owned_by(note: Path, source: Path) -> bool:
    return os.path.isfile(note) and note.read_bytes() == path_hash(source).encode()


def path_hash(path: Path) -> str:
    """Enough to know a path again, with no name in it."""
    return hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()
