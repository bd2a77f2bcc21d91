"""How well a drawn box is followed, judged on clips that have a mask for every frame."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

import cv2
import numpy as np

from polyplens.base.results import Floats, Pixels, as_box, box_overlaps
from polyplens.lab.datasets.clips import LabelledClip
from polyplens.lab.datasets.samples import outline_boxes
from polyplens.tracking.follower import Follower, SmallFrame
from polyplens.tracking.outline import outline_map
from polyplens.video.opening import open_clip

_ON_IT, _OFF_IT = 0.5, 0.2


@dataclass(frozen=True, eq=False)
class _Labelled:
    time_s: float
    frame: SmallFrame
    boxes: Floats
    mask: Pixels  # At the frame's small size.


@dataclass(frozen=True)
class Followed:
    """One frame on the way from a pin. With no `overlap`, the box had been lost."""

    away_s: float
    has_polyp: bool
    overlap: float | None = None
    dice: float | None = None


def follow_clip(clip: LabelledClip, every: int = 8, reach_s: float = 5.0) -> Iterator[Followed]:
    """Pins the true box on one frame in `every`, and follows it both ways."""
    labelled = []
    for frame, mask in zip(open_clip(clip.path).frames(), clip.outlines(), strict=True):
        small = SmallFrame.of(frame.picture)
        shrunk = cv2.resize(mask, small.picture.shape[1::-1], interpolation=cv2.INTER_NEAREST)
        labelled.append(
            _Labelled(frame.time_s, small, outline_boxes(mask), np.asarray(shrunk, np.uint8))
        )
    for index in range(every // 2, len(labelled), every):
        if len(labelled[index].boxes):
            yield from _follow(labelled[index], labelled[index + 1 :], reach_s)
            yield from _follow(labelled[index], labelled[:index][::-1], reach_s)


def _follow(pin: _Labelled, way: list[_Labelled], reach_s: float) -> Iterator[Followed]:
    follower, lost = Follower(pin.frame, as_box(pin.boxes[0])), False
    for each in takewhile(lambda each: abs(each.time_s - pin.time_s) <= reach_s + 1e-6, way):
        away_s, has_polyp = round(abs(each.time_s - pin.time_s), 3), len(each.boxes) > 0
        box = None if lost else follower.step(each.frame)
        if box is None:
            lost = True
            yield Followed(away_s, has_polyp)
            continue
        (height, width), (across, down) = each.mask.shape, each.frame.zoom
        window, level = outline_map(follower.outline, box).rasterise(width, height, (across, down))
        shared, areas = (
            ((level > 0) & (each.mask[window] > 0)).sum(),
            (level > 0).sum() + (each.mask > 0).sum(),
        )
        overlap = box_overlaps(np.array([box]), each.boxes).max(initial=0)
        yield Followed(away_s, has_polyp, float(overlap), float(2 * shared / max(areas, 1)))


def following_figures(frames: Iterable[Followed], within_s: float) -> dict[str, float]:
    near = [each for each in frames if each.away_s <= within_s]
    overlaps = np.array([each.overlap for each in near if each.overlap is not None])
    return {
        "boxes": len(overlaps),
        "polyp frames marked": float((overlaps >= _ON_IT).sum() / sum(f.has_polyp for f in near)),
        "boxes on the polyp": float(np.mean(overlaps >= _ON_IT)),
        "boxes off it": float(np.mean(overlaps < _OFF_IT)),
        "outline Dice": float(np.mean([each.dice for each in near if each.dice is not None])),
    }
