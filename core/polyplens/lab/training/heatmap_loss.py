"""Shapes the tapped activations so that the real OAM, cut as PAM cuts it, is the polyp."""

import torch
from torch import Tensor

from polyplens.lab.training.batches import Regions

_SHARPNESS = 10
_ISODATA_STEPS = 6


def heatmap_loss(oam: Tensor, regions: Regions, outlined: Tensor) -> Tensor:
    """The mean over the pictures that have a polyp. `oam` is (batch, rows, columns)."""
    outlined = outlined.float()
    known_polyp = torch.lerp(regions.core, regions.shape, outlined[:, None, None])
    # PAM does not depend on the map's scale, so neither does the loss.
    heat = oam / (_mean(oam, known_polyp)[:, None, None] + 1e-3)
    kappa = _isodata_threshold(heat.detach(), regions.grown)
    inside = torch.sigmoid(_SHARPNESS * (heat - kappa)) * regions.grown

    shape_loss = _dice_loss(inside, regions.shape)
    from_outline = shape_loss + 0.3 * _mean((heat - regions.shape).abs(), regions.grown)
    from_box = (
        0.5 * _dice_loss(inside.amax(1), regions.box.amax(1))
        + 0.5 * _dice_loss(inside.amax(2), regions.box.amax(2))
        + 0.3 * _mean((heat - 1).abs(), regions.core)
        + 0.3 * _mean(heat, (regions.grown - regions.rounded).clamp_min(0))
        + 0.4 * shape_loss
    )
    losses = torch.lerp(from_box, from_outline, outlined) + 0.5 * _mean(heat, 1 - regions.grown)
    has_polyp = (regions.box.amax((1, 2)) > 0).float()
    # The logarithm keeps one picture with a nearly empty map from swamping the batch.
    return (losses.log1p() * has_polyp).sum() / has_polyp.sum().clamp_min(1)


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum((1, 2)) / weights.sum((1, 2)).clamp_min(1e-3)


def _dice_loss(found: Tensor, wanted: Tensor) -> Tensor:
    found, wanted = found.flatten(1), wanted.flatten(1)
    return 1 - 2 * (found * wanted).sum(1) / (found + wanted).sum(1).clamp_min(1e-3)


def _isodata_threshold(heat: Tensor, window: Tensor) -> Tensor:
    """Converges on Otsu's threshold, without a histogram."""
    kappa = _mean(heat, window)[:, None, None]
    for _ in range(_ISODATA_STEPS):
        above = (heat > kappa) * window
        kappa = ((_mean(heat, above) + _mean(heat, window - above)) / 2)[:, None, None]
    return kappa
