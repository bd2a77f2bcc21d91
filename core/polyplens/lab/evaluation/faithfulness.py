"""Whether the heatmap shows what the detector uses, rather than only where the polyp is."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np
import torch
from torch import nn

from polyplens.base.results import Floats, Pixels
from polyplens.engine.backend import Backend
from polyplens.lab.evaluation.metrics import Estimate, estimate
from polyplens.lab.evaluation.tables import cell, row
from polyplens.models.detector.network import Network
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.explain.trace import trace
from polyplens.picture.framing import field_of_view, fit_picture

REMOVED_SHARES = (0.0, 0.01, 0.025, 0.05, 0.1, 0.2, 0.35, 0.5)
_PATCH = 16


@dataclass(frozen=True)
class Faithfulness:
    """Lower is better in both.

    `deletion` is the mean share of the best score that is left while up to half of the pixels
    are removed in each order. `randomised` is the correlation of the map with the one that
    comes from random weights.
    """

    deletion: dict[str, Estimate | None]
    randomised: dict[str, Estimate | None]

    def as_text(self) -> str:
        lines = []
        for title, figures in (
            ("Score left while pixels are removed, by order", self.deletion),
            ("Correlation with the map after randomising", self.randomised),
        ):
            lines += ["", f"{title} (lower is better)"]
            lines += [
                row(name, cell(each), f"n = {each.count}") for name, each in figures.items() if each
            ]
        return "\n".join(lines)


def measure_faithfulness(
    pictures: Iterable[Pixels], network: Network, scorer: Backend, settings: ExplainSettings
) -> Faithfulness:
    """Uses the pictures in which the detector shows a polyp. `scorer` runs the same weights."""
    description = network.description
    rng = np.random.default_rng(0)
    first_layers = {"all weights": 0, "neck and heads": description.backbone_layers}
    scrambled = {name: _randomised(network, first) for name, first in first_layers.items()}
    network = network.for_inference()
    areas: dict[str, list[float]] = {}
    correlations: dict[str, list[float]] = {name: [] for name in scrambled}
    for picture in pictures:
        fitted = fit_picture(picture, field_of_view(picture), description.input_size)
        (intact,) = scorer.run([fitted], [(0, 0, *description.input_size)])
        if intact.scores.max() < description.threshold:
            continue
        real = trace(network, fitted, settings)
        orders = {
            "OAM": real.oam,
            "Grad-CAM": trace(network, fitted, replace(settings, weighting="gradcam")).oam,
            **_baseline_orders(real.oam.shape, intact.candidates[intact.scores.argmax(), :4], rng),
        }
        for name, heat in orders.items():
            left = [1.0, *_scores_after_removal(fitted, heat, scorer, rng) / intact.scores.max()]
            area = np.trapezoid(left, REMOVED_SHARES) / REMOVED_SHARES[-1]
            areas.setdefault(name, []).append(float(area))
        for name, other in scrambled.items():
            correlations[name].append(
                _correlation(real.oam, trace(other, fitted, settings, real.cells).oam)
            )
    return Faithfulness(
        {name: estimate(values) for name, values in areas.items()},
        {name: estimate(values) for name, values in correlations.items()},
    )


def _baseline_orders(
    shape: tuple[int, ...], box: Floats, rng: np.random.Generator
) -> dict[str, Floats]:
    height, width = shape
    rows, columns = np.indices(shape) + 0.5

    def ellipse(x0: float, y0: float, x1: float, y1: float) -> np.ndarray:
        across, down = (columns - (x0 + x1) / 2) / (x1 - x0), (rows - (y0 + y1) / 2) / (y1 - y0)
        return np.asarray(-np.hypot(across, down))

    patches = rng.random((height // _PATCH, width // _PATCH))
    return {
        "random pixels": rng.random(shape, np.float32),
        "random patches": patches.repeat(_PATCH, 0).repeat(_PATCH, 1).astype(np.float32),
        "ellipse, picture's centre": ellipse(0, 0, width, height),
        "ellipse, box's centre": ellipse(*box),
    }


def _scores_after_removal(
    fitted: Pixels, heat: Floats, scorer: Backend, rng: np.random.Generator
) -> Floats:
    height, width = heat.shape
    shuffled = rng.permutation(heat.size)  # Ties fall at random, not from the top row down.
    rank = np.empty(heat.size)
    rank[shuffled[np.argsort(-heat.flat[shuffled], kind="stable")]] = np.arange(heat.size)
    damaged = [
        _fill_in(fitted, rank.reshape(height, width) >= share * heat.size)
        for share in REMOVED_SHARES[1:]
    ]
    outputs = scorer.run(damaged, [(0, 0, width, height)] * len(damaged))
    return np.array([output.scores.max() for output in outputs], np.float32)


def _fill_in(picture: Pixels, kept: np.ndarray) -> Pixels:
    """The other pixels, interpolated from the nearest kept ones.

    A black hole would be an object of its own, and a blur would leave the polyp's colour behind.
    """
    weighted = np.dstack([picture * kept[..., None], kept]).astype(np.float32)
    pyramid: list[np.ndarray] = [weighted]
    while min(pyramid[-1].shape[:2]) > 1:
        pyramid.append(cv2.pyrDown(pyramid[-1]))
    filled = pyramid[-1][..., :3] / np.maximum(pyramid[-1][..., 3:], 1e-6)
    for level in reversed(pyramid[:-1]):
        filled = level[..., :3] + (1 - level[..., 3:]) * cv2.resize(filled, level.shape[1::-1])
    return np.asarray(np.rint(filled), np.uint8)


@torch.no_grad()
def _randomised(network: Network, first_layer: int) -> Network:
    """Each kernel's values shuffled. That keeps their scale, so the signal does not just die."""
    scrambled, generator = copy.deepcopy(network), torch.Generator().manual_seed(0)
    for module in scrambled.layers[first_layer:].modules():
        if isinstance(module, nn.Conv2d):
            kernels = module.weight.flatten(1)
            order = torch.rand(kernels.shape, generator=generator).argsort(1)
            module.weight.copy_(kernels.gather(1, order).view_as(module.weight))
    return scrambled.for_inference()


def _correlation(first: Floats, second: Floats) -> float:
    if first.std() == 0 or second.std() == 0:
        return 0.0
    return float(np.corrcoef(first.ravel(), second.ravel())[0, 1])
