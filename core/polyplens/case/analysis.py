"""What the model said about every frame of a video, in an SQLite file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import msgspec
import numpy as np

from polyplens.base.errors import InputError, NewerFormat
from polyplens.base.files import atomic_path
from polyplens.base.results import Detection, FrameResult, Heatmap, HeldBack, PixelBox, as_box
from polyplens.models.explain.pam import add_polyp_maps
from polyplens.models.explain.settings import ExplainSettings
from polyplens.tracking.smoothing import MAP_SIDE
from polyplens.video.frame import SAME_TIME_S

ANALYSIS = "analysis.polyplens"
VERSION = 1
FRAME = np.dtype(
    [
        ("time_s", "<f8"),
        ("size", "<i4", 2),
        ("view", "<i4", 4),
        ("top_score", "<f4"),
        ("sharpness", "<f4"),
        ("held_back", "u1"),
    ]
)
DETECTION = np.dtype([("frame", "<i4"), ("track", "<i4"), ("box", "<f4", 4), ("score", "<f8")])
HELD_BACK: tuple[HeldBack | None, ...] = (None, "red-out", "blur", "dark", "outside", "off")
_STORED_MAP = (72, 72)  # Twice the finest tap's grid at the default size.
_MAP_QUALITY = 70
_FLUSH_S = 0.5
_SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE about (json TEXT NOT NULL);
CREATE TABLE chunks (first_frame INTEGER PRIMARY KEY, frames BLOB, detections BLOB);
CREATE TABLE maps (frame INTEGER PRIMARY KEY, webp BLOB NOT NULL);
"""


@dataclass(frozen=True)
class Method:
    """Everything but the video that decides the results. With no `explain`, there are no maps."""

    model: str
    threshold: float
    raw: bool
    field: PixelBox | None
    explain: ExplainSettings | None
    program: str


@dataclass(frozen=True)
class About:
    """Only `analyze` sets `source`, the video's relative path, and `stamp`, its size and time."""

    video: str
    method: Method
    complete: bool = False
    live: bool = False
    damage: str | None = None
    source: str | None = None
    stamp: tuple[int, int] | None = None
    fps: float | None = None


@contextmanager
def _database(path: Path, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction. Connections are cheap, and a short one suits any thread."""
    try:
        # Not read-only: after a kill, even a reader must roll the journal back.
        connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", 20, uri=True)
        with closing(connection), connection:
            yield connection
    except sqlite3.Error as error:
        failure = "cannot be written" if writing else "is not a readable analysis"
        raise InputError(f"{path} {failure}: {error}") from error


def create_analysis(path: Path, about: About) -> None:
    with atomic_path(path) as temporary:
        temporary.touch()
        with _database(temporary, writing=True) as database:
            database.executescript(_SCHEMA)
            database.execute("INSERT INTO about VALUES (?)", [_as_json(about)])
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)  # The old file's.


def copy_analysis(source: Path, target: Path) -> None:
    """The copy does not say where the video is."""
    about = replace(read_about(source), source=None, stamp=None)
    with atomic_path(target) as temporary:
        temporary.write_bytes(source.read_bytes())
        with _database(temporary, writing=True) as database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute("UPDATE about SET json = ?", [_as_json(about)])
        target.with_name(f"{target.name}-journal").unlink(missing_ok=True)


def read_about(path: Path) -> About:
    with _database(path) as database:
        if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise NewerFormat(path)
        try:
            return msgspec.json.decode(
                database.execute("SELECT json FROM about").fetchone()[0], type=About
            )
        except (msgspec.DecodeError, TypeError) as error:
            raise InputError(f"{path} is not a readable analysis: {error}") from error


def _as_json(about: About) -> str:
    return msgspec.json.encode(about).decode()


class Analysis:
    """`frames` and `detections` are arrays of FRAME and DETECTION records, in order of time."""

    def __init__(self, path: Path) -> None:
        self.path, self.about = path, read_about(path)
        self.frames, self.detections = np.zeros(0, FRAME), np.zeros(0, DETECTION)
        self.times_s, self._detection_frames = np.zeros(0), np.zeros(0, np.int64)
        self.refresh()

    def refresh(self) -> bool:
        """Reads what has been added since, and says whether anything changed."""
        earlier, self.about = self.about, read_about(self.path)
        known = len(self.frames) if self.about.method == earlier.method else 0
        with _database(self.path) as database:
            query = (
                "SELECT frames, detections FROM chunks WHERE first_frame >= ? ORDER BY first_frame"
            )
            chunks = database.execute(query, [known]).fetchall()
        if not chunks and self.about == earlier:
            return False
        frames, detections = (b"".join(chunk[part] for chunk in chunks) for part in (0, 1))
        self.frames = np.concatenate([self.frames[:known], np.frombuffer(frames, FRAME)])
        kept = self.detections if known else self.detections[:0]
        self.detections = np.concatenate([kept, np.frombuffer(detections, DETECTION)])
        # Searching a field of a record array would copy it every time.
        self.times_s = self.frames["time_s"].copy()
        self._detection_frames = self.detections["frame"].astype(np.int64)
        return True

    def index_at(self, time_s: float) -> int | None:
        """The frame with exactly this time."""
        index = int(np.searchsorted(self.times_s, time_s - SAME_TIME_S))
        found = index < len(self.times_s) and self.times_s[index] <= time_s + SAME_TIME_S
        return index if found else None

    def rows_of(self, index: int) -> range:
        """A frame's places in `detections`."""
        return range(*np.searchsorted(self._detection_frames, [index, index + 1]))

    def result(self, index: int, maps: bool = True) -> FrameResult:
        frame, rows = self.frames[index], self.rows_of(index)
        detections = tuple(
            Detection(as_box(row["box"]), float(row["score"]), track=int(row["track"]) or None)
            for row in self.detections[rows.start : rows.stop]
        )
        field, explain = tuple(frame["view"].tolist()), self.about.method.explain
        oam = self._map(index, field) if maps and explain else None
        if oam and explain:
            detections = add_polyp_maps(detections, oam, explain.outline)
        width, height = frame["size"].tolist()
        top_score, sharpness = float(frame["top_score"]), float(frame["sharpness"])
        held_back = HELD_BACK[frame["held_back"]]
        return FrameResult(width, height, detections, oam, top_score, field, held_back, sharpness)

    def _map(self, index: int, field: PixelBox) -> Heatmap | None:
        with _database(self.path) as database:
            row = database.execute("SELECT webp FROM maps WHERE frame = ?", [index]).fetchone()
        levels = (
            cv2.imdecode(np.frombuffer(row[0], np.uint8), cv2.IMREAD_GRAYSCALE) if row else None
        )
        if levels is None:
            return None
        values = cv2.resize(levels.astype(np.float32) / 255, (MAP_SIDE, MAP_SIDE))
        return Heatmap(np.asarray(values, np.float32), as_box(field))


class AnalysisWriter:
    """Appends after the `count` frames that the file holds. A kill loses half a second's work."""

    def __init__(self, path: Path, count: int = 0) -> None:
        self.path, self.count = path, count
        self._frames: list[tuple[object, ...]] = []
        self._detections: list[tuple[object, ...]] = []
        self._maps: list[tuple[int, bytes]] = []
        self._flushed_at = time.monotonic()

    def add(self, time_s: float, result: FrameResult) -> None:
        size = (result.width, result.height)
        field, held_back = result.view or (0, 0, *size), HELD_BACK.index(result.held_back)
        self._frames.append((time_s, size, field, result.top_score, result.sharpness, held_back))
        self._detections += [(self.count, d.track or 0, d.box, d.score) for d in result.detections]
        self.count += 1
        self.add_map(self.count - 1, result.oam)

    def add_map(self, index: int, oam: Heatmap | None) -> None:
        if oam is not None and (peak := float(oam.values.max())) > 0:
            small = cv2.resize(oam.values, _STORED_MAP, interpolation=cv2.INTER_AREA)
            levels = cv2.convertScaleAbs(small, alpha=255 / peak)
            webp = cv2.imencode(".webp", levels, [cv2.IMWRITE_WEBP_QUALITY, _MAP_QUALITY])[1]
            self._maps.append((index, webp.tobytes()))
        if time.monotonic() - self._flushed_at > _FLUSH_S:
            self.flush()

    def flush(self, about: About | None = None) -> None:
        with _database(self.path, writing=True) as database:
            if self._frames:
                blobs = np.array(self._frames, FRAME), np.array(self._detections, DETECTION)
                chunk = [self.count - len(self._frames), *(blob.tobytes() for blob in blobs)]
                database.execute("INSERT INTO chunks VALUES (?, ?, ?)", chunk)
            database.executemany("INSERT OR REPLACE INTO maps VALUES (?, ?)", self._maps)
            if about:
                database.execute("UPDATE about SET json = ?", [_as_json(about)])
        self._frames, self._detections, self._maps = [], [], []
        self._flushed_at = time.monotonic()
