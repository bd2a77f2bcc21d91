"""Reads folders of labelled pictures, and reports every bad label before any work starts."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from polyplens.base.errors import InputError, refuse
from polyplens.base.results import Pixels, as_box
from polyplens.lab.datasets.class_names import class_names_among, polyps_among
from polyplens.lab.datasets.formats import read_own_labels
from polyplens.lab.datasets.labels import LabelledObject, require_size
from polyplens.lab.datasets.layout import LabelFiles, Layout, entries_of, find_layout, folders_above
from polyplens.lab.datasets.masks import Legend, MaskColours, legend_of, survey_mask
from polyplens.lab.datasets.samples import POLYP, Sample, outline_boxes
from polyplens.lab.datasets.unlabelled import missing_labels, untested_pictures
from polyplens.video.pictures import read_picture

_POLYP_NAME = "polyp"
_Result = TypeVar("_Result")


class _Read(NamedTuple):
    """What one picture's files hold: the objects of each, and its mask's colours."""

    readings: list[list[LabelledObject]]
    mask: Path | None = None
    colours: MaskColours | None = None


class _Labels(NamedTuple):
    """One picture's objects, with every polyp called so, and the polyps' outline."""

    objects: list[LabelledObject]
    read_outline: Callable[[], Pixels] | None


@dataclass(frozen=True)
class Dataset:
    """Labelled pictures.

    `unlabelled` counts those that are taken as polyp-free for having no label file. `left_out`
    counts those of a test folder that has no labels, which are not among the samples.
    """

    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
    unlabelled: int = 0
    left_out: int = 0

    def summary(self) -> str:
        polyps = [sample for sample in self.samples if sample.has_polyp]
        outlined = sum(sample.read_outline is not None for sample in polyps)
        assumed = f", {self.unlabelled} for having no label file" if self.unlabelled else ""
        left_out = f"; {self.left_out} unlabelled test pictures are left out" * bool(self.left_out)
        return (
            f"{len(self.samples)} pictures ({outlined} with outlines, {len(polyps) - outlined} "
            f"with boxes, {len(self.samples) - len(polyps)} polyp-free{assumed}) "
            f"of {', '.join(self.classes)}{left_out}"
        )


def read_dataset(folders: Sequence[Path], polyp_classes: Collection[str] = ()) -> Dataset:
    """The pictures under the folders, in any mix of formats.

    `polyp_classes` are further names, class numbers or mask colours that mark polyps.
    """
    chosen = {name.strip().casefold() for name in polyp_classes}
    faults: list[str] = []
    labels: dict[Path, _Labels] = {}
    unlabelled = left_out = 0
    with ThreadPoolExecutor() as pool:
        for root in folders:
            layout = find_layout(root)
            for path in untested_pictures(layout, root):
                del layout.pictures[path]
                left_out += 1
            if not layout.pictures:
                cause = "it has no pictures" if root.exists() else "no such folder"
                faults.append(f"{root}: {cause}")
            # One unreadable COCO file would leave every picture without a label.
            faults += layout.faults or missing_labels(layout, root)
            unlabelled += sum(not files for files in layout.pictures.values())
            labels |= _read_folder(root, layout, chosen, pool, faults)
    refuse(faults)
    others = {each.name for objects, _ in labels.values() for each in objects} - {_POLYP_NAME}
    index_of = {_POLYP_NAME: POLYP} | {name: index for index, name in enumerate(sorted(others), 1)}
    samples = tuple(
        Sample(
            path,
            np.array([each.box for each in objects], np.float32).reshape(-1, 4),
            np.array([index_of[each.name] for each in objects], np.int64),
            read_outline,
        )
        for path, (objects, read_outline) in labels.items()
    )
    return Dataset(tuple(index_of), samples, unlabelled, left_out)


def _read_folder(
    root: Path, layout: Layout, chosen: Collection[str], pool: Executor, faults: list[str]
) -> dict[Path, _Labels]:
    def for_each(
        paths: Collection[Path], work: Callable[[Path], _Result]
    ) -> Iterator[tuple[Path, _Result]]:
        for path, job in [(path, pool.submit(work, path)) for path in paths]:
            try:
                yield path, job.result()
            except InputError as error:
                faults.extend(error.args)

    names_in = cache(lambda folder: class_names_among(entries_of(folder)))

    def class_names(label: Path, picture: Path) -> list[str] | None:
        """From the nearest folder that names the classes."""
        around = (*label.parents, *picture.parents)
        inside = sorted(
            (each for each in around if each.is_relative_to(root) or each == label.parent),
            key=lambda each: each in picture.parents,
        )
        outside = (each for each in label.parents if each.is_relative_to(layout.top))
        return next(filter(None, map(names_in, (*inside, *outside, *folders_above(root)))), None)

    pictures = layout.pictures
    read = dict(for_each(pictures, lambda path: _read_files(path, pictures[path], class_names)))
    names = {each.name for found in read.values() for objects in found.readings for each in objects}
    try:
        legends = _legends(read.values(), layout, chosen)
        polyps = polyps_among(names, chosen, root)
    except InputError as error:
        faults += error.args
        return {}
    return {} if faults else dict(for_each(read, lambda path: _labels(read[path], polyps, legends)))


def _read_files(
    path: Path, files: LabelFiles, class_names: Callable[[Path, Path], list[str] | None]
) -> _Read:
    height, width = read_picture(path).shape[:2]
    size = (width, height)
    readings = [catalogue.objects(index, size) for catalogue, index in files.entries]
    readings += [read_own_labels(own, size, partial(class_names, own, path)) for own in files.own]
    readings = [[replace(each, name=each.name.casefold()) for each in found] for found in readings]
    if not files.masks:
        return _Read(readings)
    if len(files.masks) > 1:
        raise InputError(f"{path}: it has two masks, {files.masks[0]} and {files.masks[1]}")
    colours = survey_mask(files.masks[0])
    try:
        require_size(colours.size, size)
    except ValueError as error:
        raise InputError(f"{files.masks[0]}: {error}") from error
    return _Read(readings, files.masks[0], colours)


def _legends(
    read: Collection[_Read], layout: Layout, chosen: Collection[str]
) -> dict[Path, Legend]:
    """Each mask's legend. The masks under one label folder share theirs."""
    sets: dict[Path, dict[Path, MaskColours]] = defaultdict(dict)
    for _, mask, colours in read:
        if mask and colours:
            sets[layout.label_folder(mask)][mask] = colours
    legends: dict[Path, Legend] = {}
    for surveys in sets.values():
        legends |= dict.fromkeys(surveys, legend_of(surveys, chosen))
    return legends


def _labels(read: _Read, polyp_names: Collection[str], legends: dict[Path, Legend]) -> _Labels:
    def fullness(objects: list[LabelledObject]) -> tuple[int, int, int]:
        polyp_count = sum(each.name in polyp_names for each in objects)
        return polyp_count, len(objects), sum(bool(each.draw) for each in objects)

    # One picture's labels saved in two formats are the same objects; the fuller one is used.
    objects = [
        replace(each, name=_POLYP_NAME) if each.name in polyp_names else each
        for each in max(read.readings, key=fullness, default=[])
    ]
    if read.mask:  # The mask says where the polyps are; a label file beside it adds other classes.
        read_outline = partial(legends[read.mask].read, read.mask)
        boxes = outline_boxes(read_outline())
        if outlined := [LabelledObject(_POLYP_NAME, as_box(box)) for box in boxes]:
            return _Labels(outlined + [o for o in objects if o.name != _POLYP_NAME], read_outline)
    drawings = [each.draw for each in objects if each.name == _POLYP_NAME]
    if drawings and all(drawings):
        return _Labels(objects, partial(_union, list(filter(None, drawings))))
    return _Labels(objects, None)


def _union(drawings: Sequence[Callable[[], Pixels]]) -> Pixels:
    return np.asarray(np.bitwise_or.reduce([draw() for draw in drawings]))
