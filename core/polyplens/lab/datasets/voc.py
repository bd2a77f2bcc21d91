"""Pascal VOC labels: one XML file for each picture."""

from pathlib import Path

from lxml import etree

from polyplens.base.errors import InputError
from polyplens.lab.datasets.labels import LabelledObject, Size, checked_box, number, require_size


def read_voc(path: Path, size: Size) -> list[LabelledObject]:
    try:
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        root = etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}:{error.lineno or 1}: not valid XML: {error.msg}") from error
    objects, faults = [], []
    if etree.QName(root).localname != "annotation":
        faults.append(f"{path}:{root.sourceline}: not a Pascal VOC <annotation>")
    for element in (*root.iterfind("{*}size"), *root.iterfind("{*}object")):
        try:
            if etree.QName(element).localname == "size":
                width, height = (element.findtext(f"{{*}}{side}") for side in ("width", "height"))
                require_size((number(width or 0), number(height or 0)), size)
            else:
                objects.append(_object(element, size))
        except ValueError as error:
            faults.append(f"{path}:{element.sourceline}: {error}")
    if faults:
        raise InputError(*faults)
    return objects


def _object(element: etree._Element, size: Size) -> LabelledObject:
    def text(*tags: str) -> str:
        found = (element.findtext("/".join(f"{{*}}{tag}" for tag in tags)) or "").strip()
        if not found:
            raise ValueError(f"the object has no <{tags[-1]}>")
        return found

    x0, y0, x1, y1 = (number(text("bndbox", tag)) for tag in ("xmin", "ymin", "xmax", "ymax"))
    # VOC counts pixels from 1, and includes the last.
    return LabelledObject(text("name"), checked_box((x0 - 1, y0 - 1, x1, y1), size))
