"""The graph in plain torch, for a network that is still changing, as it is in training."""

from collections.abc import Sequence

import numpy as np
import torch

from polyplens.detector.network import Network
from polyplens.engine.backend import GraphOutput
from polyplens.engine.framing import fit_picture
from polyplens.engine.graph import DetectionGraph
from polyplens.explain.settings import ExplainSettings
from polyplens.results import PixelBox, Pixels


class EagerBackend:
    name = "torch"

    def __init__(self, network: Network, explain: ExplainSettings | None) -> None:
        self._device = network.mean.device
        self._graph = DetectionGraph(network, explain).to(self._device)

    def run(self, pictures: Sequence[Pixels], views: Sequence[PixelBox]) -> list[GraphOutput]:
        size = self._graph.description.input_size
        batch = np.stack([fit_picture(*pair, size) for pair in zip(pictures, views, strict=True)])
        outputs = self._graph(torch.from_numpy(batch).to(self._device))
        arrays = [output.cpu().numpy() for output in outputs]
        return [GraphOutput(*parts) for parts in zip(*arrays, strict=True)]
