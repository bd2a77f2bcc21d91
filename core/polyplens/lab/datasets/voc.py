"""Pascal VOC labels, and LabelMe's XML, which adds polygons: one file for each picture."""

from pathlib import Path

import numpy as np
from lxml import etree

from polyplens.base.errors import InputError
from polyplens.lab.datasets.documents import read_xml, tag_of
from polyplens.lab.datasets.labels import (
    LabelledObject,
    Size,
    checked_box,
    number,
    polygon_object,
    require_size,
)


def read_voc(path: Path, size: Size) -> list[LabelledObject]:
    root = read_xml(path)
    objects, faults = [], []
    if tag_of(root) != "annotation":
        faults.append(f"{path}:{root.sourceline}: not a Pascal VOC <annotation>")
    for element in (*root.iterfind("{*}size"), *root.iter("{*}object", "{*}Object")):
        try:
            if tag_of(element) == "size":
                width, height = (element.findtext(f"{{*}}{side}") for side in ("width", "height"))
                require_size((number(width or 0), number(height or 0)), size)
            elif (element.findtext("{*}deleted") or "").strip() != "1":
                objects.append(_object(element, size))
        except ValueError as error:
            faults.append(f"{path}:{element.sourceline}: {error}")
    faults += [
        f"{path}:{box.sourceline}: the <bndbox> is in no <object>"
        for box in root.iter("{*}bndbox")
        if not any(tag_of(each).lower() == "object" for each in box.iterancestors())
    ]
    if faults:
        raise InputError(*faults)
    return objects


def _object(element: etree._Element, size: Size) -> LabelledObject:
    def text(*tags: str) -> str:
        found = (element.findtext("/".join(f"{{*}}{tag}" for tag in tags)) or "").strip()
        if not found:
            raise ValueError(f"the object has no <{tags[-1]}>")
        return found

    if corners := element.findall("{*}polygon/{*}pt"):
        points = [[number(each.findtext(axis)) for axis in ("{*}x", "{*}y")] for each in corners]
        return polygon_object(text("name"), np.array(points), size)
    x0, y0, x1, y1 = (number(text("bndbox", tag)) for tag in ("xmin", "ymin", "xmax", "ymax"))
    # VOC counts pixels from 1, and includes the last.
    return LabelledObject(text("name"), checked_box((x0 - 1, y0 - 1, x1, y1), size))
