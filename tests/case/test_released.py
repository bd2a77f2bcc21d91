"""What polyplens 0.3 stored opens whole.

The samples in `released-0.3` were made by that version (commit 3ac3ebb) from the demo clip: a clip
with its reviewed case and its `analyze` results, a live recording with its case, settings, and the
header of the shipped model.
"""

import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from polyplens.case.opening import case_folder_of, open_for_review
from polyplens.models.model_file import read_description
from polyplens.models.weights import load_network
from polyplens.settings import load_settings
from polyplens_app.cli import main
from tests.case.test_procedures import cut, exported
from tests.support.cases import CHOICES, decide, decisions, pictures, reviewing, settle
from tests.support.dicom_files import raw_dicom

SAMPLES = Path(__file__).with_name("released-0.3")
pytestmark = pytest.mark.usefixtures("detector")


@pytest.fixture
def samples(tmp_path, home):
    shutil.copytree(SAMPLES / "home", home, dirs_exist_ok=True)
    return shutil.copytree(SAMPLES, tmp_path / "samples")


def record_of(video):
    return case_folder_of(open_for_review(video)[0]).path / "case.json"


def holds(new, old):
    """Whether everything in one JSON value is in another."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items() if key != "version")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def assert_whole(review, saved):
    assert decisions(review) == ["confirmed", "rejected", "confirmed"]
    assert (review.case.withdrawal_s, review.case.boston_total) == (2, 8)
    assert (review.job, len(review.analysis.frames)) == (None, 40)
    assert review.findings.marks_on(next(review.clip.frames(1.0))).mask().any()
    assert holds(json.loads((review.folder.path / "case.json").read_bytes()), json.loads(saved))
    assert (review.folder.path / "case-version-1.json").read_bytes() == saved


def test_a_reviewed_case_opens_whole_with_the_model_that_made_it(samples, tmp_path):
    saved = record_of(samples / "clip.mp4").read_bytes()
    before = exported(samples / "clip.mp4", tmp_path)
    assert record_of(samples / "clip.mp4").read_bytes() == saved  # An export only reads.
    with reviewing(samples / "clip.mp4") as review:
        assert_whole(review, saved)
        path = review.analysis.path
        assert (
            path.read_bytes()
            == (SAMPLES / "home/cases" / path.parent.name / path.name).read_bytes()
        )
    assert exported(samples / "clip.mp4", tmp_path) == before
    assert (before["analysis_complete"], before["findings"][0]["note"]) == (True, "Sessile, é")
    assert before["made_by"][0]["model"] == json.loads(saved)["findings"][0]["spans"][0]["model"]


def test_results_open_beside_the_cases_own_analysis(samples):
    lines = (samples / "results/clip/frames.jsonl").read_text().splitlines()
    with reviewing(samples / "results/clip") as review:
        assert decisions(review) == ["confirmed", "rejected", "confirmed"]
        assert (review.shown, review.analysis.header.setup.engine) == (2, "CPU (OpenVINO, int8)")
        for index, line in enumerate(map(json.loads, lines)):
            found = review.analysis.result(index).detections
            assert [each.score for each in found] == pytest.approx(
                [each["score"] for each in line["detections"]], abs=1e-6
            )


def test_a_recording_keeps_its_live_marks_and_a_cut_does_not_take_them(samples):
    with reviewing(cut(samples / "recording.mp4", samples / "cut.mp4", 0, 1)) as review:
        assert "confirmed" not in decisions(review)
    for _ in range(2):
        with reviewing(samples / "recording.mp4") as review:
            assert [each.note for each in review.findings.all if each.note] == ["Seen live"]
            assert (review.case.caecum_s, review.case.withdrawal_s) == (0.51, 1.68)
            review.show_analysis(1)
            assert (review.analysis.header.live, review.snapshot.is_complete) == (True, True)
            review.analyse_again(CHOICES)
            settle(review)


def test_a_dicom_case_that_did_not_note_its_rate_stays_on_its_frames(tmp_path):
    path = raw_dicom(tmp_path / "a.dcm", pictures(24), CineRate=10)
    with reviewing(path, fps=5) as review:
        start_s = decide(review, 0, "confirmed").start_s
    saved = json.loads(record_of(path).read_bytes())
    record_of(path).write_text(json.dumps({"version": 1, "findings": saved["findings"]}))
    with closing(sqlite3.connect(review.analysis.path)) as database, database:
        database.execute("UPDATE about SET json = json_remove(json, '$.fps', '$.method.engine')")
    for _ in range(2):
        with reviewing(path) as review:
            (finding,) = review.findings.all
            assert (finding.decision, finding.start_s) == ("confirmed", pytest.approx(start_s / 2))


# Opens the case once for each step that touches a file, and dies just before that step.
KILLED = """
import os, shutil, sys
from pathlib import Path
from polyplens.analysis.choices import DetectorChoices
from polyplens.review.session import Review
from polyplens.video.recording import Recording

samples = Path(sys.argv[1])
for step in range(1000):
    home = os.environ["POLYPLENS_HOME"] = str(samples / f"killed-{step}")
    shutil.copytree(samples / "home", home)
    if os.fork() == 0:
        left = iter(range(step))
        def die(*_):
            if next(left, None) is None:
                os.kill(os.getpid(), 9)
        sys.addaudithook(lambda event, values: home in str(values[:1]) and die())
        sync = os.fsync
        os.fsync = lambda file: die() or sync(file)
        Review(Recording(samples / "clip.mp4"), DetectorChoices())
        os._exit(0)
    if (status := os.waitstatus_to_exitcode(os.wait()[1])) != -9:
        sys.exit(status)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it kills forked processes")
def test_a_kill_at_any_step_of_the_migration_loses_nothing(samples, monkeypatch):
    saved, versions = record_of(samples / "clip.mp4").read_bytes(), set()
    subprocess.run([sys.executable, "-c", KILLED, samples], check=True)
    for home in samples.glob("killed-*"):
        monkeypatch.setenv("POLYPLENS_HOME", str(home))
        record = record_of(samples / "clip.mp4")
        copied = record.with_name("case-version-1.json").exists()
        versions.add((json.loads(record.read_bytes())["version"], copied))
        with reviewing(samples / "clip.mp4") as review:
            assert_whole(review, saved)
    assert versions == {(1, False), (1, True), (2, True)}


def test_settings_open_whole(samples, home):
    settings, complaint = load_settings()
    settings.save()
    saved, released = (
        json.loads((f / "settings.json").read_bytes()) for f in (home, samples / "home")
    )
    assert (complaint, holds(saved, released)) == (None, True)


def test_a_model_with_the_released_header_loads(tmp_path):
    header = gzip.decompress((SAMPLES / "model-header.gz").read_bytes())
    tensors = json.loads(header[8:])
    size = max(each["data_offsets"][1] for each in tensors.values() if "data_offsets" in each)
    (path := tmp_path / "a.safetensors").write_bytes(header + b"\x30" * size)
    assert load_network(path).description == read_description(path)
    assert read_description(path).classes == ("polyp",)


def test_a_released_recording_is_never_replaced(samples, capsys):
    arguments = ["export", str(samples / "clip.mp4"), str(samples / "recording.mp4"), "--overwrite"]
    assert main(arguments) == 1
    assert "is a recording" in capsys.readouterr().err
