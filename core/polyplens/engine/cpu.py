"""The CPU back end: the exported graph, compiled by OpenVINO and cached. It never loads torch."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from types import ModuleType
from typing import Any

from polyplens.detector.description import ModelDescription
from polyplens.engine.backend import GraphOutput
from polyplens.engine.framing import fit_picture
from polyplens.errors import EngineError
from polyplens.explain.settings import ExplainSettings
from polyplens.files import atomic_path
from polyplens.folders import cache_folder
from polyplens.results import PixelBox, Pixels

_GRAPH_SOURCES = ("detector/*.py", "explain/oam.py", "explain/settings.py", "engine/graph.py")
_MOST_LIVE_THREADS = 4


class CpuBackend:
    """`live` tunes for the delay of one frame; otherwise a batch's frames run side by side."""

    name = "CPU (OpenVINO)"

    def __init__(
        self,
        model: Path,
        description: ModelDescription,
        explain: ExplainSettings | None,
        live: bool,
        spare_cores: int = 0,
    ) -> None:
        openvino = import_openvino()
        core = openvino.Core()
        compiled = core.compile_model(
            _cached_graph(core, model, explain), "CPU", _tuning(live, spare_cores)
        )
        count = compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")
        self._requests = [compiled.create_infer_request() for _ in range(count)]
        self._size = description.input_size

    def run(self, pictures: Sequence[Pixels], views: Sequence[PixelBox]) -> list[GraphOutput]:
        outputs: list[GraphOutput] = []
        count = len(self._requests)
        for index, (picture, view) in enumerate(zip(pictures, views, strict=True)):
            fitted = fit_picture(picture, view, self._size)
            request = self._requests[index % count]
            if index >= count:
                outputs.append(_collect(request))
            request.start_async(fitted[None])
        waiting = range(len(outputs), len(pictures))
        return outputs + [_collect(self._requests[index % count]) for index in waiting]


def _collect(request: Any) -> GraphOutput:
    request.wait()
    return GraphOutput(*(tensor.data[0].copy() for tensor in request.output_tensors))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _tuning(live: bool, spare_cores: int) -> dict[str, Any]:
    # bf16 moves the map by several per cent, so every processor gets the same fp32 answer.
    tuning: dict[str, Any] = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    if live:
        threads = min(max(usable_cores() - spare_cores, 1), _MOST_LIVE_THREADS)
        return tuning | {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_NUM_THREADS": threads}
    return tuning | {"PERFORMANCE_HINT": "THROUGHPUT", "NUM_STREAMS": min(usable_cores(), 8)}


def import_openvino() -> ModuleType:
    """Importing OpenVINO's model converter reports usage over the network, so it is barred."""
    converter = "openvino.tools.ovc"
    barred = sys.modules.setdefault(converter, None) is None  # type: ignore[arg-type]
    try:
        import openvino
    finally:
        if barred:
            sys.modules.pop(converter, None)
    return openvino  # type: ignore[no-any-return]


def _cached_graph(core: Any, model: Path, explain: ExplainSettings | None) -> Any:
    # The outline is drawn after the graph, so it is no part of it.
    settings = json.dumps(explain and {"weighting": explain.weighting, "taps": explain.taps})
    cached = cache_folder() / f"{_cache_key(model, settings)}.onnx"
    with suppress(OSError, RuntimeError):  # Missing or damaged: it is made again below.
        content = cached.read_bytes()
        if hashlib.sha256(content).hexdigest() == cached.with_suffix(".sha256").read_text():
            return core.read_model(content)
    content = _export(model, settings)
    with suppress(OSError):  # With nowhere to keep it, the next start is slower and no worse.
        with atomic_path(cached) as temporary:
            temporary.write_bytes(content)
        cached.with_suffix(".sha256").write_text(hashlib.sha256(content).hexdigest())
    return core.read_model(content)


def _cache_key(model: Path, settings: str) -> str:
    with model.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update((settings + version("torch")).encode())
    package = Path(__file__).parents[1]
    for pattern in (*_GRAPH_SOURCES, "engine/export.py"):
        for source in sorted(package.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:32]


def _export(model: Path, settings: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="polyplens-") as folder:
        target = Path(folder, "graph.onnx")
        # -P keeps the user's working folder off the import path.
        command = [sys.executable, "-P", "-m", "polyplens.engine.export", str(model.resolve())]
        done = subprocess.run(
            [*command, settings, str(target)], capture_output=True, text=True, check=False
        )
        if done.returncode:
            lines = done.stderr.strip().splitlines() or [f"exit status {done.returncode}"]
            raise EngineError(f"cannot compile the model for the CPU: {lines[-1]}")
        return target.read_bytes()
