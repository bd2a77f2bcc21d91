import errno
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from polyplens.pipeline import recorder as recording

from polyplens import PolyplensError
from polyplens.analysis.choices import DetectorChoices
from polyplens.case.analysis import Analysis
from polyplens.case.folder import CaseFolder
from polyplens.live.procedure import Procedure, WithdrawalTimer
from polyplens.live.session import LiveSession
from polyplens.review.session import Review
from polyplens.video.recording import Recording
from tests.support.fakes import FakeBackend, FakeCard, wait_for

CHOICES = DetectorChoices(device="cpu")


@pytest.fixture
def card():
    return FakeCard()


@pytest.fixture
def session(card):
    session = LiveSession(card, FakeBackend().open)
    session.start()
    wait_for(lambda: session.display().result)
    yield session
    session.close()


@pytest.fixture
def procedure(session, tmp_path):
    made = Procedure(session, lambda: tmp_path)
    yield made
    made.end()


def record(procedure, frames):
    procedure.start_recording(CHOICES.method())
    recorder = procedure.recorder
    wait_for(lambda: recorder.kept >= frames)
    return recorder


def finish(procedure, recorder):
    procedure.end()
    recorder.join()
    assert recorder.error is None


def test_the_timer_leaves_out_pauses_and_ignores_a_second_press():
    timer = WithdrawalTimer()
    timer.toggle_pause(5)
    assert timer.elapsed_s(9) is None
    timer.start(10)
    timer.start(15)
    timer.toggle_pause(20)
    assert timer.elapsed_s(50) == 10
    timer.toggle_pause(60)
    assert timer.elapsed_s(65) == 15


def test_a_polyp_is_new_once_and_the_next_patient_starts_from_nothing(session, procedure, tmp_path):
    wait_for(lambda: procedure.see(session.display()))
    analysed = session.detector.analysed
    while session.detector.analysed < analysed + 10:
        assert not procedure.see(session.display())
    following = Procedure(session, lambda: tmp_path)
    assert (following.polyps, following.recorder, following.timer.started_at) == ({}, None, None)
    wait_for(lambda: following.see(session.display()))
    assert list(following.polyps) == [1]
    assert following.folder != procedure.folder


def test_a_recording_is_clean_and_opens_in_review_with_its_findings(card, procedure, tmp_path):
    recorder = record(procedure, 15)
    procedure.timer.start(recorder.started_at + 0.2)
    card.state = "unplugged"
    threading.Event().wait(0.6)
    card.state, kept = "ok", recorder.kept
    wait_for(lambda: recorder.kept > kept + 15)
    finish(procedure, recorder)

    clip = Recording(Path(shutil.move(recorder.paths[0], tmp_path / "renamed.mp4")))
    frames = list(clip.frames())
    assert len(frames) == recorder.kept
    assert np.diff([frame.time_s for frame in frames]).max() > 0.5
    assert max(frame.picture[..., 2].max() for frame in frames) < 170  # No blue mark.
    review = Review(clip, CHOICES)
    assert (review.is_analysing, review.case.caecum_s) == (False, pytest.approx(0.2, abs=0.15))
    assert np.mean([bool(review.findings.marks_on(frame).detections) for frame in frames]) > 0.8
    assert review.case.withdrawal_s > 0.6
    review.close()


def test_a_change_of_size_starts_another_file(card, procedure):
    recorder = record(procedure, 5)
    card.size = (241, 201)
    wait_for(lambda: len(recorder.paths) == 2)
    finish(procedure, recorder)
    assert [next(Recording(path).frames()).size for path in recorder.paths] == [
        (320, 180),
        (242, 202),
    ]


def test_a_slow_disk_loses_counted_frames_and_never_holds_the_picture(card, procedure, monkeypatch):
    recorder, released = record(procedure, 5), threading.Event()
    monkeypatch.setattr(recording.os, "fsync", lambda _: released.wait(20))
    wait_for(lambda: recorder.dropped > 10)
    released.set()
    finish(procedure, recorder)
    assert len(list(Recording(recorder.paths[0]).frames())) == recorder.kept


@pytest.mark.parametrize("warning", [True, False])
def test_a_full_disk_is_announced_and_what_was_recorded_plays(
    session, procedure, monkeypatch, warning
):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    recorder = record(procedure, 30)
    if warning:
        monkeypatch.setattr(recording, "_LEAST_SPACE_BYTES", float("inf"))
    else:
        monkeypatch.setattr(recording.os, "fsync", fail)
    recorder.join(15)
    assert recorder.error in ("the disk is full", "No space left on device")
    frame = session.display().frame
    wait_for(lambda: session.display().frame is not frame)
    assert len(list(Recording(recorder.paths[0]).frames())) >= 30


KILLED = """
import sys, time, pathlib
from tests.pipeline.test_procedure import *
session = LiveSession(FakeCard(), FakeBackend().open)
session.start()
recorder = record(Procedure(session, lambda: pathlib.Path(sys.argv[1])), 130)
print(time.monotonic() - recorder.started_at, flush=True)
time.sleep(60)
"""


def test_after_a_kill_the_recording_plays_to_its_last_two_seconds(tmp_path):
    command = [sys.executable, "-c", KILLED, tmp_path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as program:
        length_s = float(program.stdout.readline())
        program.kill()
    clip, frames = Recording(next(tmp_path.glob("*/recording.mp4"))), []
    try:
        frames.extend(clip.frames())
    except PolyplensError as error:
        print(error)  # The kill may have cut a fragment.
    folder = CaseFolder(clip.fingerprint())
    assert min(frames[-1].time_s, Analysis(folder.analysis).times_s[-1]) > length_s - 2
    assert folder.claim()
    folder.release()
