"""Names for a picture's sheets that no other picture's have."""

import os
from pathlib import Path

from polyplens.base.naming import claim, distinct_names, folded, is_owned_by
from polyplens.inspector.sheet_maker import CLASSIFIER_SHEETS, DETECTOR_SHEETS
from polyplens.models.explain.class_methods import CLASS_METHODS

_SHEETS = (*DETECTOR_SHEETS, *CLASSIFIER_SHEETS, *CLASS_METHODS)
_ENDINGS = ("classes.json", *(f"{sheet}.png" for sheet in _SHEETS))


def claim_name(picture: Path, out: Path) -> str:
    """The name that this picture's sheets had in `out` before, or else a free one."""
    out.mkdir(parents=True, exist_ok=True)
    present = set(map(folded, os.listdir(out)))

    def owner_note(name: str) -> Path:
        return out / f".{folded(name)}.source"

    def is_free(name: str, source: Path) -> bool:
        if os.path.lexists(owner_note(name)):
            return is_owned_by(owner_note(name), source)
        return not any(folded(f"{name}-{ending}") in present for ending in _ENDINGS)

    while True:  # Another run may take the name first.
        (name,) = distinct_names([Path(os.path.abspath(picture))], is_free)
        if claim(owner_note(name), picture):
            return name
