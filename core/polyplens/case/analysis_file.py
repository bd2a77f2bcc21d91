"""The SQLite file that holds one analysis: its layout, and writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

import cv2
import numpy as np

from polyplens.base import clock
from polyplens.base.errors import DamagedFile, InputError, NewerFormat, StorageError
from polyplens.base.files import atomic_path, storing
from polyplens.base.results import FrameResult, Heatmap, HeldBack
from polyplens.case.header import AnalysisHeader

ANALYSIS = "analysis.polyplens"
VERSION = 1
FRAME = np.dtype(
    [
        ("time_s", "<f8"),
        ("size", "<i4", 2),
        ("field", "<i4", 4),
        ("top_score", "<f4"),
        ("sharpness", "<f4"),
        ("held_back", "u1"),
    ]
)
DETECTION = np.dtype([("frame", "<i4"), ("track", "<i4"), ("box", "<f4", 4), ("score", "<f8")])
HELD_BACK: tuple[HeldBack | None, ...] = (None, "red-out", "blur", "dark", "outside", "off")
_MAP_SIZE = (72, 72)  # Twice the finest tap's grid at the default size.
_MAP_QUALITY = 70
_FLUSH_S = 0.5
_BUSY_S = 10.0
# SQLITE_ERROR is what a missing table gives. Every other code is about the disk or a lock.
_DAMAGE_CODES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE about (json TEXT NOT NULL);
CREATE TABLE chunks (first_frame INTEGER PRIMARY KEY, frames BLOB, detections BLOB);
CREATE TABLE maps (frame INTEGER PRIMARY KEY, webp BLOB NOT NULL);
"""


def sqlite_uri(path: PurePath) -> str:
    """The address of an existing database, given its absolute path.

    SQLite refuses a host's name, so a network share goes in the path: file:////server/share.
    """
    name = path.as_posix()
    return f"file://{quote(os.fsencode(name if name[0] == '/' else f'/{name}'), '/:')}?mode=rw"


@contextmanager
def transaction(path: Path, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """One consistent look at the file, or one change to it. Any thread may make its own."""
    try:
        # Never read-only: after a kill, even a reader must roll the journal back.
        database = sqlite3.connect(sqlite_uri(path.absolute()), _BUSY_S, uri=True)
        with closing(database), database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield database
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _DAMAGE_CODES:
            raise damaged(path, error) from error
        raise StorageError(
            f"{path} cannot be {'written' if writing else 'read'}: {error}"
        ) from error


def damaged(path: Path, cause: object) -> InputError:
    return DamagedFile(f"{path} is not a readable analysis: {cause}")


def header_in(database: sqlite3.Connection, path: Path) -> AnalysisHeader:
    if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
        raise NewerFormat(path)
    try:
        return AnalysisHeader.from_json(database.execute("SELECT json FROM about").fetchone()[0])
    except (ValueError, TypeError, InputError) as error:
        raise damaged(path, error) from error


def read_header(path: Path) -> AnalysisHeader:
    with transaction(path) as database:
        return header_in(database, path)


def create_analysis(path: Path, header: AnalysisHeader, like: Path | None = None) -> None:
    """Makes an analysis at a free path, all at once: an empty one, or a copy of `like`."""
    assert not path.exists()
    with storing(path), atomic_path(path) as temporary:
        if like:
            with transaction(like) as source, closing(sqlite3.connect(temporary)) as copy:
                source.backup(copy)
        else:
            temporary.touch()
        with transaction(temporary, writing=True) as database:
            if not like:
                database.executescript(_SCHEMA)
            database.execute("PRAGMA secure_delete = ON")  # The old header can hold a file's name.
            database.execute("DELETE FROM about")
            database.execute("INSERT INTO about VALUES (?)", [header.to_json()])
        # A journal left by a file that was deleted by hand would be played into this one.
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


def _encoded_map(oam: Heatmap | None) -> bytes | None:
    if oam is None or not (peak := float(oam.values.max())) > 0:
        return None
    small = cv2.resize(oam.values, _MAP_SIZE, interpolation=cv2.INTER_AREA)
    levels = cv2.convertScaleAbs(small, alpha=255 / peak)
    return cv2.imencode(".webp", levels, [cv2.IMWRITE_WEBP_QUALITY, _MAP_QUALITY])[1].tobytes()


class AnalysisWriter:
    """Appends frames after the `count` that the file holds. What a failed flush held is kept."""

    def __init__(self, path: Path, count: int = 0) -> None:
        self.path, self.count = path, count
        self._written, self._map_bytes = count, 0
        self._frames, self._detections = bytearray(), bytearray()
        self._maps: list[tuple[int, bytes]] = []
        self._flushed_at = clock.now()

    @property
    def waiting_bytes(self) -> int:
        return len(self._frames) + len(self._detections) + self._map_bytes

    def add(self, time_s: float, result: FrameResult) -> None:
        size = (result.width, result.height)
        field, held_back = result.view or (0, 0, *size), HELD_BACK.index(result.held_back)
        frame = (time_s, size, field, result.top_score, result.sharpness, held_back)
        found = [(self.count, each.track or 0, each.box, each.score) for each in result.detections]
        self.add_map(self.count, result.oam)
        self._frames += np.array([frame], FRAME).tobytes()
        self._detections += np.array(found, DETECTION).tobytes()
        self.count += 1

    def add_map(self, index: int, oam: Heatmap | None) -> None:
        if webp := _encoded_map(oam):
            self._maps.append((index, webp))
            self._map_bytes += len(webp)

    def flush_if_due(self) -> None:
        """Flushes twice a second, which is as much work as a kill can lose."""
        if clock.now() - self._flushed_at > _FLUSH_S:
            self.flush()

    def flush(self, header: AnalysisHeader | None = None) -> None:
        with transaction(self.path, writing=True) as database:
            if self._frames:
                chunk = [self._written, bytes(self._frames), bytes(self._detections)]
                database.execute("INSERT INTO chunks VALUES (?, ?, ?)", chunk)
            database.executemany("INSERT OR REPLACE INTO maps VALUES (?, ?)", self._maps)
            if header:
                database.execute("UPDATE about SET json = ?", [header.to_json()])
        self._frames, self._detections, self._maps = bytearray(), bytearray(), []
        self._written, self._map_bytes, self._flushed_at = self.count, 0, clock.now()
