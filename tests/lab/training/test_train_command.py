import copy
import json

import pytest
import torch
from safetensors.torch import load_file

from polyplens.base.bundled import DEFAULT_MODEL
from polyplens.lab.datasets.folders import read_dataset
from polyplens.lab.training import checkpoint
from polyplens.lab.training.batches import Batches
from polyplens.lab.training.learner import Learner
from polyplens.lab.training.recipe import Recipe
from polyplens.lab.training.start import fine_tuned_network, starting_network
from polyplens.lab.training.validation import validate
from polyplens.models.model_file import read_description
from polyplens.models.weights import load_network
from polyplens_app.cli import main
from tests.support.darknet_files import write_darknet, yolov3
from tests.support.media import blob_dataset


@pytest.fixture(scope="module")
def blobs(tmp_path_factory):
    return blob_dataset(tmp_path_factory.mktemp("blobs"), 16)


def train(dataset, out, *options):
    return main(["train", str(dataset), "--out", str(out), "--size", "64", *map(str, options)])


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
def test_training_from_nothing_learns_to_find_and_outline(blobs, tmp_path, device):
    options = ["--backbone", "none", "--epochs", 60, "--batch-size", 8, "--learning-rate", 3e-3]
    assert train(blobs, tmp_path, *options, "--device", device) == 0
    unseen = read_dataset([blob_dataset(tmp_path / "unseen", 12, seed=1)]).samples
    figures = validate(load_network(tmp_path / "model.safetensors"), unseen)
    assert figures["detection_rate"] > 0.8
    assert figures["dice_detected"] > 0.7
    assert len(json.loads((tmp_path / "history.json").read_text())) == 60
    assert (tmp_path / "curves.png").stat().st_size > 5000


def test_a_killed_run_resumes_to_the_same_weights(blobs, tmp_path, monkeypatch, capsys):
    options = ["--fine-tune", "--epochs", 2, "--batch-size", 4, "--device", "cpu"]
    options += ["--teacher", "fast"]
    assert train(blobs, tmp_path / "whole", *options) == 0
    learn, steps = Learner.learn, []

    def killed_once(self, batch, step):
        steps.append(step)
        if len(steps) == 7:
            raise KeyboardInterrupt
        return learn(self, batch, step)

    monkeypatch.setattr(Learner, "learn", killed_once)
    monkeypatch.setattr(checkpoint, "_CHECKPOINT_SECONDS", 0)
    assert train(blobs, tmp_path / "killed", *options) == 130
    assert train(blobs, tmp_path / "killed", *options, "--seed", 5) == 1
    assert "different seed" in capsys.readouterr().err
    assert train(blobs, tmp_path / "killed", *options) == 0
    assert steps == [0, 1, 2, 3, 4, 5, 6, 6, 7]
    whole, resumed = (
        load_file(tmp_path / run / "model.safetensors") for run in ("whole", "killed")
    )
    torch.testing.assert_close(resumed, whole)


def test_darknet53_trains_from_boxes_with_the_papers_loss(tmp_path):
    dataset = blob_dataset(tmp_path / "data", 2)
    (dataset / "labels").mkdir()
    (dataset / "labels/000.txt").write_text("1 0.2 0.2 0.2 0.2")
    (dataset / "classes.txt").write_text("polyp\nsnare")
    _, weights = write_darknet(tmp_path, yolov3(1), (64, 64))
    options = ["--architecture", "darknet53", "--backbone", weights, "--loss", "paper"]
    options += ["--polyp-class", "polyp"]  # The masks have the polyps, and the text only snares.
    assert train(dataset, tmp_path, *options, "--boxes-only", "--epochs", 1, "--batch-size", 2) == 0
    description = read_description(tmp_path / "model.safetensors")
    assert (description.classes, description.default_taps) == (("polyp", "snare"), "backbone")
    assert description.training["loss"] == "paper"
    recipe = Recipe(architecture="darknet53", size=64)
    start, _ = starting_network(recipe, ["polyp"], None, str(weights))
    trained = load_network(tmp_path / "model.safetensors")
    assert torch.allclose(trained.layers[0].conv.weight, start.layers[0].conv.weight, atol=1e-3)


def test_a_step_in_bfloat16_has_the_same_losses(network, blobs, monkeypatch):
    recipe, losses = Recipe(batch_size=4), []
    batch = Batches(read_dataset([blobs]).samples, recipe, (96, 96))[0]
    for half in (False, True):
        monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda half=half: half)
        losses.append(Learner(copy.deepcopy(network), recipe, 9, pretrained=True).learn(batch, 0))
    assert losses[1] == pytest.approx(losses[0], rel=0.25)


def test_fine_tuning_with_more_classes_starts_from_the_same_polyp_scores(network):
    wider = fine_tuned_network(DEFAULT_MODEL, ["polyp", "clip", "snare"], 288).eval()
    picture = 255 * torch.rand(1, 3, 64, 64)
    for before, after in zip(network(picture)[0], wider(picture)[0], strict=True):
        torch.testing.assert_close(after.unflatten(1, (3, 8))[:, :, :6].flatten(1, 2), before)


def test_a_bad_label_stops_training_before_it_starts(tmp_path, capsys):
    dataset = blob_dataset(tmp_path / "data", 2)
    (dataset / "images/001.txt").write_text("0 0.5 0.5 0.2 0.2\n0 0.5 oops 0.2 0.2")
    assert train(dataset, tmp_path / "out", "--fine-tune") == 1
    assert "001.txt:2: 'oops' is not a number" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
