import json
from contextlib import ExitStack
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from polyplens.case.record import Mark, Span
from polyplens.export.case_split import case_of
from polyplens.lab.datasets.folders import read_dataset
from polyplens.lab.datasets.split import shared_case_warning, training_and_validation
from polyplens.overlay.renderer import BOX_COLOUR
from polyplens_app.cli import main
from polyplens_app.typesetting import caption_strip
from polyplens_app.window.pooled_dialogs import ReelDialog, TrainingSetDialog
from tests.support.cases import BOXES, RATE, SIZE, decide, pictures, reviewing
from tests.support.media import decode, encode

PATIENCE = {"timeout": 120_000}
pytestmark = pytest.mark.usefixtures("qapp", "any_picture_is_mucosa")


@pytest.fixture
def cases(tmp_path, detector):
    """Four reviews of short videos with two polyps each, of which the first is confirmed."""
    with ExitStack() as stack:
        reviews = []
        for number in range(4):
            path = encode(tmp_path / f"Surname {number}.mp4", pictures(43 + number), rate=RATE)
            reviews.append(review := stack.enter_context(reviewing(path)))
            review.change(case_id=f"ID-{number}", field=(0, 0, *SIZE))
            decide(review, 0, "confirmed", site="Rectum", size_mm=number + 1.0, note="Smith")
        yield reviews


def export(reviews, target, *options):
    return main(["export", *(str(each.clip.path) for each in reviews), str(target), *options])


def captions_in(path, *candidates):
    """Which of the candidates each frame has beneath it."""
    strips = [caption_strip(each, 1440, 96).astype(int)[::2, ::2] for each in candidates]
    errors = [[np.abs(s - each[-96::2, ::2]).mean() for s in strips] for each in decode(path)[0]]
    assert np.min(errors, 1).max() < 4
    return np.argmin(errors, 1).tolist()


def test_a_reel_has_the_chosen_polyps_in_order_with_captions_and_no_labels(cases, tmp_path):
    chosen = ("--polyp", "2:1=<b>Полип</b>", "--polyp", "1", "--layers", "boxes", "--opacity", "1")
    assert export(cases[:2], tmp_path / "a.mp4", "--teaching", *chosen) == 0
    found = captions_in(tmp_path / "a.mp4", "<b>Полип</b>", "Rectum  ·  1 mm", "Полип")
    assert found == [0] * 32 + [1] * 32
    frames, times_s = decode(tmp_path / "a.mp4")
    assert np.diff(times_s) == pytest.approx(1 / RATE)
    marked = [(np.abs(frames[i][:960].astype(int) - BOX_COLOUR).max(2) < 80) for i in (10, 31)]
    rows, columns = np.nonzero(marked[0])
    assert np.ptp(rows) == pytest.approx(np.ptp(columns), abs=16)  # A square, with no tag on it.
    assert not marked[1].any()  # The next detection is in view, and was not chosen.


def test_a_wrong_choice_is_named_and_nothing_is_written(cases, tmp_path, capsys):
    for reviews, options, cause in (
        (cases[:2], ("--teaching", "--polyp", "2:2"), "to choose from: 1:1, 2:1"),
        (cases[:1] * 2, ("--teaching",), "cases 1 and 2 are the same procedure"),
        (cases[:1] * 501, ("--teaching",), "at most 500 cases"),
        (cases[:2], ("--teaching", "--threshold", "0.2"), "--threshold does not apply"),
        (cases[:2], (), "several inputs are for"),
        (cases[:2], ("--teaching", "--black-out", "0,0,9,9"), "are for one input"),
    ):
        assert export(reviews, tmp_path / "a.mp4", *options) == 1
        assert cause in capsys.readouterr().err
    assert not (tmp_path / "a.mp4").exists()
    assert export(cases[:2], cases[1].clip.path, "--teaching", "--polyp", "1", "--overwrite") == 1


def test_a_pooled_set_is_split_by_patient_and_names_nobody(cases, tmp_path, capsys):
    cases[1].change(case_id=" id-0")
    decide(cases[3], 0, "rejected")
    out = tmp_path / "set"
    assert export(cases, out, "--dataset") == 0
    assert "with no reviewed frame: 1 case." in capsys.readouterr().out
    train, val = (read_dataset([out / name]) for name in ("train", "val"))
    keys = [{case_of(each.path) for each in side.samples} for side in (train, val)]
    assert (sorted(map(len, keys)), keys[0] & keys[1]) == ([1, 2], set())
    training, validation = training_and_validation(read_dataset([out]), None)
    assert {each.path for each in validation} == {each.path for each in val.samples}
    assert shared_case_warning(training.samples, validation) is None
    assert train.samples[0].boxes[0] == pytest.approx(BOXES[0], abs=3)
    for path in filter(lambda each: each.is_file(), out.rglob("*")):
        content = path.read_bytes() + path.name.encode()
        assert not any(word in content for word in (b"Surname", b"Smith", b"ID-0", b"ID-2"))
    assert export(cases[2:3], tmp_path / "again", "--dataset") == 0
    again = read_dataset([tmp_path / "again"]).samples
    assert "shares 1 case" in shared_case_warning(train.samples + val.samples, again)


def test_corrected_boxes_replace_the_models_and_deleted_ones_are_left_out(cases, tmp_path):
    review, box = cases[0], (20.0, 20.0, 50.0, 44.0)
    polyp = review.findings.all[0]
    drawn = Span(tuple(Mark(i / RATE, box, followed=i != 12) for i in range(10, 14)))
    review.put([polyp], [replace(polyp, spans=(*polyp.spans, drawn), erased=((1.4, 1.7),))])
    assert export([review], tmp_path / "set", "--dataset") == 0
    labels = json.loads((tmp_path / "set/annotations.json").read_text())
    origins = [each["box_from"] for each in labels["annotations"]]
    assert (origins, len(labels["images"])) == (["model", "followed", "clinician"], 3)
    assert [each["bbox"] for each in labels["annotations"][1:]] == [[20, 20, 30, 24]] * 2


def opened(qtbot, kind, paths):
    qtbot.addWidget(parent := QWidget())
    dialog = kind(paths, parent)
    qtbot.waitUntil(lambda: dialog.opening is None, **PATIENCE)
    return dialog, parent


def test_the_windows_reel_starts_with_the_confirmed_and_takes_captions(cases, qtbot, tmp_path):
    dialog, _parent = opened(qtbot, ReelDialog, [each.clip.path for each in cases[:2]])
    assert [(box.text(), box.isChecked()) for box, _, _ in dialog.rows] == 2 * [
        ("Polyp 1", True),
        ("Detection at 0:03", False),
    ]
    qtbot.waitUntil(lambda: not dialog.rows[-1][0].icon().isNull(), **PATIENCE)
    dialog.rows[0][0].setChecked(False)
    dialog.rows[2][1].setText("Look behind the fold")
    dialog.export_to(tmp_path / "a.mp4")
    qtbot.waitUntil(lambda: dialog.bar.job is None, **PATIENCE)
    assert dialog.bar.message.text() == "Exported."
    assert captions_in(tmp_path / "a.mp4", "Look behind the fold", "") == [0] * 32
    dialog.reject()


def test_the_window_pools_a_training_set_or_says_which_case_is_missing(cases, qtbot, tmp_path):
    paths = [each.clip.path for each in cases[:2]]
    dialog, _parent = opened(qtbot, TrainingSetDialog, [*paths, tmp_path / "gone.mp4"])
    assert ("case 3: " in dialog.bar.message.text(), dialog.bar.go.isEnabled()) == (True, False)
    dialog.reject()
    dialog, _other = opened(qtbot, TrainingSetDialog, paths)
    dialog.export_to(tmp_path / "set")
    qtbot.waitUntil(lambda: dialog.bar.job is None, **PATIENCE)
    assert dialog.bar.message.text().count("pictures from 1 case") == 2
    dialog.reject()
