"""What a model said about the frames of a video."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from polyplens.base.results import Detection, FrameResult, Heatmap, PixelBox, as_box
from polyplens.case.analysis_file import (
    DETECTION,
    FRAME,
    HELD_BACK,
    damaged,
    header_in,
    transaction,
)
from polyplens.case.header import AnalysisHeader, DetectorSetup
from polyplens.models.explain.pam import add_polyp_maps
from polyplens.tracking.smoothing import MAP_SIDE
from polyplens.video.frame import SAME_TIME_S

Times = NDArray[np.float64]
Retiming = Callable[[Times], Times]


@dataclass(frozen=True, eq=False)
class Analysis:
    """An analysis as it stood when it was read. It never changes, though its file may grow.

    `frames` and `detections` are arrays of FRAME and DETECTION records. `retiming` turns the file's
    times into those of the video as it is open, if they differ.
    """

    path: Path
    header: AnalysisHeader
    frames: NDArray[Any]
    detections: NDArray[Any]
    retiming: Retiming | None = None

    @classmethod
    def read(cls, path: Path) -> "Analysis":
        """Raises DamagedFile if the file is at fault, and StorageError if the disk is."""
        header, chunks = _read(path, 0)
        return cls(path, header, np.zeros(0, FRAME), np.zeros(0, DETECTION))._extended(chunks)

    def refreshed(self) -> "Analysis":
        """The analysis as its file now stands. It is this very one if nothing has changed."""
        header, chunks = _read(self.path, len(self.frames))
        if header == self.header and not chunks:
            return self
        return replace(self, header=header)._extended(chunks)

    def _extended(self, chunks: Sequence[tuple[int, bytes, bytes]]) -> "Analysis":
        count = len(self.frames)
        for first, packed_frames, packed_detections in chunks:
            if first != count or not _is_whole(packed_frames, packed_detections):
                raise damaged(self.path, f"its records are cut at frame {count}")
            count += len(packed_frames) // FRAME.itemsize
        frames = np.frombuffer(b"".join(chunk[1] for chunk in chunks), FRAME)
        found = np.frombuffer(b"".join(chunk[2] for chunk in chunks), DETECTION)
        added = self.header.verdict.added if self.header.verdict else ()
        rows = range(len(self.detections) + len(found))
        if not _is_sound(frames, found, len(self.frames)) or not all(
            places and all(row in rows for row in places) for places in added
        ):
            raise damaged(self.path, "its records hold impossible values")
        frames = np.concatenate([self.frames, frames])
        found = np.concatenate([self.detections, found])
        frames.flags.writeable = found.flags.writeable = False
        return replace(self, frames=frames, detections=found)

    @cached_property
    def times_s(self) -> Times:
        return self._retimed(self.frames["time_s"].copy())

    @cached_property
    def setups(self) -> list[tuple[float, DetectorSetup]]:
        """Each setup that was used, with the time at which it took over."""
        starts_s = self._retimed(np.array([time_s for time_s, _ in self.header.changes]))
        return list(zip([-np.inf, *starts_s.tolist()], self.header.setups, strict=True))

    def setup_at(self, time_s: float) -> DetectorSetup:
        return next(setup for at_s, setup in self.setups[::-1] if at_s <= time_s + SAME_TIME_S)

    def _retimed(self, times_s: Times) -> Times:
        return self.retiming(times_s) if self.retiming else times_s

    @cached_property
    def _in_order(self) -> tuple[NDArray[np.intp], Times]:
        order = np.argsort(self.times_s, kind="stable")  # A second reading comes in any order.
        return order, self.times_s[order]

    @cached_property
    def _detection_frames(self) -> NDArray[np.int64]:
        # Searching a field of a record array would copy it every time.
        return self.detections["frame"].astype(np.int64)

    def index_at(self, time_s: float) -> int | None:
        """The frame with exactly this time."""
        order, times_s = self._in_order
        place = int(np.searchsorted(times_s, time_s - SAME_TIME_S))
        found = place < len(times_s) and times_s[place] <= time_s + SAME_TIME_S
        return int(order[place]) if found else None

    def rows_of(self, index: int) -> range:
        """A frame's places in `detections`."""
        return range(*np.searchsorted(self._detection_frames, [index, index + 1]))

    def result(self, index: int, maps: bool = True) -> FrameResult:
        frame, rows = self.frames[index], self.rows_of(index)
        detections = tuple(
            Detection(as_box(row["box"]), float(row["score"]), track=int(row["track"]) or None)
            for row in self.detections[rows.start : rows.stop]
        )
        field, explain = tuple(frame["field"].tolist()), self.header.setup.explain
        oam = self._map(index, field) if maps and explain else None
        if oam and explain:
            detections = add_polyp_maps(detections, oam, explain.outline)
        width, height = frame["size"].tolist()
        top_score, sharpness = float(frame["top_score"]), float(frame["sharpness"])
        held_back = HELD_BACK[frame["held_back"]]
        return FrameResult(width, height, detections, oam, top_score, field, held_back, sharpness)

    def _map(self, index: int, field: PixelBox) -> Heatmap | None:
        with transaction(self.path) as database:
            query = "SELECT CAST(webp AS BLOB) FROM maps WHERE frame = ? AND length(webp)"
            row = database.execute(query, [index]).fetchone()
        levels = (
            cv2.imdecode(np.frombuffer(row[0], np.uint8), cv2.IMREAD_GRAYSCALE) if row else None
        )
        if levels is None:
            return None
        values = cv2.resize(levels.astype(np.float32) / 255, (MAP_SIDE, MAP_SIDE))
        return Heatmap(np.asarray(values, np.float32), as_box(field))


def _read(path: Path, first_frame: int) -> tuple[AnalysisHeader, list[tuple[int, bytes, bytes]]]:
    with transaction(path) as database:
        query = "SELECT * FROM chunks WHERE first_frame >= ? ORDER BY first_frame"
        return header_in(database, path), database.execute(query, [first_frame]).fetchall()


def _is_whole(frames: object, detections: object) -> bool:
    return all(
        isinstance(packed, bytes) and len(packed) % record.itemsize == 0
        for packed, record in ((frames, FRAME), (detections, DETECTION))
    )


def _is_sound(frames: NDArray[Any], found: NDArray[Any], first_frame: int) -> bool:
    numbers = (frames["time_s"], frames["top_score"], found["box"], found["score"])
    owners = found["frame"].astype(np.int64) - first_frame
    return bool(
        all((np.abs(each) < 1e9).all() for each in numbers)  # NaN fails this too.
        and (frames["held_back"] < len(HELD_BACK)).all()
        and (np.diff(owners, prepend=0) >= 0).all()
        and (owners < len(frames)).all()
    )
