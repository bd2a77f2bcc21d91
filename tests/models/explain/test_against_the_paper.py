"""Every fast path against the plain equations."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from polyplens import ExplainSettings, open_engine
from polyplens.engine.cuda import CudaBackend
from polyplens.engine.eager import EagerBackend
from polyplens.engine.engine import Engine
from polyplens.models.detector.darknet import import_darknet
from polyplens.models.explain.pam import otsu_threshold
from polyplens.models.explain.trace import trace
from polyplens.models.weights import save_network
from polyplens.picture.framing import field_of_view, fit_picture
from tests.support import darknet_files, reference

WHOLE = (0, 0, 288, 288)


@pytest.fixture(scope="module")
def pictures(demo_picture):
    """Two frames with a polyp each, and one with both."""
    frames = [demo_picture(index) for index in (75, 300)]
    first, second = (fit_picture(each, field_of_view(each), (288, 288)) for each in frames)
    return [first, second, np.hstack([second[:, :144], first[:, 144:]])]


def open_backend(kind, network, settings):
    if kind == "compiled":
        return open_engine(device="cpu", explain=settings, precision="fp32").backend
    if kind == "eager":
        return EagerBackend(network, settings)
    return CudaBackend(network, settings, 2, "cuda" if kind == "cuda" else "cpu")


def seen_by_the_network(picture):
    return fit_picture(picture, (0, 0, *picture.shape[1::-1]), picture.shape[1::-1])


@pytest.mark.parametrize(
    ("kind", "tolerance"),
    [
        ("eager", 1e-3),
        ("compiled", 1e-3),
        ("cuda code on the CPU", 0.05),
        pytest.param("cuda", 0.05, marks=pytest.mark.cuda),
    ],
)
def test_boxes_oam_and_pam_of_a_batch(network, pictures, kind, tolerance):
    settings = ExplainSettings()
    backend = open_backend(kind, network, settings)
    grown = Engine(backend, network.description, settings)
    paper = replace(grown, explain=ExplainSettings(outline="paper"))
    for picture, output in zip(pictures, backend.run(pictures, [WHOLE] * 3), strict=True):
        taps = settings.tap_layers(network.description)
        boxes, oam = reference.explain(network, seen_by_the_network(picture), taps)
        boxes = [box for box in boxes if box[2] >= 0.5]
        assert boxes
        assert np.abs(output.oam - oam).max() < tolerance * oam.max()
        result = grown.finish(picture, WHOLE, output, 0.5)
        assert len(result.detections) == len(boxes)
        for found, (corners, _, score) in zip(result.detections, boxes, strict=True):
            assert found.box == pytest.approx(corners, abs=50 * tolerance)
            assert found.score == pytest.approx(score, abs=tolerance)
        assert reference.dice(result.mask(), reference.grown_region(oam, boxes)) > 0.99 - tolerance
        exact = paper.finish(picture, WHOLE, output, 0.5).mask()
        assert reference.dice(exact, reference.paper_pam(oam, boxes)) > 0.99 - tolerance


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("eager", ExplainSettings(weighting="gradcam")),
        ("compiled", ExplainSettings(weighting="gradcam")),
        ("eager", ExplainSettings(taps="backbone")),
        ("compiled", ExplainSettings(taps="backbone")),
        ("eager", ExplainSettings(taps="40, 22")),
    ],
)
def test_other_weightings_and_taps(network, pictures, kind, settings):
    (output,) = open_backend(kind, network, settings).run(pictures[:1], [WHOLE])
    fitted, taps = seen_by_the_network(pictures[0]), settings.tap_layers(network.description)
    _, oam = reference.explain(network, fitted, taps, settings.weighting)
    assert np.abs(output.oam - oam).max() < 2e-3 * oam.max()
    assert np.abs(trace(network, fitted, settings).oam - oam).max() < 2e-3 * oam.max()


@pytest.mark.parametrize(
    "sections",
    [darknet_files.yolov3(9, narrow=8, blocks=(1, 1, 1, 1, 1)), darknet_files.tiny(2)],
    ids=["residual", "max-pooling"],
)
def test_gradients_through_an_imported_backbone(tmp_path, pictures, sections):
    network = import_darknet(*darknet_files.write_darknet(tmp_path, sections, (160, 96)))
    save_network(network, tmp_path / "model.safetensors")
    engine = open_engine(tmp_path / "model.safetensors", "cpu")
    (output,) = engine.backend.run(pictures[:1], [WHOLE])
    fitted = fit_picture(pictures[0], WHOLE, (160, 96))
    _, oam = reference.explain(network, fitted, network.description.taps["backbone"])
    assert np.abs(output.oam - oam).max() < 2e-3 * oam.max()


@pytest.mark.parametrize("kind", ["eager", "compiled", "cuda code on the CPU"])
def test_a_frame_with_no_score_over_tau_has_an_empty_map(network, pictures, kind):
    backend = open_backend(kind, network, ExplainSettings())
    blank = np.full((288, 288, 3), (170, 90, 80), np.uint8)
    empty, found = backend.run([blank, pictures[0]], [WHOLE] * 2)
    assert empty.scores.max() < 0.1
    assert not empty.oam.any()
    assert found.oam.max() > 0


def test_a_very_sure_detection_still_has_a_map(network, pictures):
    sure = network.for_inference()
    with torch.no_grad():
        for scale in sure.description.scales:
            for values in sure.layers[scale.layer].parameters():
                values[4::6] *= 40
    (output,) = EagerBackend(sure, ExplainSettings()).run(pictures[:1], [WHOLE])
    assert output.candidates[:, 4].max() == 1
    assert output.oam.max() > 0


@pytest.mark.parametrize("seed", range(10))
def test_otsu_splits_like_an_exhaustive_search(seed):
    rng = np.random.default_rng(seed)
    values = np.append(rng.normal(1, 0.4, 900), rng.normal(rng.uniform(3, 9), 0.5, 300))
    values = (values * 10 ** rng.uniform(-4, 2)).astype(np.float32).reshape(30, 40)
    assert np.mean((values > otsu_threshold(values)) != (values > reference.otsu(values))) < 0.005
