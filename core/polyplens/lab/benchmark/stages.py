"""Times each stage, and the peers, on the same frames."""

import time
from itertools import count, islice
from pathlib import Path

from polyplens.base.results import Pixels
from polyplens.engine.engine import Engine
from polyplens.lab.benchmark.clip import RATE
from polyplens.lab.benchmark.timer import FRAME_COUNT, Work
from polyplens.overlay.renderer import OverlayStyle, draw_overlay
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.tracking.observer import Observer
from polyplens.tracking.tracker import Tracker
from polyplens.video.display import fit_for_display
from polyplens.video.recording import Recording


def decoding_ms(clip: Path) -> float:
    started = time.perf_counter()
    frame_count = sum(1 for _ in Recording(clip).frames())
    return 1000 * (time.perf_counter() - started) / frame_count


def stage_works(clip: Path, engine: Engine, boxes_engine: Engine) -> dict[str, Work]:
    frames = list(islice(Recording(clip).frames(), FRAME_COUNT))
    pictures = [frame.picture for frame in frames]
    fields = [field_of_view(picture) for picture in pictures]
    outputs, results = engine.backend.run(pictures, fields), engine.detect(pictures)
    size, threshold = engine.description.input_size, engine.description.threshold
    tracker, ticks = Tracker(threshold), count()
    observer = Observer()
    seen = [observer.observe(each.picture, each.time_s) for each in frames]
    canvases = [fit_for_display(frame, 1280, 720) for frame in frames]
    every_layer = OverlayStyle(pam=True, oam=True)
    return {
        "field of view and resizing": lambda i: fit_picture(
            pictures[i], field_of_view(pictures[i]), size
        ),
        "suppression and PAM": lambda i: engine.finish(
            pictures[i], fields[i], outputs[i], threshold
        ),
        "tracking": lambda i: tracker.update(results[i], next(ticks) / RATE, seen[i]),
        "motion, sharpness and scene": lambda i: observer.observe(pictures[i], next(ticks) / RATE),
        "scaling to 720p": lambda i: fit_for_display(frames[i], 1280, 720),
        "overlay, default": lambda i: draw_overlay(canvases[i], results[i], OverlayStyle()),
        "overlay, every layer": lambda i: draw_overlay(canvases[i], results[i], every_layer),
        "1080p frame to boxes": lambda i: boxes_engine.detect(pictures[i : i + 1]),
        "1080p frame to boxes, OAM and PAM": lambda i: engine.detect(pictures[i : i + 1]),
    }


def fitted_pictures(clip: Path, size: tuple[int, int]) -> list[Pixels]:
    frames = islice(Recording(clip).frames(), FRAME_COUNT)
    return [fit_picture(frame.picture, field_of_view(frame.picture), size) for frame in frames]
