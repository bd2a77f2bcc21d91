"""COCO JSON labels: one file for many pictures."""

import json
import json.decoder
import json.scanner
from collections import defaultdict
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from polyplens.base.errors import InputError
from polyplens.base.files import read_text
from polyplens.base.results import Pixels
from polyplens.lab.datasets.labels import (
    LabelledObject,
    Size,
    checked_box,
    number,
    require_size,
)


def is_coco(content: Any) -> bool:
    """Whether parsed JSON is meant as COCO's, even if a part of it is missing."""
    has_images = isinstance(content, dict) and isinstance(content.get("images"), list)
    return has_images and ("annotations" in content or "categories" in content)


class CocoFile:
    def __init__(self, path: Path, content: dict[str, Any]) -> None:
        self.path, self._content = path, content
        self.file_names: list[str] = []
        self._annotations_of: dict[str, list[int]] = defaultdict(list)
        self._index()

    def _index(self) -> None:
        self._names, pictures = {}, set()
        for section in ("categories", "images", "annotations"):
            if not isinstance(self._content.get(section), list):
                raise InputError(f"{self.path}:1: it has no list of '{section}'")
            for index, entry in enumerate(self._content[section]):
                try:
                    if section == "categories":
                        self._names[str(entry["id"])] = str(entry["name"]).strip()
                    elif section == "images":
                        if str(entry["id"]) in pictures:
                            raise ValueError(f"two images have the id {entry['id']}")
                        pictures.add(str(entry["id"]))
                        self.file_names.append(str(entry["file_name"]))
                    elif str(entry["image_id"]) in pictures:
                        self._annotations_of[str(entry["image_id"])].append(index)
                    else:
                        raise ValueError(f"there is no image with the id {entry['image_id']}")
                except (KeyError, TypeError, ValueError) as error:
                    raise InputError(self._fault(section, index, error)) from error

    def objects(self, index: int, size: Size) -> list[LabelledObject]:
        image = self._content["images"][index]
        objects, faults = [], []
        try:
            require_size((number(image.get("width") or 0), number(image.get("height") or 0)), size)
        except ValueError as error:
            faults.append(self._fault("images", index, error))
        for each in self._annotations_of[str(image["id"])]:
            try:
                objects.append(self._object(self._content["annotations"][each], size))
            except (KeyError, TypeError, ValueError) as error:
                faults.append(self._fault("annotations", each, error))
        if faults:
            raise InputError(*faults)
        return objects

    def _object(self, annotation: dict[str, Any], size: Size) -> LabelledObject:
        name = self._names.get(str(annotation["category_id"]))
        if name is None:
            raise ValueError(f"there is no category with the id {annotation['category_id']}")
        runs = _runs(annotation["segmentation"], size) if annotation.get("segmentation") else None
        box = annotation.get("bbox") or (coco_mask.toBbox(runs) if runs else [])
        if len(box) != 4:
            raise ValueError("'bbox' must be [x, y, width, height]")
        x, y, width, height = map(number, box)
        corners = checked_box((x, y, x + width, y + height), size)
        # Box tools save the rectangle as a polygon too, and that is no outline.
        outlined = runs and not _is_rectangle(annotation["segmentation"])
        return LabelledObject(name, corners, partial(_decode, runs) if outlined else None)

    def entry_fault(self, index: int, cause: str) -> str:
        return self._fault("images", index, cause)

    def _fault(self, section: str, index: int, error: object) -> str:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        entry = self._with_positions[section][index]
        offset = entry.get(None, 0) if isinstance(entry, dict) else 0
        line = self._text.count("\n", 0, offset) + 1
        return f"{self.path}:{line}: {section}[{index}]: {cause}"

    @cached_property
    def _text(self) -> str:
        return read_text(self.path)

    @cached_property
    def _with_positions(self) -> Any:
        """The content again, with each object's offset under None. Slow, so only for faults."""

        def parse_object(text_and_start: tuple[str, int], *rest: Any) -> Any:
            entries, end = json.decoder.JSONObject(text_and_start, *rest)  # type: ignore[attr-defined]
            return {**entries, None: text_and_start[1]}, end

        decoder: Any = json.JSONDecoder()
        decoder.parse_object = parse_object
        decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
        return decoder.decode(self._text)


def _runs(segmentation: Any, size: Size) -> Any:
    """Polygons or run lengths, as pycocotools' compressed runs."""
    width, height = size
    if isinstance(segmentation, dict):
        require_size(tuple(segmentation["size"][::-1]), size)
        if isinstance(segmentation["counts"], str):
            return segmentation
        if sum(segmentation["counts"]) != width * height:
            raise ValueError("the run lengths do not add up to the picture's size")
        return coco_mask.frPyObjects(segmentation, height, width)
    polygons = [[number(value) for value in polygon] for polygon in segmentation if polygon]
    for polygon in polygons:
        if len(polygon) < 6 or len(polygon) % 2:
            raise ValueError("a polygon needs at least three x, y pairs")
        checked_box(
            (min(polygon[::2]), min(polygon[1::2]), max(polygon[::2]), max(polygon[1::2])), size
        )
    return coco_mask.merge(coco_mask.frPyObjects(polygons, height, width)) if polygons else None


def _is_rectangle(segmentation: Any) -> bool:
    if not isinstance(segmentation, list) or len(segmentation) != 1:
        return False
    return len(set(segmentation[0][::2])) == len(set(segmentation[0][1::2])) == 2


def _decode(runs: Any) -> Pixels:
    return np.ascontiguousarray(coco_mask.decode(runs))
