"""Reads folders of labelled pictures, and reports every bad label before any work starts."""

import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError, refuse
from polyplens.base.results import Pixels, as_box
from polyplens.lab.datasets.labels import LabelledObject, require_size
from polyplens.lab.datasets.layout import LabelFiles, find_labelled_pictures
from polyplens.lab.datasets.samples import POLYP, Sample, outline_boxes
from polyplens.lab.datasets.voc import read_voc
from polyplens.lab.datasets.yolo import UNNAMED, read_class_names, read_yaml_names, read_yolo
from polyplens.video.pictures import read_mask, read_picture

_POLYP_NAMES = ("polyp", "polyps")
_EMPTY_FOLDERS = ("polyp-free", "polyp_free")
_FROM_MASK = "\0mask"  # A class name that no label file uses.

_Labels = tuple[list[LabelledObject], Path | None]  # The objects in label files, and the mask.


@dataclass(frozen=True)
class Dataset:
    """`unlabelled` counts the pictures that are taken as polyp-free for having no label file."""

    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
    unlabelled: int = 0

    def summary(self) -> str:
        polyps = [sample for sample in self.samples if sample.has_polyp]
        outlined = sum(sample.read_outline is not None for sample in polyps)
        assumed = f", {self.unlabelled} for having no label file" if self.unlabelled else ""
        return (
            f"{len(self.samples)} pictures ({outlined} with outlines, {len(polyps) - outlined} "
            f"with boxes, {len(self.samples) - len(polyps)} polyp-free{assumed}) "
            f"of {', '.join(self.classes)}"
        )


def read_dataset(folders: Sequence[Path], polyp_classes: Collection[str] = ()) -> Dataset:
    """Masks, YOLO text, COCO JSON and Pascal VOC, mixed. `polyp_classes` also count as polyps."""
    faults: list[str] = []
    jobs: dict[Path, Future[_Labels]] = {}
    unlabelled = 0
    with ThreadPoolExecutor() as pool:
        for root in folders:
            pictures = find_labelled_pictures(root, faults)
            if not pictures:
                faults.append(
                    f"{root}: {'it has no pictures' if root.exists() else 'no such folder'}"
                )
            if not faults:  # One unreadable COCO file would leave every picture without a label.
                faults += _missing_labels(pictures, root)
            unlabelled += sum(not files for files in pictures.values())
            names_for = cache(partial(_class_names, root))
            jobs |= {
                path: pool.submit(_read_labels, path, files, names_for)
                for path, files in pictures.items()
            }
    labels = {}
    for path, job in jobs.items():
        try:
            labels[path] = job.result()
        except InputError as error:
            faults += error.args
    refuse(faults)
    classes, index_of = _number_classes(list(labels.values()), polyp_classes)
    samples = tuple(_sample(path, *found, index_of) for path, found in labels.items())
    return Dataset(classes, samples, unlabelled)


def _missing_labels(pictures: dict[Path, LabelFiles], root: Path) -> list[str]:
    """YOLO and VOC tools save no file for an empty frame. Anywhere else, no label is a slip."""
    boxed = {path.parent for path, files in pictures.items() if files.boxes}
    return [
        f"{path}: it has no label; if it shows no polyp, put it in a folder named polyp-free, "
        "and if its folder names its class, add --classifier"
        for path, files in pictures.items()
        if not files
        and path.parent not in boxed
        and not any(
            part.casefold() in _EMPTY_FOLDERS
            for part in (root.resolve().name, *path.relative_to(root).parts)
        )
    ]


def _class_names(root: Path, folder: Path) -> list[str] | None:
    for each in (folder, *folder.parents):
        if each.is_relative_to(root) and (names := read_class_names(each)):
            return names
    # Exports keep data.yaml one level above their train and valid folders.
    above = Path(os.path.abspath(root)).parent / "data.yaml"
    return read_yaml_names(above) if above.is_file() else None


def _read_labels(
    path: Path, files: LabelFiles, names_for: Callable[[Path], list[str] | None]
) -> _Labels:
    height, width = read_picture(path).shape[:2]
    size = (width, height)
    readings = [coco.objects(index, size) for coco, index in files.coco]
    for label in files.boxes:
        is_voc = label.suffix.lower() == ".xml"
        readings.append(
            read_voc(label, size) if is_voc else read_yolo(label, size, names_for(label.parent))
        )
    # One picture's labels saved in two formats are the same objects; the fuller one is used.
    objects = max(
        readings, key=lambda found: (len(found), sum(bool(o.draw) for o in found)), default=[]
    )
    if not files.masks:
        return objects, None
    if len(files.masks) > 1:
        raise InputError(
            f"{path}: it has two masks, {files.masks[0].name} and {files.masks[1].name}"
        )
    mask = read_mask(files.masks[0])
    try:
        require_size((mask.shape[1], mask.shape[0]), size)
    except ValueError as error:
        raise InputError(f"{files.masks[0]}: {error}") from error
    outlined = [LabelledObject(_FROM_MASK, as_box(box)) for box in outline_boxes(mask)]
    return [*outlined, *objects], files.masks[0] if outlined else None


def _number_classes(
    labels: Sequence[_Labels], polyp_classes: Collection[str]
) -> tuple[tuple[str, ...], dict[str, int]]:
    names = {each.name.casefold() for objects, _ in labels for each in objects} - {_FROM_MASK}
    polyps = {*_POLYP_NAMES, *(name.casefold() for name in polyp_classes)}
    named = {name for name in names if not name.startswith(UNNAMED)}
    if named and not named & polyps and "polyp" not in polyp_classes:
        raise InputError(
            f"none of the classes ({', '.join(sorted(names))}) is called polyp; "
            "say which are polyps with --polyp-class NAME, or --polyp-class polyp if none is"
        )
    others = sorted(names - polyps)
    index_of = dict.fromkeys((*polyps, _FROM_MASK), POLYP) | {n: i for i, n in enumerate(others, 1)}
    return ("polyp", *others), index_of


def _sample(
    path: Path, objects: list[LabelledObject], mask: Path | None, index_of: dict[str, int]
) -> Sample:
    polyps = [each for each in objects if index_of[each.name.casefold()] == POLYP]
    read_outline: Callable[[], Pixels] | None = None
    if mask:  # The mask says where the polyps are; a label file beside it adds the other classes.
        objects = [each for each in objects if each.name == _FROM_MASK or each not in polyps]
        read_outline = partial(read_mask, mask)
    elif polyps and all(each.draw for each in polyps):
        read_outline = partial(_union, [each.draw for each in polyps if each.draw])
    boxes = np.array([each.box for each in objects], np.float32).reshape(-1, 4)
    classes = np.array([index_of[each.name.casefold()] for each in objects], np.int64)
    return Sample(path, boxes, classes, read_outline)


def _union(drawings: Sequence[Callable[[], Pixels]]) -> Pixels:
    return np.asarray(np.bitwise_or.reduce([draw() for draw in drawings]))
