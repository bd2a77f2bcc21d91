"""YOLO text labels: a class and a box, or a class and a polygon, on each line."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import yaml

from polyplens.base.errors import InputError
from polyplens.base.files import read_text
from polyplens.base.results import Pixels
from polyplens.lab.datasets.labels import LabelledObject, Size, checked_box, number

UNNAMED = "class "  # Followed by its number.
_MOST_UNNAMED_CLASSES = 1000


def read_class_names(folder: Path) -> list[str] | None:
    """From the folder's classes.txt, *.names or data set YAML, if it has one."""
    files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    for path in files:
        if path.name.lower() == "classes.txt" or path.suffix.lower() == ".names":
            return read_name_list(path)
    for path in files:
        if path.suffix.lower() in (".yaml", ".yml") and (names := read_yaml_names(path)):
            return names
    return None


def read_name_list(path: Path) -> list[str]:
    return [line.strip() for line in read_text(path).splitlines() if line.strip()]


def read_yaml_names(path: Path) -> list[str] | None:
    try:
        content = yaml.load(read_text(path), yaml.BaseLoader)  # Every value stays text.
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    names = content.get("names") if isinstance(content, dict) else None
    if isinstance(names, dict):
        return [str(names.get(str(index), f"{UNNAMED}{index}")) for index in range(len(names))]
    return [str(name) for name in names] if isinstance(names, list) else None


def read_yolo(path: Path, size: Size, names: Sequence[str] | None) -> list[LabelledObject]:
    """With no `names`, class 0 is the polyp."""
    objects, faults = [], []
    for line_number, line in enumerate(read_text(path).splitlines(), 1):
        if fields := line.partition("#")[0].split():
            try:
                objects.append(_object(fields, size, names))
            except ValueError as error:
                faults.append(f"{path}:{line_number}: {error}")
    if faults:
        raise InputError(*faults)
    return objects


def _object(fields: list[str], size: Size, names: Sequence[str] | None) -> LabelledObject:
    if len(fields) < 5 or len(fields) % 2 == 0:
        raise ValueError(
            f"expected 'class x y width height' or a polygon, separated by spaces; "
            f"found {len(fields)} values"
        )
    index, *values = map(number, fields)
    if not index.is_integer() or not 0 <= index < (len(names) if names else _MOST_UNNAMED_CLASSES):
        raise ValueError(f"there is no class {fields[0]}")
    name = names[int(index)] if names else f"{UNNAMED}{index:.0f}" if index else "polyp"
    if max(values) > 1.5:
        raise ValueError("coordinates must be shares of the picture, from 0 to 1, not pixels")
    points = np.reshape(values, (-1, 2)) * size
    if len(points) == 2:
        centre, sides = points
        return LabelledObject(
            name, checked_box([*(centre - sides / 2), *(centre + sides / 2)], size)
        )
    box = checked_box([*points.min(0), *points.max(0)], size)
    return LabelledObject(name, box, partial(_fill_polygon, points, size))


def _fill_polygon(points: np.ndarray, size: Size) -> Pixels:
    mask = np.zeros(size[::-1], np.uint8)
    cv2.fillPoly(mask, [np.rint(16 * (points - 0.5)).astype(np.int32)], 1, shift=4)
    return mask
