import json
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from polyplens.base.bundled import DEFAULT_CLASSIFIER
from polyplens.lab.evaluation.comparison import Comparison, fixed, picture_measures
from polyplens.lab.evaluation.metrics import average_precision, precision_at_recalls
from polyplens_app.cli import main
from tests.lab.evaluation.test_metrics import score

BOX = [0, 0, 9, 9]


def compared(*measures):
    return Comparison(*(SimpleNamespace(measures={"set": each}) for each in measures), ("a", "b"))


def test_a_small_steady_gain_shows_because_the_pictures_are_paired():
    rng = np.random.default_rng(0)
    first = rng.uniform(0.3, 0.9, 200)
    gains = rng.normal(0.01, 0.02, 200)
    comparison = compared(
        *(
            picture_measures([score(BOX, BOX, [0.9], dice=each) for each in dices], 0.5)
            for dices in (first, first + gains)
        )
    )
    figures = json.loads(comparison.as_json())["datasets"][0]["figures"]
    dice, half = figures["dice_all"], 1.96 * gains.std() / 200**0.5
    assert dice["second"]["low"] < dice["first"]["high"]
    assert (dice["difference"]["low"], dice["difference"]["high"]) == pytest.approx(
        (gains.mean() - half, gains.mean() + half), abs=0.15 * half
    )
    assert "specificity" not in figures  # No picture is polyp-free.
    starred = [line for line in comparison.as_text().splitlines() if line.endswith("*")]
    assert [line.split()[0] for line in starred] == ["Dice,"]


def test_resampled_precision_is_that_of_the_pictures_chosen():
    rng = np.random.default_rng(1)
    pictures = [
        score([BOX] * rng.integers(2), [BOX, [20, 20, 30, 30]], rng.random(2)) for _ in range(30)
    ]
    for chosen in rng.integers(30, size=(5, 30)):
        expected = average_precision([pictures[index] for index in chosen])
        assert precision_at_recalls(pictures)(chosen) == pytest.approx(expected)


def test_figures_of_video_have_a_difference_and_no_interval():
    sides = [{"a": fixed("Flickers", count), "b": fixed("Delay", None)} for count in (7, 4)]
    assert compared(*sides).as_text().splitlines()[-1].split() == ["Flickers", "7", "4", "-3"]


def test_the_command_gives_each_model_the_figures_that_it_has_alone(
    tmp_path, polyp_picture, capsys
):
    (folder := tmp_path / "set").mkdir()
    Image.fromarray(polyp_picture).save(folder / "a.png")
    command = ["evaluate", str(folder), "--unboxed", "--device", "cpu"]
    assert main([*command, "--compare", str(DEFAULT_CLASSIFIER)]) == 1
    assert "not one of each" in capsys.readouterr().err
    assert main([*command, "--compare", "fast", "--out", str(tmp_path / "out")]) == 0
    assert "Second - first" in capsys.readouterr().out
    both, alone = (
        json.loads((tmp_path / "out" / name).read_text())["datasets"][0]
        for name in ("comparison.json", "second/evaluation.json")
    )
    assert both["figures"]["sensitivity"]["second"] == alone["frames"]["sensitivity"]
    assert both["figures"]["sensitivity"]["difference"]["value"] == 0
