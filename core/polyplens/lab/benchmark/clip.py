"""The benchmark's inputs: frames that hold a polyp, as H.264 of several sizes, or as JPEGs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, cycle, islice
from pathlib import Path

import cv2
import numpy as np

from polyplens.analysis.frames import analyze
from polyplens.base.errors import InputError
from polyplens.base.results import FrameResult, Pixels
from polyplens.engine.engine import Engine
from polyplens.video.frame import Frame
from polyplens.video.writing import write_video

RATE = 30
GOP_S = 2.0
_MOST_FRAMES = 90
_X264 = {"preset": "veryfast", "sc_threshold": "0"}  # As a capture box records.
_PLACES = np.array([(0.05, 0.1), (0.95, 0.1), (0.05, 0.9), (0.95, 0.9)])


@dataclass(frozen=True)
class ClipKind:
    width: int = 1920
    height: int = 1080
    rate: int = RATE
    megabits: int = 12
    interlaced: bool = False
    polyps: int = 1  # Or 0, or 5.


FULL_HD = ClipKind()
OTHER_KINDS = {
    "576i": ClipKind(720, 576, 25, 4, interlaced=True),
    "1080p60": ClipKind(rate=60, megabits=20),
    "4K": ClipKind(3840, 2160, megabits=40),
    "1080p, no polyp": ClipKind(polyps=0),
    "1080p, five polyps": ClipKind(polyps=5),
}


def polyp_pictures(source: Path, engine: Engine, polyps: int = 1) -> list[Pixels]:
    """A video's frames with a polyp, or with none; or for five, with copies of it."""
    frames = (
        f for f in analyze(source, engine, raw=True) if bool(f.result.detections) == bool(polyps)
    )
    pictures = [
        _with_copies(frame.picture, frame.result) if polyps > 1 else frame.picture
        for frame in islice(frames, _MOST_FRAMES)
    ]
    if not pictures:
        found = "no polyp in it" if polyps else "a polyp in every frame"
        raise InputError(f"{source}: the detector finds {found}, so there is nothing to time")
    return pictures


def _with_copies(picture: Pixels, result: FrameResult) -> Pixels:
    """Four small copies of the polyp, faded in around the middle of the view."""
    (low, high), field = np.reshape(result.detections[0].box, (2, 2)), result.view
    assert field is not None
    margin = 0.35 * (high - low)
    x0, y0, x1, y1 = np.clip([*(low - margin), *(high + margin)], 0, None).astype(int)
    span = np.subtract(field[2:], field[:2])
    side = int(0.3 * span.min())
    close_up = cv2.resize(picture[y0:y1, x0:x1], (side, side), interpolation=cv2.INTER_AREA)
    fade = (2.5 * np.outer(np.hanning(side), np.hanning(side))).clip(0, 1)[..., None]
    crowded = picture.astype(float)
    for x, y in (field[:2] + _PLACES * (span - side)).astype(int):
        under = crowded[y : y + side, x : x + side]
        under += fade * (close_up - under)
    return crowded.astype(np.uint8)


def write_clip(
    pictures: list[Pixels],
    path: Path,
    seconds: int,
    kind: ClipKind = FULL_HD,
    streaming: bool = False,
) -> None:
    screens = islice(_on_screen(pictures, kind), seconds * kind.rate)
    frames = (Frame(each, index / kind.rate) for index, each in enumerate(screens))
    options = _X264 | {"b": f"{kind.megabits}M"} | ({"flags": "+ildct"} if kind.interlaced else {})
    if streaming:  # As a network encoder sends it: no frame waits for a later one.
        write_video(path, frames, options | {"tune": "zerolatency"}, keyframe_s=1.0)
    else:
        write_video(path, frames, options, GOP_S)


def write_stills(pictures: list[Pixels], folder: Path, count: int) -> None:
    """1080p JPEGs, as a processor saves them."""
    folder.mkdir()
    screens = islice(_on_screen(pictures, FULL_HD), min(len(pictures), count))
    files = [cv2.imencode(".jpg", each[..., ::-1])[1].tobytes() for each in screens]
    for index, content in zip(range(count), cycle(files)):
        (folder / f"{index:05d}.jpg").write_bytes(content)


def _on_screen(pictures: list[Pixels], kind: ClipKind) -> Iterator[Pixels]:
    for picture in cycle(chain(pictures, reversed(pictures))):
        zoom = min(kind.width / picture.shape[1], kind.height / picture.shape[0])
        enlarged = cv2.resize(picture, None, fx=zoom, fy=zoom)
        screen = np.zeros((kind.height, kind.width, 3), np.uint8)
        screen[: len(enlarged), -enlarged.shape[1] :] = enlarged
        yield screen
