"""One input's results on disk: `frames.jsonl`, and `masks/` if asked for."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from polyplens.errors import InputError
from polyplens.pipeline.naming import distinct_names
from polyplens.pipeline.offline import AnalysedFrame
from polyplens.video.pictures import encode_png

FRAMES, MASKS = "frames.jsonl", "masks"
_OWNER = ".source"  # A hash of the input's path: enough to know it again, with no name in it.
_STAGING = ".partial"


def result_folders(inputs: Sequence[Path], out: Path) -> dict[Path, Path]:
    """A folder for each distinct input, which no other input's results occupy, now or earlier."""
    distinct = {Path(os.path.abspath(path)): path for path in inputs}

    def is_free(name: str, source: Path) -> bool:
        folder = out / name
        if os.path.isfile(folder / _OWNER):
            return (folder / _OWNER).read_text() == _identity(source)
        used = (os.path.lexists(folder / each) for each in (FRAMES, MASKS))
        return not (os.path.isfile(folder) or any(used))

    names = distinct_names(list(distinct), is_free)
    return {path: out / name for path, name in zip(distinct.values(), names, strict=True)}


def write_results(
    frames: Iterable[AnalysedFrame],
    source: Path,
    folder: Path,
    masks: bool,
    pictures: Sequence[Path],
) -> int:
    """Replaces the source's earlier results once the new ones are whole; returns the line count.

    What was read of a damaged input is kept, and its InputError is raised afterwards.
    """
    names = distinct_names(pictures)
    mask_names = {picture.name: name for picture, name in zip(pictures, names, strict=True)}
    _claim(folder, source)
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    (staging / MASKS).mkdir(parents=True)
    count, fault = 0, None
    try:
        with (staging / FRAMES).open("w", encoding="utf-8", newline="\n") as lines:
            try:
                for frame in frames:
                    lines.write(json.dumps(_record(frame)) + "\n")
                    if masks:
                        name = mask_names[frame.name] if frame.name else f"{frame.index:06d}"
                        (staging / MASKS / f"{name}.png").write_bytes(
                            encode_png(frame.result.mask())
                        )
                    count += 1
            except InputError as error:
                fault = error
        if count:
            if (folder / MASKS).exists():  # Earlier masks would not match the new lines.
                (folder / MASKS).replace(staging / "earlier")
            if masks:
                (staging / MASKS).replace(folder / MASKS)
            (staging / FRAMES).replace(folder / FRAMES)
    finally:
        shutil.rmtree(staging)
        if os.listdir(folder) == [_OWNER]:
            shutil.rmtree(folder)
    if fault:
        raise fault
    return count


def _claim(folder: Path, source: Path) -> None:
    """Marks the folder before the work starts, so that a run beside this one keeps out."""
    folder.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError), (folder / _OWNER).open("x") as owner:
        owner.write(_identity(source))
    if (folder / _OWNER).read_text() != _identity(source):
        raise InputError(f"{source}: another run has just taken {folder}; analyse it again")


def _identity(source: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.realpath(source))).hexdigest()


def _record(frame: AnalysedFrame) -> dict[str, object]:
    detections = [
        {"box": [round(edge, 2) for edge in each.box], "score": round(each.score, 6)}
        | ({} if each.track is None else {"track": each.track})
        for each in frame.result.detections
    ]
    place = {"name": frame.name} if frame.time_s is None else {"time_s": round(frame.time_s, 6)}
    return {"index": frame.index, **place, "detections": detections}
