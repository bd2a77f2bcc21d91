"""Every intermediate map of one picture's explanation, which the compiled graph does not keep."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from polyplens.base.results import Floats, Pixels
from polyplens.models.detector.decode import by_anchor, objectness_and_polypness
from polyplens.models.detector.network import Network
from polyplens.models.explain.oam import (
    cells_over_tau,
    importance_weights,
    object_activation_map,
    scale_maps,
)
from polyplens.models.explain.settings import ExplainSettings


@dataclass(frozen=True, eq=False)
class Trace:
    objectness: list[Floats]  # For each scale, (anchors, rows, columns).
    polypness: list[Floats]
    cells: list[Floats]  # Eq. 11, as 0 and 1.
    scale_maps: list[Floats]  # Eq. 14: for each tap, (scales, rows, columns).
    oam: Floats


def trace(
    network: Network,
    fitted: Pixels,
    settings: ExplainSettings,
    cells: Sequence[Floats] | None = None,
) -> Trace:
    """`fitted` is at the network's input size. `cells` replaces Eq. 11's own choice."""
    description = network.description
    picture = torch.tensor(fitted)[None].permute(0, 3, 1, 2).float()
    outputs, taps = network(picture, settings.tap_layers(description))
    chosen = cells_over_tau(outputs, description)
    if cells is not None:
        chosen = [torch.tensor(each)[None] > 0 for each in cells]
    weights = importance_weights(outputs, taps, chosen, settings.weighting)
    objectness, polypness = zip(
        *(
            objectness_and_polypness(by_anchor(output, len(scale.anchors)))
            for output, scale in zip(outputs, description.scales, strict=True)
        ),
        strict=True,
    )
    oam = object_activation_map(taps, weights, description.input_size, settings.weighting)
    maps = (objectness, polypness, chosen, scale_maps(taps, weights))
    objectness_maps, polypness_maps, cell_maps, tap_maps = (
        [_array(m) for m in each] for each in maps
    )
    return Trace(objectness_maps, polypness_maps, cell_maps, tap_maps, _array(oam))


def _array(batch_of_one: Tensor) -> Floats:
    return batch_of_one[0].detach().float().numpy()
