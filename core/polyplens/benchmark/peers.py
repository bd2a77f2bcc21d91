"""Other ways to get a heatmap from the same weights and layers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn

from polyplens.benchmark.stages import Work
from polyplens.detector.decode import BoxDecoder
from polyplens.detector.description import BOX_FIELDS, OBJECTNESS
from polyplens.detector.network import Network
from polyplens.detector.weights import load_network
from polyplens.engine.eager import EagerBackend
from polyplens.engine.engine import Engine
from polyplens.explain.settings import TAU
from polyplens.results import Pixels

OURS = "polyplens: boxes, OAM and PAM"
GRAD_CAM = "pytorch-grad-cam: one Grad-CAM"


class _Predictions(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network, self.decoder = network, BoxDecoder(network.description)

    def forward(self, pictures: Tensor) -> Tensor:
        return self.decoder.flatten(self.network(pictures)[0])


def _total_objectness(predictions: Tensor) -> Tensor:
    objectness = predictions[:, OBJECTNESS].sigmoid()
    return (objectness * (objectness * predictions[:, BOX_FIELDS].sigmoid() >= TAU)).sum()


def peer_works(
    model: Path, engine: Engine, pictures: Sequence[Pixels], device: str
) -> tuple[dict[str, Work], str | None]:
    """Each on pictures at the network's size; and why pytorch-grad-cam is missing, if it is."""
    assert engine.explain is not None
    network = load_network(model).to(device)
    eager = replace(engine, backend=EagerBackend(network, engine.explain))
    works: dict[str, Work] = {
        OURS: lambda i: engine.detect(pictures[i : i + 1]),
        "eager torch: boxes, OAM and PAM": lambda i: eager.detect(pictures[i : i + 1]),
    }
    try:
        from pytorch_grad_cam import GradCAM
    except (ImportError, RuntimeError) as error:
        return works, f"pytorch-grad-cam is not timed, because it cannot be imported: {error}"
    layers = [network.layers[index] for index in engine.explain.tap_layers(engine.description)]
    cam = GradCAM(_Predictions(network), layers)
    tensors = [torch.tensor(each).permute(2, 0, 1)[None].float().contiguous() for each in pictures]
    return works | {GRAD_CAM: lambda i: cam(tensors[i], [_total_objectness])}, None
