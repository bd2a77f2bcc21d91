"""Analysis into an analysis file, going on from wherever an earlier run stopped."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import chain, takewhile
from pathlib import Path

import numpy as np

from polyplens.analysis.frames import AnalysedFrame, analyse_frames
from polyplens.base.errors import InputError, without_path
from polyplens.base.results import FrameResult, box_overlaps
from polyplens.base.threads import Progress
from polyplens.case.analysis import Analysis, AnalysisWriter
from polyplens.engine.engine import Engine
from polyplens.video.clip import Clip
from polyplens.video.frame import SAME_TIME_S, Frame

WARM_UP_S = 4.0  # Long enough for the tracker to forget where it started.
_WORTH_A_SEEK_S = 3.0


def continue_analysis(
    clip: Clip, engine: Engine, path: Path, start_s: float = 0.0, end_s: float = np.inf
) -> Generator[AnalysedFrame, None, None]:
    """Yields each new frame before storing it. Damage to the video is noted in the file."""
    stored = Analysis(path)
    about, method, count = stored.about, stored.about.method, len(stored.frames)
    if about.complete:
        return
    done_s = float(stored.times_s[-1]) if count else -np.inf
    known_field = stored.result(count - 1, maps=False).view if count else None
    writer, numbers = AnalysisWriter(path, count), _Numbers(stored)
    damage: list[str] = []
    frames = _readable(clip, max(max(done_s, start_s) - WARM_UP_S, 0.0), damage)
    wanted = takewhile(lambda frame: frame.time_s < end_s, frames)
    try:
        for frame in analyse_frames(
            wanted, engine, method.threshold, method.raw, method.field, known_field
        ):
            assert frame.time_s is not None
            if frame.time_s <= done_s + SAME_TIME_S:
                numbers.learn(frame.time_s, frame.result)
                continue
            result = numbers.apply(frame.result)
            yield replace(frame, index=writer.count, result=result)
            writer.add(frame.time_s, result)
    finally:
        writer.flush()
    if damage and not writer.count:
        raise InputError(*damage)
    lost = "; ".join(map(without_path, damage[:3]))
    writer.flush(replace(about, complete=True, damage=lost or None))


def _readable(clip: Clip, start_s: float, damage: list[str]) -> Iterator[Frame]:
    try:
        yield from clip.frames(start_s)
    except InputError as error:
        damage += error.args


class _Numbers:
    """Gives a resumed tracker's polyps the numbers that they have in the file."""

    def __init__(self, stored: Analysis) -> None:
        self._stored = stored
        self._last = int(stored.detections["track"].max(initial=0))
        self._known: dict[int | None, int | None] = {None: None}

    def learn(self, time_s: float, result: FrameResult) -> None:
        index = self._stored.index_at(time_s)
        earlier = () if index is None else self._stored.result(index, maps=False).detections
        for detection in result.detections if earlier else ():
            overlaps = box_overlaps(np.array([detection.box]), np.array([e.box for e in earlier]))[
                0
            ]
            if overlaps.max() > 0.5:
                self._known[detection.track] = earlier[int(overlaps.argmax())].track

    def apply(self, result: FrameResult) -> FrameResult:
        for detection in result.detections:
            if detection.track not in self._known:
                self._known[detection.track] = self._last = self._last + 1
        renumbered = (replace(each, track=self._known[each.track]) for each in result.detections)
        return replace(result, detections=tuple(renumbered))


def add_maps(clip: Clip, engine: Engine, path: Path, progress: Progress) -> None:
    """Gives an analysis of boxes alone its maps, reading only the frames that have a box."""
    stored = Analysis(path)
    writer, indices = AnalysisWriter(path), np.unique(stored.detections["frame"])
    times_s = stored.times_s[indices]
    runs = np.split(times_s, np.flatnonzero(np.diff(times_s) > _WORTH_A_SEEK_S) + 1)
    frames = chain.from_iterable(
        takewhile(lambda f, run=run: f.time_s <= run[-1] + SAME_TIME_S, _readable(clip, run[0], []))  # type: ignore[misc]
        for run in runs
        if len(run)
    )
    for frame in frames:
        index = stored.index_at(frame.time_s)
        if index is not None and stored.rows_of(index):
            progress(float(np.searchsorted(indices, index)) / len(indices))
            field = stored.result(index, maps=False).view
            writer.add_map(index, engine.detect([frame.picture], 1.0, field and [field])[0].oam)
    writer.flush(replace(stored.about, method=replace(stored.about.method, explain=engine.explain)))
