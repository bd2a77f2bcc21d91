"""Training batches. A step's batch depends only on the seed, so a resumed run repeats nothing."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from polyplens.lab.datasets.samples import Example, Sample, fill_boxes, fill_ellipses
from polyplens.lab.training.appearance import damage, light_unevenly, recolour
from polyplens.lab.training.augment import draw_snare, paste_panels, paste_polyp, warp
from polyplens.lab.training.recipe import Recipe
from polyplens.lab.training.teacher import Lessons
from polyplens.models.explain.pam import BOX_MARGIN
from polyplens.picture.framing import field_of_view

REGION_STRIDE = 4  # The heatmap loss works at a quarter of the input's size.
NO_OBJECT = -1
# Shares of the input's side, over equal parts of the run. Small pictures are cheaper to learn from.
_SIZE_SCHEDULE = (0.67, 0.78, 0.78, 0.89, 0.89, 0.89, 1.0, 1.0)
_USUAL_ZOOMS, _CLOSE_UP_ZOOMS = (0.55, 1.7), (1.6, 3.2)
_WHOLE_VIEW_ZOOMS = (0.7, 1.05)  # A polyp whose place is unknown must not be cut off.


class Regions(NamedTuple):
    """Where the polyps are, each (batch, rows, columns) from 0 to 1."""

    shape: Tensor  # The outline, or the ellipse where there is none.
    box: Tensor
    grown: Tensor
    core: Tensor  # The middle of the box, which is polyp whatever its shape.
    rounded: Tensor  # The box without its corners.


class Batch(NamedTuple):
    pictures: Tensor  # (batch, height, width, 3) uint8
    boxes: Tensor  # (batch, objects, 4)
    classes: Tensor  # (batch, objects), padded with NO_OBJECT
    outlined: Tensor  # (batch,)
    unboxed: Tensor  # (batch,)
    regions: Tensor  # (batch, the fields of Regions, rows, columns)
    lessons: Tensor = torch.zeros(0)  # (batch, channels, rows, columns), if there is a teacher


class Batches(torch.utils.data.Dataset[Batch]):
    """The whole run's batches, by step. `visits` is how often an epoch should see each sample."""

    def __init__(
        self,
        samples: Sequence[Sample],
        recipe: Recipe,
        size: tuple[int, int],
        visits: np.ndarray | None = None,
        lessons: Lessons | None = None,
    ) -> None:
        self._visits = np.ones(len(samples)) if visits is None else visits
        self._lessons = lessons
        if recipe.boxes_only:
            samples = [replace(sample, read_outline=None) for sample in samples]
        self._samples, self._recipe, self._size = samples, recipe, size
        self._donors = [sample for sample in samples if sample.has_polyp and not sample.unboxed]
        self.steps_per_epoch = math.ceil(len(samples) / recipe.batch_size)

    def __len__(self) -> int:
        return self._recipe.epochs * self.steps_per_epoch

    def __getitem__(self, step: int) -> Batch:
        epoch, place = divmod(step, self.steps_per_epoch)
        seed, count = self._recipe.seed, self._recipe.batch_size
        shuffling = np.random.default_rng([seed, 0, epoch])
        repeats = (self._visits + shuffling.random(len(self._visits))).astype(int)
        order = shuffling.permutation(np.repeat(np.arange(len(repeats)), repeats))
        chosen = order.take(range(place * count, (place + 1) * count), mode="wrap")
        rng = np.random.default_rng([seed, 1, step])
        loaded = [self._samples[index].load() for index in chosen]
        pasted = [self._pasted(each, rng) for each in loaded]
        varied = [self._augment(each, loaded[i - 1], step, rng) for i, each in enumerate(pasted)]
        batch = collate(varied)
        if self._lessons is None:
            return batch
        lessons = []
        for index, plain, full, example in zip(chosen, loaded, pasted, varied, strict=True):
            assert example.placement is not None
            field, size = field_of_view(plain.picture), self._size_at(step)
            # The teacher never saw a pasted polyp.
            lessons.append(
                self._lessons.placed(index, field, example.placement, size) * (full is plain)
            )
        return batch._replace(lessons=torch.stack(lessons))

    def _pasted(self, example: Example, rng: np.random.Generator) -> Example:
        # Pasting more often would make any speck suspect.
        if example.unboxed or rng.random() >= (0.12 if len(example.boxes) else 0.35):
            return example
        return paste_polyp(example, self._donors[rng.integers(len(self._donors))].load(), rng)

    def _size_at(self, step: int) -> tuple[int, int]:
        if not self._recipe.grow_pictures:
            return self._size
        share = _SIZE_SCHEDULE[step * len(_SIZE_SCHEDULE) // len(self)]
        width, height = (32 * max(round(share * side / 32), 2) for side in self._size)
        return width, height

    def _augment(
        self, example: Example, other: Example, step: int, rng: np.random.Generator
    ) -> Example:
        zooms = _WHOLE_VIEW_ZOOMS
        if not example.unboxed:
            zooms = _CLOSE_UP_ZOOMS if rng.random() < 0.08 else _USUAL_ZOOMS
            example = paste_panels(example, rng)
        if rng.random() < 0.06:
            example = draw_snare(example, rng)
        example = warp(example, self._size_at(step), rng, zooms)
        picture = recolour(example.picture, other.picture, rng)
        if rng.random() < 0.25:
            picture = light_unevenly(picture, rng)
        return replace(example, picture=damage(picture, rng))


def collate(examples: Sequence[Example]) -> Batch:
    most = max(1, *(len(example.boxes) for example in examples))
    boxes = np.tile(np.array([0, 0, 1, 1], np.float32), (len(examples), most, 1))
    classes = np.full((len(examples), most), NO_OBJECT)
    for row, example in enumerate(examples):
        boxes[row, : len(example.boxes)] = example.boxes
        classes[row, : len(example.boxes)] = example.classes
    pictures = np.stack([example.picture for example in examples])
    outlined = np.array([example.outline is not None for example in examples])
    unboxed = np.array([example.unboxed for example in examples])
    regions = np.stack([_regions(example) for example in examples])
    return Batch(*map(torch.from_numpy, (pictures, boxes, classes, outlined, unboxed, regions)))


def _regions(example: Example) -> np.ndarray:
    boxes, shape = example.polyp_boxes, example.picture.shape
    box = fill_boxes(boxes, shape)
    masks = (
        fill_ellipses(boxes, shape) if example.outline is None else example.outline,
        box,
        fill_boxes(boxes, shape, BOX_MARGIN),
        fill_ellipses(boxes, shape, 0.6),
        fill_ellipses(boxes, shape, 1.25) & box,
    )
    size = (shape[1] // REGION_STRIDE, shape[0] // REGION_STRIDE)
    small = [cv2.resize(mask * 255, size, interpolation=cv2.INTER_AREA) for mask in masks]
    return np.stack(small).astype(np.float32) / 255
