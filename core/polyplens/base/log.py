"""A small rotating log for bug reports.

It holds no file name, address or error message, any of which could name a patient.
"""

import logging
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from polyplens.base.folders import log_file

_LARGEST_BYTES, _OLDER_FILES = 500_000, 3
log = logging.getLogger("polyplens")
log.addHandler(logging.NullHandler())


def start_log() -> None:
    """Sends the log to its file. With nowhere to write there is none, and nothing else changes."""
    for old in [each for each in log.handlers if isinstance(each, RotatingFileHandler)]:
        log.removeHandler(old)
        old.close()
    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_file(), "a", _LARGEST_BYTES, _OLDER_FILES, "utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(process)d %(levelname)s %(message)s"))
        log.addHandler(handler)
        log.setLevel(logging.INFO)
        logging.raiseExceptions = False  # A full disk must not fill the terminal too.


def log_fault(work: str, error: BaseException | None) -> None:
    """Notes the kind of error, and the lines of code that it came through."""
    causes: list[BaseException] = []
    while error is not None and error not in causes:
        causes.append(error)
        error = error.__cause__
    log.error("%s failed: %s", work, "; caused by ".join(map(_kind_and_place, causes)))


def _kind_and_place(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    places = (f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {' > '.join(places)}"
