"""Tells the label formats apart by their content."""

from collections.abc import Callable, Sequence
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.lab.datasets.box_text import is_box_text, read_box_text
from polyplens.lab.datasets.coco import CocoFile, is_coco
from polyplens.lab.datasets.cvat import CvatFile
from polyplens.lab.datasets.documents import read_json, read_xml, tag_of
from polyplens.lab.datasets.labelme import is_labelme, read_labelme
from polyplens.lab.datasets.labels import Catalogue, LabelledObject, Size
from polyplens.lab.datasets.voc import read_voc

LABEL_SUFFIXES = (".txt", ".xml", ".json")


def labels_one_picture(path: Path) -> bool:
    """Whether a file that is named after a picture is in a format that holds its labels."""
    match path.suffix.lower():
        case ".json":
            return is_labelme(read_json(path))
        case ".xml":
            return tag_of(read_xml(path)) != "annotations"
    return True


def looks_like_labels(path: Path) -> bool:
    """Whether a file that is named after no picture holds one picture's labels all the same."""
    try:
        match path.suffix.lower():
            case ".json":
                return is_labelme(read_json(path))
            case ".xml":
                return tag_of(read_xml(path)) == "annotation"
        return is_box_text(path)
    except InputError:
        return False  # Such as notes in an older encoding.


def read_catalogue(path: Path) -> Catalogue | None:
    """The file, if it labels many pictures."""
    if path.suffix.lower() == ".json" and is_coco(content := read_json(path)):
        return CocoFile(path, content)
    if path.suffix.lower() == ".xml" and tag_of(root := read_xml(path)) == "annotations":
        return CvatFile(path, root)
    return None


def read_own_labels(
    path: Path, size: Size, class_names: Callable[[], Sequence[str] | None]
) -> list[LabelledObject]:
    match path.suffix.lower():
        case ".json":
            return read_labelme(path, size)
        case ".xml":
            return read_voc(path, size)
    return read_box_text(path, size, class_names())
