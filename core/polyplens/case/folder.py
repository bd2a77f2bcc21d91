"""Where a video's case is kept: in the user's folder, under the video's fingerprint."""

from filelock import FileLock, Timeout

from polyplens.base.errors import InputError
from polyplens.base.files import read_json, write_json
from polyplens.base.folders import cases_folder
from polyplens.case.analysis import ANALYSIS
from polyplens.case.record import VERSION, Case


class CaseFolder:
    """Anyone may read. Only the holder of `claim` writes, and a kill gives the claim up."""

    def __init__(self, fingerprint: str) -> None:
        self.fingerprint, self.path = fingerprint, cases_folder() / fingerprint
        self.analysis = self.path / ANALYSIS
        self._case = self.path / "case.json"
        self._lock = FileLock(self.path / "lock", thread_local=False)

    @property
    def is_claimed(self) -> bool:
        return self._lock.is_locked

    def claim(self) -> bool:
        try:
            if not self.is_claimed:
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError as error:
            raise InputError(f"the case cannot be kept in {self.path}: {error.strerror}") from error
        return True

    def release(self) -> None:
        self._lock.release(force=True)

    def stamp(self) -> list[tuple[int, int]]:
        """It changes whenever the case or its analysis does."""
        statuses = [path.stat() for path in (self._case, self.analysis) if path.exists()]
        return [(status.st_ino, status.st_mtime_ns) for status in statuses]

    def load(self) -> Case:
        return read_json(self._case, Case, VERSION) if self._case.exists() else Case()

    def save(self, case: Case) -> None:
        assert self.is_claimed
        write_json(self._case, case)
