"""Finding a model file and reading its description, without loading torch."""

import hashlib
from pathlib import Path

from safetensors import SafetensorError, safe_open

from polyplens.base.bundled import DEFAULT_MODEL, DETECTORS
from polyplens.base.errors import InputError
from polyplens.models.classifier.description import ARCHITECTURE, ClassifierDescription
from polyplens.models.detector.description import ModelDescription
from polyplens.models.header import header_fields
from polyplens.models.integrity import require_whole_model


def model_path(model: str | Path | None) -> Path:
    """The file that "fast", "careful" or a path means. The default is "fast"."""
    if model is None:
        return DEFAULT_MODEL
    return DETECTORS.get(model, Path(model)) if isinstance(model, str) else model


def model_name(path: Path) -> str:
    """What a detector is called on screen. A file's own name could be anyone's, so it is not."""
    return next((name for name, shipped in DETECTORS.items() if shipped == path), "custom")


def read_description(path: Path) -> ModelDescription:
    description = read_any_description(path)
    if isinstance(description, ClassifierDescription):
        raise InputError(f"{path}: this is a frame classifier, and a detector is needed here")
    return description


def read_classifier_description(path: Path) -> ClassifierDescription:
    description = read_any_description(path)
    if isinstance(description, ModelDescription):
        raise InputError(f"{path}: this is a detector, and a frame classifier is needed here")
    return description


def is_classifier(path: Path | None) -> bool:
    return path is not None and isinstance(read_any_description(path), ClassifierDescription)


def read_any_description(path: Path) -> ModelDescription | ClassifierDescription:
    if not path.is_file():
        raise InputError(f"{path}: there is no such model file")
    require_whole_model(path)
    try:
        with safe_open(path, "np") as file:
            header = file.metadata() or {}
        if header_fields(header, ["architecture"])["architecture"] == ARCHITECTURE:
            return ClassifierDescription.from_header(header)
        return ModelDescription.from_header(header)
    except (SafetensorError, OSError, ValueError, TypeError, KeyError) as error:
        raise InputError(f"{path}: not a polyplens model in safetensors format: {error}") from error


def model_id(path: Path) -> str:
    """The start of the file's SHA-256, which is the model's version in cases and reports."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]
