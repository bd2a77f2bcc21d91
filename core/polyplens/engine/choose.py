"""Opens the fastest back end that gives the right answer."""

import ctypes
import sys
from pathlib import Path
from typing import Literal

import numpy as np

from polyplens.base.bundled import CHECK_FRAME
from polyplens.base.errors import EngineError
from polyplens.base.log import log, log_fault
from polyplens.engine.backend import Backend, GraphOutput
from polyplens.engine.cpu import CpuBackend, Precision
from polyplens.engine.engine import Engine
from polyplens.models.explain.settings import TAU, ExplainSettings
from polyplens.models.model_file import model_id, model_path, read_description
from polyplens.picture.framing import field_of_view
from polyplens.video.pictures import read_picture

ComputeDevice = Literal["auto", "cpu", "cuda"]

GPU_BATCH = 8
_SCORE_TOLERANCE = 0.05
_BOX_TOLERANCE = 0.05  # Of the box's longer side.
_MAP_TOLERANCE = 0.15  # Of the map's peak.


def open_engine(
    model: str | Path | None = None,
    device: ComputeDevice = "auto",
    explain: ExplainSettings | None = ExplainSettings(),  # noqa: B008 (it is immutable)
    live: bool = False,
    spare_cores: int = 0,
    precision: Precision | None = None,
) -> Engine:
    """The shipped detector, or `model`. With `explain=None` it gives boxes only, and is faster.

    `live` tunes it for one frame at a time instead of for batches, leaving `spare_cores` free.
    `precision` is the CPU's; by default it is POLYPLENS_PRECISION, or "auto".
    """
    path = model_path(model)
    description = read_description(path)
    if explain:
        explain.tap_layers(description)
    notice, identity = None, model_id(path)
    backend: Backend | None = None
    if resolve_device(device) == "cuda":
        try:
            backend = _checked_cuda(path, explain, live)
        except (RuntimeError, EngineError) as error:
            log_fault("CUDA's start-up check", error)
            cause = str(error).partition("\n")[0]
            notice = f"CUDA failed its start-up check ({cause}); running on the CPU"
    backend = backend or CpuBackend(path, description, explain, live, spare_cores, precision)
    log.info("model %s on %s", identity, backend.name)
    return Engine(backend, description, explain, notice, identity)


def resolve_device(device: ComputeDevice) -> Literal["cpu", "cuda"]:
    if device not in ("auto", "cpu", "cuda"):
        raise EngineError(f"unknown device '{device}': choose auto, cpu or cuda")
    if device != "cpu" and cuda_available():
        return "cuda"
    if device == "cuda":
        raise EngineError("CUDA was asked for, but there is no NVIDIA GPU that torch can use")
    return "cpu"


def cuda_available() -> bool:
    try:  # Looking for the driver first spares other machines the seconds that torch takes to load.
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()


def _checked_cuda(path: Path, explain: ExplainSettings | None, live: bool) -> Backend:
    from polyplens.engine import cuda
    from polyplens.engine.eager import EagerBackend
    from polyplens.models.weights import load_network

    network = load_network(path)
    backend = cuda.CudaBackend(network, explain, 1 if live else GPU_BATCH)
    picture = read_picture(CHECK_FRAME)
    frame = [picture], [field_of_view(picture)]
    require_agreement(backend.run(*frame)[0], EagerBackend(network, explain).run(*frame)[0])
    return backend


def require_agreement(found: GraphOutput, expected: GraphOutput) -> None:
    """Raises unless the two differ by no more than half precision explains. NaN never agrees."""
    if not np.abs(found.scores - expected.scores).max() <= _SCORE_TOLERANCE:
        raise EngineError("its scores differ from the CPU's")
    boxes, expected_boxes = (
        each.candidates[expected.scores >= TAU, :4] for each in (found, expected)
    )
    sides = (expected_boxes[:, 2:] - expected_boxes[:, :2]).max(1, keepdims=True)
    if not (np.abs(boxes - expected_boxes) <= _BOX_TOLERANCE * sides).all():
        raise EngineError("its boxes differ from the CPU's")
    if found.oam is not None and expected.oam is not None:
        shapes = [oam / max(oam.max(), 1e-9) for oam in (found.oam, expected.oam)]
        if not np.abs(shapes[0] - shapes[1]).max() <= _MAP_TOLERANCE:
            raise EngineError("its heatmap differs from the CPU's")
