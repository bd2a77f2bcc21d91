"""Finds the pictures under a folder, and the label files that belong to each."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath, PureWindowsPath

from polyplens.base.errors import InputError
from polyplens.lab.datasets.class_names import is_name_list
from polyplens.lab.datasets.formats import LABEL_SUFFIXES, labels_one_picture, read_catalogue
from polyplens.lab.datasets.labels import Catalogue
from polyplens.lab.datasets.path_words import (
    Key,
    Role,
    folded,
    folder_role,
    is_part_of_a_set,
    splits_in,
    stem_role,
)
from polyplens.video.pictures import PICTURE_SUFFIXES, is_picture

_MOST_LEVELS_UP = 4


@dataclass
class LabelFiles:
    masks: list[Path] = field(default_factory=list)
    own: list[Path] = field(default_factory=list)  # Files that label this picture alone.
    entries: list[tuple[Catalogue, int]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.masks or self.own or self.entries)


@dataclass
class Layout:
    """A folder's pictures with their labels. `unpaired` files belong to no picture.

    Paths' roles are counted from `top`, which lies above the folder if its labels do.
    """

    top: Path
    pictures: dict[Path, LabelFiles] = field(default_factory=dict)
    unpaired: list[Path] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def folder_role(self, path: Path) -> Role:
        return folder_role(PurePath(os.path.relpath(path.parent, self.top)))

    def label_folder(self, label: Path) -> Path:
        """The outermost folder that is named for labels and holds this one, or else its own."""
        folder = label.parent
        while folder.name and self.folder_role(folder).label_words and folder != self.top:
            folder = folder.parent
        return folder


def find_layout(root: Path) -> Layout:
    """Pairs the files under `root`. If some have no label, the folders beside it are tried too."""
    files = files_under(root)
    layout = _Pairing(root, root, files, []).layout
    if not all(layout.pictures.values()) and (tops := folders_above(root)):
        outside = [path for top in tops for path in _label_files_beside(root, top)]
        if outside:
            return _Pairing(root, tops[-1], files, list(dict.fromkeys(outside))).layout
    return layout


def folders_above(root: Path) -> list[Path]:
    """The folders that may be the top of the data set that `root` is a part of, nearest first."""
    folder = Path(os.path.abspath(root))
    above = folder.parents[:_MOST_LEVELS_UP]
    left = (folder, *above)[: len(above)]
    inner = [count for count, each in enumerate(left, 1) if is_part_of_a_set(each.name)]
    return list(above[: max(inner, default=1)])


def files_under(root: Path) -> list[Path]:
    files, visited = [], set()
    for folder, subfolders, names in os.walk(root, followlinks=True):
        visited.add(os.path.realpath(folder))
        subfolders[:] = [
            name
            for name in subfolders
            if not name.startswith((".", "__MACOSX"))
            and os.path.realpath(Path(folder, name)) not in visited
        ]
        files += [Path(folder, name) for name in names if not name.startswith(".")]
    return sorted(files)


def entries_of(folder: Path) -> list[Path]:
    names = os.listdir(folder) if os.path.isdir(folder) and os.access(folder, os.R_OK) else []
    return sorted(folder / name for name in names if not name.startswith("."))


def _label_files_beside(root: Path, top: Path) -> Iterator[Path]:
    """The files in `top`'s label folders that are parallel to `root`, and its catalogues."""
    inner = Path(os.path.abspath(root)).relative_to(top)
    key, own_splits = folder_role(inner).key, splits_in(str(inner))
    if not is_part_of_a_set(inner.parts[0]):
        return
    pending = [top]
    while pending:
        for path in entries_of(pending.pop()):
            role = folder_role(path.relative_to(top))
            if not os.path.isdir(path):
                if path.suffix.lower() in (".json", ".xml") and splits_in(path.stem) <= own_splits:
                    yield path
            elif role.label_words and path != top / inner.parts[0]:
                if role.key == key:
                    yield from files_under(path)
                elif (
                    role.key == key[: len(role.key)]
                    and len(path.parts) - len(top.parts) <= _MOST_LEVELS_UP
                ):
                    pending.append(path)


class _Pairing:
    def __init__(self, root: Path, top: Path, inside: list[Path], outside: list[Path]) -> None:
        self.layout, self._root, self._outside = Layout(top), root, set(outside)
        self._by_key: dict[Key, list[Path]] = defaultdict(list)
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        self._sort_pictures([path for path in (*inside, *outside) if is_picture(path)])
        for path in (*inside, *outside):
            try:
                if not is_picture(path) and not self._attach(path):
                    self.layout.unpaired.append(path)
            except InputError as error:
                # What lies above the folder may be another program's, in a syntax of its own.
                if path in self._outside and self._role(path).key not in self._by_key:
                    self.layout.unpaired.append(path)
                else:
                    self.layout.faults += error.args

    def _role(self, path: Path) -> Role:
        return self.layout.folder_role(path).joined(stem_role(bare_stem(path)))

    def _sort_pictures(self, paths: list[Path]) -> None:
        """Tells pictures from masks: of those with one key, the plainest is the picture."""
        roles = {path: self._role(path) for path in paths}
        plainest: dict[Key, tuple[int, int]] = {}
        candidates = [p for p in paths if p not in self._outside and not self._under_masks(p)]
        for key, rank in ((roles[path].key, roles[path].rank) for path in candidates):
            plainest[key] = min(plainest.get(key, rank), rank)
        pictures = {path for path in candidates if roles[path].rank == plainest[roles[path].key]}
        # A mask whose picture is missing is no picture itself.
        label_places = {(path.parent, roles[path].rank) for path in paths if path not in pictures}
        for path in candidates:
            if path in pictures and (path.parent, roles[path].rank) not in label_places:
                self.layout.pictures[path] = LabelFiles()
                self._by_key[roles[path].key].append(path)
                self._by_name[folded(path.name)].append(path)
        for path in paths:
            if path in self.layout.pictures:
                continue
            if roles[path].derived_words and not self._under_masks(path):
                continue
            if owner := self._owner(path):
                self.layout.pictures[owner].masks.append(path)
            elif roles[path].key not in self._by_key:
                self.layout.faults.append(f"{path}: there is no picture of this name")

    def _under_masks(self, path: Path) -> bool:
        inner = () if path in self._outside else path.parent.relative_to(self._root).parts
        return "masks" in map(folded, inner)

    def _owner(self, label: Path) -> Path | None:
        """A label's picture: of those with its key, the one it names exactly, or the nearest."""

        def closeness(picture: Path) -> tuple[bool, bool, int]:
            return (
                folded(label.name).startswith(f"{folded(picture.name)}."),
                folded(bare_stem(label)) == folded(bare_stem(picture)),
                _shared(picture.parts, label.parts),
            )

        owners = sorted(self._by_key.get(self._role(label).key, ()), key=closeness, reverse=True)
        if len(owners) > 1 and closeness(owners[0]) == closeness(owners[1]):
            self.layout.faults.append(
                f"{label}: it could belong to {owners[0].name} or {owners[1].name}"
            )
            return None
        return next(iter(owners), None)

    def _attach(self, path: Path) -> bool:
        """Gives a label file to its pictures, and says whether the file is accounted for."""
        if path.suffix.lower() not in LABEL_SUFFIXES:
            return False
        has_owner = self._role(path).key in self._by_key
        if is_name_list(path):
            return True
        if has_owner and labels_one_picture(path):
            if owner := self._owner(path):
                self.layout.pictures[owner].own.append(path)
            return True
        if catalogue := read_catalogue(path):
            self._attach_catalogue(catalogue)
        return catalogue is not None

    def _attach_catalogue(self, catalogue: Catalogue) -> None:
        for index, file_name in enumerate(catalogue.file_names):
            # It may be a path on the labeller's computer, with either kind of slash.
            stated = PureWindowsPath(file_name)
            ranks = {
                each: _nearness(each, stated, catalogue.path)
                for each in self._by_name.get(folded(stated.name), [])
            }
            nearest = max(ranks.values(), default=None)
            best = [each for each, rank in ranks.items() if rank == nearest]
            if catalogue.path in self._outside:  # It may list the other parts of the set too.
                best = [each for each in best if _is_in_stated_folder(each, stated)]
                if not best:
                    continue
            if len(best) == 1:
                self.layout.pictures[best[0]].entries.append((catalogue, index))
            else:
                cause = f"{len(best) or 'no'} pictures are named {file_name}"
                self.layout.faults.append(catalogue.entry_fault(index, cause))


def bare_stem(path: Path) -> str:
    """The name without its extensions, of which some tools keep or double one: a.jpg.txt."""
    name = PurePath(path.stem)
    while name.suffix.lower() in PICTURE_SUFFIXES or name.suffix.lower() in LABEL_SUFFIXES:
        name = PurePath(name.stem)
    return name.name


def _shared(first: tuple[str, ...], second: tuple[str, ...]) -> int:
    pairs = [folded(a) == folded(b) for a, b in zip(first, second, strict=False)]
    return [*pairs, False].index(False)


def _nearness(picture: Path, stated: PureWindowsPath, label: Path) -> tuple[int, int, bool]:
    return (
        _shared(picture.parts, label.parts),
        _shared(picture.parts[::-1], stated.parts[::-1]),
        picture.parent.name in label.stem,  # instances_train2017.json is for train2017/.
    )


def _is_in_stated_folder(picture: Path, stated: PureWindowsPath) -> bool:
    return splits_in(stated.parent.name) <= splits_in(os.path.abspath(picture.parent))
