import json

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file

from polyplens.lab.datasets.classes import read_classified
from polyplens.lab.datasets.panel import PANEL_GREEN, find_panel
from polyplens.lab.evaluation.classifier.bias import measure_panel_bias
from polyplens.lab.evaluation.classifier.predictions import headline, predict
from polyplens.lab.evaluation.explanations import spread
from polyplens.lab.training.classifier.batches import shuffle_panel
from polyplens.lab.training.classifier.encoder import EncoderLearner
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens.video.pictures import read_picture
from polyplens_app.cli import main

TITLES = [method.title for method in CLASS_METHODS.values()]
QUICK = ["--backbone", "none", "--epochs", 3, "--batch-size", 4, "--learning-rate", 3e-3]


def run(*arguments):
    return main(list(map(str, arguments)))


def draw(path, marks, rng):
    picture = rng.normal((170, 90, 80), 6, (96, 96, 3))
    if "pale" in marks:
        picture[10:60, 45:90] = (240, 235, 120)
    if "blue" in marks:
        picture[5:50, 5:45] = (40, 60, 230)
    if "panel" in marks:
        picture[64:, :36] = PANEL_GREEN
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture.clip(0, 255).astype(np.uint8)).save(path)


@pytest.fixture
def folders(tmp_path):
    """Only the panel tells "normal" from "plain"."""
    rng = np.random.default_rng(0)
    for name, marks in (("normal", ["panel"]), ("plain", []), ("blue", ["blue"])):
        for number in range(20):
            draw(tmp_path / "set" / name / f"{number}.png", marks, rng)
    return tmp_path / "set"


def test_a_classifier_is_trained_and_its_lean_on_the_panel_is_found(
    tiny_encoder, folders, tmp_path, capsys
):
    command = ["train", folders, "--classifier", "--keep-panels", "--out", tmp_path]
    assert run(*command, *QUICK, "--epochs", 6, "--decay", 0.9) == 0
    options = ["--model", tmp_path / "model.safetensors", "--bias", "--faithfulness", "--probe", 1]
    assert run("evaluate", folders, *options, "--out", tmp_path / "report") == 0
    (found,) = json.loads((tmp_path / "report/evaluation.json").read_text())["datasets"]
    assert found["with_memory"]["value"] == found["without_memory"]["value"] == 1
    assert found["addresses"]["last_epoch"]["key_address_loss"] > 0
    assert found["bias"]["with_panel"] == {"blue": 0, "normal": 1, "plain": 0}
    assert found["bias"]["accuracy"]["Others, panel pasted"]["with_memory"]["value"] <= 0.5
    assert found["bias"]["heat"]["M-CAM"]["own"]["value"] > 0.5
    assert list(found["explanations"]["by_method"])[:-1] == TITLES
    assert (tmp_path / "report/addresses-set.png").stat().st_size > 5000
    assert "not a diagnosis" in capsys.readouterr().out


def test_a_table_with_several_labels_trains_and_is_scored_by_auc(tiny_encoder, tmp_path, capsys):
    rng, rows = np.random.default_rng(0), ["picture,labels"]
    for number in range(48):
        marks = [[], ["pale"], ["blue"], ["pale", "blue"]][number % 4]
        draw(tmp_path / f"{number}.png", marks, rng)
        rows.append(f"{number}.png,{'|'.join(marks)}")
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    assert run("train", tmp_path / "labels.csv", "--out", tmp_path / "run", *QUICK) == 0
    capsys.readouterr()
    model = tmp_path / "run/model.safetensors"
    assert run("evaluate", tmp_path / "labels.csv", "--model", model, "--json") == 0
    (found,) = json.loads(capsys.readouterr().out)["datasets"]
    assert found["measure"] == "auc"
    assert found["with_memory"]["value"] > 0.95
    (tmp_path / "other.csv").write_text("0.png,green")
    assert run("evaluate", tmp_path / "other.csv", "--model", model) == 1
    assert "the model has no class green" in capsys.readouterr().err


def test_a_killed_run_resumes_to_the_same_weights(tiny_encoder, folders, tmp_path, monkeypatch):
    command = ["train", folders, "--classifier", *QUICK, "--epochs", 2, "--out"]
    assert run(*command, tmp_path / "whole") == 0
    learn, epochs = EncoderLearner.learn, []

    def killed_once(self, batch, epoch):
        epochs.append(epoch)
        if epochs.count(1) == 2:
            raise KeyboardInterrupt
        return learn(self, batch, epoch)

    monkeypatch.setattr(EncoderLearner, "learn", killed_once)
    assert [run(*command, tmp_path / "cut") for _ in range(2)] == [130, 0]
    assert epochs.count(0) == 14  # The first epoch was not done again.
    whole, cut = (load_file(tmp_path / name / "model.safetensors") for name in ("whole", "cut"))
    torch.testing.assert_close(cut, whole)


def test_fine_tuning_the_shipped_classifier_keeps_its_stem(folders, tmp_path, classifier):
    (folders / "two.csv").write_text("blue/0.png,blue\nplain/0.png,plain")
    options = ["--fine-tune", "--epochs", 1, "--batch-size", 2, "--out", tmp_path / "run"]
    assert run("train", folders / "two.csv", *options) == 0
    tuned, shipped = load_file(tmp_path / "run/model.safetensors"), classifier.state_dict()
    assert torch.equal(tuned["features.conv0.weight"].float(), shipped["features.conv0.weight"])
    assert not torch.equal(tuned["features.norm5.bias"], shipped["features.norm5.bias"])
    assert len(tuned["memory.keys"]) == 10


def test_an_option_for_the_other_kind_of_model_is_refused(folders, tmp_path, capsys):
    assert run("train", folders, "--classifier", "--heatmap-weight", 0, "--out", tmp_path) == 1
    assert "--heatmap-weight does not apply to a classifier" in capsys.readouterr().err
    assert run("train", folders, "--out", tmp_path) == 1
    assert "add --classifier" in capsys.readouterr().err


def test_hardening_leaves_a_panel_little_to_say_of_where_it_was(folders):
    rng, pictures = np.random.default_rng(0), (folders / "normal/0.png", folders / "plain/0.png")
    had, had_none = (
        np.mean([find_panel(shuffle_panel(picture, rng)) is not None for _ in range(300)])
        for picture in map(read_picture, pictures)
    )
    assert had_none > 0.25
    assert had - had_none < 0.25


@pytest.mark.parametrize(("method", "sheet"), [("m-cam", "m-cam"), ("all", "comparison")])
def test_explain_writes_the_scores_and_the_sheet(polyp_picture, tmp_path, capsys, method, sheet):
    Image.fromarray(polyp_picture).save(tmp_path / "a.jpg")
    assert run("explain", tmp_path / "a.jpg", "--method", method, "--out", tmp_path) == 0
    written = json.loads((tmp_path / "a-classes.json").read_text())
    assert len(written["scores"]) == 5
    assert written["explained"] == max(written["scores"], key=written["scores"].get)
    assert read_picture(tmp_path / f"a-{sheet}.png").std() > 20
    printed = capsys.readouterr()
    assert "not a diagnosis" in printed.out
    assert not printed.err


def test_the_shipped_classifier_is_right_with_or_without_a_panel(data, classifier):
    pictures = read_classified([data / "findings/val"])
    chosen = spread(range(len(pictures.labels)), 60)
    paths = [list(pictures.labels)[index] for index in chosen]
    targets = pictures.targets(classifier.description.classes, False)[chosen]
    found = predict(classifier, map(read_picture, paths))
    assert headline(found.with_memory, targets, False) > 0.9
    assert len({int(found.key_address[own > 0].mean(0).argmax()) for own in targets.T}) == 5
    bias = measure_panel_bias(classifier, paths, targets, found, 0, lambda items, _: items)
    assert bias.accuracy["Others, panel pasted"].with_memory.value > 0.88
