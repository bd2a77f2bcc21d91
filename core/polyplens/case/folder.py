"""One case on disk: its record, and its analyses, of which none is ever replaced."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from polyplens.base.errors import StorageError
from polyplens.base.files import read_json, storing, write_atomically, write_json
from polyplens.base.folders import cases_folder
from polyplens.base.threads import Progress
from polyplens.case.analysis_file import ANALYSIS, create_analysis
from polyplens.case.header import AnalysisHeader
from polyplens.case.record import VERSION, Case

RECORD = "case.json"
_NUMBERED = re.compile(r"analysis(?:-([2-9]|[1-9][0-9]+))?\.polyplens")


class CaseFolder:
    """A case's files. Anyone may read; only the holder of `claim` writes, until it ends or dies."""

    def __init__(self, name: str, parent: Path | None = None) -> None:
        self.name, self.path = name, (parent or cases_folder()) / name
        self._record = self.path / RECORD
        self._lock = FileLock(self.path / "lock", thread_local=False)

    @property
    def is_claimed(self) -> bool:
        return self._lock.is_locked

    def claim(self) -> bool:
        """Takes the right to write. False if another window or program has it."""
        with storing(self.path), suppress(Timeout):
            if not self.is_claimed:
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire(blocking=False)
        return self.is_claimed

    def release(self) -> None:
        self._lock.release(force=True)

    @contextmanager
    def turn_to_analyse(self, progress: Progress) -> Iterator[None]:
        """Waits for work that was cancelled, perhaps by a closed window, to write its last."""
        lock = FileLock(self.path / "analysing")
        while not lock.is_locked:
            progress(0.0)
            with storing(self.path), suppress(Timeout):
                lock.acquire(timeout=0.1)
        try:
            yield
        finally:
            lock.release()

    def stamp(self) -> list[tuple[int, int]]:
        """A value that changes whenever the record does, or an analysis is added."""
        statuses = [path.stat() for path in (self.path, self._record) if path.exists()]
        return [(status.st_ino, status.st_mtime_ns) for status in statuses]

    def load(self) -> Case:
        """The record as it was saved, in the version that saved it."""
        return read_json(self._record, Case, VERSION) if self._record.exists() else Case()

    def save(self, case: Case) -> None:
        assert self.is_claimed
        with storing(self._record):
            write_json(self._record, replace(case, version=VERSION))

    def keep_earlier_version(self) -> None:
        """Copies a record that an earlier polyplens saved, before this one saves over it."""
        if (version := self.load().version) < VERSION:
            with storing(copy := self.path / f"case-version-{version}.json"):
                write_atomically(copy, self._record.read_bytes())

    def analyses(self) -> list[int]:
        """The numbers of its analyses, from the oldest."""
        try:
            names = [path.name for path in self.path.iterdir()] if self.path.exists() else []
        except OSError as error:
            raise StorageError(f"{self.path} cannot be read: {error.strerror}") from error
        return sorted(int(found[1] or 1) for name in names if (found := _NUMBERED.fullmatch(name)))

    def analysis_path(self, number: int) -> Path:
        return self.path / (ANALYSIS if number == 1 else f"analysis-{number}.polyplens")

    def add_analysis(self, header: AnalysisHeader, like: Path | None = None) -> int:
        """Adds an empty analysis, or a copy of `like`, and returns its number."""
        assert self.is_claimed
        number = max(self.analyses(), default=0) + 1
        create_analysis(self.analysis_path(number), replace(header, source=None, stamp=None), like)
        return number
