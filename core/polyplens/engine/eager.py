"""The graph in plain torch, for a network that is still changing, as it is in training."""

from collections.abc import Sequence

import numpy as np
import torch

from polyplens.base.results import PixelBox, Pixels
from polyplens.engine.backend import GraphOutput
from polyplens.engine.graph import DetectionGraph
from polyplens.models.detector.network import Network
from polyplens.models.explain.settings import ExplainSettings
from polyplens.picture.framing import fit_picture


class EagerBackend:
    name = "torch"

    def __init__(self, network: Network, explain: ExplainSettings | None) -> None:
        self._device = network.mean.device
        self._graph = DetectionGraph(network, explain).to(self._device)

    def run(self, pictures: Sequence[Pixels], fields: Sequence[PixelBox]) -> list[GraphOutput]:
        size = self._graph.description.input_size
        batch = np.stack([fit_picture(*pair, size) for pair in zip(pictures, fields, strict=True)])
        outputs = self._graph(torch.from_numpy(batch).to(self._device))
        arrays = [output.cpu().numpy() for output in outputs]
        return [GraphOutput(*parts) for parts in zip(*arrays, strict=True)]

    def close(self) -> None:
        """It holds nothing but its network, which goes with it."""
