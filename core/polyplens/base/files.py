"""Reading text, and writing files so that a reader or a crash never meets half of one."""

import csv
import io
import json
import math
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from polyplens.base.errors import InputError, NewerFormat, StorageError

Content = TypeVar("Content")


def read_text(path: Path) -> str:
    """UTF-8, or what Windows programs save as "Unicode"."""
    try:
        content = path.read_bytes()
        return content.decode(json.detect_encoding(content))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text; save it as UTF-8") from error


@contextmanager
def storing(path: Path) -> Iterator[None]:
    """Turns a failure of the disk, while `path` is written, into a StorageError."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {error.strerror or error}") from error


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """A temporary path to write to, which replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{secrets.token_hex(6)}.partial{path.suffix}")
    try:
        yield temporary
        os.replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes | str) -> None:
    with atomic_path(path) as temporary, temporary.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())  # Or a power cut could leave an empty file in place of the old.


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """A temporary folder to fill, which becomes `path` if the block succeeds."""
    if os.path.lexists(path) and not (path.is_dir() and not any(path.iterdir())):
        raise InputError(f"{path} already exists; choose a new or empty folder")
    path = Path(os.path.abspath(path))
    temporary = path.with_name(f".{secrets.token_hex(6)}.partial")
    temporary.mkdir(parents=True)
    try:
        yield temporary
        if path.exists():
            path.rmdir()
        temporary.rename(path)
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def write_table(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """CSV that spreadsheets open as UTF-8, and in which text never runs as a formula."""
    lines = io.StringIO()
    writer = csv.writer(lines, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    write_atomically(path, lines.getvalue().encode("utf-8-sig", "backslashreplace"))


def _as_text(cell: str) -> str:
    risky = cell.startswith(("\t", "\r", "\n")) or cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell


def read_json(path: Path, kind: type[Content], version: int) -> Content:
    """A JSON file of any version up to `version`, checked against a dataclass."""
    try:
        content = json.loads(read_text(path), parse_float=_finite, parse_constant=_finite)
        stated = content.get("version", 1) if isinstance(content, dict) else 1
        if isinstance(stated, int) and not 1 <= stated <= version:
            raise NewerFormat(path)
        msgspec.json.encode(content)  # What cannot be written back must not be taken in.
        return msgspec.convert(content, kind)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from error


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is not a usable number")
    return number


def json_bytes(content: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(content), indent=1)


def write_json(path: Path, content: object) -> None:
    write_atomically(path, json_bytes(content))
