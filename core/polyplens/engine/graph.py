"""The arithmetic that every back end runs: fitted pictures in, candidate boxes and OAM out."""

import torch
from torch import Tensor, nn

from polyplens.models.detector.decode import BoxDecoder
from polyplens.models.detector.description import BOX_FIELDS, OBJECTNESS
from polyplens.models.detector.network import Network
from polyplens.models.explain.oam import cells_over_tau, importance_weights, object_activation_map
from polyplens.models.explain.settings import ExplainSettings


class DetectionGraph(nn.Module):
    """With no `explain` it gives boxes only, and takes no gradient."""

    def __init__(self, network: Network, explain: ExplainSettings | None) -> None:
        super().__init__()
        self.description = network.description
        self.network = network.for_inference()
        self.decoder = BoxDecoder(self.description)
        self.explain = explain
        self.tap_layers = explain.tap_layers(self.description) if explain else ()

    def forward(self, pictures: Tensor) -> tuple[Tensor, ...]:
        """From RGB (batch, height, width, 3): candidates, then the OAM if explaining.

        Candidates are (batch, predictions, 6): corners, objectness and polypness.
        """
        pictures = pictures.permute(0, 3, 1, 2).to(self.network.mean.dtype)
        with torch.enable_grad():
            outputs, taps = self.network(pictures, self.tap_layers)
        predictions = self.decoder.flatten([output.detach() for output in outputs])
        scores = predictions[..., OBJECTNESS : BOX_FIELDS + 1].sigmoid()
        candidates = torch.cat([self.decoder(predictions), scores], dim=-1)
        if self.explain is None:
            return (candidates,)
        weighting = self.explain.weighting
        cells = cells_over_tau(outputs, self.description)
        weights = importance_weights(outputs, taps, cells, weighting)
        activations = [tap.detach() for tap in taps]
        size = self.description.input_size
        return candidates, object_activation_map(activations, weights, size, weighting)
