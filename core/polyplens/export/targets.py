"""What an export may replace."""

import os
from contextlib import suppress
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.files import write_atomically
from polyplens.base.folders import cases_folder, exports_folder
from polyplens.base.results import Pixels
from polyplens.case.recording_mark import read_mark
from polyplens.video.clip import file_fingerprint
from polyplens.video.pictures import encode_png


def check_target(target: Path, is_folder: bool, source: Path | None, overwrite: bool) -> None:
    """Raises unless `target` is free or an unchanged export, or `overwrite` allows it.

    Nothing allows replacing the source, a file that polyplens recorded, or a video with a case.
    """
    if not os.path.exists(target):
        return
    if source and os.path.exists(source) and os.path.samefile(target, source):
        raise InputError(f"{target} is the source; choose another name")
    if is_folder:
        if os.path.isdir(target) and not os.listdir(target):
            return
        raise InputError(f"{target} already exists; choose a new or empty folder")
    if not os.path.isfile(target):
        raise InputError(f"{target} is not an ordinary file; choose another name")
    name = file_fingerprint(target)
    if read_mark(target) or os.path.exists(cases_folder() / name):
        raise InputError(f"{target} is a recording, which is never replaced; choose another name")
    if os.path.exists(exports_folder() / name):
        return
    if source and source.is_dir() and target.resolve().parent == source.resolve():
        raise InputError(f"{target} is among the source's files; choose another name")
    if not overwrite:
        raise InputError(
            f"{target} exists, and is not an unchanged export of polyplens; "
            "choose another name, or add --overwrite"
        )


def save_picture(picture: Pixels, target: Path, overwrite: bool) -> None:
    """Writes a picture that is already redacted as PNG, under the same rules."""
    check_target(target, False, None, overwrite)
    write_atomically(target, encode_png(picture))
    note_export(target)


def note_export(target: Path) -> None:
    """Remembers a file by its content. If that fails, replacing it will take --overwrite."""
    with suppress(OSError):
        if target.is_file():
            exports_folder().mkdir(parents=True, exist_ok=True)
            (exports_folder() / file_fingerprint(target)).touch()
