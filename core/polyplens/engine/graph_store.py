"""Where the CPU back end's graphs come from: the package, the cache, or a fresh export."""

import hashlib
import json
import subprocess
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from polyplens import __version__
from polyplens.bundled import INT8_GRAPH
from polyplens.detector.description import ModelDescription
from polyplens.detector.model_file import model_id
from polyplens.engine.runtime import import_openvino
from polyplens.errors import EngineError
from polyplens.explain.settings import ExplainSettings
from polyplens.files import atomic_path
from polyplens.folders import cache_folder
from polyplens.programs import module_command

_GRAPH_SOURCES = ("detector/*.py", "explain/oam.py", "explain/settings.py", "engine/graph.py")


def shipped_graph(
    core: Any, model: Path, description: ModelDescription, explain: ExplainSettings | None
) -> Any | None:
    """The 8-bit graph, if it was made from these weights and computes this map."""
    if explain and (
        explain.weighting != ExplainSettings.weighting
        or explain.tap_layers(description) != ExplainSettings().tap_layers(description)
    ):
        return None
    graph = core.read_model(INT8_GRAPH.read_bytes(), INT8_GRAPH.with_suffix(".bin").read_bytes())
    if graph.get_rt_info("polyplens_model").astype(str) != model_id(model):
        return None
    boxes_only = graph.get_results()[:1], graph.get_parameters()
    return graph if explain else import_openvino().Model(*boxes_only)


def exported_graph(core: Any, model: Path, explain: ExplainSettings | None) -> Any:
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
