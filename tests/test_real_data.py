"""The shipped model on real pictures and clips. The `test` sets are kept for the model card."""

import json

import cv2
import numpy as np
import pytest

import polyplens
from polyplens.engine.cpu import has_bf16
from polyplens.lab.datasets.folders import read_dataset
from polyplens.lab.evaluation.metrics import dices, frame_figures, outline_figures
from polyplens.lab.evaluation.scoring import score_pictures
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.tracking.observer import Observer
from polyplens.video.pictures import read_picture
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from tests.support import reference
from tests.support.media import decode, encode, on_screen


def validation_scores(data, precision):
    engine = polyplens.open_engine(device="cpu", precision=precision)
    return list(score_pictures(read_dataset([data / "val/polypgen-c6"]).samples, engine))


def test_accuracy_at_a_hospital_that_training_never_saw_in_every_precision(data, engine):
    scores, threshold = validation_scores(data, "auto"), engine.description.threshold
    pam, ellipse = (outline_figures(dices(scores, method)) for method in ("pam", "ellipse"))
    frames = frame_figures(scores, threshold)
    assert pam["detection_rate"].value > 0.88
    assert pam["dice_detected"].value > max(0.82, ellipse["dice_detected"].value)
    assert frames["polyp_frames_found"].value > 0.75
    assert frames["specificity"].value > 0.9

    def dice_and_sensitivity(found):
        return dices(found).mean(), frame_figures(found, threshold)["sensitivity"].value

    exact = pytest.approx(dice_and_sensitivity(validation_scores(data, "fp32")), abs=0.005)
    assert dice_and_sensitivity(scores) == exact
    if has_bf16():
        assert dice_and_sensitivity(validation_scores(data, "bf16")) == exact


def test_the_compiled_graph_matches_the_paper_on_real_pictures(data, network):
    exact = polyplens.open_engine(device="cpu", precision="fp32")
    for path in sorted((data / "val/polypgen-c6/images").iterdir())[::130]:
        picture = read_picture(path)
        fitted = fit_picture(picture, field_of_view(picture), (288, 288))
        _, oam = reference.explain(network, fitted, network.description.taps["neck"])
        assert np.abs(exact.detect([picture])[0].oam.values - oam).max() <= 2e-3 * oam.max()


def test_smoothing_calms_full_rate_video(data, engine):
    def switches(raw):
        frames = polyplens.analyze(data / "video/polypgen-11.mp4", engine, raw=raw)
        return np.count_nonzero(np.diff([bool(frame.result.detections) for frame in frames]))

    assert 0 < switches(raw=False) < switches(raw=True) / 2


def test_smoothing_meets_its_targets_on_the_labelled_clips(data, capsys):
    assert main(["evaluate", str(data / "video"), "--json"]) == 0
    (figures,) = json.loads(capsys.readouterr().out)["datasets"]
    raw, smoothed = figures["raw"], figures["smoothed"]
    assert figures["polyp_frames"] + figures["empty_frames"] == 857
    assert all(smoothed[name] <= raw[name] / 2 for name in ("flickers", "false_alarms"))
    assert all(smoothed[name] >= raw[name] - 0.01 for name in ("sensitivity", "dice"))
    # One polyp's first raw mark is a flash, which is not shown; the rest wait only to be confirmed.
    *confirmed, flashed = sorted(figures["added_delays_ms"])
    assert max(confirmed) <= 100.1
    assert flashed < 250
    assert smoothed["sensitivity"] > 0.8
    assert smoothed["specificity"] > 0.85
    assert smoothed["dice"] > 0.68


def test_hardly_any_real_polyp_picture_is_held_back(data):
    samples = [each for each in read_dataset([data / "val/polypgen-c6"]).samples if each.has_polyp]
    held = [Observer().observe(read_picture(each.path), 0).held_back for each in samples[::2]]
    assert np.mean([each is not None for each in held]) < 0.03


def test_a_real_clip_in_a_processor_screen_gives_the_same_findings(data, engine, tmp_path):
    bare = [frame.picture for frame in Recording(data / "video/polypgen-02.mp4").frames()][:40]
    screens = [
        on_screen(
            cv2.resize(p, None, fx=1.4, fy=1.4),
            (640, 40),
            panel=(30, 40, 80),
            shape="rectangle",
            inset=True,
        )
        for p in bare
    ]
    paths = [
        encode(tmp_path / f"{n}.mp4", p, rate=10, options={"preset": "ultrafast", "crf": "16"})
        for n, p in enumerate((bare, screens))
    ]
    overlaps, differing = [], []
    for frames in zip(*(list(polyplens.analyze(path, engine)) for path in paths), strict=True):
        plain, placed = (frame.result.detections for frame in frames)
        if len(plain) != len(placed):
            differing.append([each.score for each in (*plain, *placed)])
        overlaps += [
            reference.overlap(np.multiply(first.box, 1.4) + (640, 40) * 2, second.box)
            for first, second in zip(plain, placed, strict=False)
        ]
    # Another encoding can tip a score that lies at the threshold, and only such a one.
    assert len(differing) <= 0.1 * len(bare)
    assert all(max(scores) < engine.description.threshold + 0.1 for scores in differing)
    # In some frames the detector wavers between the polyp alone and with the stool beside it.
    assert len(overlaps) > 30
    assert np.median(overlaps) > 0.9


def test_the_lettering_of_a_real_clip_is_blacked_out_and_its_mucosa_kept(data, tmp_path):
    source = data / "video/polypgen-11.mp4"
    assert main(["export", str(source), str(tmp_path / "a.mp4"), "--layers", "none"]) == 0
    pictures = np.array(decode(tmp_path / "a.mp4")[0][::8])
    left = pictures[:, 60:330, :110]
    assert (left.min(3) > 200).mean(0).max() < 0.3  # No white stroke stays put.
    assert (pictures[:, 80:-80, 200:-80].max(3) < 12).mean() < 0.01
