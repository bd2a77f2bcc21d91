import json
import re
from dataclasses import replace

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from polyplens.lab.benchmark import gpu
from polyplens.lab.benchmark.clip import OTHER_KINDS, write_clip
from polyplens.lab.training.recipe import Recipe
from polyplens.lab.training.start import new_network
from polyplens.models.model_file import read_description
from polyplens.overlay.sheets import Sheet
from polyplens_app.cli import main
from polyplens_app.commands import explain
from tests.support.darknet_files import tiny, write_darknet
from tests.support.dicom_files import raw_dicom
from tests.support.media import save
from tests.support.reference import dice


def run(*arguments):
    return main(list(map(str, arguments)))


@pytest.fixture(scope="module")
def dataset(tmp_path_factory, demo_picture, demo_truth):
    folder = tmp_path_factory.mktemp("data") / "cost_$1_$"
    for index in (70, 105, 140, 300):
        mask = np.zeros((720, 1280), np.uint8)
        cv2.fillPoly(mask, [np.array(each["outline"]) for each in demo_truth[index]], 255)
        save(folder / f"images/{index}.png", demo_picture(index))
        save(folder / f"masks/{index}.png", mask)
    save(folder / "polyp-free/flat.png", np.full((99, 99, 3), (170, 90, 80), np.uint8))
    return folder


def test_evaluate_reports_the_dice_of_the_masks_that_analyze_writes(dataset, tmp_path, capsys):
    run("analyze", dataset / "images", "--out", tmp_path, "--masks", "--threshold", 0.1)
    dices = [
        dice(*(np.asarray(Image.open(each)) for each in (path, dataset / "masks" / path.name)))
        for path in (tmp_path / "images/masks").iterdir()
    ]
    assert run("evaluate", dataset, "--out", tmp_path, "--faithfulness") == 0
    assert f"Detection rate 1.000, Dice {np.mean(dices):.3f}" in capsys.readouterr().out
    (report,) = json.loads((tmp_path / "evaluation.json").read_text())["datasets"]
    assert list(report["outlines"]) == ["pam", "gradcam", "box", "ellipse"]
    assert report["frames"]["specificity"] == {"value": 1, "low": 1, "high": 1, "count": 1}
    deletion = report["faithfulness"]["deletion"]
    assert deletion["OAM"]["value"] < deletion["random patches"]["value"]
    scored = report["explanations"]["by_method"]
    assert scored["OAM"]["sensitivity"]["value"] > 0
    assert scored["OAM"]["average_drop"]["count"] == 4
    for name in ("by-delta.png", f"worst-{dataset.name}.png"):
        assert np.asarray(Image.open(tmp_path / name)).std() > 5


def test_evaluate_copes_with_no_polyps(dataset, capsys):
    assert run("evaluate", dataset / "polyp-free", "--json") == 0
    (report,) = json.loads(capsys.readouterr().out)["datasets"]
    assert (report["ap50"], report["outlines"], report["polyp_pictures"]) == (None, {}, 0)


def test_explain_draws_three_sheets_that_leave_out_the_panel(tmp_path, polyp_picture):
    sheets = []
    for folder, name in (("first", "ID 111111"), ("second", "ID 808080")):
        picture = polyp_picture.copy()
        for place in ((20, 400), (345, 20)):  # Beside the view, and in its cut corner.
            cv2.putText(picture, name, place, cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255,) * 3)
        assert run("explain", save(tmp_path / "a.png", picture), "--out", tmp_path / folder) == 0
        made = sorted(path.name for path in (tmp_path / folder).iterdir())
        assert made == ["a-scores.png", "a-stages.png", "a-weightings.png"]
        sheets.append(np.asarray(Image.open(tmp_path / folder / "a-stages.png"))[:740:2, :830:2])
    assert sheets[0].std() > 30
    # Each name's cover reaches its own way into the mucosa. No stroke may differ.
    differs = cv2.absdiff(*sheets).max(2) > 3
    covered = cv2.dilate((np.minimum(*sheets).max(2) < 8).view(np.uint8), np.ones((3, 3), np.uint8))
    assert (differs & (covered == 0)).sum() < 20  # The view's edge can move a pixel.
    differing = np.maximum(*sheets)[differs].astype(int)
    assert len(differing) < 500
    assert (differing[:, 2] < 0.75 * differing[:, 0] + 8).all()  # Red or black, never white.


def test_an_imported_model_is_explained_at_once(tmp_path, polyp_picture, capsys):
    files, model = write_darknet(tmp_path, tiny(2), (96, 96)), tmp_path / "m.safetensors"
    (tmp_path / "obj.names").write_text("clip\r\nPolyp\r\n", "utf-8-sig")
    arguments = ["import-darknet", *files, "--out", model, "--names", tmp_path / "obj.names"]
    assert run(*arguments, "--size", 128) == 0
    description = read_description(model)
    assert (description.classes, description.input_size) == (("Polyp", "clip"), (128, 128))
    picture = save(tmp_path / "a.png", polyp_picture)
    assert run("explain", picture, "--out", tmp_path, "--model", model) == 0
    assert run(*arguments) == 1
    assert run("explain", picture, "--out", tmp_path, "--taps", "head") == 1
    assert re.search("exists already.*no taps 'head'", capsys.readouterr().err, re.DOTALL)


def test_bench_times_stages_peers_commands_and_window(polyp_clip, capsys, monkeypatch):
    monkeypatch.setattr("polyplens.lab.benchmark.timer._ROUNDS", 1)
    only = [
        f"--only={part}" for part in ("stages", "analyze", "recording", "launch", "train", "gpu")
    ]
    monkeypatch.setattr("polyplens_app.timing.parts._LAUNCHES", 1)
    assert run("bench", polyp_clip, "--seconds", 1, *only) == 0
    printed = capsys.readouterr().out
    for title in ("decoding", "eager torch", "analyze --masks", "own overlay painted", "memory"):
        assert re.search(rf"{title}.* \d", printed)
    for title in ("pytorch-grad-cam", "in fp32", "first overlay", "pictures a second"):
        assert re.search(rf"{title}.* \d", printed)


def test_the_gpus_benchmark_runs_on_the_simulated_device(monkeypatch):
    monkeypatch.setattr(gpu, "median_ms", lambda works: {k: len(w(0)) for k, w in works.items()})
    monkeypatch.setattr(gpu, "GPU_BATCH", 2)
    monkeypatch.setattr(gpu, "load_network", lambda _: new_network(Recipe(size=32), ["a"]).eval())
    figures = dict(gpu.gpu_figures("cpu", darknet_size=32))
    assert len(figures) == 4
    assert figures["Darknet-53, batches"] == "1000 frames a second"  # Two frames in "2 ms".


@pytest.mark.parametrize("name", OTHER_KINDS)
def test_the_benchmarks_clips_are_what_they_are_called(name, polyp_picture, tmp_path):
    kind = replace(OTHER_KINDS[name], rate=2)
    write_clip([polyp_picture], tmp_path / "a.mp4", 1, kind)
    with av.open(tmp_path / "a.mp4") as file:
        found = [(f.width, f.height, bool(f.interlaced_frame)) for f in file.decode(video=0)]
    assert found == [(kind.width, kind.height, name == "576i")] * 2


def test_explain_never_replaces_another_pictures_sheets(tmp_path, monkeypatch):
    monkeypatch.setattr(explain, "_explain_detector", lambda picture, _: [Sheet("stages", picture)])
    out, names = tmp_path / "out", ("a/frame.png", "b/frame.png", "c/FRAME.png", "mine.png")
    sources = [save(tmp_path / n, np.full((8, 8, 3), i, np.uint8)) for i, n in enumerate(names)]
    sources.append(raw_dicom(tmp_path / "IM1", [np.full((8, 8, 3), 4, np.uint8)]))
    save(out / "mine-stages.png", np.full((8, 8, 3), 5, np.uint8))
    assert [run("explain", source, "--out", out) for source in sources * 2] == [0] * 10
    levels = {path.name: np.asarray(Image.open(path)).max() for path in out.glob("*.png")}
    assert sorted(levels.values()) == [0, 1, 2, 3, 4, 5]
    assert (levels["frame-stages.png"], levels["mine-stages.png"]) == (0, 5)
