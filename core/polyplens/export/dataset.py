"""Reviewed frames as a COCO data set for `polyplens train`, from one case or many."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2

from polyplens import DISCLAIMER
from polyplens.base.errors import InputError
from polyplens.base.files import atomic_folder, write_json
from polyplens.base.threads import Progress, part_of
from polyplens.case.opening import case_folder_of
from polyplens.export.case_split import (
    TRAINING,
    VALIDATION,
    case_key,
    picture_name,
    validation_cases,
)
from polyplens.export.exporter import Exporter
from polyplens.export.training_frames import LabelledBox, training_frames

_DESCRIPTION = "Boxes are model-labelled within confirmed findings, unless box_from says otherwise."


@dataclass(frozen=True)
class _Saved:
    """A picture that has been written. Cases with one ID are one `patient`."""

    name: str
    size: tuple[int, int]
    boxes: list[LabelledBox]
    patient: str


def write_dataset(exporters: Sequence[Exporter], folder: Path, progress: Progress) -> str:
    """Writes the frames in which everything was decided, and says in a sentence what they are.

    Several cases are split into `train` and `val`, with those of one ID on the same side.
    """
    keys = [case_key(case_folder_of(each.clip).name) for each in exporters]
    ids = [each.case.case_id.strip().casefold() for each in exporters]
    patients = dict(sorted(zip(ids, keys, strict=True), reverse=True))
    cases: list[list[_Saved]] = []
    with atomic_folder(folder) as temporary:
        (images := temporary / "images").mkdir()
        for place, (exporter, key, name) in enumerate(zip(exporters, keys, ids, strict=True)):
            part = part_of(progress, place / len(keys), (place + 1) / len(keys))
            if saved := _save_pictures(
                exporter, images, key, patients[name] if name else key, part
            ):
                cases.append(saved)
        if not cases:
            raise InputError(
                "no frame is fully reviewed; confirm a finding, "
                "or reject one and mark its frames polyp-free"
            )
        if len(exporters) == 1:
            _write_labels(temporary, cases)
            return f"{_counted(cases)}."
        training, validation = _split(cases)
        for name, side in ((TRAINING, training), (VALIDATION, validation)):
            if side:
                _move(side, images, temporary / name / "images")
                _write_labels(temporary / name, side)
        images.rmdir()
    unused = len(exporters) - len(cases)
    return (
        f"Training: {_counted(training)}. Validation: {_counted(validation)}."
        + f" Left out, with no reviewed frame: {_plural(unused, 'case')}." * bool(unused)
    )


def _save_pictures(
    exporter: Exporter, images: Path, key: str, patient: str, progress: Progress
) -> list[_Saved]:
    saved: list[_Saved] = []
    for picture, boxes in training_frames(exporter, progress):
        name = picture_name(key, len(saved) + 1)
        encoded = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 95])[1]
        (images / name).write_bytes(encoded.tobytes())
        saved.append(_Saved(name, (picture.shape[1], picture.shape[0]), boxes, patient))
    return saved


def _split(cases: list[list[_Saved]]) -> tuple[list[list[_Saved]], list[list[_Saved]]]:
    with_polyps = {each.patient for case in cases for each in case if each.boxes}
    chosen = validation_cases({case[0].patient: case[0].patient in with_polyps for case in cases})
    return (
        [case for case in cases if case[0].patient not in chosen],
        [case for case in cases if case[0].patient in chosen],
    )


def _move(cases: list[list[_Saved]], source: Path, target: Path) -> None:
    target.mkdir(parents=True)
    for name in (each.name for case in cases for each in case):
        (source / name).rename(target / name)


def _write_labels(folder: Path, cases: list[list[_Saved]]) -> None:
    pictures = list(enumerate((each for case in cases for each in case), 1))
    boxes = ((number, box) for number, each in pictures for box in each.boxes)
    images = [
        {"id": number, "file_name": f"images/{each.name}"}
        | dict(zip(("width", "height"), each.size, strict=True))
        for number, each in pictures
    ]
    annotations = [
        {
            "id": number,
            "image_id": image_number,
            "category_id": 1,
            "bbox": [round(each, 1) for each in (x0, y0, x1 - x0, y1 - y0)],
            "area": round((x1 - x0) * (y1 - y0), 1),
            "iscrowd": 0,
            "box_from": origin,
        }
        for number, (image_number, ((x0, y0, x1, y1), origin)) in enumerate(boxes, 1)
    ]
    write_json(
        folder / "annotations.json",
        {
            "info": {"description": f"{_DESCRIPTION} {DISCLAIMER}"},
            "categories": [{"id": 1, "name": "polyp"}],
            "images": images,
            "annotations": annotations,
        },
    )


def _counted(cases: list[list[_Saved]]) -> str:
    if not cases:
        return "none, as too few patients have reviewed frames"
    return f"{_plural(sum(map(len, cases)), 'picture')} from {_plural(len(cases), 'case')}"


def _plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)
