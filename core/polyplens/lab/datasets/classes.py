"""Pictures with whole-frame labels: a folder for each class, or a CSV table."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError, refuse
from polyplens.base.results import Floats
from polyplens.lab.datasets.class_table import is_class_table, read_class_table
from polyplens.lab.datasets.folders import read_dataset
from polyplens.lab.datasets.layout import files_under
from polyplens.lab.datasets.samples import Sample
from polyplens.lab.datasets.split import last_tenth
from polyplens.models.classifier.description import MOST_CLASSES, NORMAL, POLYPS
from polyplens.video.pictures import is_picture, read_picture

_NOT_CLASSES = {"train", "training", "val", "valid", "validation", "test", "images", "masks"}


@dataclass(frozen=True)
class ClassifiedPictures:
    """`located` holds the pictures that came with a mask, which says where the polyp is."""

    labels: dict[Path, frozenset[str]]
    located: dict[Path, Sample] = field(default_factory=dict)

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(sorted({name for names in self.labels.values() for name in names}))

    @property
    def multi_label(self) -> bool:
        return any(len(names) != 1 for names in self.labels.values())

    def targets(self, classes: Sequence[str], multi_label: bool) -> Floats:
        """(pictures, classes) of 0 and 1, for a model of these classes."""
        if unknown := [name for name in self.classes if name not in classes]:
            raise InputError(
                f"the model has no class {', '.join(unknown)}; its classes are {', '.join(classes)}"
            )
        if self.multi_label and not multi_label:
            path = next(path for path, names in self.labels.items() if len(names) != 1)
            raise InputError(f"{path}: the model takes exactly one class for each picture")
        rows = [[name in names for name in classes] for names in self.labels.values()]
        return np.array(rows, np.float32).reshape(-1, len(classes))

    def summary(self) -> str:
        kind = "any number" if self.multi_label else "one"
        return f"{len(self.labels)} pictures, each with {kind} of {', '.join(self.classes)}"


def read_classified(sources: Sequence[Path], unboxed: Sequence[Sample] = ()) -> ClassifiedPictures:
    """Reads tables, class folders, and sets with masks, whose pictures are polyps or normal.

    It reports every bad label and picture before any work starts.
    """
    faults: list[str] = []
    labels: dict[Path, set[str]] = defaultdict(set)
    masked = [source for source in sources if (source / "masks").is_dir()]
    samples = (*(read_dataset(masked).samples if masked else ()), *unboxed)
    located = {sample.path.resolve(): sample for sample in samples}
    for path, sample in located.items():
        labels[path].add(POLYPS if sample.has_polyp else NORMAL)
    for source in (source for source in sources if source not in masked):
        read = read_class_table if is_class_table(source) else _read_class_folders
        for path, names in read(source, faults):
            labels[path.resolve()].update(map(_class_name, names))
    with ThreadPoolExecutor() as pool:
        faults += filter(None, pool.map(_fault_in, labels))
    refuse(faults)
    return ClassifiedPictures({path: frozenset(names) for path, names in labels.items()}, located)


def split_classified(
    given: ClassifiedPictures, held_out: ClassifiedPictures | None
) -> tuple[ClassifiedPictures, ClassifiedPictures]:
    """Training and validation pictures. Without `held_out`, each class's last tenth validates."""
    if held_out is None:
        kept_back = last_tenth(given.labels, lambda path: sorted(given.labels[path]))
        held_out = replace(given, labels={path: given.labels[path] for path in kept_back})
    rest = {path: names for path, names in given.labels.items() if path not in held_out.labels}
    training = replace(given, labels=rest)
    if not 2 <= len(training.classes) <= MOST_CLASSES:
        raise InputError(
            f"a classifier needs 2 to {MOST_CLASSES} classes, and apart from the validation set "
            f"there are {len(training.classes)}"
        )
    return training, held_out


def _class_name(label: str) -> str:
    # macOS writes an accent in a folder's name as a character of its own.
    return unicodedata.normalize("NFC", " ".join(label.casefold().split()))


def _read_class_folders(root: Path, faults: list[str]) -> list[tuple[Path, list[str]]]:
    pictures = [path for path in files_under(root) if is_picture(path)]
    if not pictures:
        faults.append(f"{root}: {'it has no pictures' if root.exists() else 'no such folder'}")
    faults += [f"{path}: it is in no class's folder" for path in pictures if path.parent == root]
    labelled = [(path, [path.relative_to(root).parts[0]]) for path in pictures]
    if parts := sorted({name for _, (name,) in labelled if name.casefold() in _NOT_CLASSES}):
        faults.append(
            f"{root}: {parts[0]} is not a class; give the folder that has one folder for each class"
        )
    return labelled


def _fault_in(path: Path) -> str | None:
    try:
        read_picture(path)
    except InputError as error:
        return str(error)
    return None
