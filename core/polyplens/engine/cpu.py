"""The CPU back end: the exported graph, compiled by OpenVINO. It never loads torch."""

import os
import platform
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, get_args

from polyplens.base.errors import EngineError
from polyplens.base.results import PixelBox, Pixels
from polyplens.base.threads import usable_cores
from polyplens.engine.backend import GraphOutput
from polyplens.engine.graph_store import compiled_graph, exported_graph, shipped_graph
from polyplens.engine.runtime import import_openvino
from polyplens.models.detector.description import ModelDescription
from polyplens.models.explain.settings import ExplainSettings
from polyplens.picture.framing import fit_picture

Precision = Literal["auto", "fp32", "bf16"]
_MOST_LIVE_THREADS = 4


class CpuBackend:
    """`live` tunes for the delay of one frame; otherwise a batch's frames run side by side."""

    def __init__(
        self,
        model: Path,
        description: ModelDescription,
        explain: ExplainSettings | None,
        live: bool,
        spare_cores: int = 0,
        precision: Precision | None = None,
    ) -> None:
        core, graph = import_openvino().Core(), None
        chosen = _checked_precision(precision)
        # OpenVINO's fast 8-bit kernels are for x86.
        if chosen == "auto" and platform.machine().lower() in ("x86_64", "amd64"):
            graph = shipped_graph(core, model, description, explain)
        in_bf16 = chosen == "bf16"
        self.name = f"CPU (OpenVINO, {'int8' if graph else 'bf16' if in_bf16 else 'fp32'})"
        # Left alone, OpenVINO takes bf16 where it can, which moves the map by several per cent.
        tuning = _tuning(live, spare_cores) | {
            "INFERENCE_PRECISION_HINT": "bf16" if in_bf16 else "f32"
        }
        compiled = compiled_graph(core, graph or exported_graph(core, model, explain), tuning)
        count = compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")
        self._requests = [compiled.create_infer_request() for _ in range(count)]
        self._size = description.input_size

    def run(self, pictures: Sequence[Pixels], fields: Sequence[PixelBox]) -> list[GraphOutput]:
        outputs: list[GraphOutput] = []
        count = len(self._requests)
        for index, (picture, field) in enumerate(zip(pictures, fields, strict=True)):
            fitted = fit_picture(picture, field, self._size)
            request = self._requests[index % count]
            if index >= count:
                outputs.append(_collect(request))
            request.start_async(fitted[None])
        waiting = range(len(outputs), len(pictures))
        return outputs + [_collect(self._requests[index % count]) for index in waiting]

    def close(self) -> None:
        self._requests = []


def _collect(request: Any) -> GraphOutput:
    request.wait()
    return GraphOutput(*(tensor.data[0].copy() for tensor in request.output_tensors))


def has_bf16() -> bool:
    return "BF16" in import_openvino().Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def _checked_precision(precision: Precision | None) -> str:
    chosen = precision or os.environ.get("POLYPLENS_PRECISION") or "auto"
    if chosen not in get_args(Precision):
        raise EngineError(f"unknown precision '{chosen}': choose {', '.join(get_args(Precision))}")
    if chosen == "bf16" and not has_bf16():
        raise EngineError("bf16 was asked for, and this processor does not have it")
    return chosen


def _tuning(live: bool, spare_cores: int) -> dict[str, Any]:
    tuning: dict[str, Any] = {"ENABLE_CPU_PINNING": False}
    if live:
        threads = min(max(usable_cores() - spare_cores, 1), _MOST_LIVE_THREADS)
        return tuning | {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_NUM_THREADS": threads}
    return tuning | {"PERFORMANCE_HINT": "THROUGHPUT", "NUM_STREAMS": min(usable_cores(), 8)}
