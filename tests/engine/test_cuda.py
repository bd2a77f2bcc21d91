"""The CUDA back end. All but pinning and graph capture also runs on the CPU."""

import gc
import threading
import weakref
from contextlib import contextmanager, nullcontext
from functools import partial
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from polyplens import ExplainSettings, PolyplensError, open_engine
from polyplens.engine import choose, cuda
from polyplens.engine.cuda import CapturedGraph, CudaBackend, fit_on_device
from polyplens.engine.engine import Engine
from polyplens.engine.graph import DetectionGraph
from polyplens.picture.framing import fit_picture
from tests.support.reference import dice, overlap

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("shape", [(1080, 1350), (288, 384), (577, 719)])
def test_resizing_matches_the_cpu(device, shape):
    picture = np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)
    fitted = fit_on_device(torch.tensor(picture, device=device), (320, 256)).cpu().numpy()
    assert np.abs(fitted - fit_picture(picture, (0, 0, *shape[::-1]), (320, 256))).max() <= 1


@pytest.mark.parametrize("device", DEVICES)
def test_frames_of_mixed_sizes_do_not_share_buffers(network, engine, demo_picture, device):
    pictures = [demo_picture(105)[::2, ::2], demo_picture(300)[::3, ::3], demo_picture(70)]
    backend = CudaBackend(network, ExplainSettings(), 2, device)
    results = Engine(backend, network.description, ExplainSettings()).detect(pictures)
    for found, expected in zip(results, engine.detect(pictures), strict=True):
        assert overlap(found.detections[0].box, expected.detections[0].box) > 0.9
        assert dice(found.mask(), expected.mask()) > 0.95


def test_nothing_in_the_graph_needs_a_value_on_the_host(network):
    # Meta tensors have no values, so anything that would break a capture fails here.
    graph = DetectionGraph(network, ExplainSettings()).to("meta")
    fitted = fit_on_device(torch.empty(1080, 1350, 3, dtype=torch.uint8, device="meta"), (288, 288))
    assert [tuple(each.shape) for each in graph(fitted[None])] == [(1, 5103, 6), (1, 288, 288)]


@pytest.mark.cuda
def test_a_gpu_is_chosen_and_passes_its_check():
    engine = open_engine()
    assert engine.notice is None
    assert engine.name.startswith("CUDA")


@pytest.fixture
def pretend_gpu(monkeypatch):
    monkeypatch.setattr(choose, "cuda_available", lambda: True)
    monkeypatch.setattr(cuda, "CudaBackend", partial(CudaBackend, device="cpu"))


def test_a_back_end_that_agrees_is_kept(pretend_gpu):
    engine = open_engine(live=True)
    assert (engine.name, engine.notice) == ("CUDA (simulated, fp16)", None)


def out_of_memory(output):
    raise RuntimeError("CUDA out of memory")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda output: output.candidates.fill(np.nan), "scores differ"),
        (lambda output: output.candidates[:, 4].fill(0), "scores differ"),
        (lambda output: output.candidates[:, 0].fill(0), "boxes differ"),
        (lambda output: output.oam.fill(0), "heatmap differs"),
        (out_of_memory, "out of memory"),
    ],
)
def test_a_back_end_that_differs_falls_back_and_says_so(pretend_gpu, monkeypatch, spoil, cause):
    honest = CudaBackend.run

    def run(self, pictures, fields):
        outputs = honest(self, pictures, fields)
        spoil(outputs[0])
        return outputs

    monkeypatch.setattr(CudaBackend, "run", run)
    engine = open_engine(live=True)
    assert engine.name.startswith("CPU")
    assert cause in engine.notice


def test_asking_for_a_missing_gpu_is_an_error(monkeypatch):
    monkeypatch.setattr(choose, "cuda_available", lambda: False)
    with pytest.raises(PolyplensError, match="no NVIDIA GPU"):
        open_engine(device="cuda")


def test_closing_frees_the_memory_of_a_back_end_that_is_still_referred_to(network, polyp_picture):
    backend = CudaBackend(network, None, 1, "cpu")
    held = [weakref.ref(each) for each in (backend._graph, backend._fitted)]
    backend.close()
    backend.close()
    assert [each() for each in held] == [None, None]
    with pytest.raises(PolyplensError, match="closed"):
        backend.run([polyp_picture], [(0, 0, 64, 64)])


@pytest.fixture
def events(monkeypatch):
    """What happens to a stand-in for torch's graphs, in order."""
    events = []

    @contextmanager
    def capture(graph, **options):
        events.append("begin")
        try:
            yield
        finally:
            events.append("end")

    monkeypatch.setattr(torch.cuda, "graph", capture)
    monkeypatch.setattr(torch.cuda, "CUDAGraph", lambda: Mock(reset=lambda: events.append("reset")))
    monkeypatch.setattr(torch.cuda, "stream", nullcontext)
    for name in ("Stream", "current_stream"):
        monkeypatch.setattr(torch.cuda, name, Mock())
    return events


@pytest.mark.parametrize("intrusion", ["close", "drop", "capture"])
def test_nothing_happens_to_another_graph_during_a_capture(events, intrusion):
    others = [CapturedGraph(tuple, "")]
    intrude = {
        "close": lambda: others[0].close(),
        "drop": others.clear,
        "capture": lambda: others.append(CapturedGraph(tuple, "")),
    }
    intruder = threading.Thread(target=intrude[intrusion])

    def graph(fitted):
        if events[-1] == "begin":
            assert not gc.isenabled()
            intruder.start()
            intruder.join(0.2)

    captured = CapturedGraph(graph, "")
    intruder.join()
    assert events[2:5] == ["begin", "end", "begin" if intrusion == "capture" else "reset"]
    assert gc.isenabled()
    captured.close()


def test_a_failed_capture_turns_the_collector_on_again(events):
    with pytest.raises(RuntimeError):
        CapturedGraph(out_of_memory, "")
    assert gc.isenabled()
