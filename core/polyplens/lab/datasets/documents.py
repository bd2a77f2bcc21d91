"""Parses the JSON and XML that label files are written in."""

import json
from pathlib import Path
from typing import Any

from lxml import etree

from polyplens.base.errors import InputError
from polyplens.base.files import read_text


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise InputError(f"{path}: its JSON is nested too deeply") from error


def read_xml(path: Path) -> etree._Element:
    try:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
        return etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}:{error.lineno or 1}: not valid XML: {error.msg}") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def tag_of(element: etree._Element) -> str:
    """The element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]
