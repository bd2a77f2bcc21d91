"""How the boxes of one frame and the next relate to each other."""

import numpy as np

from polyplens.base.results import Box, Detection, PixelBox, as_box

_NESTED_SHARE = 0.75


def compare(old: np.ndarray, new: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For every pair of boxes: the distance of their centres, their growth, and their size."""
    old_size, new_size = (np.sqrt((b[:, 2:] - b[:, :2]).prod(1)) for b in (old, new))
    old_centre, new_centre = ((b[:, :2] + b[:, 2:]) / 2 for b in (old, new))
    distance = np.linalg.norm(old_centre[:, None] - new_centre, axis=2)
    return (
        distance,
        np.abs(np.log(old_size[:, None] / new_size)),
        (old_size[:, None] + new_size) / 2,
    )


def clipped(box: Box, field: PixelBox) -> Box:
    return as_box(np.reshape(box, (2, 2)).clip(field[:2], field[2:]).flat)


def centred_in(box: Box, area: Box) -> bool:
    x0, y0, x1, y1 = box
    left, top, right, bottom = area
    return left <= (x0 + x1) / 2 <= right and top <= (y0 + y1) / 2 <= bottom


def without_nested(detections: tuple[Detection, ...]) -> list[Detection]:
    """Surest first. A weaker box inside or around a surer one is the same polyp again."""
    kept: list[Detection] = []
    for detection in sorted(detections, key=lambda each: -each.score):
        if not any(_nested(detection, surer) for surer in kept):
            kept.append(detection)
    return kept


def _nested(first: Detection, second: Detection) -> bool:
    a, b = first.box, second.box
    shared = max(min(a[2], b[2]) - max(a[0], b[0]), 0) * max(min(a[3], b[3]) - max(a[1], b[1]), 0)
    smaller, larger = sorted((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b))
    # A much smaller box can be a second polyp in the corner of a large one's box.
    return shared > _NESTED_SHARE * smaller and smaller > 0.15 * larger
