"""Errors and progress on the terminal."""

import ctypes
import io
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

Item = TypeVar("Item")

_KEPT_CHARACTERS = 1500
_ERROR_ICON = 0x10  # MB_ICONERROR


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


def with_errors_in_a_box(run: Callable[[], int]) -> int:
    """Runs a program that has no terminal, and shows the end of its error output if it fails."""
    status: object = 1
    with redirect_stderr(_Tail()) as errors:
        try:
            status = run()
        except SystemExit as leaving:
            status = leaving.code
        except Exception:
            traceback.print_exc()
    if status and sys.platform == "win32":  # Windows' own box, since Qt may be what failed.
        ctypes.windll.user32.MessageBoxW(None, errors.text.strip(), "polyplens", _ERROR_ICON)
    return status if isinstance(status, int) else int(bool(status))


class _Tail(io.StringIO):
    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_KEPT_CHARACTERS:]
        return len(text)


def progress(
    items: Iterable[Item], title: str, total: int | None, unit: str, done: int = 0
) -> "tqdm[Item]":
    from tqdm import tqdm

    interval_s = 0.1 if sys.stderr.isatty() else 5.0  # A log file needs fewer lines.
    return tqdm(
        items, title, total, unit=unit, initial=done, mininterval=interval_s, dynamic_ncols=True
    )
