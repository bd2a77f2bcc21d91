"""Keeps each case wholly in training or wholly in validation, since its frames are much alike."""

import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

TRAINING, VALIDATION = "train", "val"
_NAMED = re.compile(r"case-([0-9a-f]{12})-\d")
_ONE_IN = 5


def case_key(folder_name: str) -> str:
    """What a training set calls a case. It is the same in every export, and tells nothing."""
    return sha256(f"training set {folder_name}".encode()).hexdigest()[:12]


def picture_name(key: str, number: int) -> str:
    """The case is in the file's name, which labelling tools keep."""
    return f"case-{key}-{number:06d}.jpg"


def case_of(picture: Path) -> str | None:
    """The key of the case that a picture was exported from, if polyplens exported it."""
    return found[1] if (found := _NAMED.match(picture.name)) else None


def validation_cases(has_polyp: Mapping[str, bool]) -> set[str]:
    """A fifth of the cases with a polyp and of those without, but never the only one of either."""
    chosen: set[str] = set()
    for wanted in (True, False):
        keys = sorted(key for key, found in has_polyp.items() if found == wanted)
        if len(keys) > 1:
            chosen.update(keys[: max(round(len(keys) / _ONE_IN), 1)])
    return chosen
