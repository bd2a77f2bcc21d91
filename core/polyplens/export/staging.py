"""Keeps an export out of sight until it is whole, and clears up after one that was killed."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from polyplens.base.files import write_atomically
from polyplens.base.folders import cases_folder
from polyplens.base.log import log_fault


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A path to write a file or a folder to, which becomes `target` if the block succeeds.

    A folder takes the place only of an empty one.
    """
    remove_leftovers()
    target, token = Path(os.path.abspath(target)), secrets.token_hex(8)
    folder, note = target.with_name(_staging_name(token)), _notes_folder() / f"{token}.note"
    with ExitStack() as stack:
        try:
            note.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_lock_of(note))
            stack.callback(note.unlink, missing_ok=True)
            write_atomically(note, os.fsencode(folder.parent))
        except OSError as error:  # A full disk at home must not stop an export to another.
            log_fault("noting an export", error)
        folder.mkdir(parents=True)
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        made = folder / target.name
        yield made
        if made.is_dir() and target.is_dir():
            target.rmdir()
        os.replace(made, target)


def remove_leftovers() -> None:
    """Deletes what killed exports had written. Running ones, in any process, are left alone."""
    for note in _notes_folder().glob("*.note"):
        try:
            with suppress(Timeout, FileNotFoundError), _lock_of(note):
                parent = Path(os.fsdecode(note.read_bytes()))
                if (folder := parent / _staging_name(note.stem)).exists():
                    shutil.rmtree(folder)
                if parent.is_dir():  # Otherwise its drive may be plugged in again.
                    note.unlink()
        except OSError as error:  # The note stays, for the next time.
            log_fault("removing an unfinished export", error)


@contextmanager
def _lock_of(note: Path) -> Iterator[None]:
    """The system releases it when its process dies."""
    path = note.with_suffix(".lock")
    with FileLock(path, timeout=0):
        yield
    path.unlink(missing_ok=True)


def _staging_name(token: str) -> str:
    return f".{token}.partial"


def _notes_folder() -> Path:
    return cases_folder().with_name("unfinished-exports")
