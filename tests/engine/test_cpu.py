import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from polyplens import PolyplensError, open_engine
from polyplens.bundled import DEFAULT_MODEL
from polyplens.engine import cpu
from polyplens.folders import cache_folder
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
    assert network_calls("-m", "polyplens_app", *command) == []
    assert list((tmp_path / "cold").glob("*.onnx"))
    assert not (tmp_path / "intel").exists()


def test_a_cached_engine_loads_no_torch_av_qt_or_telemetry(engine):
    code = "import sys, polyplens; polyplens.open_engine(device='cpu'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "openvino" in loaded
    assert not {"torch", "av", "PySide6", "openvino_telemetry"} & set(loaded)


def test_the_cache_is_used_repaired_and_optional(engine, polyp_picture, tmp_path, monkeypatch):
    key = cpu._cache_key(DEFAULT_MODEL, '{"weighting": "posigrad", "taps": null}')
    model = cache_folder() / f"{key}.onnx"
    good, exports = model.read_bytes(), []
    monkeypatch.setattr(cpu, "_export", lambda *_: exports.append(1) or good)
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
