"""LabelMe JSON labels: one file of shapes for each picture."""

import base64
import io
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from polyplens.base.errors import InputError
from polyplens.lab.datasets.documents import read_json
from polyplens.lab.datasets.labels import (
    LabelledObject,
    Size,
    checked_box,
    ellipse_points,
    number,
    patch_object,
    polygon_object,
    require_size,
)


def is_labelme(content: Any) -> bool:
    return isinstance(content, dict) and isinstance(content.get("shapes"), list)


def read_labelme(path: Path, size: Size) -> list[LabelledObject]:
    content, objects, faults = read_json(path), [], []
    try:
        width, height = (number(content.get(side) or 0) for side in ("imageWidth", "imageHeight"))
        require_size((width, height), size)
    except ValueError as error:
        faults.append(f"{path}: {error}")
    for index, shape in enumerate(content["shapes"]):
        try:
            objects.append(_object(shape, size))
        except (KeyError, TypeError, ValueError, OSError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            faults.append(f"{path}: shapes[{index}]: {cause}")
    flags = content.get("flags")
    if not content["shapes"] and isinstance(flags, dict) and flags.get("polyp"):
        faults.append(f"{path}: it is flagged as showing a polyp, but no shape says where")
    if faults:
        raise InputError(*faults)
    return objects


def _object(shape: dict[str, Any], size: Size) -> LabelledObject:
    if not (name := str(shape["label"] or "").strip()):
        raise ValueError("it has no label")
    kind = str(shape.get("shape_type") or "polygon").strip().lower()
    points = np.array([[number(x), number(y)] for x, y in shape["points"]]).reshape(-1, 2)
    if kind == "rectangle" and len(points) >= 2:  # Its corners are in the order of drawing.
        return LabelledObject(name, checked_box([*points.min(0), *points.max(0)], size))
    if kind in ("polygon", "rotation", "oriented_rectangle"):
        return polygon_object(name, points, size)
    if kind == "circle" and len(points) == 2:
        radius = float(np.linalg.norm(points[1] - points[0]))
        return polygon_object(name, ellipse_points(points[0], (radius, radius)).clip(0, size), size)
    if kind == "mask" and len(points):
        with Image.open(io.BytesIO(base64.b64decode(shape["mask"])), formats=["PNG"]) as patch:
            if patch.width > size[0] + 1 or patch.height > size[1] + 1:
                raise ValueError("its mask is larger than the picture")
            return patch_object(name, np.asarray(patch.convert("L")) > 0, points[0], size)
    raise ValueError(f"a {kind} of {len(points)} points encloses nothing; draw a box or an outline")
