"""Where each model that this user has run is, so that an analysis's own can be found again."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from polyplens.base.bundled import DETECTORS
from polyplens.base.files import write_atomically
from polyplens.base.folders import known_models_folder
from polyplens.models.model_file import model_id


def remember_model(identity: str, path: Path) -> None:
    """Notes where a model is. If that fails, the user is asked for the file when it is needed."""
    with suppress(OSError):
        if _remembered(identity) != [path.absolute()]:
            write_atomically(known_models_folder() / identity, os.fsencode(path.absolute()))


def find_model(identity: str, likely: Path | None = None) -> Path | None:
    """The file that has this identity: a shipped one, `likely`, or where it was last run."""
    if name := _shipped_name(identity):
        return DETECTORS[name]
    for path in filter(None, (likely, *_remembered(identity))):
        if os.path.isfile(path) and model_id(path) == identity:
            return path
    return None


def model_title(identity: str) -> str:
    """What a model is called on screen: its name if it is one of today's, or else its version."""
    return _shipped_name(identity) or identity


@cache
def _shipped_name(identity: str) -> str | None:
    shipped = ((name, path) for name, path in DETECTORS.items() if path.is_file())
    return next((name for name, path in shipped if model_id(path) == identity), None)


def _remembered(identity: str) -> list[Path]:
    note = known_models_folder() / identity
    known = identity.isalnum() and os.path.isfile(note)
    return [Path(os.fsdecode(note.read_bytes()))] if known else []
