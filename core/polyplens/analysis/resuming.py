"""Analysis into an analysis file, going on from wherever an earlier run stopped."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, takewhile

import numpy as np

from polyplens import __version__
from polyplens.analysis.frames import AnalysedFrame, analyse_frames
from polyplens.base.errors import InputError, without_path
from polyplens.base.results import FrameResult, box_overlaps
from polyplens.base.threads import Progress
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import AnalysisWriter
from polyplens.case.header import AnalysisHeader, DetectorSetup
from polyplens.case.record import Stretch
from polyplens.case.timebase import zero_of
from polyplens.engine.engine import Engine
from polyplens.video.clip import Clip
from polyplens.video.frame import SAME_TIME_S, Frame

WARM_UP_S = 4.0  # Long enough for the tracker to forget where it started.
_WORTH_A_SEEK_S = 3.0


def new_header(clip: Clip, setup: DetectorSetup) -> AnalysisHeader:
    return AnalysisHeader(clip.fingerprint(), setup, fps=clip.fps, zero_s=zero_of(clip))


def continue_analysis(
    clip: Clip, engine: Engine, earlier: Analysis, start_s: float = 0.0, end_s: float = np.inf
) -> Generator[AnalysedFrame, None, None]:
    """Adds the frames that an analysis lacks, and yields each before it is written.

    Damage to the video is noted in the header. `earlier` must be as its file stands.
    """
    count = len(earlier.frames)
    done_s = float(earlier.times_s[-1]) if count else -np.inf
    known_field = earlier.result(count - 1, maps=False).view if count else None
    setup = earlier.header.setups[-1].made_by(engine.model_id, engine.name)
    setup = replace(setup, program=__version__)
    header = replace(earlier.header, video=clip.fingerprint(), complete=False, damage=None)
    writer, numbers = AnalysisWriter(earlier.path, count), _Numbers(earlier)
    damage: list[str] = []
    frames = _readable(clip, max(max(done_s, start_s) - WARM_UP_S, 0.0), damage)
    wanted = takewhile(lambda frame: frame.time_s < end_s, frames)
    try:
        for frame in analyse_frames(
            wanted, engine, setup.threshold, setup.raw, setup.field, known_field
        ):
            assert frame.time_s is not None
            if frame.time_s <= done_s + SAME_TIME_S:
                numbers.learn(frame.time_s, frame.result)
                continue
            if writer.count == count:
                header = header.going_on_with(setup, frame.time_s if count else None)
                writer.flush(header)
            result = numbers.apply(frame.result)
            yield replace(frame, index=writer.count, result=result)
            writer.add(frame.time_s, result)
            writer.flush_if_due()
    finally:
        writer.flush()
    if damage and not writer.count:
        raise InputError(*damage)
    lost = "; ".join(map(without_path, damage[:3]))
    writer.flush(replace(header, complete=True, damage=lost or None))


def finish_analysis(
    clip: Clip,
    engine: Engine,
    earlier: Analysis,
    progress: Progress,
    stretch: Stretch = (0.0, np.inf),
) -> None:
    """Runs `continue_analysis` to its end."""
    start_s, end_s = stretch
    length_s = max(min(end_s, clip.duration_s or end_s) - start_s, 1e-3)
    with closing(continue_analysis(clip, engine, earlier, *stretch)) as frames:
        for frame in frames:
            progress(min(max(((frame.time_s or 0.0) - start_s) / length_s, 0.0), 1.0))


def _readable(clip: Clip, start_s: float, damage: list[str]) -> Iterator[Frame]:
    try:
        yield from clip.frames(start_s)
    except InputError as error:
        damage += error.args


class _Numbers:
    """Gives a resumed tracker's polyps the numbers that they have in the file."""

    def __init__(self, earlier: Analysis) -> None:
        self._earlier = earlier
        self._last = int(earlier.detections["track"].max(initial=0))
        self._known: dict[int | None, int | None] = {None: None}

    def learn(self, time_s: float, result: FrameResult) -> None:
        index = self._earlier.index_at(time_s)
        earlier = () if index is None else self._earlier.result(index, maps=False).detections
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


def add_maps(clip: Clip, engine: Engine, earlier: Analysis, progress: Progress) -> None:
    """Gives an analysis of boxes alone its maps, reading only the frames that have a box."""
    writer, indices = AnalysisWriter(earlier.path), np.unique(earlier.detections["frame"])
    times_s = earlier.times_s[indices]
    runs = np.split(times_s, np.flatnonzero(np.diff(times_s) > _WORTH_A_SEEK_S) + 1)
    frames = chain.from_iterable(
        takewhile(lambda f, run=run: f.time_s <= run[-1] + SAME_TIME_S, _readable(clip, run[0], []))  # type: ignore[misc]
        for run in runs
        if len(run)
    )
    for frame in frames:
        index = earlier.index_at(frame.time_s)
        if index is not None and earlier.rows_of(index):
            progress(float(np.searchsorted(indices, index)) / len(indices))
            field = earlier.result(index, maps=False).view
            writer.add_map(index, engine.detect([frame.picture], 1.0, field and [field])[0].oam)
            writer.flush_if_due()
    writer.flush(earlier.header.with_maps(engine.explain))
