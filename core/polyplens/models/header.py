"""The header of every weight file: one JSON value for each field of the model's description."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

FORMAT_VERSION = 1


def to_header(description: Any) -> dict[str, str]:
    fields = {"format_version": FORMAT_VERSION, **asdict(description)}
    return {name: json.dumps(value, separators=(",", ":")) for name, value in fields.items()}


def header_fields(header: dict[str, str], names: Iterable[str]) -> dict[str, Any]:
    if "format_version" not in header:
        raise ValueError("it has no polyplens description")
    if json.loads(header["format_version"]) != FORMAT_VERSION:
        raise ValueError(
            f"its format version is {header['format_version']}, "
            f"and this polyplens reads version {FORMAT_VERSION}"
        )
    return {name: _frozen(json.loads(header[name])) for name in names}


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_frozen(item) for item in value)
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return value
