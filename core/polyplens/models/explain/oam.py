"""PosiGrad-CAM and Object Activation Mapping (Eqs. 9-15), for a whole batch.

This is the one definition: training, the CPU graph and the CUDA graph all run it.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from polyplens.models.detector.decode import by_anchor, objectness_and_polypness
from polyplens.models.detector.description import OBJECTNESS, ModelDescription
from polyplens.models.explain.settings import TAU, Weighting

_TINY = 1e-30


def cells_over_tau(outputs: Sequence[Tensor], description: ModelDescription) -> list[Tensor]:
    """Eq. 11, as booleans (batch, anchors, rows, columns) for each scale."""
    cells = []
    for output, scale in zip(outputs, description.scales, strict=True):
        objectness, polypness = objectness_and_polypness(
            by_anchor(output.detach(), len(scale.anchors))
        )
        cells.append(objectness * polypness >= TAU)
    return cells


def importance_weights(
    outputs: Sequence[Tensor],
    taps: Sequence[Tensor],
    cells: Sequence[Tensor],
    weighting: Weighting = "posigrad",
) -> list[Tensor]:
    """Normalised gamma, (batch, scales, channels) for each tap.

    Frames do not mix in the network, so one backward pass a scale serves the whole batch.
    """
    weights: list[list[Tensor]] = [[] for _ in taps]
    for output, chosen in zip(outputs, cells, strict=True):
        seed = _objectness_gradient(output.detach(), chosen)
        gradients: Sequence[Tensor | None] = [None] * len(taps)
        if output.requires_grad:
            gradients = torch.autograd.grad(
                output, taps, seed, retain_graph=True, allow_unused=True
            )
        for tap_weights, tap, gradient in zip(weights, taps, gradients, strict=True):
            if gradient is None:  # This scale does not read this tap.
                tap_weights.append(tap.new_zeros(tap.shape[:2], dtype=torch.float32))
                continue
            if weighting == "posigrad":
                gradient = F.relu(gradient)  # Eq. 13; without it, Eq. 7.
            gamma = gradient.float().mean((2, 3))
            length = (gamma * gamma).sum(1, keepdim=True).clamp_min(_TINY).sqrt()
            tap_weights.append(gamma / length)
    return [torch.stack(tap_weights, dim=1) for tap_weights in weights]


def _objectness_gradient(output: Tensor, chosen: Tensor) -> Tensor:
    """The gradient of Eq. 12's xi on a scale's raw output, up to a factor for each frame."""
    fields = by_anchor(output, chosen.shape[1])
    logits = fields[:, :, OBJECTNESS]
    # sigmoid(t) (1 - sigmoid(t)) would round to zero for a very sure detection.
    slope = chosen * logits.sigmoid() * (-logits).sigmoid()
    # Gamma is normalised, so the factor cancels; it keeps half precision from underflowing.
    slope = slope / slope.amax((1, 2, 3), keepdim=True).clamp_min(_TINY)
    is_objectness = torch.arange(fields.shape[2], device=output.device) == OBJECTNESS
    return (slope[:, :, None] * is_objectness[:, None, None]).flatten(1, 2).to(output.dtype)


def scale_maps(taps: Sequence[Tensor], weights: Sequence[Tensor]) -> list[Tensor]:
    """Eq. 14, (batch, scales, rows, columns) for each tap."""
    return [
        F.relu(gamma @ tap.float().flatten(2)).unflatten(2, tap.shape[2:])
        for tap, gamma in zip(taps, weights, strict=True)
    ]


def object_activation_map(
    taps: Sequence[Tensor],
    weights: Sequence[Tensor],
    size: tuple[int, int],
    weighting: Weighting = "posigrad",
) -> Tensor:
    """Eq. 15, (batch, height, width) for a `size` of (width, height)."""
    # The paper balances taps by 1 / channels, except in its Grad-CAM comparison (Fig. 5).
    shares = [1 / tap.shape[1] if weighting == "posigrad" else 1.0 for tap in taps]
    # Resizing is linear, so each tap's scales are summed while they are still small.
    resized = [
        F.interpolate(
            maps.sum(1, keepdim=True) * (share / sum(shares)), size[::-1], mode="bilinear"
        )
        for maps, share in zip(scale_maps(taps, weights), shares, strict=True)
    ]
    return torch.cat(resized, dim=1).sum(1)  # OpenVINO fails to compile a chain of four additions.
