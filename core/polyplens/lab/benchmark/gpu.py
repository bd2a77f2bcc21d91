"""The GPU's figures. `python -m polyplens.lab.benchmark.gpu` prints them, without av or Qt."""

import sys
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from polyplens.base.bundled import CHECK_FRAME, DEFAULT_MODEL
from polyplens.base.errors import PolyplensError
from polyplens.base.results import Pixels
from polyplens.engine.choose import GPU_BATCH, resolve_device
from polyplens.engine.cuda import CudaBackend
from polyplens.engine.eager import EagerBackend
from polyplens.engine.engine import Engine
from polyplens.lab.benchmark.timer import Work, median_ms
from polyplens.lab.training.recipe import Recipe
from polyplens.lab.training.start import new_network
from polyplens.models.detector.network import Network
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.weights import load_network
from polyplens.picture.framing import field_of_view
from polyplens.video.pictures import read_picture


def gpu_figures(device: str = "cuda", darknet_size: int = 416) -> Iterator[tuple[str, str]]:
    """From a 1080p frame in host memory to boxes, OAM and PAM in host memory."""
    frame = np.asarray(cv2.resize(read_picture(CHECK_FRAME), (1920, 1080)), np.uint8)
    networks = {
        "Darknet-53": new_network(Recipe("darknet53", darknet_size), ["polyp"]).eval(),
        "default model": load_network(DEFAULT_MODEL),
    }
    for name, network in networks.items():
        times_ms = median_ms(_works(network.to(device), frame, device))
        ours, eager, batch = times_ms.values()
        yield (
            f"{name}, one frame",
            f"{ours:.2f} ms, {eager / ours:.1f} times as fast as eager torch",
        )
        yield f"{name}, batches", f"{1000 * GPU_BATCH / batch:.0f} frames a second"


def _works(network: Network, frame: Pixels, device: str) -> dict[str, Work]:
    settings = ExplainSettings()
    eager = Engine(EagerBackend(network, settings), network.description, settings)
    single, batched = (
        replace(eager, backend=CudaBackend(network, settings, size, device))
        for size in (1, GPU_BATCH)
    )
    field = field_of_view(frame)  # As in video, where it is known from the frames before.

    def work(engine: Engine, count: int) -> Work:
        # Darknet-53's weights are random, so the threshold is set to leave a box to outline.
        least = 0.9 * engine.detect([frame], 1.0, [field])[0].top_score
        return lambda _: engine.detect([frame] * count, least, [field] * count)

    return {"ours": work(single, 1), "eager": work(eager, 1), "batch": work(batched, GPU_BATCH)}


if __name__ == "__main__":
    try:
        for title, figure in gpu_figures(resolve_device("cuda")):
            print(f"{title}: {figure}", flush=True)
    except PolyplensError as error:
        sys.exit(str(error))
