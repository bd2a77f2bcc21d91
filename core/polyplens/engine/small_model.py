"""Runs the small shipped ONNX models, each on one processor thread."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from polyplens.base.results import Floats, Pixels
from polyplens.engine.runtime import import_openvino


class SmallModel:
    """Takes a picture as it is: its bytes become the graph's (1, 3, height, width) input.

    For one thread at a time. Unless it must be `exact`, it uses bf16 on processors that have it.
    """

    def __init__(self, path: Path, exact: bool = False) -> None:
        self._request = _compiled(path, exact).create_infer_request()

    def __call__(self, picture: Pixels) -> Floats:
        batch = np.ascontiguousarray(picture)[None]
        return np.asarray(self._request.infer(batch, share_inputs=True)[0][0, 0])


@cache
def _compiled(path: Path, exact: bool) -> Any:
    openvino = import_openvino()
    core = openvino.Core()
    steps = openvino.preprocess.PrePostProcessor(core.read_model(path.read_bytes()))
    steps.input().tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC"))
    steps.input().model().set_layout(openvino.Layout("NCHW"))
    tuning: dict[str, object] = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
    if exact or "BF16" not in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES"):
        tuning["INFERENCE_PRECISION_HINT"] = "f32"
    return core.compile_model(steps.build(), "CPU", tuning)
