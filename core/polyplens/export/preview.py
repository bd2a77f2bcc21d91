"""What an export will look like, for showing before it is made."""

from dataclasses import dataclass, replace

import numpy as np

from polyplens.base.results import PixelBox
from polyplens.base.threads import Progress
from polyplens.case.record import Stretch
from polyplens.export.exporter import Exporter
from polyplens.export.hiding import hidden_stretches
from polyplens.privacy.outside import SceneLook
from polyplens.privacy.survey import Surveyor
from polyplens.video.display import resized
from polyplens.video.frame import Frame

_STEP_S = 20.0


@dataclass(frozen=True, eq=False)
class Preview:
    """The exported `region` in its place in the frame, so that a drawn box is in source pixels."""

    frame: Frame
    region: PixelBox
    is_hidden: bool


def preview_at(exporter: Exporter, time_s: float, progress: Progress) -> Preview:
    """The frame as a video would show it. A still of it can only have more covered."""
    exporter = exporter.with_options(replace(exporter.options, side_by_side=False))
    frame = next(exporter.clip.frames(time_s))
    painter = exporter.painter(frame.time_s, frame.time_s, progress)
    x0, y0, x1, y1 = region = painter.region(frame)
    placed = np.zeros_like(frame.picture)
    picture = painter.paint_for_video(frame, exporter.marks_on(frame))
    placed[y0:y1, x0:x1] = resized(picture, (x1 - x0, y1 - y0))
    return Preview(replace(frame, picture=placed), region, painter.hides(frame))


@dataclass(frozen=True, eq=False)
class SceneScan:
    """The scene model's looks at a recording up to `until_s`, which grow a step at a time."""

    surveyor: Surveyor
    by_hand: PixelBox | None
    looks: tuple[SceneLook, ...] = ()
    until_s: float = 0.0
    is_done: bool = False

    def advanced(self, progress: Progress) -> "SceneScan":
        end_s, duration_s = self.until_s + _STEP_S, self.surveyor.clip.duration_s
        more = self.surveyor.scene_looks(self.until_s, end_s, self.by_hand, progress)
        is_done = end_s > duration_s if duration_s else not more
        return replace(self, looks=(*self.looks, *more), until_s=end_s, is_done=is_done)

    def hidden_by(self, exporter: Exporter) -> list[Stretch]:
        """The stretches that an export would black out, as far as is known."""
        looks = () if exporter.options.full_frame else self.looks
        return hidden_stretches(looks, exporter.kept, exporter.case.corrections)
