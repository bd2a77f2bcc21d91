"""Labels in the XML format "CVAT for images": one file for many pictures."""

from pathlib import Path

import numpy as np
from lxml import etree

from polyplens.base.errors import InputError
from polyplens.lab.datasets.documents import tag_of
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


class CvatFile:
    def __init__(self, path: Path, root: etree._Element) -> None:
        if (track := root.find("{*}track")) is not None:
            raise InputError(
                f"{path}:{track.sourceline}: it holds tracks; export it as 'CVAT for images'"
            )
        self.path, self._images = path, root.findall("{*}image")
        self.file_names = [image.get("name", "") for image in self._images]

    def objects(self, index: int, size: Size) -> list[LabelledObject]:
        image, objects, faults = self._images[index], [], []
        for element in (image, *image.iterfind("*")):
            try:
                if element is image:
                    require_size(
                        (number(image.get("width", 0)), number(image.get("height", 0))), size
                    )
                elif tag_of(element) != "tag":
                    objects.append(_object(element, size))
                elif element.get("label", "").strip().casefold() == "polyp" and len(image) == 1:
                    raise ValueError("it is tagged as showing a polyp, but no shape says where")
            except ValueError as error:
                faults.append(f"{self.path}:{element.sourceline}: {error}")
        if faults:
            raise InputError(*faults)
        return objects

    def entry_fault(self, index: int, cause: str) -> str:
        return f"{self.path}:{self._images[index].sourceline}: {cause}"


def _object(element: etree._Element, size: Size) -> LabelledObject:
    def text(attribute: str) -> str:
        if not (found := element.get(attribute, "").strip()):
            raise ValueError(f"the <{kind}> has no {attribute}")
        return found

    def numbers(*attributes: str) -> np.ndarray:
        return np.array([number(text(attribute)) for attribute in attributes])

    kind, degrees = tag_of(element), number(element.get("rotation", 0))
    name = text("label")
    if kind == "box":
        corners = numbers("xtl", "ytl", "xbr", "ybr")
        if degrees:
            points = _turned(corners[[0, 1, 2, 1, 2, 3, 0, 3]].reshape(4, 2), degrees).clip(0, size)
            corners = np.array([*points.min(0), *points.max(0)])
        return LabelledObject(name, checked_box(corners.tolist(), size))
    if kind == "polygon":
        pairs = [pair.split(",") for pair in text("points").strip(";").split(";")]
        if any(len(pair) != 2 for pair in pairs):
            raise ValueError("the points must be written x,y;x,y;...")
        return polygon_object(name, np.array([[*map(number, pair)] for pair in pairs]), size)
    if kind == "ellipse":
        points = _turned(ellipse_points(numbers("cx", "cy"), numbers("rx", "ry")), degrees)
        return polygon_object(name, points.clip(0, size), size)
    if kind == "mask":
        width, height = numbers("width", "height").astype(int).tolist()
        runs = [int(number(run)) for run in text("rle").split(",")]
        if sum(runs) != width * height or width > size[0] or height > size[1]:
            raise ValueError("the run lengths do not add up to a part of the picture")
        patch = np.repeat(np.arange(len(runs)) % 2 > 0, runs).reshape(height, width)
        return patch_object(name, patch, numbers("left", "top"), size)
    raise ValueError(f"a <{kind}> encloses nothing; draw a box or an outline")


def _turned(points: np.ndarray, degrees: float) -> np.ndarray:
    """The points turned clockwise about their middle."""
    cos, sin, middle = np.cos(np.radians(degrees)), np.sin(np.radians(degrees)), points.mean(0)
    return np.asarray((points - middle) @ [[cos, sin], [-sin, cos]] + middle)
