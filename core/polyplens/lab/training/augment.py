"""Random changes of content and geometry, which move the labels with the pixels."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from polyplens.base.results import Floats
from polyplens.lab.datasets.panel import PANEL_GREEN
from polyplens.lab.datasets.samples import POLYP, Example, fill_boxes, outline_boxes
from polyplens.picture.framing import field_of_view

_SMALLEST_SIDE = 4  # In input pixels.
_LEAST_VISIBLE_SHARE = 0.25


def paste_polyp(example: Example, donor: Example, rng: Generator) -> Example:
    """Blends one of the donor's polyps, usually made small, into lit mucosa.

    Small polyps are the ones that get missed, and public data has few of them.
    """
    donor_boxes = donor.polyp_boxes
    height, width = example.picture.shape[:2]
    box = donor_boxes[rng.integers(len(donor_boxes))]
    sides = box[2:] - box[:2]
    low, high = (
        np.rint(box[:2] - 0.4 * sides).astype(int),
        np.rint(box[2:] + 0.4 * sides).astype(int),
    )
    if (box[:2] < 4).any() or (box[2:] > np.array(donor.picture.shape[1::-1]) - 4).any():
        return example  # Cut by the frame's edge, it would arrive with a straight side.
    low, high = low.clip(0), np.minimum(high, donor.picture.shape[1::-1])
    zoom = min(np.exp(rng.uniform(np.log(0.06), np.log(0.3))) * height / sides.max(), 1.2)
    columns, rows = ((high - low) * zoom).astype(int)
    if min(columns, rows) < 12 or columns >= width or rows >= height:
        return example
    x, y = rng.integers(width - columns), rng.integers(height - rows)
    window = (slice(y, y + rows), slice(x, x + columns))
    background = example.picture[window].astype(np.float32)
    occupied = fill_boxes(example.boxes, (height, width), 0.2)[window].any()
    if occupied or np.percentile(background[::2, ::2, 0], 3) < 50:
        return example

    source = (slice(low[1], high[1]), slice(low[0], high[0]))
    patch = cv2.resize(donor.picture[source], (columns, rows), interpolation=cv2.INTER_AREA)
    shape = fill_boxes(box[None], donor.picture.shape)
    if donor.outline is not None:
        shape &= donor.outline
    inside = cv2.resize(shape[source], (columns, rows), interpolation=cv2.INTER_NEAREST_EXACT)
    ring = (inside == 0) & (patch[..., 0] > 30)
    if ring.sum() < 20 or not inside.any():
        return example
    # The polyp keeps its contrast with the mucosa around it, in the new picture's light.
    gain = background[ring].mean(0) / np.maximum(patch[ring].mean(0), 1)
    # Fading out beyond the polyp keeps its real edge, so that a seam does not give it away.
    distance = cv2.distanceTransform(1 - inside, cv2.DIST_L2, 3)
    alpha = (1.15 - distance / (0.3 * zoom * sides.min() + 1)).clip(0, 1)[..., None]
    picture = example.picture.copy()
    picture[window] = (alpha * patch * gain + (1 - alpha) * background).clip(0, 255)

    outline = None
    if example.outline is not None and donor.outline is not None:
        outline = example.outline.copy()
        outline[window][inside > 0] = 1
    pasted = ((box.reshape(2, 2) - low) * zoom + (x, y)).reshape(1, 4).astype(np.float32)
    boxes, classes = np.vstack([example.boxes, pasted]), np.append(example.classes, POLYP)
    return Example(picture, boxes, classes, outline)


def paste_panels(example: Example, rng: Generator) -> Example:
    """Black and green corner panels. Some data sets have them only on polyp-free frames."""
    picture = example.picture.copy()
    height, width = picture.shape[:2]
    labelled = fill_boxes(example.boxes, picture.shape, -0.1)
    for chance, least, most, at_bottom in ((0.5, 0.08, 0.22, False), (0.5, 0.22, 0.38, True)):
        rows, columns = (rng.uniform(least, most, 2) * (height, width)).astype(int)
        window = (slice(height - rows, height) if at_bottom else slice(rows), slice(columns))
        if rng.random() < chance and not labelled[window].any():
            picture[window] = PANEL_GREEN if at_bottom and rng.random() < 0.3 else 0
    return replace(example, picture=picture)


def draw_snare(example: Example, rng: Generator) -> Example:
    """A wire loop, round a polyp if there is one. Public stills show few polyps being removed."""
    picture = example.picture.copy()
    sides = np.array(picture.shape[1::-1])
    centre, axes = rng.uniform(0.2, 0.8, 2) * sides, rng.uniform(0.2, 0.6, 2) * sides
    if len(example.boxes):
        low, high = example.boxes[rng.integers(len(example.boxes))].reshape(2, 2)
        centre, axes = (low + high) / 2, (high - low) * rng.uniform(0.9, 1.7, 2)
    ends = cv2.ellipse2Poly(
        centre.astype(int), (axes / 2).astype(int), int(rng.integers(360)), 0, 360, 15
    )
    grey, wire = [int(rng.integers(50, 230))] * 3, int(rng.integers(1, 5))
    cv2.polylines(picture, [np.array(ends)], True, grey, wire, cv2.LINE_AA)
    sheath = np.array(ends[0]) + 30 * (ends[0] - centre)
    tip = np.array(ends[0]) + 0.02 * (sheath - ends[0])
    pale = rng.integers(120, 240, 3).tolist()
    cv2.line(picture, tip.astype(int), sheath.astype(int), pale, 8 * wire, cv2.LINE_AA)
    return replace(example, picture=picture)


def warp(
    example: Example,
    size: tuple[int, int],
    rng: Generator,
    zooms: tuple[float, float] = (0.55, 1.7),
) -> Example:
    """The field of view, flipped, turned, zoomed and shifted into a picture of `size`."""
    # A freely turned box is only known if the outline is.
    outlined = example.outline is not None and bool((example.classes == POLYP).all())
    matrix = _random_placement(example, size, outlined, zooms, rng)
    picture = example.picture
    scale = np.sqrt(abs(np.linalg.det(matrix[:, :2])))
    if scale < 0.6:  # Bilinear sampling alone would alias.
        picture = np.asarray(cv2.GaussianBlur(picture, (0, 0), 0.3 / scale), np.uint8)
    # OpenCV counts from pixel centres, and boxes from pixel edges.
    centred = matrix.copy()
    centred[:, 2] += matrix[:, :2] @ (0.5, 0.5) - 0.5
    surround = [int(rng.integers(28)) if rng.random() < 0.3 else 0] * 3
    picture = np.asarray(cv2.warpAffine(picture, centred, size, borderValue=surround), np.uint8)

    outline = None
    if example.outline is not None:
        outline = (cv2.warpAffine(example.outline * 255, centred, size) > 127).view(np.uint8)
    if outlined and outline is not None:
        boxes = outline_boxes(outline)
        classes, visible = np.full(len(boxes), POLYP), np.ones(len(boxes), bool)
    else:
        boxes, visible = _move_boxes(example.boxes, matrix, size)
        classes = example.classes
    visible &= (boxes[:, 2:] - boxes[:, :2]).min(1) >= _SMALLEST_SIDE
    return Example(picture, boxes[visible], classes[visible], outline, example.unboxed, matrix)


def _random_placement(
    example: Example,
    size: tuple[int, int],
    turn_freely: bool,
    zooms: tuple[float, float],
    rng: Generator,
) -> NDArray[np.float64]:
    low, high = np.reshape(field_of_view(example.picture), (2, 2))
    angle = rng.integers(4) * np.pi / 2
    if turn_freely and rng.random() < 0.5:
        angle += rng.uniform(-np.pi / 4, np.pi / 4)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    least, most = np.log(zooms)
    zoom = np.exp(
        rng.triangular(least, np.clip(0, least, most), most) + rng.uniform(-0.12, 0.12, 2)
    )
    zoom *= rng.choice([-1, 1]), 1
    linear = np.diag(size) @ turn @ np.diag(zoom / (high - low))
    target = (0.5 + rng.uniform(-0.12, 0.12, 2)) * size
    shift = target - linear @ (low + high) / 2
    if len(example.boxes):
        # A polyp's centre stays in view: the sliver of one is not worth learning from.
        chosen = example.boxes[rng.integers(len(example.boxes))]
        centre = linear @ (chosen[:2] + chosen[2:]) / 2 + shift
        shift += centre.clip(0.06 * np.array(size), 0.94 * np.array(size)) - centre
    return np.column_stack([linear, shift])


def _move_boxes(
    boxes: Floats, matrix: NDArray[np.float64], size: tuple[int, int]
) -> tuple[Floats, NDArray[np.bool_]]:
    corners = np.sort(boxes.reshape(-1, 2, 2) @ matrix[:, :2].T + matrix[:, 2], axis=1)
    clipped = corners.clip(0, size)
    whole, shown = (np.diff(each, axis=1).prod((1, 2)) for each in (corners, clipped))
    return clipped.reshape(-1, 4).astype(np.float32), shown >= _LEAST_VISIBLE_SHARE * whole
