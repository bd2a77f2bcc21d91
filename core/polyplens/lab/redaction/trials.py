"""Puts generated screens through the redactor, and judges it by the strokes that were drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path

import cv2
import numpy as np

from polyplens.base.results import Pixels
from polyplens.case.findings import Findings
from polyplens.case.record import Case
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.painter import Painter
from polyplens.lab.redaction.lettering import Typesetter
from polyplens.lab.redaction.screens import Processor, Screen
from polyplens.privacy.anonymise import anonymised
from polyplens.privacy.field_shape import UnclearField
from polyplens.video.frame import Frame
from polyplens.video.recording import Recording
from polyplens.video.writing import write_video

READABLE_SHARE = 0.1  # Of a line's strokes, left uncovered in any one frame.


@dataclass(frozen=True, eq=False)
class Trial:
    """`shown` is the largest share of a line left uncovered, and None if no line was legible."""

    description: str
    shown: float | None
    worst: Pixels

    @property
    def leaks(self) -> bool:
        return (self.shown or 0) > READABLE_SHARE


def still_trial(seed: int, typesetter: Typesetter, pictures: Sequence[Pixels]) -> Trial:
    rng = np.random.default_rng([seed, 0])
    processor = Processor(typesetter, rng)
    screen = processor.screen(pictures[int(rng.integers(len(pictures)))])
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 96))]
    saved = cv2.imdecode(
        cv2.imencode(".jpg", screen.picture[..., ::-1], quality)[1], cv2.IMREAD_COLOR_RGB
    )
    result = anonymised(np.maximum(np.asarray(saved), 1))  # So that black means covered.
    return Trial(f"still {seed}: {processor}", _shown(screen, result[..., 0]), result)


def video_trial(
    seed: int, typesetter: Typesetter, clips: Sequence[Sequence[Pixels]], scratch: Path
) -> Trial:
    rng = np.random.default_rng([seed, 1])
    processor = Processor(typesetter, rng)
    timing, screens = processor.video(clips[int(rng.integers(len(clips)))])
    rate, path = rng.choice([5, 10, 10, 25]), scratch / "screens.mp4"
    frames = (Frame(screen.picture, index / rate) for index, screen in enumerate(screens))
    write_video(path, frames, {"preset": "ultrafast", "crf": str(rng.integers(18, 28))})
    description = f"video {seed}: {timing}, {rate} a second, {processor}"
    exporter = Exporter(Recording(path), Case(), Findings((), None), ExportOptions())
    try:
        painter = exporter.painter(0, inf, lambda _: None)
    except UnclearField:  # The user would be asked for it.
        exporter.case, description = Case(field=processor.field), f"{description}, field by hand"
        painter = exporter.painter(0, inf, lambda _: None)
    trial = Trial(description, None, screens[0].picture)
    for index, screen in enumerate(screens):
        if screen.names:
            kept = kept_mask(painter, Frame(screen.picture, index / rate))
            shown = _shown(screen, kept)
            if trial.shown is None or (shown or 0) > trial.shown:
                trial = Trial(description, shown, screen.picture & kept[..., None])
    return trial


def kept_mask(painter: Painter, frame: Frame) -> Pixels:
    """255 over the pixels of a frame that reach the exported video."""
    white = replace(frame, picture=np.full_like(frame.picture, 255), pixel_aspect=1.0)
    kept, (x0, y0, x1, y1) = np.zeros(frame.size[::-1], np.uint8), painter.region(frame)
    kept[y0:y1, x0:x1] = painter.paint_for_video(white, None)[..., 0]
    return kept


def _shown(screen: Screen, kept: Pixels) -> float | None:
    return max((name.share_shown(kept) for name in screen.names), default=None)
