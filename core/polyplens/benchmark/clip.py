"""The benchmark's input: frames that hold a polyp, as 1080p H.264."""

from collections.abc import Iterator
from itertools import chain, cycle, islice
from pathlib import Path

import cv2
import numpy as np

from polyplens.engine.engine import Engine
from polyplens.errors import InputError
from polyplens.pipeline.offline import analyze
from polyplens.results import Pixels
from polyplens.video.frame import Frame
from polyplens.video.writing import write_video

RATE = 30
GOP_S = 2.0
_WIDTH, _HEIGHT = 1920, 1080
_MOST_FRAMES = 90
_X264 = {"preset": "veryfast", "b": "12M", "sc_threshold": "0"}  # As a capture box records.


def make_clip(
    source: Path, engine: Engine, path: Path, seconds: int, streaming: bool = False
) -> None:
    found = (
        frame.picture for frame in analyze(source, engine, raw=True) if frame.result.detections
    )
    pictures = list(islice(found, _MOST_FRAMES))
    if not pictures:
        raise InputError(
            f"{source}: the detector finds no polyp in it, so there is nothing to time"
        )
    frames = (Frame(each, i / RATE) for i, each in enumerate(_full_hd(pictures, seconds * RATE)))
    if streaming:  # As a network encoder sends it: no frame waits for a later one.
        write_video(path, frames, _X264 | {"tune": "zerolatency"}, keyframe_s=1.0)
    else:
        write_video(path, frames, _X264, GOP_S)


def _full_hd(pictures: list[Pixels], count: int) -> Iterator[Pixels]:
    for picture in islice(cycle(chain(pictures, reversed(pictures))), count):
        zoom = min(_WIDTH / picture.shape[1], _HEIGHT / picture.shape[0])
        enlarged = cv2.resize(picture, None, fx=zoom, fy=zoom)
        screen = np.zeros((_HEIGHT, _WIDTH, 3), np.uint8)
        screen[: len(enlarged), -enlarged.shape[1] :] = enlarged
        yield screen
