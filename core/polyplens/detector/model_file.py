"""Finding a model file and reading its description, without loading torch."""

import hashlib
from pathlib import Path

from safetensors import SafetensorError, safe_open

from polyplens.bundled import DEFAULT_MODEL
from polyplens.detector.description import ModelDescription
from polyplens.errors import InputError


def model_path(model: str | Path | None) -> Path:
    return DEFAULT_MODEL if model is None else Path(model)


def read_description(path: Path) -> ModelDescription:
    if not path.is_file():
        raise InputError(f"{path}: there is no such model file")
    try:
        with safe_open(path, "np") as file:
            return ModelDescription.from_metadata(file.metadata() or {})
    except (SafetensorError, OSError, ValueError, TypeError, KeyError) as error:
        raise InputError(f"{path}: not a polyplens model in safetensors format: {error}") from error


def model_id(path: Path) -> str:
    """The start of the file's SHA-256, which is the model's version in cases and reports."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]
