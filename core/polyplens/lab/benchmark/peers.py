"""Other ways to get a heatmap from the same weights and layers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from polyplens.base.errors import EngineError, PolyplensError
from polyplens.base.results import Pixels
from polyplens.engine.choose import open_engine
from polyplens.engine.eager import EagerBackend
from polyplens.engine.engine import Engine
from polyplens.lab.benchmark.timer import Work
from polyplens.models.detector.decode import BoxDecoder
from polyplens.models.detector.description import BOX_FIELDS, OBJECTNESS
from polyplens.models.detector.network import Network
from polyplens.models.explain.baselines import grad_cam_package
from polyplens.models.explain.settings import TAU
from polyplens.models.weights import load_network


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
) -> tuple[dict[str, Work], list[str]]:
    """Each on pictures at the network's size, ours first; and what cannot be timed, and why."""
    assert engine.explain is not None
    network, remarks = load_network(model).to(device), []
    engines = {"polyplens: boxes, OAM and PAM": engine}
    for precision in ("fp32", "bf16"):
        try:
            other = open_engine(model, "cpu", live=True, precision=precision)
            engines[f"the same on the CPU in {precision}"] = other
        except EngineError as error:
            remarks.append(f"Not timed: {error}")
    engines["the same in eager torch"] = replace(
        engine, backend=EagerBackend(network, engine.explain)
    )
    works: dict[str, Work] = {
        name: partial(_detect, each, pictures) for name, each in engines.items()
    }
    try:
        package = grad_cam_package()
    except PolyplensError as error:
        return works, [*remarks, f"Not timed: {error}"]
    layers = [network.layers[index] for index in engine.explain.tap_layers(engine.description)]
    cam = package.GradCAM(_Predictions(network), layers)
    tensors = [torch.tensor(each).permute(2, 0, 1)[None].float().contiguous() for each in pictures]
    works["pytorch-grad-cam: one Grad-CAM"] = lambda i: cam(tensors[i], [_total_objectness])
    return works, remarks


def _detect(engine: Engine, pictures: Sequence[Pixels], index: int) -> None:
    """The picture is already the view, for us as for the peer."""
    engine.detect([pictures[index]], fields=[(0, 0, *engine.description.input_size)])
