"""Opens the fastest back end that gives the right answer."""

import ctypes
import sys
from pathlib import Path
from typing import Literal

import numpy as np

from polyplens.base import clock
from polyplens.base.bundled import CAREFUL_MODEL, CHECK_FRAME
from polyplens.base.errors import EngineError
from polyplens.base.log import log, log_fault
from polyplens.base.results import PixelBox, Pixels
from polyplens.engine.backend import Backend, GraphOutput
from polyplens.engine.cpu import CpuBackend, Precision
from polyplens.engine.engine import Engine
from polyplens.models.explain.settings import TAU, ExplainSettings
from polyplens.models.model_file import model_id, model_name, model_path, read_description
from polyplens.picture.framing import field_of_view
from polyplens.video.pictures import read_picture

ComputeDevice = Literal["auto", "cpu", "cuda"]

GPU_BATCH = 8
_LIVE_FRAME_S = 0.025  # Leaves time to track and draw, at 30 frames a second.
_TIMED_RUNS = 5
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
    """A ready detector: "fast", which is the default, "careful", or a file.

    With `explain=None` it gives boxes only, and is faster.
    `live` tunes it for one frame at a time instead of for batches, leaving `spare_cores` free.
    `precision` is the CPU's; by default it is POLYPLENS_PRECISION, or "auto".
    """
    path = model_path(model)
    description = read_description(path)
    if explain:
        explain.tap_layers(description)
    notice = None
    backend: Backend | None = None
    if resolve_device(device) == "cuda":
        try:
            backend = _checked_cuda(path, explain, live)
        except (RuntimeError, EngineError) as error:
            log_fault("CUDA's start-up check", error)
            cause = str(error).partition("\n")[0]
            notice = f"CUDA failed its start-up check ({cause}); running on the CPU"
    backend = backend or CpuBackend(path, description, explain, live, spare_cores, precision)
    return _engine(backend, path, explain, notice)


def open_live_engine(
    model: Path | None, device: ComputeDevice, explain: ExplainSettings, spare_cores: int
) -> Engine:
    """`model` if one is named. Otherwise "careful" on a GPU where it keeps up, or else "fast"."""
    names_layers = explain.taps is not None and explain.taps[:1].isdecimal()
    if model is None and not names_layers and resolve_device(device) == "cuda":
        try:
            backend = _checked_cuda(CAREFUL_MODEL, explain, live=True)
        except (RuntimeError, EngineError) as error:  # Such as too little memory. Fast needs less.
            log_fault("CUDA's start-up check of careful", error)
        else:
            if _frame_seconds(backend) <= _LIVE_FRAME_S:
                return _engine(backend, CAREFUL_MODEL, explain, None)
            backend.close()
    return open_engine(model, device, explain, live=True, spare_cores=spare_cores)


def _engine(
    backend: Backend, path: Path, explain: ExplainSettings | None, notice: str | None
) -> Engine:
    identity = model_id(path)
    log.info("model %s on %s", identity, backend.name)
    return Engine(backend, read_description(path), explain, notice, identity, model_name(path))


def _frame_seconds(backend: Backend) -> float:
    frame, times_s = _check_frame(), []
    for _ in range(_TIMED_RUNS):
        started = clock.now()
        backend.run(*frame)
        times_s.append(clock.now() - started)
    return float(np.median(times_s))


def _check_frame() -> tuple[list[Pixels], list[PixelBox]]:
    picture = read_picture(CHECK_FRAME)
    return [picture], [field_of_view(picture)]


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
    frame = _check_frame()
    try:
        require_agreement(backend.run(*frame)[0], EagerBackend(network, explain).run(*frame)[0])
    except BaseException:
        backend.close()
        raise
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
