"""Analysis of every frame of a video, or every picture of a folder."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from polyplens.analysis.analyser import FrameAnalyser
from polyplens.analysis.batches import batched_ahead
from polyplens.base.errors import InputError
from polyplens.base.results import FrameResult, PixelBox, Pixels
from polyplens.engine.choose import open_engine
from polyplens.engine.engine import Engine
from polyplens.picture.field_tracker import checked_field
from polyplens.video.frame import Frame
from polyplens.video.listing import folder_contents, is_collection, is_still
from polyplens.video.opening import open_clip
from polyplens.video.pictures import read_picture
from polyplens.video.signatures import is_dicom


@dataclass(frozen=True, eq=False)
class AnalysedFrame:
    """A picture with its result. A video's frame has `time_s`; a still has `name`."""

    index: int
    time_s: float | None
    name: str | None
    picture: Pixels
    result: FrameResult


def analyze(
    source: str | Path,
    engine: Engine | None = None,
    *,
    threshold: float | None = None,
    raw: bool = False,
    field: PixelBox | None = None,
    fps: float | None = None,
) -> Iterator[AnalysedFrame]:
    """Every frame in order, with what a clinician would be shown; if `raw`, with its own boxes.

    If part of the source is unreadable, InputError is raised after the last readable frame.
    """
    if threshold is not None and not 0 <= threshold <= 1:
        raise InputError(f"the threshold must be from 0 to 1, not {threshold}")
    if fps is not None and not 0 < fps <= 1000:
        raise InputError(f"the frame rate must be above 0 and at most 1000, not {fps}")
    path = Path(source)
    pictures = stills_at(path, fps)
    clip = None if pictures else open_clip(path, fps)
    engine = engine or open_engine()
    threshold = engine.description.threshold if threshold is None else threshold
    if clip:
        yield from analyse_frames(clip.frames(), engine, threshold, raw, field)
    else:
        yield from analyse_pictures(pictures, engine, threshold, field)


def stills_at(path: Path, fps: float | None) -> list[Path]:
    """The unrelated pictures that `path` names. There are none if it names a video."""
    if not is_collection(path):
        return [path] if is_still(path) else []
    pictures = folder_contents(path).pictures
    if fps and not (pictures and all(map(is_dicom, pictures))):  # DICOM stills are never a series.
        return []
    if not pictures:
        raise InputError(f"{path}: there are no pictures directly in this folder")
    return pictures


def analyse_pictures(
    paths: Iterable[Path], engine: Engine, threshold: float, field: PixelBox | None = None
) -> Iterator[AnalysedFrame]:
    def read() -> Iterator[tuple[Pixels, str]]:
        faults: list[str] = []
        for path in paths:
            try:
                picture = read_picture(path)
                if field:
                    checked_field(field, picture.shape[1], picture.shape[0])
                yield picture, path.name
            except InputError as error:
                faults += error.args
        if faults:
            raise InputError(*faults)

    index = 0
    for batch in batched_ahead(read()):
        results = engine.detect(
            [each for each, _ in batch], threshold, field and [field] * len(batch)
        )
        for (picture, name), result in zip(batch, results, strict=True):
            yield AnalysedFrame(index, None, name, picture, result)
            index += 1


def analyse_frames(
    frames: Iterable[Frame],
    engine: Engine,
    threshold: float,
    raw: bool = False,
    field: PixelBox | None = None,
    known_field: PixelBox | None = None,
) -> Iterator[AnalysedFrame]:
    """Every frame with its result. `field` is set by hand; `known_field` only starts the search."""
    analyser = FrameAnalyser(engine, threshold, outlines=raw, known_field=known_field)
    for index, (frame, candidates) in enumerate(analyser.detect_all(frames, field)):
        result = candidates.untracked(threshold) if raw else analyser.track(candidates)
        yield AnalysedFrame(index, frame.time_s, None, frame.picture, result)
