"""Finds the pictures under a folder, and the label files that belong to each."""

import os
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from polyplens.base.errors import InputError
from polyplens.lab.datasets.coco import CocoFile
from polyplens.video.pictures import is_picture

_PICTURE_FOLDERS = ("images", "jpegimages")
_MASK_FOLDERS = ("masks",)
_LABEL_FOLDERS = ("labels", "annotations")


@dataclass
class LabelFiles:
    masks: list[Path] = field(default_factory=list)
    boxes: list[Path] = field(default_factory=list)  # YOLO text or VOC XML.
    coco: list[tuple[CocoFile, int]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.masks or self.boxes or self.coco)


def find_labelled_pictures(root: Path, faults: list[str]) -> dict[Path, LabelFiles]:
    """A label lies beside its picture, or under `masks`, `labels` or `annotations` for `images`."""
    files = files_under(root)
    pictures = {
        path: LabelFiles()
        for path in files
        if is_picture(path) and not _lies_in(path, root, _MASK_FOLDERS)
    }
    by_key: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    by_name: dict[str, list[Path]] = defaultdict(list)
    for path in pictures:
        for name in (path.stem, path.name):  # Some tools keep the extension: a.jpg.txt.
            by_key[_key(path, root, name)].append(path)
        by_name[path.name.casefold()].append(path)

    for path in files:
        suffix = path.suffix.lower()
        if suffix == ".json":
            _attach_coco(path, pictures, by_name, faults)
        elif path not in pictures and (is_picture(path) or suffix in (".txt", ".xml")):
            stems = (path.stem, path.stem.removesuffix("_mask"))
            owners = next(filter(None, (by_key.get(_key(path, root, each)) for each in stems)), [])
            if len(owners) > 1:
                faults.append(f"{path}: it could belong to {owners[0].name} or {owners[1].name}")
            elif owners:
                labels = pictures[owners[0]]
                (labels.masks if is_picture(path) else labels.boxes).append(path)
            elif _lies_in(path, root, _MASK_FOLDERS + _LABEL_FOLDERS) and not _is_notes(path):
                faults.append(f"{path}: there is no picture of this name")
    return pictures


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


def _lies_in(path: Path, root: Path, folders: tuple[str, ...]) -> bool:
    return any(part.casefold() in folders for part in path.parent.relative_to(root).parts)


def _is_notes(path: Path) -> bool:
    return path.stem.casefold() in ("classes", "readme", "license", "licence")


def _key(path: Path, root: Path, name: str) -> tuple[str, ...]:
    """The same for a picture and its label, whichever of the parallel folders each is in."""
    parts = (part.casefold() for part in path.parent.relative_to(root).parts)
    parallel = _PICTURE_FOLDERS + _MASK_FOLDERS + _LABEL_FOLDERS
    return (*(part for part in parts if part not in parallel), name.casefold())


def _attach_coco(
    path: Path, pictures: dict[Path, LabelFiles], by_name: dict[str, list[Path]], faults: list[str]
) -> None:
    try:
        coco = CocoFile(path)
    except InputError as error:
        faults += error.args
        return
    for index, file_name in enumerate(coco.file_names):
        # It may be a path on the labeller's computer, with either kind of slash.
        stated = PureWindowsPath(file_name)
        ranks = {
            each: _nearness(each, stated, path) for each in by_name.get(stated.name.casefold(), [])
        }
        best = [each for each, rank in ranks.items() if rank == max(ranks.values())]
        if len(best) == 1:
            pictures[best[0]].coco.append((coco, index))
        else:
            cause = f"{len(best) or 'no'} pictures are named {file_name}"
            faults.append(coco.fault("images", index, cause))


def _nearness(picture: Path, stated: PureWindowsPath, label: Path) -> tuple[int, int, bool]:
    def shared(first: tuple[str, ...], second: tuple[str, ...]) -> int:
        pairs = [a.casefold() == b.casefold() for a, b in zip(first, second, strict=False)]
        return [*pairs, False].index(False)

    return (
        shared(picture.parts, label.parts),
        shared(picture.parts[::-1], stated.parts[::-1]),
        picture.parent.name in label.stem,  # instances_train2017.json is for train2017/.
    )
