import json

import numpy as np
import pytest

from polyplens.base.results import Detection, FrameResult
from polyplens.lab.evaluation.video_metrics import VideoCounter
from polyplens_app.cli import main
from tests.support.media import encode, mucosa, numbered_pictures, save

POLYP, ELSEWHERE = (10.0, 10.0, 50.0, 50.0), (60.0, 60.0, 90.0, 90.0)


def test_every_figure_agrees_with_a_count_by_eye():
    truth = "..PPPPPP..PP"
    shown = "x...11.2.xx."  # A digit is a track on the polyp, and x a false box.
    counter = VideoCounter()
    for index, (true, mark) in enumerate(zip(truth, shown, strict=True)):
        found = (
            ()
            if mark == "."
            else (Detection(ELSEWHERE if mark == "x" else POLYP, 1, track=ord(mark)),)
        )
        true_boxes = np.float32([POLYP] * (true == "P")).reshape(-1, 4)
        counter.add(index / 10, FrameResult(100, 100, found), true_boxes, None)
    expected = {
        "sensitivity": 3 / 8,
        "specificity": 2 / 4,
        "appearances_found": 1,
        "first_detection_ms": 200,
        "false_alarms": 2,
        "false_alarms_a_minute": 100,
        "flickers": 6,
        "identity_switches": 1,
    }
    assert {name: counter.counts.figures()[name] for name in expected} == pytest.approx(expected)


def test_a_clip_must_have_a_mask_for_every_frame(tmp_path, capsys):
    encode(tmp_path / "a.mp4", numbered_pictures(3))
    for index in range(2):
        save(tmp_path / f"a/{index}.png", np.zeros((96, 160), np.uint8))
    assert main(["evaluate", str(tmp_path)]) == 1
    assert "more frames than its 2 masks" in capsys.readouterr().err


def test_simulated_video_is_labelled_so(tmp_path, capsys):
    save(tmp_path / "polyp-free/a.png", mucosa(0, (320, 240)))
    assert main(["evaluate", str(tmp_path / "polyp-free"), "--simulate", "0.02", "--json"]) == 0
    (figures,) = json.loads(capsys.readouterr().out)["datasets"]
    assert (figures["simulated"], figures["empty_frames"]) == (True, 30)
