"""The list of every case, kept up with the cases themselves."""

import os
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from polyplens.base import clock
from polyplens.base.errors import StorageError, describe, without_path
from polyplens.base.folders import cases_folder
from polyplens.base.log import log_fault
from polyplens.base.threads import Progress
from polyplens.case.folder import CaseFolder
from polyplens.case.whereabouts import decoded_path
from polyplens.library.entry import Entry, Stamp, is_current, read_entry, stamp_of
from polyplens.library.index import read_index, update_index
from polyplens.library.videos import find_videos

_CASE_NAME = re.compile(r"[0-9a-f]{32}")
_PUBLISH_S = 0.5


class Catalogue:
    """`entries` is ready at once, from the index. `refresh` brings both up to date.

    Any thread may use it: `entries` is replaced and never altered. `unread` counts the cases that a
    refresh has yet to read. `fault` says why the index is not being kept; the list is still right.
    """

    def __init__(self) -> None:
        self.unread = 0
        self.fault: str | None = None
        self._refreshing = threading.Lock()
        self._looked_for: set[str] = set()
        self._stored: Mapping[str, Entry] = {}
        try:
            self._stored = {entry.name: entry for entry in read_index()}
        except StorageError as error:  # The first refresh makes it again, or says why it cannot.
            log_fault("reading the index", error)
        self.entries = self._stored

    def refresh(self, progress: Progress = lambda _: None) -> None:
        """Reads each case whose files have changed, the latest first, and drops those that went."""
        with self._turn(progress):
            stamps, parent = _stamps(progress), cases_folder()
            entries = {name: each for name, each in self.entries.items() if name in stamps}
            stale = [n for n in stamps if n not in entries or not is_current(entries[n], stamps[n])]
            stale.sort(key=lambda name: -stamps[name].newest_s)
            published_at = clock.now()
            try:
                for done, name in enumerate(stale):
                    progress(done / len(stale))
                    entries[name] = read_entry(CaseFolder(name, parent), stamps[name])
                    if clock.now() - published_at > _PUBLISH_S:
                        self._publish(entries)
                        self.unread, published_at = len(stale) - done - 1, clock.now()
            finally:
                self._publish(entries)
                self.unread = 0

    def keep_up(self, procedures: Path, progress: Progress) -> None:
        """Refreshes, and looks once among the `procedures` for each video that has gone missing.

        That is how the recordings of 0.3 are found, whose cases do not say where they are.
        """
        self.refresh(progress)
        entries = self.entries.values()
        missing = {each.name for each in entries if each.video_state == "missing"}
        if missing - self._looked_for and os.path.isdir(procedures):
            known = {decoded_path(e.video).parent for e in entries if e.video_state == "recorded"}
            if find_videos(procedures, progress, passing_over=known):
                self.refresh(progress)
        self._looked_for = missing

    @contextmanager
    def _turn(self, progress: Progress) -> Iterator[None]:
        while not self._refreshing.acquire(timeout=0.05):
            progress(0.0)
        try:
            yield
        finally:
            self._refreshing.release()

    def _publish(self, entries: Mapping[str, Entry]) -> None:
        if entries != self.entries:
            self.entries = dict(entries)
        if self.entries is not self._stored:
            changed = [each for name, each in entries.items() if self._stored.get(name) != each]
            try:
                update_index(changed, self._stored.keys() - entries.keys())
                self._stored, self.fault = self.entries, None
            except StorageError as error:
                self.fault = without_path(describe(error))


def _stamps(progress: Progress) -> dict[str, Stamp]:
    try:
        with os.scandir(cases_folder()) as listed:
            folders = [each for each in listed if _CASE_NAME.fullmatch(each.name) and each.is_dir()]
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise StorageError(f"{cases_folder()} cannot be read: {error.strerror}") from error
    stamps = {}
    for folder in folders:
        progress(0.0)
        if stamp := stamp_of(folder.path):
            stamps[folder.name] = stamp
    return stamps
