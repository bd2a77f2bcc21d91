"""Analysis of every frame of a video, or every picture of a folder."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from polyplens.engine.choose import open_engine
from polyplens.engine.engine import Engine
from polyplens.errors import InputError
from polyplens.pipeline.prefetch import prefetch
from polyplens.results import FrameResult, Pixels
from polyplens.tracking.tracker import Tracker
from polyplens.video.pictures import is_picture, read_picture
from polyplens.video.recording import Recording

_BATCH_FRAMES = 8
_BATCH_BYTES = 50_000_000
# In a folder, these are refused by name: passing over them would look like a full analysis.
_UNREAD_PICTURES = frozenset({".dcm", ".dicom", ".heic", ".heif", ".avif", ".gif", ".jp2", ".ppm"})

_Item = tuple[Pixels, float | None, str | None]


@dataclass(frozen=True, eq=False)
class AnalysedFrame:
    """A video's frame has `time_s`; a picture has `name`."""

    index: int
    time_s: float | None
    name: str | None
    picture: Pixels
    result: FrameResult


class Media:
    """A video, a picture or a folder of pictures. `count` is an estimate for some videos."""

    def __init__(self, path: Path) -> None:
        self.recording: Recording | None = None
        self.pictures: list[Path] = []
        if os.path.isdir(path):
            self.pictures = _pictures_in(path)
        elif is_picture(path):
            self.pictures = [path]
        else:
            self.recording = Recording(path)
        self.count = self.recording.frame_count if self.recording else len(self.pictures)

    def __iter__(self) -> Iterator[_Item]:
        if self.recording:
            yield from ((frame.picture, frame.time_s, None) for frame in self.recording.frames())
        faults: list[str] = []
        for path in self.pictures:
            try:
                yield read_picture(path), None, path.name
            except InputError as error:
                faults += error.args
        if faults:
            raise InputError(*faults)


def analyze(
    source: str | Path | Media,
    engine: Engine | None = None,
    *,
    threshold: float | None = None,
    raw: bool = False,
) -> Iterator[AnalysedFrame]:
    """Every frame in order, with what a clinician would be shown; if `raw`, with its own boxes.

    If part of the source is unreadable, InputError is raised after the last readable frame.
    """
    if threshold is not None and not 0 <= threshold <= 1:
        raise InputError(f"the threshold must be from 0 to 1, not {threshold}")
    media = source if isinstance(source, Media) else Media(Path(source))
    engine = engine or open_engine()
    threshold = engine.description.threshold if threshold is None else threshold
    tracker = Tracker(threshold) if media.recording and not raw else None
    least = tracker.candidate_threshold if tracker else threshold
    index = 0
    for batch in prefetch(_batches(media), depth=2):
        results = engine.detect([picture for picture, _, _ in batch], least)
        for (picture, time_s, name), result in zip(batch, results, strict=True):
            shown = tracker.update(result, time_s) if tracker and time_s is not None else result
            yield AnalysedFrame(index, time_s, name, picture, shown)
            index += 1


def _batches(media: Media) -> Iterator[list[_Item]]:
    batch: list[_Item] = []
    fault = None
    try:
        for item in media:
            batch.append(item)
            if len(batch) == _BATCH_FRAMES or sum(each[0].nbytes for each in batch) > _BATCH_BYTES:
                yield batch
                batch = []
    except InputError as error:
        fault = error
    if batch:
        yield batch
    if fault:
        raise fault


def _pictures_in(folder: Path) -> list[Path]:
    try:
        files = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    pictures = [
        path
        for path in files
        if (is_picture(path) or path.suffix.lower() in _UNREAD_PICTURES) and not path.is_dir()
    ]
    if not pictures:
        raise InputError(f"{folder}: there are no pictures directly in this folder")
    return sorted(pictures)
