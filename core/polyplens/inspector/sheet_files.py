"""Saves a picture's sheets under a name that no other picture's have."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock

from polyplens.base.files import write_atomically
from polyplens.base.folders import exports_folder
from polyplens.base.naming import distinct_names, folded, is_owned_by, path_hash
from polyplens.inspector.sheet_maker import CLASSIFIER_SHEETS, DETECTOR_SHEETS
from polyplens.models.explain.class_methods import CLASS_METHODS

SCORES = "classes.json"
_SHEETS = (*DETECTOR_SHEETS, *CLASSIFIER_SHEETS, *CLASS_METHODS)
_ENDINGS = (SCORES, *(f"{sheet}.png" for sheet in _SHEETS))


def save_sheets(picture: Path, out: Path, contents: Mapping[str, bytes]) -> list[Path]:
    """Writes `NAME-ending` for each ending. Only this picture's own earlier files are replaced.

    Whose they are is noted in the user's folder. If it cannot be, the next run takes a new name.
    """

    def owner_note(name: str) -> Path:
        return exports_folder() / path_hash(out / folded(name))

    out.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        with suppress(OSError):  # Runs side by side take turns.
            exports_folder().mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(exports_folder() / "lock"))
        present = set(map(folded, os.listdir(out)))

        def is_free(name: str, source: Path) -> bool:
            used = any(folded(f"{name}-{ending}") in present for ending in _ENDINGS)
            return not used or is_owned_by(owner_note(name), source)

        (name,) = distinct_names([Path(os.path.abspath(picture))], is_free)
        with suppress(OSError):
            write_atomically(owner_note(name), path_hash(picture))
        paths = {out / f"{name}-{ending}": content for ending, content in contents.items()}
        for path, content in paths.items():
            write_atomically(path, content)
    return list(paths)
