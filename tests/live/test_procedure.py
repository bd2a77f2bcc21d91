import errno
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from polyplens import PolyplensError
from polyplens.analysis.choices import DetectorChoices
from polyplens.base import clock
from polyplens.base.errors import InputError
from polyplens.base.folders import cases_folder
from polyplens.base.results import Detection, FrameResult
from polyplens.case.analysis import Analysis
from polyplens.case.folder import CaseFolder
from polyplens.case.opening import open_for_review
from polyplens.live import photographs
from polyplens.live import recorder as recording
from polyplens.live import watch as watching
from polyplens.live.handoff import Captured
from polyplens.live.sightings import Sightings
from polyplens.live.timer import WithdrawalTimer
from polyplens.live.watch import Watch
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.field_shape import UnclearField
from polyplens.privacy.survey import survey_frame
from polyplens.review.session import Review
from polyplens.settings import Settings
from polyplens.tracking.sensitivity import threshold_at
from polyplens.video.frame import Frame
from polyplens.video.recording import Recording
from tests.support.fakes import FakeBackend, FakeCard, wait_for
from tests.support.media import mucosa
from tests.support.patience import tolerate_lateness

CHOICES = DetectorChoices(device="cpu")


@pytest.fixture
def card():
    return FakeCard()


@pytest.fixture
def backends():
    gpu, cpu = FakeBackend(), FakeBackend()
    gpu.name, cpu.name = "GPU", "CPU"
    return gpu, cpu


@pytest.fixture
def watch(card, backends, monkeypatch, any_picture_is_mucosa):
    def open_live_engine(_, on_cpu):
        return replace(backends[on_cpu].engine(), model_id="small" if on_cpu else "large")

    tolerate_lateness(monkeypatch)
    monkeypatch.setattr(DetectorChoices, "open_live_engine", open_live_engine)
    watch = Watch(card, CHOICES, Settings())
    watch.session.start()
    show_until(watch, lambda: watch.display.result and watch.display.result.detections)
    yield watch
    watch.close()


def show_until(watch, condition):
    """Runs as the window does. Returns the text of the alert that is then up."""

    def shown():
        alert = watch.showing().alert
        watch.note_shown()
        return condition() and [alert.text if alert else ""]

    return wait_for(shown, 60)[0]


def alert_text(watch):
    alert = watch.showing().alert
    return alert.text if alert else ""


def analyse_more(watch, count=5):
    wanted = watch.session.detector.analysed + count
    show_until(watch, lambda: watch.session.detector.analysed >= wanted)


def record(watch, frames):
    procedure = watch.start_procedure("", "", record=True)
    wait_for(lambda: procedure.recorder.kept >= frames, 60)
    return procedure, procedure.recorder


def finish(watch):
    """The case as it is on disk."""
    procedure = watch.end_procedure()
    show_until(watch, lambda: not procedure.is_writing)
    return CaseFolder(procedure.log.folder.name).load()


def live_analysis(folder):
    (number,) = folder.analyses()
    return Analysis.read(folder.analysis_path(number))


def test_the_timer_ignores_a_second_press_and_an_undo_can_be_undone():
    timer = WithdrawalTimer().with_pause_toggled(5).with_undo_toggled()
    assert timer == WithdrawalTimer()
    timer = timer.started(10).started(15).with_pause_toggled(20)
    assert (timer.caecum_s, timer.pauses.until(50)) == (10, ((20, 50),))
    undone = timer.with_undo_toggled()
    assert (undone.caecum_s, undone.pauses.until(50)) == (None, ())
    assert undone.with_undo_toggled() == timer
    assert undone.started(30) == WithdrawalTimer(30)


def test_dismissing_takes_the_newest_or_the_chosen_and_restoring_the_last():
    sightings, frame = Sightings(), Frame(mucosa(0, (160, 120)), 0)
    for track in (4, 7, 4, 9):
        found = Detection((40, 40, 80, 80), 0.9, track=track)
        sightings.note(frame, FrameResult(160, 120, (found,)), track)
    assert [sightings.dismiss(each).number for each in (None, 4, None)] == [3, 1, 2]
    assert (sightings.dismiss(), sightings.count) == (None, 0)
    assert [sightings.restore(each).number for each in (9, None)] == [3, 2]
    assert (sightings.dismissed, sightings.count) == ((4,), 2)


def test_nothing_is_counted_or_kept_between_procedures(watch, home):
    analyse_more(watch)
    assert (watch.procedure, list(home.iterdir())) == (None, [])
    first = watch.start_procedure("A", "", record=False)
    show_until(watch, lambda: first.sightings.count)
    finish(watch)
    analyse_more(watch)  # The scope is still inside.
    second = watch.start_procedure("B", "", record=False)
    watch.note_shown()
    assert (first.sightings.count, second.sightings.count, second.timer.caecum_s) == (1, 0, None)
    assert first.folder.make() != second.folder.make()


@pytest.mark.parametrize("files", [0, 1, 2])
def test_a_procedure_is_one_case_with_its_own_times_however_it_was_recorded(watch, files):
    procedure = watch.start_procedure(" 0042 ", "Dr Ünal", record=False)
    watch.reach_caecum()
    for _ in range(files):
        watch.toggle_recording()
        wait_for(lambda: procedure.recorder.kept > 5, 60)
        watch.toggle_recording()
    for hidden in (True, False):
        watch.toggle_pause()
        watch.marks_hidden = hidden
        analyse_more(watch)
    watch.choose_sensitivity("high")
    analyse_more(watch)
    watch.dismiss()
    case = finish(watch)

    assert len(list(cases_folder().glob("*/case.json"))) == 1
    assert (case.case_id, case.endoscopist, len(case.recordings)) == ("0042", "Dr Ünal", files)
    (pause,), (hidden,) = case.pauses, case.overlay_hidden
    assert case.caecum_s < pause[0] <= hidden[0] < pause[1] <= hidden[1] < case.ended_s
    assert case.withdrawal_s == procedure.withdrawal_s
    assert case.withdrawal_s == pytest.approx(
        case.ended_s - case.caecum_s - (pause[1] - pause[0]), abs=1e-5
    )
    assert case.dismissed_tracks == (1,)
    analysis, usual = live_analysis(procedure.log.folder), FakeBackend().engine().description
    assert set(analysis.detections["track"]) == {1}
    assert [each.threshold for each in analysis.header.setups] == [
        usual.threshold,
        threshold_at("high", usual.threshold),
    ]
    for path in procedure.recordings or [procedure.log.folder.path]:
        review = Review(open_for_review(path)[0], CHOICES)
        assert [each.decision for each in review.findings.all] == ["rejected"]
        assert review.case.withdrawal_s == case.withdrawal_s
        review.close()


def test_the_case_names_what_made_its_marks_also_after_a_fall_back(watch, backends):
    procedure = watch.start_procedure("", "", record=False)
    show_until(watch, lambda: procedure.sightings.count)
    analyse_more(watch)
    backends[0].broken = True
    analyse_more(watch, 10)
    finish(watch)
    made_by = [
        (each.model, each.engine) for each in live_analysis(procedure.log.folder).header.setups
    ]
    assert made_by == [("large", "GPU"), ("small", "CPU")]


def test_every_engine_is_closed_when_it_fails_or_the_watch_ends(watch, backends):
    closed = []
    for backend in backends:
        backend.close = lambda name=backend.name: closed.append(name)
    backends[0].broken = True
    analyse_more(watch)
    watch.close()
    wait_for(lambda: closed == ["GPU", "CPU"] and watch.session.detector.engine is None)


def test_a_recording_is_clean_and_opens_in_review_with_its_findings(card, watch, tmp_path):
    procedure, recorder = record(watch, 15)
    card.state = "unplugged"
    wait_for(lambda: watch.session.capture.error)
    threading.Event().wait(0.6)
    card.state, kept = "ok", recorder.kept
    wait_for(lambda: recorder.kept > kept + 15)
    finish(watch)

    clip, _ = open_for_review(Path(shutil.move(recorder.paths[0], tmp_path / "renamed.mp4")))
    frames = list(clip.frames())
    assert (len(frames), recorder.error) == (recorder.kept, None)
    assert np.diff([frame.time_s for frame in frames]).max() > 0.5
    assert max(frame.picture[..., 2].max() for frame in frames) < 170  # No blue mark.
    review, shown = Review(clip, CHOICES), live_analysis(procedure.log.folder)
    marked = sum(bool(review.findings.marks_on(frame).detections) for frame in frames)
    assert not review.is_analysing
    assert 0 < len(shown.detections) - recorder.dropped - 1 <= marked
    review.close()


def test_a_change_of_size_starts_another_file_in_the_same_case(card, watch):
    _, recorder = record(watch, 5)
    card.size = (241, 201)
    wait_for(lambda: len(recorder.paths) == 2)
    assert len(finish(watch).recordings) == 2
    sizes = [next(Recording(path).frames()).size for path in recorder.paths]
    assert sizes == [(320, 180), (242, 202)]


def test_frames_that_the_source_lost_are_counted(watch):
    watch.session.capture.stop()
    watch.session.capture.join()
    procedure, picture = watch.start_procedure("", "", record=True), mucosa(0, (64, 48))
    for serial, skipped in enumerate((9, 0, 2, 3)):  # The first 9 were before it began.
        frame = Frame(picture, serial, skipped=skipped)
        watch.session.capture.on_frame(Captured(frame, serial, 0, 0, shown_at=clock.now()))
    assert (finish(watch).frames_dropped, procedure.recorders[0].kept) == (5, 4)


def test_a_disk_that_hangs_loses_counted_frames_and_holds_up_nothing(watch, monkeypatch):
    (procedure, recorder), released = record(watch, 5), threading.Event()
    monkeypatch.setattr(watching, "_LONGEST_CLOSE_S", 0.05)
    monkeypatch.setattr(recording.os, "fsync", lambda _: released.wait(60))
    show_until(watch, lambda: recorder.dropped > 10)
    watch.close()
    assert procedure.is_writing
    released.set()
    wait_for(lambda: not procedure.is_writing)
    assert len(list(Recording(recorder.paths[0]).frames())) == recorder.kept
    assert procedure.log.folder.load().frames_dropped == recorder.dropped


@pytest.mark.parametrize("warning", [True, False])
def test_a_full_disk_is_announced_and_what_was_recorded_plays(watch, monkeypatch, warning):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    _, recorder = record(watch, 30)
    if warning:
        monkeypatch.setattr(recording, "_LEAST_SPACE_BYTES", float("inf"))
    else:
        monkeypatch.setattr(recording.os, "fsync", fail)
    recorder.join(60)
    assert recorder.error in ("the disk is full", "No space left on device")
    assert f"Recording stopped: {recorder.error}" in alert_text(watch)
    analyse_more(watch)
    assert len(list(Recording(recorder.paths[0]).frames())) >= 30


def test_the_video_goes_on_when_the_case_cannot_be_saved_and_the_case_catches_up(
    watch, monkeypatch
):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(CaseFolder, "save", fail)
        procedure, recorder = record(watch, 1)
        watch.reach_caecum()
        wait_for(lambda: "Times and marks are not being saved" in alert_text(watch))
        kept = recorder.kept
        wait_for(lambda: recorder.kept > kept + 20)
        watch.end_procedure()
        wait_for(lambda: not procedure.is_writing)
        assert "An earlier case is not saved" in alert_text(watch)
        assert "will be lost" in watch.question_before_closing()
    procedure.journal.join(60)
    assert (recorder.error, procedure.journal.fault) == (None, None)
    assert procedure.log.folder.load().withdrawal_s == procedure.withdrawal_s


def test_a_photograph_is_kept_marked_and_clean_and_the_picture_does_not_wait(watch, monkeypatch):
    released, paint = threading.Event(), photographs.paint_snapshot
    monkeypatch.setattr(photographs, "paint_snapshot", lambda *a: released.wait(60) and paint(*a))
    procedure = watch.start_procedure("", "", record=False)
    watch.set_field((0, 0, 320, 180))
    show_until(watch, lambda: procedure.sightings.count)
    watch.take_photograph()
    watch.label_photograph()
    watch.label_photograph()
    analyse_more(watch)
    released.set()
    (photograph,) = finish(watch).photographs
    marked, clean = (np.asarray(Image.open(each)) for each in (photograph.marked, photograph.clean))
    assert (photograph.label, marked.shape) == ("Ileocaecal valve", clean.shape)
    assert clean[..., 2].max() < 170 < marked[..., 2].max()  # Only one has a blue mark.


def test_a_photograph_that_is_refused_says_so_and_leaves_no_picture(watch, monkeypatch, home):
    def refuse(*_):
        raise InputError("the picture is from outside the body")

    monkeypatch.setattr(photographs, "paint_snapshot", refuse)
    procedure = watch.start_procedure("", "", record=False)
    watch.take_photograph()
    show_until(watch, lambda: "outside the body" in alert_text(watch))
    assert finish(watch).photographs == ()
    assert not list(procedure.folder.path.iterdir())


def test_a_photograph_whose_field_is_unclear_is_kept_without_its_lettering(any_picture_is_mucosa):
    screen = np.zeros((360, 900, 3), np.uint8)
    screen[20:340, 20:420], screen[20:340, 480:880] = mucosa(1, (400, 320)), mucosa(2, (400, 320))
    for left in (40, 500):
        cv2.putText(screen, "SURNAME 01/02/1950", (left, 90), 0, 0.8, (255, 255, 255), 2)
    frame = Frame(screen, 0.0)
    with pytest.raises(UnclearField):
        survey_frame(frame, (), None)
    picture = photographs.paint_snapshot(frame, FrameResult(900, 360), OverlayStyle(), (), None)
    assert (picture[150:330, :, 0] > 60).sum(1).min() > 380  # Below the line, a view is whole.
    assert not (picture[:130].min(2) > 200).any()


KILLED = """
import time
from tests.live.test_procedure import *
DetectorChoices.open_live_engine = lambda *_: FakeBackend().engine()
watch = Watch(FakeCard(), CHOICES, Settings())
watch.session.start()
procedure = watch.start_procedure("A", "", record=True)
watch.reach_caecum()
wait_for(lambda: procedure.recorder.kept > 60, 60)
# A second save from now holds all that came before.
written_s, saves, flush = procedure.log.case.recordings[0].end_s, [], procedure.log.flush
procedure.log.flush = lambda: saves.append(flush())
wait_for(lambda: len(saves) >= 2 and procedure.log.case.recordings[0].end_s > written_s + 1, 60)
print(procedure.log.folder.name, written_s, flush=True)
time.sleep(60)
"""


def test_after_a_kill_the_recording_plays_and_the_case_has_its_times(home):
    command, frames = [sys.executable, "-c", KILLED], []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2], text=True
    ) as program:
        name, written_s = program.stdout.readline().split()
        program.kill()
    try:
        frames.extend(Recording(next(home.glob("procedures/*/recording.mp4"))).frames())
    except PolyplensError as error:
        print(error)  # The kill may have cut a fragment.
    folder = CaseFolder(name)
    case = folder.load()
    assert (case.case_id, case.caecum_s is None, case.ended_s) == ("A", False, None)
    assert case.recordings[0].start_s + frames[-1].time_s >= float(written_s)
    assert live_analysis(folder).times_s[-1] >= float(written_s)
    assert folder.claim()
    folder.release()
