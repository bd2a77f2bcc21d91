"""Errors and progress on the terminal."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

Item = TypeVar("Item")


def printable(text: object) -> str:
    """One line that cannot move the cursor, whatever a file's name holds."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))


def report(problem: Exception | str) -> None:
    lines: Iterable[object]
    if isinstance(problem, OSError):
        lines = [f"{problem.filename}: {problem.strerror}" if problem.filename else problem]
    else:
        lines = [problem] if isinstance(problem, str) else problem.args
    for line in lines:
        print(f"polyplens: {printable(line)}", file=sys.stderr)


def progress(
    items: Iterable[Item], title: str, total: int | None, unit: str, done: int = 0
) -> "tqdm[Item]":
    from tqdm import tqdm

    interval_s = 0.1 if sys.stderr.isatty() else 5.0  # A log file needs fewer lines.
    return tqdm(
        items, title, total, unit=unit, initial=done, mininterval=interval_s, dynamic_ncols=True
    )
