"""Learning from a teacher, from unboxed pictures and from mined ones."""

import cv2
import numpy as np
import pytest
import torch

from polyplens.base.results import box_overlaps
from polyplens.lab.datasets.samples import Example, Sample
from polyplens.lab.datasets.unboxed import read_unboxed
from polyplens.lab.training import hardware
from polyplens.lab.training.augment import warp
from polyplens.lab.training.batches import Batches
from polyplens.lab.training.detection_loss import frame_loss
from polyplens.lab.training.mining import mined_visits
from polyplens.lab.training.recipe import Recipe
from polyplens.lab.training.teacher import STRIDE, Lessons, outlined_by
from polyplens.models.detector.architectures import mobilenet_yolo
from polyplens.models.detector.decode import BoxDecoder
from polyplens.models.model_file import read_description
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.video.pictures import encode_png
from polyplens_app.cli import main
from tests.support.media import blob_dataset, mucosa


def saved(folder, pictures):
    folder.mkdir(exist_ok=True)
    for index, picture in enumerate(pictures):
        (folder / f"{index:02}.png").write_bytes(encode_png(picture))
    return sorted(folder.iterdir())


@pytest.mark.parametrize("seed", range(6))
def test_lessons_move_with_the_pixels(tmp_path, seed):
    rng = np.random.default_rng(seed)
    picture = np.zeros((300, 500, 3), np.uint8)
    picture[:, 150:] = cv2.resize(rng.integers(60, 255, (4, 4, 3), np.uint8), (350, 300))
    field, size = field_of_view(picture), (256, 256)

    def cells(pixels):
        grid = (256 // STRIDE,) * 2
        return cv2.resize(pixels, grid, interpolation=cv2.INTER_AREA).transpose(2, 0, 1)

    np.save(tmp_path / "lessons.npy", cells(fit_picture(picture, field, size))[None])
    moved = warp(Example(picture, np.zeros((0, 4), np.float32), np.zeros(0, int), None), size, rng)
    placed = Lessons(tmp_path / "lessons.npy").placed(0, field, moved.placement, size).numpy()
    inside = cv2.erode(placed.any(0).view(np.uint8), np.ones((3, 3), np.uint8)) > 0
    assert inside.sum() > 30
    wanted = cells(moved.picture)
    error, *beside = (
        np.abs(np.roll(placed, shift, (1, 2)) - wanted)[:, inside].mean()
        for shift in ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0))
    )
    assert error < 0.5 * min(beside), "it should be right to well within a cell"


def test_a_teacher_outlines_the_unboxed_polyps_that_it_finds(
    network, polyp_picture, demo_truth, tmp_path
):
    saved(tmp_path / "unboxed", [polyp_picture, np.zeros_like(polyp_picture)])
    found, missed = outlined_by(network, read_unboxed([tmp_path / "unboxed"]), tmp_path / "kept")
    x, y, width, height = cv2.boundingRect(np.array(demo_truth[105][0]["outline"]))
    assert box_overlaps(found.boxes, np.array([[x, y, x + width, y + height]])).max() > 0.6
    assert found.load().outline.any()
    assert (found.unboxed, missed.unboxed, missed.has_polyp) == (False, True, True)


def test_an_unboxed_picture_only_ever_raises_a_score():
    decoder = BoxDecoder(mobilenet_yolo(64))
    count = len(decoder.cells)
    predictions = torch.randn(2, count, 6, generator=torch.manual_seed(0), requires_grad=True)
    nothing = torch.zeros(2, count, dtype=torch.bool)
    boxes = torch.tensor([0.0, 0, 1, 1]).expand(2, 1, 4)
    frame_loss(predictions, decoder, nothing, boxes, torch.tensor([True, False])).backward()
    unboxed, empty = predictions.grad[..., 4]
    assert unboxed.argmin() == predictions[0, :, 4].argmax()
    assert unboxed.max() == 0 > unboxed.min()
    assert empty.max() > 0 == empty.min()


def test_mining_dwells_on_the_false_alarm(engine, polyp_picture, tmp_path, monkeypatch):
    paths = saved(tmp_path / "empty", [polyp_picture, *(mucosa(i, (96, 96)) for i in range(6))])
    samples = [Sample(path) for path in paths]
    visits = mined_visits(engine, samples)
    assert visits[0] > 1 > visits[1:].max()

    seen, load = [], Sample.load
    monkeypatch.setattr(Sample, "load", lambda self: seen.append(self.path) or load(self))
    monkeypatch.setattr(Batches, "_pasted", lambda _, example, rng: example)
    batches = Batches(samples, Recipe(epochs=12, batch_size=3), (64, 64), visits)
    for step in range(len(batches)):
        batches[step]
    assert seen.count(paths[0]) > 2.5 * max(map(seen.count, paths[1:]))


def test_the_careful_architecture_trains_and_is_saved(tmp_path):
    data, unboxed = blob_dataset(tmp_path / "data", 4), tmp_path / "unboxed"
    saved(unboxed, [mucosa(0, (96, 96))])
    options = ["--architecture", "dinov2", "--backbone", "none", "--size", 64, "--epochs", 1]
    command = ["train", data, "--unboxed", unboxed, "--out", tmp_path / "run", *options]
    assert main(list(map(str, command))) == 0
    description = read_description(tmp_path / "run/model.safetensors")
    assert (description.architecture, description.training["pictures"]) == ("yolov3-dinov2", 5)
    assert min(description.taps["neck"]) > description.backbone_layers


@pytest.mark.parametrize(("device", "status"), [("cuda", 1), ("auto", 0)])
def test_a_gpu_that_torch_has_no_kernels_for_gets_a_line(
    tmp_path, monkeypatch, capsys, device, status
):
    ones = torch.ones

    def no_kernels(*sizes, device=None, **options):
        if device == "cuda":
            raise RuntimeError("CUDA error: no kernel image is available\nmore advice")
        return ones(*sizes, device=device, **options)

    monkeypatch.setattr(hardware, "resolve_device", lambda _: "cuda")
    monkeypatch.setattr(torch, "ones", no_kernels)
    data = blob_dataset(tmp_path / "data", 2)
    options = ["--fine-tune", "--size", "64", "--epochs", "1", "--device", device]
    assert main(["train", str(data), "--out", str(tmp_path / "run"), *options]) == status
    assert (
        "cannot use the GPU (CUDA error: no kernel image is available)" in capsys.readouterr().err
    )
