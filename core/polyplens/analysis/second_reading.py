"""The careful detector's look at a finished analysis: every finding, then a sample of the rest."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from polyplens.analysis.batches import batched_ahead
from polyplens.analysis.verdict import verdict_on
from polyplens.base import clock
from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.base.threads import Progress
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import AnalysisWriter
from polyplens.case.findings import Tracks
from polyplens.engine.engine import Engine
from polyplens.tracking.boxes import without_nested
from polyplens.video.clip import Clip
from polyplens.video.reader import FrameReader

Indices = NDArray[np.intp]  # Of frames in the first analysis.

FRAMES_PER_S = 3  # What two cores can read in less time than the video lasts.
_LOOKS_PER_FINDING = 3
_VERDICT_EVERY_S = 60.0  # Each one can reorder the list under the clinician's eyes.
_KEPT_BYTES = 30_000_000


def frames_to_read(first: Analysis) -> tuple[Indices, Indices]:
    """The frames that test its findings, and those that search the rest, each in order of time."""
    tracks, frames = Tracks(first), first.detections["frame"]
    looks = {
        int(frames[part[first.detections["score"][part].argmax()]])
        for rows in tracks.rows
        for part in np.array_split(rows, min(_LOOKS_PER_FINDING, len(rows)))
    }
    # The sharpest frame of each third of a second, where one of a finding's does not serve.
    ticks = np.floor(first.times_s * FRAMES_PER_S + 1e-6)
    merit = first.frames["sharpness"].astype(float)
    merit[list(looks)] = np.inf
    order = np.lexsort((-merit, ticks))
    sharpest = order[np.diff(ticks[order], prepend=-np.inf) > 0]
    return np.array(sorted(looks), np.intp), np.setdiff1d(sharpest, list(looks)).astype(np.intp)


def read_again(
    clip: Clip, engine: Engine, first: Analysis, second: Analysis, progress: Progress
) -> None:
    """Adds to `second` the frames that it lacks, and its verdict. It goes on after any stop."""
    parts = frames_to_read(first)
    total, writer = sum(map(len, parts)), AnalysisWriter(second.path, len(second.frames))
    setup = second.header.setup.made_by(engine.model_id, engine.name)
    header = replace(second.header, setup=setup, video=first.header.video)
    own_times_s = first.frames["time_s"]  # As the file counts them.

    def give_verdict(complete: bool) -> float:
        writer.flush()
        verdict = verdict_on(first, second.refreshed(), parts[0])
        writer.flush(replace(header, verdict=verdict, complete=complete))
        return clock.now()

    judged_at = clock.now()
    for part in parts:
        wanted = [int(i) for i in part if second.index_at(first.times_s[i]) is None]
        try:
            for batch in batched_ahead(_pictures(clip, first, wanted)):
                progress(writer.count / total)
                pictures, indices = zip(*batch, strict=True)
                fields = [tuple(first.frames["field"][index].tolist()) for index in indices]
                results = engine.detect(pictures, setup.threshold, fields, outlines=False)
                for index, found in zip(indices, results, strict=True):
                    detections = tuple(without_nested(found.detections))
                    kept = replace(
                        found,
                        detections=detections,
                        oam=found.oam if detections else None,
                        sharpness=float(first.frames["sharpness"][index]),
                    )
                    writer.add(float(own_times_s[index]), kept)
                writer.flush_if_due()
                if clock.now() - judged_at > _VERDICT_EVERY_S:
                    judged_at = give_verdict(complete=False)
        finally:
            writer.flush()
        judged_at = give_verdict(complete=part is parts[-1])


def _pictures(clip: Clip, first: Analysis, indices: list[int]) -> Iterator[tuple[Pixels, int]]:
    with closing(FrameReader(clip, _KEPT_BYTES)) as reader:
        for index in indices:
            try:
                frame = reader.at(float(first.times_s[index])).frame()
            except InputError:  # The first reading has already reported the damage.
                continue
            if first.index_at(frame.time_s) == index:
                yield frame.picture, index
