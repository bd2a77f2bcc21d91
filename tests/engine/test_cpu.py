import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from int8 import quantise
from polyplens import ExplainSettings, PolyplensError, open_engine
from polyplens.base.bundled import DEFAULT_MODEL
from polyplens.base.folders import cache_folder
from polyplens.engine import cpu, graph_store
from polyplens.engine.eager import EagerBackend
from polyplens.engine.graph_store import shipped_graph
from polyplens.engine.runtime import import_openvino
from polyplens.models.weights import save_network
from polyplens.picture.framing import field_of_view
from tests.support.fakes import FakeBackend


@pytest.mark.skipif(sys.platform != "linux", reason="uses strace")
def test_compiling_and_running_make_no_network_connection(tmp_path, polyp_clip):
    # Usage reporting switches itself off under CI, which would prove nothing.
    environment = {
        k: v for k, v in os.environ.items() if k not in ("CI", "TF_BUILD", "JENKINS_URL")
    }
    environment |= {"HOME": str(tmp_path), "POLYPLENS_CACHE": str(tmp_path / "cold")}

    def network_calls(*arguments):
        log = tmp_path / "calls"
        tracer = ["strace", "-f", "--seccomp-bpf", "-e", "trace=%network", "-o", log]
        subprocess.run([*tracer, sys.executable, *arguments], env=environment, check=True)
        return [line for line in log.read_text().splitlines() if "AF_INET" in line]

    assert network_calls("-c", "import socket; socket.socket().close()"), "the trace sees nothing"
    command = ["analyze", polyp_clip, "--out", tmp_path / "out", "--masks", "--device", "cpu"]
    command += ["--weighting", "gradcam"]  # That graph is not shipped, so it must be exported.
    assert network_calls("-m", "polyplens_app", *command) == []
    assert list((tmp_path / "cold").glob("*.onnx"))
    assert not (tmp_path / "intel").exists()


def test_the_first_engine_loads_no_torch_av_qt_or_telemetry(monkeypatch, tmp_path):
    monkeypatch.setenv("POLYPLENS_CACHE", str(tmp_path))
    code = "import sys, polyplens; polyplens.open_engine(device='cpu'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "openvino" in loaded
    assert not {"torch", "av", "PySide6", "openvino_telemetry"} & set(loaded)
    assert not list(tmp_path.glob("*.onnx"))


def test_a_compiled_graph_is_reused_unless_it_is_damaged(polyp_picture, tmp_path, monkeypatch):
    monkeypatch.setenv("POLYPLENS_CACHE", str(tmp_path))
    first = open_engine(device="cpu")
    (path,) = tmp_path.glob("*.blob")
    good, made_at = path.read_bytes(), path.stat().st_mtime_ns
    second = open_engine(device="cpu")
    assert path.stat().st_mtime_ns == made_at
    path.write_bytes(good[:100_000] + bytes(2_000_000) + good[2_100_000:])
    engines = (first, second, open_engine(device="cpu"))
    maps = [each.detect([polyp_picture])[0].oam.values for each in engines]
    assert all(np.allclose(maps[0], other, atol=1e-4) for other in maps[1:])
    assert len(first.backend._requests) == len(second.backend._requests)


def test_the_shipped_8_bit_graph_is_the_shipped_model(engine, network, demo_picture):
    pictures = [demo_picture(index) for index in (10, 70, 105, 140, 290, 320)]
    fields = list(map(field_of_view, pictures))
    expected = EagerBackend(network, ExplainSettings()).run(pictures, fields)
    boxes_only = open_engine(device="cpu", explain=None).backend.run(pictures, fields)
    assert "int8" in engine.name
    for found, bare, exact in zip(
        engine.backend.run(pictures, fields), boxes_only, expected, strict=True
    ):
        assert np.abs(found.scores - exact.scores).max() < 0.05
        assert np.allclose(found.scores, bare.scores, atol=1e-4)
        assert bare.oam is None
        if exact.scores.max() > 0.5:
            assert np.corrcoef(found.oam.ravel(), exact.oam.ravel())[0, 1] > 0.98


def test_the_shipped_graph_stands_in_for_no_other_weights_or_map(network, tmp_path):
    core, description = import_openvino().Core(), network.description
    save_network(network, tmp_path / "other.safetensors")
    copied = shutil.copy(DEFAULT_MODEL, tmp_path / "copy.safetensors")
    assert shipped_graph(core, copied, description, ExplainSettings(taps="neck", outline="paper"))
    assert not shipped_graph(core, tmp_path / "other.safetensors", description, None)
    for settings in (ExplainSettings("gradcam"), ExplainSettings(taps="backbone")):
        assert not shipped_graph(core, DEFAULT_MODEL, description, settings)


@pytest.mark.parametrize(("kernel", "seed"), [(1, 0), (3, 1)])
def test_8_bits_keep_faint_and_signed_channels_and_the_border(kernel, seed):
    openvino, rng = import_openvino(), np.random.default_rng(seed)
    gains = np.geomspace(0.05, 1, 96)
    pictures = (rng.normal(0.5, 1, (41, 96, 8, 8)) * gains[:, None, None]).astype(np.float32)
    weights = (rng.normal(size=(32, 96, kernel, kernel)) / gains[:, None, None]).astype(np.float32)
    source, padding = openvino.opset13.parameter([1, 96, 8, 8], np.float32), [kernel // 2] * 2
    layer = openvino.opset13.convolution(source, weights, [1, 1], padding, padding, [1, 1])
    graph = openvino.Model([layer], [source])
    quantise(graph, pictures[1:])
    assert "FakeQuantize" in {node.get_type_name() for node in graph.get_ops()}
    found = openvino.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    expected = torch.conv2d(torch.tensor(pictures[:1]), torch.tensor(weights), None, 1, padding)
    assert np.abs(found(pictures[:1])[0] - expected.numpy()).max() < 0.12 * expected.std()


def test_an_unknown_precision_is_refused(monkeypatch):
    monkeypatch.setenv("POLYPLENS_PRECISION", "half")
    with pytest.raises(PolyplensError, match="unknown precision 'half'"):
        open_engine(device="cpu")


def test_bf16_is_refused_on_a_processor_without_it(monkeypatch):
    monkeypatch.setattr(cpu, "has_bf16", lambda: False)
    with pytest.raises(PolyplensError, match="does not have it"):
        open_engine(device="cpu", precision="bf16")


def test_the_cache_is_used_repaired_and_optional(polyp_picture, tmp_path, monkeypatch):
    monkeypatch.setenv("POLYPLENS_PRECISION", "fp32")
    engine = open_engine(device="cpu")
    key = graph_store._cache_key(DEFAULT_MODEL, '{"weighting": "posigrad", "taps": null}')
    model = cache_folder() / f"{key}.onnx"
    good, exports = model.read_bytes(), []
    monkeypatch.setattr(graph_store, "_export", lambda *_: exports.append(1) or good)
    monkeypatch.setenv("POLYPLENS_CACHE", str(shutil.copytree(model.parent, tmp_path / "cache")))
    expected = engine.detect([polyp_picture])[0].detections[0].box

    def exports_after_opening():
        found = open_engine(device="cpu").detect([polyp_picture])[0].detections[0]
        assert found.box == pytest.approx(expected, abs=0.01)
        return len(exports)

    assert exports_after_opening() == 0
    (tmp_path / "cache" / model.name).write_bytes(good[:-9000] + bytes(4000) + good[-5000:])
    assert exports_after_opening() == 1
    assert exports_after_opening() == 1
    monkeypatch.setenv("POLYPLENS_CACHE", str(tmp_path / "cache" / model.name / "impossible"))
    assert exports_after_opening() == 2


def test_a_batch_and_a_live_engine_give_each_frame_the_same_result(engine, demo_picture):
    pictures = [demo_picture(index) for index in (70, 105, 140, 290, 320)]
    live = open_engine(device="cpu", live=True)
    for picture, batched in zip(pictures, engine.detect(pictures), strict=True):
        (alone,) = live.detect([picture])
        assert alone.detections[0].box == pytest.approx(batched.detections[0].box, abs=0.01)
        assert np.allclose(alone.oam.values, batched.oam.values, atol=1e-3)


@pytest.mark.parametrize("shape", [(1, 1), (2, 700), (700, 3), (33, 47), (2160, 3840)])
def test_any_size_of_picture_is_analysed(engine, shape):
    picture = np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)
    (result,) = engine.detect([picture], 0.01)
    assert result.mask().shape == shape
    for x0, y0, x1, y1 in (detection.box for detection in result.detections):
        assert 0 <= x0 < x1 <= shape[1]
        assert 0 <= y0 < y1 <= shape[0]


@pytest.mark.parametrize("picture", [np.zeros((8, 8)), np.zeros((8, 8, 3)), "a.png"])
def test_what_is_not_an_rgb_picture_is_refused(engine, picture):
    with pytest.raises(PolyplensError, match="RGB uint8"):
        engine.detect([picture])


def test_nan_is_an_error_and_not_a_clean_frame(polyp_picture):
    backend = FakeBackend()
    (output,) = backend.run([polyp_picture], [])
    output.candidates[:] = np.nan
    with pytest.raises(PolyplensError, match="not numbers"):
        backend.engine().finish(polyp_picture, (0, 0, 9, 9), output, 0.5)
