"""One input's results on disk: `frames.jsonl`, a video's analysis, and `masks/` if asked for."""

import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from polyplens.analysis.frames import AnalysedFrame, analyse_pictures
from polyplens.analysis.resuming import continue_analysis, new_header
from polyplens.analysis.reuse import Demand, fitness
from polyplens.base.errors import DamagedFile, InputError
from polyplens.base.naming import claim, distinct_names, is_owned_by
from polyplens.base.results import FrameResult
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import ANALYSIS, create_analysis
from polyplens.case.header import AnalysisHeader, DetectorSetup
from polyplens.case.timebase import read_analysis
from polyplens.engine.engine import Engine
from polyplens.video.clip import Clip
from polyplens.video.pictures import encode_png

FRAMES, MASKS = "frames.jsonl", "masks"
_OWNER = ".source"
_STAGING, _LOCK = ".partial", ".lock"

# Shows progress, given the frames, how many were done before, and how many there are.
Watch = Callable[[Iterable[AnalysedFrame], int, int | None], Iterable[AnalysedFrame]]


def result_folders(inputs: Sequence[Path], out: Path) -> dict[Path, Path]:
    """A folder for each distinct input, which no other input's results occupy, now or earlier."""
    distinct = {Path(os.path.abspath(path)): path for path in inputs}

    def is_free(name: str, source: Path) -> bool:
        folder = out / name
        if os.path.isfile(folder / _OWNER):
            return is_owned_by(folder / _OWNER, source)
        used = (os.path.lexists(folder / each) for each in (FRAMES, MASKS))
        return not (os.path.isfile(folder) or any(used))

    names = distinct_names(list(distinct), is_free)
    return {path: out / name for path, name in zip(distinct.values(), names, strict=True)}


def write_picture_results(
    pictures: Sequence[Path],
    source: Path,
    folder: Path,
    engine: Engine,
    setup: DetectorSetup,
    watch: Watch,
) -> int:
    """Analyses pictures into a folder, and returns how many.

    Unreadable ones raise InputError once the rest are written.
    """
    mask_names = dict(zip((each.name for each in pictures), distinct_names(pictures), strict=True))
    count, fault = 0, None
    with _staging(folder, source) as staging:
        _clear(staging)
        with (staging / FRAMES).open("w", encoding="utf-8", newline="\n") as lines:
            try:
                frames = analyse_pictures(pictures, engine, setup.threshold, setup.field)
                for frame in watch(frames, 0, len(pictures)):
                    assert frame.name is not None
                    lines.write(_line(frame.index, {"name": frame.name}, frame.result))
                    if setup.explain:
                        _write_mask(staging, mask_names[frame.name], frame.result)
                    count += 1
            except InputError as error:
                fault = error
        if count:
            _publish(staging, folder, masks=setup.explain is not None)
    if fault:
        raise fault
    return count


def write_video_results(
    clip: Clip, folder: Path, engine: Engine, setup: DetectorSetup, watch: Watch
) -> Analysis:
    """Analyses a video into its folder, going on from whatever an equal run has left there."""
    status = clip.path.stat()
    stamp = (status.st_size, status.st_mtime_ns)
    wanted = replace(new_header(clip, setup), source=_relative(clip.path, folder), stamp=stamp)
    masks = setup.explain is not None
    with _staging(folder, clip.path) as staging:
        done = _reusable(folder / ANALYSIS, clip, wanted)
        if done and done.header.complete and (folder / FRAMES).is_file():  # noqa: SIM102
            if not masks or len(list((folder / MASKS).glob("*.png"))) == len(done.frames):
                return done
        analysis = _reusable(staging / ANALYSIS, clip, wanted)
        if analysis is None or not (staging / MASKS).is_dir():
            _clear(staging)
            create_analysis(staging / ANALYSIS, wanted)
            analysis = Analysis.read(staging / ANALYSIS)
        if not analysis.header.complete:
            with closing(continue_analysis(clip, engine, analysis)) as frames:
                for frame in watch(frames, len(analysis.frames), clip.frame_count):
                    if masks:
                        _write_mask(staging, f"{frame.index:06d}", frame.result)
        analysis = analysis.refreshed()
        with (staging / FRAMES).open("w", encoding="utf-8", newline="\n") as lines:
            for index, time_s in enumerate(analysis.times_s.tolist()):
                lines.write(
                    _line(index, {"time_s": round(time_s, 6)}, analysis.result(index, False))
                )
        _publish(staging, folder, masks)
    return replace(analysis, path=folder / ANALYSIS)


def _relative(video: Path, folder: Path) -> str | None:
    try:
        name = os.path.relpath(video.resolve(), folder.resolve())
    except ValueError:  # It is on another drive.
        name = str(video.resolve())
    # A name that is not Unicode cannot be stored; such a video must be opened by itself.
    return name if name.encode(errors="ignore").decode() == name else None


def _reusable(path: Path, clip: Clip, wanted: AnalysisHeader) -> Analysis | None:
    try:
        analysis = read_analysis(path, clip) if path.exists() else None
    except DamagedFile:
        return None
    # A fingerprint samples the file, so its time of change is checked too.
    if analysis and (analysis.header.source, analysis.header.stamp) == (
        wanted.source,
        wanted.stamp,
    ):
        return (
            None if fitness(analysis, clip, Demand.exactly(wanted.setup)) == "unfit" else analysis
        )
    return None


@contextmanager
def _staging(folder: Path, source: Path) -> Iterator[Path]:
    """Where results grow. It outlives a kill or a full disk, so that the next run can go on."""
    _claim(folder, source)
    staging = folder / _STAGING
    staging.mkdir(exist_ok=True)
    lock = FileLock(folder / _LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"{source}: another run is analysing it into {folder}") from None
    finished = False
    try:
        yield staging
        finished = True
    except InputError:
        finished = True
        raise
    finally:
        if finished:
            shutil.rmtree(staging)
        lock.release()
        if finished and set(os.listdir(folder)) <= {_OWNER, _LOCK}:
            shutil.rmtree(folder)


def _clear(staging: Path) -> None:
    shutil.rmtree(staging)
    (staging / MASKS).mkdir(parents=True)


def _write_mask(staging: Path, name: str, result: FrameResult) -> None:
    (staging / MASKS / f"{name}.png").write_bytes(encode_png(result.mask()))


def _publish(staging: Path, folder: Path, masks: bool) -> None:
    """Moves results into place. The analysis goes last, as it marks the folder finished."""
    (folder / ANALYSIS).unlink(missing_ok=True)
    if (folder / MASKS).exists():  # Earlier masks would not match the new lines.
        (folder / MASKS).replace(staging / "earlier")
    for name in (*([MASKS] if masks else []), FRAMES, ANALYSIS):
        if (staging / name).exists():
            (staging / name).replace(folder / name)


def _claim(folder: Path, source: Path) -> None:
    """Marks the folder before the work starts, so that a run beside this one keeps out."""
    folder.mkdir(parents=True, exist_ok=True)
    if not claim(folder / _OWNER, source):
        raise InputError(f"{source}: another run has just taken {folder}; analyse it again")


def _line(index: int, place: dict[str, object], result: FrameResult) -> str:
    detections = [
        {"box": [round(edge, 2) for edge in each.box], "score": round(each.score, 6)}
        | ({} if each.track is None else {"track": each.track})
        for each in result.detections
    ]
    reason = {"held_back": result.held_back} if result.held_back else {}
    return json.dumps({"index": index, **place, "detections": detections, **reason}) + "\n"
