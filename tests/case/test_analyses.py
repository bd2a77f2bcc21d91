"""Several analyses in one case, snapshots of them, and what a failing disk does to them."""

import json
import shutil
import sqlite3
import threading
from contextlib import closing, nullcontext
from dataclasses import replace
from math import inf
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import urlsplit

import numpy as np
import pytest

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.bundled import DEFAULT_MODEL
from polyplens.base.errors import DamagedFile, InputError, StorageError
from polyplens.base.results import Detection, FrameResult
from polyplens.case import analysis_file
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import DETECTION, FRAME, AnalysisWriter, sqlite_uri
from polyplens.case.header import Verdict
from polyplens.case.second_reading import begin_second_reading
from polyplens.export.dispatch import run_export
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.models.model_file import model_id
from polyplens.models.weights import save_network
from polyplens.review.session import Review
from polyplens.review.status import analysis_titles, inspection_of, status_of
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from tests.support.cases import CHOICES, SIZE, decide, decisions, full_disk, reviewing, settle
from tests.support.fakes import wait_for
from tests.support.media import decode

pytestmark = pytest.mark.usefixtures("detector")
FIELD = (0, 0, 128, 128)  # It leaves out the third polyp.


def run(*arguments):
    return main(list(map(str, arguments)))


def stop_after(detector, review, frames):
    """Makes the analysis that is about to start end early, as Cancel does."""
    limit = detector.frames + frames
    detector.on_frame = lambda: detector.frames > limit and review().job.cancel()


def half_analysed(video, detector):
    opened = []
    detector.opening = lambda: wait_for(lambda: opened)
    stop_after(detector, lambda: opened[0], 30)
    opened.append(Review(Recording(video), CHOICES))
    settle(opened[0])
    detector.on_frame = lambda: None
    assert 0 < len(opened[0].analysis.frames) < 48
    return opened[0]


@pytest.fixture(scope="module")
def other_model(tmp_path_factory, network):
    save_network(network, path := tmp_path_factory.mktemp("model") / "other.safetensors")
    assert model_id(path) != model_id(DEFAULT_MODEL)
    return path


def test_every_analysis_is_kept_and_the_one_picked_is_shown_next_time(video, tmp_path, detector):
    with reviewing(video) as review:
        decide(review, 0, "confirmed")
        first = review.analysis.path.read_bytes()
        review.analyse_again(replace(CHOICES, field=FIELD))
        assert decisions(settle(review)) == ["confirmed", "unreviewed"]
    assert run("analyze", video, "--out", tmp_path, "--threshold", 1) == 0
    for _ in range(2):
        with reviewing(tmp_path / "three") as review:
            assert (review.shown, decisions(review)) == (3, ["confirmed"])
    analysed = detector.frames
    with reviewing(video) as review:
        assert analysis_titles(review)[2].endswith("field set by hand")
        decide(review, 0, "rejected")
        review.show_analysis(2)
        review.undo()
    with reviewing(video) as review:
        assert (review.shown, decisions(review)) == (2, ["confirmed", "unreviewed"])
        review.show_analysis(1)
        assert review.analysis.path.read_bytes() == first
    with reviewing(video) as review:
        assert (review.shown, review.folder.analyses()) == (1, [1, 2, 3])
    with reviewing(video, replace(CHOICES, field=FIELD)) as review:
        assert review.shown == 2
    assert (detector.frames, detector.open_engines) == (analysed, 0)


def test_an_export_matches_its_snapshot_though_analysis_ends_meanwhile(video, detector, tmp_path):
    review = half_analysed(video, detector)
    exporter = Exporter(review.clip, review.case, review.findings, ExportOptions(full_frame=True))
    found, reports = len(review.findings.all), []
    review.resume_analysis()
    assert len(settle(review).findings.all) == 3 > found
    review.close()

    def write_pdf(report, path):
        reports.append(report)
        path.touch()

    for kind, name in (("json", "a.json"), ("report", "a.pdf"), ("video", "a.mp4")):
        run_export(kind, exporter, tmp_path / name, (0, inf), lambda _: None, write_pdf)
    exported = json.loads((tmp_path / "a.json").read_text())
    assert (exported["analysis_complete"], len(exported["findings"])) == (False, found)
    assert "Analysed only up to" in reports[0].blocks[1].html
    assert len(decode(tmp_path / "a.mp4")[0]) == 72


def test_an_analysis_names_each_engine_that_made_it_and_a_fall_back_is_told(
    video, detector, tmp_path, capsys
):
    detector.name = "CUDA (A, fp16)"
    half_analysed(video, detector).close()
    detector.name, detector.notice = "CPU (int8)", "CUDA failed; running on the CPU"
    assert run("export", video, tmp_path / "a.json") == 0
    assert detector.notice in capsys.readouterr().err
    with reviewing(video) as review:
        assert review.notice == detector.notice
        engines = [review.analysis.setup_at(time_s).engine for time_s in (0, 7)]
    exported = json.loads((tmp_path / "a.json").read_text())
    assert engines == [each["engine"] for each in exported["made_by"]]
    assert engines == ["CUDA (A, fp16)", "CPU (int8)"]


def test_the_inspector_is_given_the_model_and_field_of_the_analysis_on_show(
    video, other_model, tmp_path
):
    model = shutil.copy(other_model, tmp_path)
    with reviewing(video) as review:
        review.change(field=FIELD)
        review.analyse_again(DetectorChoices(tmp_path / other_model.name, "cpu", threshold=0.3))
        settle(review)
    with reviewing(video) as review:
        choices, field = inspection_of(review, 1.0)
        assert (str(choices.model), choices.threshold, field) == (model, 0.3, FIELD)
        choices.model.unlink()
        with pytest.raises(InputError, match="not on this computer"):
            inspection_of(review, 1.0)
        review.show_analysis(1)
        choices, field = inspection_of(review, 1.0)
        assert (choices.model, field) == (DEFAULT_MODEL, (0, 0, *SIZE))


def test_cancelling_and_closing_do_not_wait_for_an_engine_that_is_opening(video, detector):
    opened = threading.Event()
    detector.opening = lambda: opened.wait(120)
    review = Review(Recording(video), CHOICES)
    review.stop_analysis()
    assert status_of(review).can_continue
    review.resume_analysis()
    review.close()
    again = Review(Recording(video), CHOICES)
    assert (review.job.is_alive(), again.can_edit) == (True, True)
    opened.set()
    assert (len(settle(again).analysis.frames), again.folder.analyses()) == (72, [1])
    again.close()


def edit(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


def first_chunk(path, column, value):
    edit(path, f"UPDATE chunks SET {column} = ? WHERE first_frame = 0", value)


DAMAGE = {
    "cut frames": lambda path: edit(path, "UPDATE chunks SET frames = substr(frames, 2)"),
    "cut boxes": lambda path: first_chunk(path, "detections", b"abc"),
    "lost frames": lambda path: edit(path, "UPDATE chunks SET first_frame = first_frame + 99"),
    "null": lambda path: first_chunk(path, "frames", None),
    "stray box": lambda path: first_chunk(
        path, "detections", np.array([(999, 1, (0, 0, 9, 9), 1)], DETECTION).tobytes()
    ),
    "not numbers": lambda path: edit(
        path,
        "UPDATE chunks SET frames = substr(?, 1, length(frames))",
        b"\xff" * 72 * FRAME.itemsize,
    ),
    "no header": lambda path: edit(path, "DELETE FROM about"),
    "odd header": lambda path: edit(path, "UPDATE about SET json = '[1]'"),
    "no table": lambda path: edit(path, "DROP TABLE chunks"),
    "half": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "text": lambda path: path.write_text("hello" * 100),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_analysis_is_left_alone_and_made_again(video, tmp_path, kind):
    with reviewing(video) as review:
        decide(review, 1, "confirmed")
    DAMAGE[kind](path := review.analysis.path)
    content = path.read_bytes()
    with pytest.raises(DamagedFile):
        Analysis.read(path)
    if kind == "cut frames":
        assert run("export", video, tmp_path / "a.json") == 0
        assert len(json.loads((tmp_path / "a.json").read_text())["findings"]) == 3
        with reviewing(video) as review:
            assert decisions(review) == ["unreviewed", "confirmed", "unreviewed"]
    assert path.read_bytes() == content


def test_damaged_results_are_listed_and_made_again_for_an_export(video, tmp_path):
    folder, out = tmp_path / "day", tmp_path / "out"
    folder.mkdir()
    shutil.copy(video, folder / "b.mp4")
    run("analyze", video, "--out", out)
    DAMAGE["cut boxes"](out / "three/analysis.polyplens")
    assert run("analyze", folder, "--out", out) == 0
    _, done, unreadable = (out / "summary.csv").read_text().splitlines()
    assert done.startswith('"b","done",72')
    assert unreadable.startswith('"three","unreadable"')
    assert run("export", out / "three", tmp_path / "a.json") == 0
    assert len(json.loads((tmp_path / "a.json").read_text())["findings"]) == 3


def test_a_locked_analysis_is_not_taken_for_a_damaged_one(video, monkeypatch):
    with reviewing(video) as review:
        path = review.analysis.path
    monkeypatch.setattr(analysis_file, "_BUSY_S", 0.01)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="locked"):
            Review(Recording(video), CHOICES)
    with reviewing(video) as review:
        assert (review.job, review.folder.analyses()) == (None, [1])


def test_review_opens_on_a_full_disk_and_analyses_once_there_is_room(video):
    with full_disk():
        review = Review(Recording(video), CHOICES)
    assert "full" in review.analysis_fault
    review.resume_analysis()
    assert len(settle(review).findings.all) == 3
    review.close()


def test_a_disk_that_fills_during_analyze_loses_no_finished_work(
    video, tmp_path, detector, monkeypatch, capsys
):
    flush = AnalysisWriter.flush

    def flush_until_full(writer, header=None):
        with full_disk() if writer.count > 40 else nullcontext():
            flush(writer, header)

    with monkeypatch.context() as patch:
        patch.setattr(analysis_file, "_FLUSH_S", -1)
        patch.setattr(AnalysisWriter, "flush", flush_until_full)
        assert run("analyze", video, "--out", tmp_path, "--masks") == 1
    assert "disk is full" in capsys.readouterr().err
    kept = Analysis.read(tmp_path / "three/.partial/analysis.polyplens")
    monkeypatch.setattr("polyplens.analysis.resuming.WARM_UP_S", 1.0)
    detector.frames = 0
    assert run("analyze", video, "--out", tmp_path, "--masks") == 0
    assert len(kept.frames) >= 40 > detector.frames - 5
    assert len((tmp_path / "three/frames.jsonl").read_text().splitlines()) == 72


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (PureWindowsPath(r"\\server\share\a b\x.db"), "//server/share/a%20b/x.db"),
        (PureWindowsPath(r"C:\a#?%\x.db"), "/C:/a%23%3F%25/x.db"),
        (PurePosixPath("/é/x.db"), "/%C3%A9/x.db"),
    ],
)
def test_sqlite_is_never_given_a_host(path, expected):
    assert urlsplit(sqlite_uri(path))[:3] == ("file", "", expected)


def test_an_analysis_opens_by_a_path_that_begins_as_a_share_does(video, tmp_path):
    out = tmp_path / "a?b#%20 é"
    assert run("analyze", video, "--out", out) == 0
    assert len(Analysis.read(type(out)(f"/{out}/three/analysis.polyplens")).frames) == 72


def test_a_second_reading_adds_findings_and_puts_doubtful_ones_last(video, tmp_path):
    def read(review, times_s, verdict):
        reading = begin_second_reading(review.analysis, replace(CHOICES.setup(), model="second"))
        writer = AnalysisWriter(reading.path, len(reading.frames))
        for time_s in times_s:
            if reading.index_at(time_s) is None:
                writer.add(time_s, FrameResult(*SIZE, (Detection((150, 80, 190, 120), 0.7),)))
        writer.flush(replace(reading.header, verdict=verdict))
        assert review.poll()

    with reviewing(video) as review:
        starts_s = [each.start_s for each in review.findings.all]
        read(review, [5.0, 4.6], Verdict())
        read(review, [4.6, 4.8], Verdict(added=((0, 1, 2),), doubtful=(1,)))
        listed = [(f.start_s, f.from_second_reading, f.doubtful) for f in review.findings.all]
        assert listed == [
            (starts_s[1], False, False),
            (4.6, True, False),
            (starts_s[2], False, False),
            (starts_s[0], False, True),
        ]
        decide(review, 1, "confirmed")
    with reviewing(video) as review:
        assert decisions(review) == ["unreviewed", "confirmed", "unreviewed", "unreviewed"]
        (marked,) = review.findings.marks_on(next(review.clip.frames(4.8))).detections
        assert (marked.track, marked.box) == (2, (150, 80, 190, 120))
    assert run("export", video, tmp_path / "a.json") == 0
    added = json.loads((tmp_path / "a.json").read_text())["findings"][1]
    assert (added["model"], added["end_s"]) == ("second", 5.0)


def test_a_precision_that_is_asked_for_is_not_met_by_another(video, detector, monkeypatch):
    for asked, used, shown in (("auto", "int8", 1), ("fp32", "fp32", 2), ("auto", "int8", 2)):
        monkeypatch.setenv("POLYPLENS_PRECISION", asked)
        detector.name = f"CPU (OpenVINO, {used})"
        with reviewing(video) as review:
            assert review.shown == shown
