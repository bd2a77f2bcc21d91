"""The classifier's training batches. Each depends only on the seed and its step."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from polyplens.base.results import Floats, PixelBox, Pixels
from polyplens.lab.datasets.classes import ClassifiedPictures
from polyplens.lab.datasets.panel import (
    PANEL_GREEN,
    blacked_out,
    covered,
    find_panel,
    mirrored_over,
)
from polyplens.lab.datasets.samples import Example, Sample
from polyplens.lab.training.appearance import damage, recolour
from polyplens.lab.training.augment import warp
from polyplens.lab.training.recipe import ClassifierRecipe
from polyplens.models.classifier.densenet import GRID
from polyplens.models.classifier.description import SIZE
from polyplens.models.classifier.network import as_input
from polyplens.picture.framing import field_of_view


class ClassBatch(NamedTuple):
    pictures: Tensor
    targets: Tensor
    polyp_cells: Tensor  # (batch, GRID, GRID): how much of each is polyp, or NaN if unknown.


class ClassBatches(torch.utils.data.Dataset[ClassBatch]):
    """The whole run's batches, by step."""

    def __init__(
        self, pictures: ClassifiedPictures, targets: Floats, recipe: ClassifierRecipe
    ) -> None:
        self._paths, self._located = list(pictures.labels), pictures.located
        self._targets, self._recipe = targets, recipe
        self.steps_per_epoch = -(-len(targets) // recipe.batch_size)

    def __getitem__(self, step: int) -> ClassBatch:
        epoch, place = divmod(step, self.steps_per_epoch)
        seed, count = self._recipe.seed, self._recipe.batch_size
        order = np.random.default_rng([seed, 0, epoch]).permutation(len(self._paths))
        chosen = order.take(range(place * count, (place + 1) * count), mode="wrap")
        rng = np.random.default_rng([seed, 1, step])
        pictures, cells = zip(*(self._varied(self._paths[i], rng) for i in chosen), strict=True)
        arrays = self._targets[chosen], np.stack(cells)
        return ClassBatch(as_input(pictures), *map(torch.from_numpy, arrays))

    def _varied(self, path: Path, rng: Generator) -> tuple[Pixels, Floats]:
        example = self._located.get(path, Sample(path)).load()
        x0, y0, x1, y1 = field = field_of_view(example.picture)
        if not self._recipe.keep_panels and not _polyp_in_corner(example, field):
            picture = example.picture.copy()
            picture[y0:y1, x0:x1] = shuffle_panel(picture[y0:y1, x0:x1], rng)
            example = replace(example, picture=picture)
        example = warp(example, SIZE, rng, zooms=(0.85, 1.35))
        picture, cells = example.picture, np.full((GRID, GRID), np.nan, np.float32)
        if path in self._located and example.outline is not None:
            outline = example.outline.astype(np.float32)
            cells[:] = cv2.resize(outline, (GRID, GRID), interpolation=cv2.INTER_AREA)
        if rng.random() < 0.5:  # Colour is itself a finding, so half of the pictures keep theirs.
            picture = damage(recolour(picture, picture, rng), rng)
        return picture, cells


def _polyp_in_corner(example: Example, field: PixelBox) -> bool:
    """Whether shuffling the panel could cover a polyp, or mirror one into the corner."""
    low = field[1] + 0.6 * (field[3] - field[1])
    return bool((example.polyp_boxes[:, 1::2].mean(1) > low).any())


def shuffle_panel(picture: Pixels, rng: Generator) -> Pixels:
    """Gives the lower left corner a green panel, a black one or none, whatever it had."""
    if rng.random() < 0.15:
        return picture
    old = find_panel(picture) or _black_panel(picture)
    if old or rng.random() < 0.6:  # Or the mirror's seam would tell which pictures had a panel.
        picture = mirrored_over(picture, old or _some_corner(picture, rng))
    box, choice = _some_corner(picture, rng), rng.random()
    if choice < 0.4:
        return covered(picture, box, _green_screen(rng))
    return blacked_out(picture, box) if choice < 0.7 else picture


def _some_corner(picture: Pixels, rng: Generator) -> PixelBox:
    height, width = picture.shape[:2]
    return 0, int(height * rng.uniform(0.6, 0.75)), int(width * rng.uniform(0.25, 0.48)), height


def _black_panel(picture: Pixels) -> PixelBox | None:
    """The lower left, if a panel was blacked out there, as in Kvasir-SEG."""
    height, width = picture.shape[:2]
    dark = picture.max(2) < 12
    probe = dark[int(0.75 * height) : int(0.8 * height), int(0.2 * width) : int(0.27 * width)]
    if not probe.size or probe.mean() < 0.95:
        return None
    return 0, int(0.6 * height), int(0.48 * width), height


def _green_screen(rng: Generator) -> Pixels:
    """A flat green with a dark stroke in its corner, where the scope's shape is drawn."""
    colour = np.clip(PANEL_GREEN + rng.normal(0, 12, 3), 0, 255)
    screen = np.full((*SIZE, 3), colour, np.uint8)
    stroke = rng.uniform((0.05, 0.75), (0.3, 1.0), (4, 2)) * SIZE
    cv2.polylines(screen, [stroke.astype(np.int32)], False, (colour / 3).tolist(), 1, cv2.LINE_AA)
    return screen
