"""Decides what a picture with no label is: polyp-free, left out, or a slip to be reported."""

import re
from collections import defaultdict
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.files import read_text
from polyplens.lab.datasets.formats import LABEL_SUFFIXES, looks_like_labels
from polyplens.lab.datasets.layout import Layout, bare_stem
from polyplens.lab.datasets.path_words import Key, folded, splits_in, stem_role, words

_EMPTY_FOLDERS = ("polypfree", "negativeonly", "nopolyp", "nopolyps", "nonpolyp")
_NOTES = ("readme", "license", "licence")
_TABLES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xml", ".txt")
_NAME_IN_TEXT = r"[^\s\"',;/\\<>]+\.[a-z]{3,4}"


def untested_pictures(layout: Layout, root: Path) -> list[Path]:
    """The pictures of a challenge's test folder, which is published with no labels at all."""

    def is_test(path: Path) -> bool:
        return path.is_relative_to(root) and "test" in splits_in(str(path.parent.relative_to(root)))

    tested = [path for path in layout.pictures if is_test(path)]
    has_labels = any(layout.pictures[path] for path in tested) or any(map(is_test, layout.unpaired))
    if has_labels or not any(layout.pictures.values()):
        return []
    return [path for path in tested if not _in_empty_folder(path, root)]


def missing_labels(layout: Layout, root: Path) -> list[str]:
    """The faults among pictures that have no label, and labels that have no picture.

    Tools that save a file for each picture save none for an empty one. That is believed only
    if no other file could be the picture's label.
    """
    labelled_alone = {path.parent for path, files in layout.pictures.items() if files.own}
    labelled_alone -= {path.parent for path, files in layout.pictures.items() if files.masks}
    bare = [path for path, files in layout.pictures.items() if not files]
    bare = [path for path in bare if not _in_empty_folder(path, root)]
    faults = [
        f"{path}: it has no label; if it shows no polyp, put it in a folder named polyp-free, "
        "and if its folder names its class, add --classifier"
        for path in bare
        if path.parent not in labelled_alone
    ]
    assumed_empty = [path for path in bare if path.parent in labelled_alone]
    return _orphans(layout, bare) + _passed_over(layout, assumed_empty) + faults


def _in_empty_folder(path: Path, root: Path) -> bool:
    parts = (root.resolve().name, *path.parent.relative_to(root).parts)
    return any("".join(words(part)) in _EMPTY_FOLDERS for part in parts)


def _orphans(layout: Layout, bare: list[Path]) -> list[str]:
    """Label files with no picture, where labels belong or beside a picture that has none."""
    doubtful = {layout.folder_role(path).key for path in bare}
    in_use = {label.parent for files in layout.pictures.values() for label in files.own}
    label_folders = in_use - {path.parent for path in layout.pictures}
    return [
        f"{path}: there is no picture of this name"
        for path in layout.unpaired
        if path.suffix.lower() in LABEL_SUFFIXES and not folded(path.stem).startswith(_NOTES)
        if path.parent in label_folders or layout.folder_role(path).key in doubtful
        if looks_like_labels(path)
    ]


def _passed_over(layout: Layout, assumed_empty: list[Path]) -> list[str]:
    """Files that are not read, and are named after one of these pictures or name it."""
    by_stem: dict[Key, list[Path]] = defaultdict(list)
    by_last_word: dict[str, list[Path]] = defaultdict(list)
    for path in assumed_empty:
        by_stem[stem_role(bare_stem(path)).key].append(path)
        by_last_word[folded(path.name).split()[-1]].append(path)
    suspects: dict[Path, Path] = {}
    for path in layout.unpaired if assumed_empty else ():
        name, folder = folded(path.name), layout.folder_role(path).key
        starts = [name[: match.start()] for match in re.finditer(r"[\W_]|$", name)]
        named = [
            each for start in starts for each in by_stem.get(stem_role(start).key, ()) if start
        ]
        if path.suffix.lower() not in LABEL_SUFFIXES:  # Those count wherever they have strayed to.
            named = [each for each in named if layout.folder_role(each).key == folder]
        named += [each for word in _names_in(path) for each in by_last_word.get(word, ())]
        suspects |= dict.fromkeys(named, path)
    return [
        f"{picture}: it has no label, but {suspect.name} may be one that is misnamed or in a "
        "format that is not read; if it shows no polyp, give it an empty label file"
        for picture, suspect in sorted(suspects.items())
    ]


def _names_in(path: Path) -> set[str]:
    """The file names in a table. A plain list of names, such as train.txt, labels nothing."""
    if path.suffix.lower() not in _TABLES:
        return set()
    try:
        text = folded(read_text(path))
    except InputError:  # In an older encoding, which leaves plain names as they are.
        text = folded(path.read_text("ascii", "replace"))
    followed = r"(?=[ \t,;]+\S)" if path.suffix.lower() == ".txt" else r"\b"
    return set(re.findall(rf"(?<![^\s\"',;/\\<>]){_NAME_IN_TEXT}{followed}", text))
