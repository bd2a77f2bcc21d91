"""Where the CPU back end's graphs come from: the package, the cache, or a fresh export."""

import hashlib
import json
import subprocess
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from polyplens import __version__
from polyplens.base.bundled import INT8_GRAPH
from polyplens.base.errors import EngineError
from polyplens.base.files import atomic_path
from polyplens.base.folders import cache_folder
from polyplens.base.programs import module_command
from polyplens.engine.runtime import import_openvino
from polyplens.models.detector.description import ModelDescription
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.model_file import model_id

_GRAPH_SOURCES = (
    "models/detector/*.py",
    "models/explain/oam.py",
    "models/explain/settings.py",
    "engine/graph.py",
)
_PROCESSOR_FACTS = ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")


class Graph(NamedTuple):
    model: Any  # OpenVINO's.
    key: str  # Changes whenever the model does.


def shipped_graph(
    core: Any, model: Path, description: ModelDescription, explain: ExplainSettings | None
) -> Graph | None:
    """The 8-bit graph, if it was made from these weights and computes this map."""
    if explain and (
        explain.weighting != ExplainSettings.weighting
        or explain.tap_layers(description) != ExplainSettings().tap_layers(description)
    ):
        return None
    files = INT8_GRAPH.read_bytes(), INT8_GRAPH.with_suffix(".bin").read_bytes()
    graph = core.read_model(*files)
    if graph.get_rt_info("polyplens_model").astype(str) != model_id(model):
        return None
    if explain is None:
        graph = import_openvino().Model(graph.get_results()[:1], graph.get_parameters())
    return Graph(graph, _digest(b"".join(files)) + str(len(graph.outputs)))


def exported_graph(core: Any, model: Path, explain: ExplainSettings | None) -> Graph:
    # The outline is drawn after the graph, so it is no part of it.
    settings = json.dumps(explain and {"weighting": explain.weighting, "taps": explain.taps})
    key = _cache_key(model, settings)
    if (content := _recall(f"{key}.onnx")) is None:
        _keep(f"{key}.onnx", content := _export(model, settings))
    return Graph(core.read_model(content), key)


def compiled_graph(core: Any, graph: Graph, tuning: dict[str, Any]) -> Any:
    """OpenVINO's own cache has no checksum, and damaged weights would look like a clean colon."""
    machine = [core.get_property("CPU", name) for name in _PROCESSOR_FACTS]
    name = _digest(repr((graph.key, tuning, machine, import_openvino().__version__)).encode())
    if content := _recall(f"{name}.blob"):
        with suppress(RuntimeError):  # It refuses what it did not make for this processor.
            return core.import_model(content, "CPU", tuning)
    compiled = core.compile_model(graph.model, "CPU", tuning)
    _keep(f"{name}.blob", compiled.export_model().getvalue())
    return compiled


def _recall(name: str) -> bytes | None:
    path = cache_folder() / name
    with suppress(OSError):
        content = path.read_bytes()
        if _digest(content).encode() == path.with_suffix(".sha256").read_bytes():
            return content
    return None


def _keep(name: str, content: bytes) -> None:
    path = cache_folder() / name
    with suppress(OSError):  # With nowhere to keep it, the next start is slower and no worse.
        with atomic_path(path) as temporary:
            temporary.write_bytes(content)
        path.with_suffix(".sha256").write_text(_digest(content))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _cache_key(model: Path, settings: str) -> str:
    with model.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update((settings + __version__ + version("torch")).encode())
    package = Path(__file__).parents[1]
    for pattern in (*_GRAPH_SOURCES, "engine/export.py"):
        for source in sorted(package.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:32]


def _export(model: Path, settings: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="polyplens-") as folder:
        target = Path(folder, "graph.onnx")
        command = [*module_command("polyplens.engine.export"), str(model.resolve())]
        done = subprocess.run(
            [*command, settings, str(target)], capture_output=True, text=True, check=False
        )
        if done.returncode:
            lines = done.stderr.strip().splitlines() or [f"exit status {done.returncode}"]
            raise EngineError(f"cannot compile the model for the CPU: {lines[-1]}")
        return target.read_bytes()
