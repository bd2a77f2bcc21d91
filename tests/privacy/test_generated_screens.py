"""A quick share of `python -m polyplens.lab.redaction`."""

from pathlib import Path

import matplotlib
import numpy as np
import pytest

from polyplens.lab.redaction import trials
from polyplens.lab.redaction.lettering import Typesetter
from polyplens.lab.redaction.real import hidden_in
from polyplens.lab.redaction.screens import mucosa_of
from polyplens.privacy.covers import CoverSearch


@pytest.fixture(scope="module")
def typesetter():
    """Fonts that the scout did not learn from."""
    folder = Path(matplotlib.get_data_path(), "fonts/ttf")
    names = ("DejaVuSans", "DejaVuSansMono", "DejaVuSerif-Bold", "STIXGeneral")
    return Typesetter([folder / f"{name}.ttf" for name in names])


@pytest.fixture(scope="module")
def clip(demo_picture):
    return [mucosa_of(demo_picture(index)) for index in range(100, 148, 6)]


def test_no_name_can_be_read_on_a_still(typesetter, clip):
    made = [trials.still_trial(seed, typesetter, clip) for seed in range(20)]
    assert sum(trial.shown is not None for trial in made) > 15
    assert [trial.description for trial in made if trial.leaks] == []


def test_no_name_can_be_read_in_a_video(typesetter, clip, tmp_path):
    made = [trials.video_trial(seed, typesetter, [clip], tmp_path) for seed in range(12)]
    assert sum(trial.shown is not None for trial in made) > 9
    assert [trial.description for trial in made if trial.leaks] == []


def test_the_judge_sees_a_name_that_is_left(typesetter, clip, tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "anonymised", np.copy)
    monkeypatch.setattr(CoverSearch, "add", lambda *_: None)
    assert trials.still_trial(0, typesetter, clip).leaks
    assert trials.video_trial(0, typesetter, [clip], tmp_path).leaks


@pytest.mark.parametrize("name", ["polypgen-06", "polypgen-12"])
def test_real_mucosa_and_polyps_stay_in_view(data, name):
    hidden = hidden_in(data / "video" / f"{name}.mp4")
    assert hidden.black_frames == 0
    assert max(hidden.of_field, hidden.of_polyps) < 0.005
