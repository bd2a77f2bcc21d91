"""The CUDA back end: one upload, resizing on the GPU, one fp16 graph replay, one download.

This code has never run on a GPU. It is tested on the CPU, with a stand-in for graph capture.
"""

import gc
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor
from torch.nn import functional as F

from polyplens.base.errors import EngineError
from polyplens.base.results import PixelBox, Pixels
from polyplens.engine.backend import GraphOutput
from polyplens.engine.graph import DetectionGraph
from polyplens.models.detector.network import Network
from polyplens.models.explain.settings import ExplainSettings

_Graph = Callable[[Tensor], tuple[Tensor, ...]]

_WARM_UP_RUNS = 3
_graph_lock = threading.RLock()  # torch allows one capture at a time in the whole process.


class CapturedGraph:
    """A CUDA graph that is never captured, or destroyed, during the capture of another."""

    def __init__(self, graph: _Graph, fitted: Tensor) -> None:
        with _alone():
            # cuDNN and autograd set themselves up on first use, which a capture must not record.
            side = torch.cuda.Stream()
            side.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(side):
                for _ in range(_WARM_UP_RUNS):
                    graph(fitted)
            torch.cuda.current_stream().wait_stream(side)
            self._recorded = torch.cuda.CUDAGraph()
            self.close = weakref.finalize(self, _destroy, self._recorded)  # Also if it is dropped.
            self.close.atexit = False
            with torch.cuda.graph(self._recorded, capture_error_mode="thread_local"):
                self.outputs = graph(fitted)

    def replay(self) -> tuple[Tensor, ...]:
        self._recorded.replay()
        return self.outputs


def _destroy(recorded: torch.cuda.CUDAGraph) -> None:
    with _alone():
        recorded.reset()


@contextmanager
def _alone() -> Iterator[None]:
    """Keeps out other threads' graphs, and the collector, which could destroy a forgotten one."""
    with _graph_lock:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_collecting:
                gc.enable()


class CudaBackend:
    """Runs the detection graph on an NVIDIA GPU.

    Given the CPU as `device`, it runs the same code without pinning or capture, for tests.
    """

    def __init__(
        self,
        network: Network,
        explain: ExplainSettings | None,
        batch_size: int,
        device: str = "cuda",
    ) -> None:
        self._device = torch.device(device)
        self._on_gpu = self._device.type == "cuda"
        hardware = torch.cuda.get_device_name(device) if self._on_gpu else "simulated"
        self.name = f"CUDA ({hardware}, fp16)"
        graph = DetectionGraph(network, explain).to(self._device)
        self._graph: _Graph | None = graph
        # Only the network is halved: box decoding and the weights gamma stay in fp32.
        graph.network.to(dtype=torch.half, memory_format=torch.channels_last)  # type: ignore[call-overload]
        width, height = network.description.input_size
        self._fitted = torch.zeros(batch_size, height, width, 3, dtype=torch.half, device=device)
        self._staging = torch.empty(0, dtype=torch.uint8)
        self._captured = CapturedGraph(graph, self._fitted) if self._on_gpu else None
        outputs = self._captured.outputs if self._captured else graph(self._fitted)
        self._downloads = [
            torch.empty(output.shape, dtype=output.dtype, pin_memory=self._on_gpu)
            for output in outputs
        ]

    def close(self) -> None:
        """Frees the GPU's memory now, even if something still refers to this back end."""
        if self._captured:
            self._captured.close()
        self._captured, self._graph, self._downloads = None, None, []
        self._fitted = self._staging = torch.empty(0)

    def run(self, pictures: Sequence[Pixels], fields: Sequence[PixelBox]) -> list[GraphOutput]:
        if (graph := self._graph) is None:
            raise EngineError("the detector has been closed")
        crops = [
            each[y0:y1, x0:x1] for each, (x0, y0, x1, y1) in zip(pictures, fields, strict=True)
        ]
        size = len(self._fitted)
        batches = (crops[start : start + size] for start in range(0, len(crops), size))
        return [output for batch in batches for output in self._run_batch(graph, batch)]

    def _run_batch(self, graph: _Graph, crops: Sequence[Pixels]) -> list[GraphOutput]:
        # Resizing stays outside the captured graph, so that one capture serves every frame size.
        for slot, crop in zip(self._fitted, self._upload(crops), strict=False):
            slot.copy_(fit_on_device(crop, (slot.shape[1], slot.shape[0])))
        outputs = self._captured.replay() if self._captured else graph(self._fitted)
        for download, output in zip(self._downloads, outputs, strict=True):
            download.copy_(output, non_blocking=True)
        if self._on_gpu:
            torch.cuda.current_stream().synchronize()  # The only wait.
        arrays = [download[: len(crops)].numpy().copy() for download in self._downloads]
        return [GraphOutput(*parts) for parts in zip(*arrays, strict=True)]

    def _upload(self, crops: Sequence[Pixels]) -> list[Tensor]:
        sizes = [crop.size for crop in crops]
        if len(self._staging) < sum(sizes):
            self._staging = torch.empty(2 * sum(sizes), dtype=torch.uint8, pin_memory=self._on_gpu)
        staged = self._staging[: sum(sizes)]
        for part, crop in zip(staged.split(sizes), crops, strict=True):
            part.numpy().reshape(crop.shape)[...] = crop
        uploaded = staged.to(self._device, non_blocking=True).split(sizes)
        return [part.view(crop.shape) for part, crop in zip(uploaded, crops, strict=True)]


def fit_on_device(crop: Tensor, size: tuple[int, int]) -> Tensor:
    """`framing.fit_picture` for a (height, width, 3) tensor, with the same rounding."""
    planes = crop[None].permute(0, 3, 1, 2).float()
    doubled = F.interpolate(planes, (2 * size[1], 2 * size[0]), mode="bilinear")
    return F.avg_pool2d(doubled, 2)[0].permute(1, 2, 0).round()
