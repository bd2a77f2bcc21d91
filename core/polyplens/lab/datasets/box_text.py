"""Labels in plain text, an object on each line: YOLO's, or corners in pixels."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.files import read_text
from polyplens.lab.datasets.labels import (
    UNNAMED,
    LabelledObject,
    Size,
    checked_box,
    number,
    polygon_object,
)

_MOST_UNNAMED_CLASSES = 1000
_LARGEST_SHARE = 1.5
_NUMBER = re.compile(r"[-+]?[\d.,]+(e[-+]?\d+)?", re.IGNORECASE)


def is_box_text(path: Path) -> bool:
    """Whether a text file has a line that ends in the four numbers of a box."""
    ends = (fields[-4:] for _, fields in _lines(path) if len(fields) >= 4)
    return any(all(map(_NUMBER.fullmatch, end)) for end in ends)


def read_box_text(path: Path, size: Size, names: Sequence[str] | None) -> list[LabelledObject]:
    """The objects in the file. `names` are those of YOLO's class numbers, if they are known."""
    lines, objects, faults = _lines(path), [], []
    # LDPolypVideo gives the number of polyps, and then each one's corners.
    counted = bool(lines) and len(lines[0][1]) == 1 and lines[0][1][0].isdecimal()
    if counted and int((first := lines.pop(0))[1][0]) != len(lines):
        faults.append(f"{path}:{first[0]}: it counts {first[1][0]} boxes, and {len(lines)} follow")
    for line_number, fields in lines:
        try:
            if counted and len(fields) == 4:
                objects.append(_pixel_box("polyp", fields, size))
            elif len(fields) == 5 and fields[0][0].isalpha():
                objects.append(_pixel_box(fields[0], fields[1:], size))
            else:
                objects.append(_yolo_object(fields, size, names))
        except ValueError as error:
            faults.append(f"{path}:{line_number}: {error}")
    if faults:
        raise InputError(*faults)
    return objects


def _lines(path: Path) -> list[tuple[int, list[str]]]:
    lines = (line.partition("#")[0].split() for line in read_text(path).splitlines())
    return [(line_number, fields) for line_number, fields in enumerate(lines, 1) if fields]


def _pixel_box(name: str, fields: list[str], size: Size) -> LabelledObject:
    corners = [number(each) for each in fields]
    if max(corners) <= _LARGEST_SHARE:
        raise ValueError("expected corners in pixels, or YOLO's class number before these shares")
    return LabelledObject(name, checked_box(corners, size))


def _yolo_object(fields: list[str], size: Size, names: Sequence[str] | None) -> LabelledObject:
    if len(fields) < 5 or len(fields) % 2 == 0:
        raise ValueError(
            f"expected 'class x y width height' or a polygon, separated by spaces; "
            f"found {len(fields)} values"
        )
    index, *values = map(number, fields)
    if not index.is_integer() or not 0 <= index < (len(names) if names else _MOST_UNNAMED_CLASSES):
        raise ValueError(f"there is no class {fields[0]}")
    name = names[int(index)] if names else f"{UNNAMED}{int(index)}"
    if max(values) > _LARGEST_SHARE:
        raise ValueError("coordinates must be shares of the picture, from 0 to 1, not pixels")
    points = np.reshape(values, (-1, 2)) * size
    if len(points) > 2:
        return polygon_object(name, points, size)
    centre, sides = points
    return LabelledObject(name, checked_box([*(centre - sides / 2), *(centre + sides / 2)], size))
