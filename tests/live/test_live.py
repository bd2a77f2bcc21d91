import threading

import pytest

from polyplens.base import clock
from polyplens.base.errors import EngineError
from polyplens.lab.benchmark.stream import LoopbackStream
from polyplens.live import detector
from polyplens.live.handoff import Captured, Newest
from polyplens.live.session import LiveSession
from polyplens.video.capture import network_stream
from polyplens.video.frame import Frame
from polyplens.video.recording import Recording
from tests.support.fakes import FakeBackend, FakeCard, wait_for
from tests.support.media import encode, number_of, numbered_pictures


@pytest.fixture
def backend():
    return FakeBackend()


@pytest.fixture
def start(backend):
    sessions = []

    def start(source, open_engine=backend.open, **options):
        sessions.append(LiveSession(source, open_engine, **options))
        sessions[-1].start()
        return sessions[-1]

    yield start
    backend.running.set()
    for session in sessions:
        session.close()


@pytest.fixture
def recording(tmp_path, any_picture_is_mucosa):
    return Recording(encode(tmp_path / "a.mp4", numbered_pictures(40), options={"g": "10"}))


def display_where(session, condition):
    return wait_for(lambda: condition(display := session.display()) and display)


def healthy(session):
    """A display with a result and no alert, but for the lateness that a busy machine causes."""

    def is_calm(alert):
        return alert is None or all(" is late: " in part for part in alert.text.split("·"))

    return display_where(session, lambda display: display.result and is_calm(display.alert))


def alert_saying(session, words):
    return display_where(session, lambda display: display.alert and words in display.alert.text)


def picture_moves(session):
    frame = display_where(session, lambda display: display.frame).frame
    return display_where(session, lambda display: display.frame is not frame)


def shows_frame(session, number):
    return display_where(
        session, lambda display: display.frame and number_of(display.frame.picture) == number
    )


def test_the_newest_item_wins():
    newest = Newest()
    for item in "abc":
        newest.put(item)
    assert (newest.take(wait=True), newest.take(wait=False), newest.replaced) == ("c", None, 2)


def test_the_picture_plays_while_the_detector_starts(start, backend):
    ready = threading.Event()
    session = start(FakeCard(), lambda _: ready.wait(120) and backend.engine())
    display = picture_moves(session)
    assert display.result is None
    assert "Detection off while the detector starts" in display.alert.text
    ready.set()
    assert healthy(session).result.detections[0].track == 1


def test_no_old_result_is_drawn_and_its_absence_is_always_announced(start, backend):
    session = start(FakeCard())
    healthy(session)
    backend.running.clear()

    def checked(display):
        if display.result is None:
            assert display.alert.level != "note"
        else:
            assert display.captured.decoded_at - display.result_from <= 0.15
        return display.alert and "Detection off" in display.alert.text

    assert display_where(session, checked).alert.level == "fault"
    picture_moves(session)
    backend.running.set()
    healthy(session)


def test_a_dead_detector_shows_even_when_the_signal_is_lost_too(start, backend):
    card = FakeCard()
    session = start(card)
    healthy(session)
    backend.broken = True
    display = alert_saying(session, "device lost")
    assert (display.result, display.alert.level) == (None, "fault")
    picture_moves(session)
    card.state = "unplugged"
    assert "Detection off" in alert_saying(session, "No signal").alert.text


@pytest.mark.parametrize("failure", ["dies", "hangs"])
def test_a_failed_gpu_is_replaced_by_the_cpu(start, backend, failure, monkeypatch):
    monkeypatch.setattr(detector, "HUNG_S", 1.0)
    spare, backend.name = FakeBackend(), "CUDA"
    session = start(FakeCard(), lambda on_cpu: (spare if on_cpu else backend).engine())
    healthy(session)
    backend.broken = failure == "dies"
    if failure == "hangs":
        backend.running.clear()
    display = display_where(
        session,
        lambda display: display.result and display.alert and "on the CPU" in display.alert.text,
    )
    assert display.result.detections


def test_a_detector_that_cannot_start_says_why(start):
    def fail(on_cpu):
        raise EngineError("no model")

    assert alert_saying(start(FakeCard(), fail), "no model").alert.level == "fault"


def test_falling_back_from_the_gpu_is_shown(start, backend):
    session = start(FakeCard(), lambda _: backend.engine("CUDA failed"))
    wait_for(lambda: alert_saying(session, "CUDA failed").alert.level == "warning")


@pytest.mark.parametrize("state", ["blocked", "unplugged"])
def test_a_lost_signal_has_no_marks_and_returns_by_itself(start, state):
    card = FakeCard()
    session = start(card)
    healthy(session)
    card.state = state
    display = alert_saying(session, "No signal")
    assert (display.alert.level, display.no_signal, display.result) == ("fault", True, None)
    card.state = "ok"
    healthy(session)


class Timed:
    """A session with no threads, whose clock and frames the test gives."""

    def __init__(self, monkeypatch):
        self.now, self.session = 100.0, LiveSession(FakeCard(), None)
        monkeypatch.setattr(clock, "now", lambda: self.now)

    def alert_after(self, seconds, queued_s=None):
        """With `queued_s`, a frame of that age arrives just then."""
        self.now += seconds
        capture = self.session.capture
        if queued_s is not None:
            frame = Frame(numbered_pictures(1)[0], self.now, queued_s=queued_s)
            capture.to_screen.put(Captured(frame, 0, 0, self.now))
            capture.due_at, capture.error = self.now, None
        return self.session.display().alert


@pytest.fixture
def timed(monkeypatch):
    return Timed(monkeypatch)


@pytest.mark.parametrize("queued_s", [0, 0.1, 0.14, 0.16, 0.79, 3.4])
@pytest.mark.parametrize("on_screen_s", [0, 0.02, 0.2])
def test_any_picture_over_150_ms_old_says_so(timed, queued_s, on_screen_s):
    timed.alert_after(0, queued_s)
    alert, age_s = timed.alert_after(on_screen_s), queued_s + on_screen_s
    assert (f"Picture is late: {age_s:.1f} s behind" in alert.text) == (age_s > 0.15)
    assert ("Picture is late" in alert.text) == (age_s > 0.15)
    assert (alert.level == "fault") == (age_s > 1)


def test_a_late_picture_is_announced_long_enough_to_read_and_across_a_new_connection(timed):
    timed.alert_after(0, 0.4)
    assert "Picture is late" in timed.alert_after(0.9, 0).text
    assert "Picture is late" not in timed.alert_after(0.2, 0).text
    timed.alert_after(0.1, 1.9)
    timed.session.capture.error = "the network is too slow"
    assert "No signal" in timed.alert_after(3).text
    assert "Picture may be late" in timed.alert_after(0.1, 0).text


def test_the_delay_includes_the_time_that_a_frame_was_queued(start):
    card = FakeCard()
    card.queued_s = 0.79
    session = start(card)
    assert "Picture is late" in display_where(session, lambda display: display.result).alert.text
    assert session.delay_s >= 0.79


def test_a_frozen_picture_is_marked_as_still_and_keeps_its_overlay(start):
    card = FakeCard()
    session = start(card)
    healthy(session)
    card.state = "repeating"
    assert display_where(
        session, lambda d: d.result and d.alert and "Still" in d.alert.text
    ).result.detections
    card.state = "ok"
    healthy(session)


def test_a_change_of_size_is_announced_and_no_result_crosses_it(start):
    card = FakeCard()
    session = start(card)
    healthy(session)
    card.size = (240, 200)
    display = alert_saying(session, "240 x 200")
    assert display.result is None or display.result.width == 240
    assert display_where(session, lambda display: display.result).result.width == 240


def test_a_stream_that_fails_again_and_again_always_returns(start, tmp_path):
    clip = encode(tmp_path / "a.mp4", numbered_pictures(25), options={"bf": "0", "g": "5"})
    with LoopbackStream(clip) as stream:
        session = start(network_stream(stream.address))
        for state in ("closed", "silent", "closed"):
            display_where(session, lambda display: display.result)
            stream.state = state
            alert_saying(session, "reconnecting")
            stream.state = "sending"
        display_where(session, lambda display: display.result)
        session.close()


def test_the_field_and_the_sensitivity_can_be_set_while_it_runs(start):
    session = start(FakeCard(), threshold=0.85)
    assert healthy(session).result.detections
    session.detector.field, session.detector.sensitivity = ((320, 180), (10, 20, 200, 170)), "low"
    display_where(
        session,
        lambda d: d.result and d.result.view == (10, 20, 200, 170) and not d.result.detections,
    )


def test_a_recording_pauses_seeks_steps_ends_and_replays(start, recording):
    session = start(recording)
    session.capture.set_paused(True)
    session.capture.seek(1.0)
    shows_frame(session, 25)
    assert display_where(session, lambda display: display.result).result.detections
    alert_saying(session, "Paused")
    for forward, number in ((True, 26), (False, 25), (False, 24)):
        session.capture.step(forward)
        shows_frame(session, number)
    session.capture.set_paused(False)
    alert_saying(session, "End of recording")
    shows_frame(session, 39)
    session.capture.step(False)
    shows_frame(session, 38)
    session.capture.set_paused(False)
    alert_saying(session, "End of recording")
    session.capture.set_paused(False)
    display_where(session, lambda display: display.frame.time_s < 1)


def test_no_overlay_survives_a_seek(start, backend, recording):
    session = start(recording)
    session.capture.set_paused(True)
    display_where(session, lambda display: display.result)
    backend.running.clear()
    session.capture.seek(1.4)
    assert shows_frame(session, 35).result is None


def test_a_looping_recording_starts_again(start, recording):
    session = start(recording, loop=True)
    session.capture.seek(1.2)
    display_where(session, lambda display: display.frame and display.frame.time_s > 1)
    display_where(session, lambda display: display.frame.time_s < 1)


def test_a_cut_recording_plays_and_then_says_so(start, tmp_path):
    path = encode(tmp_path / "cut.mkv", numbered_pictures(40))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    display = alert_saying(start(Recording(path)), "read only in part")
    assert display.alert.level == "fault"
    assert display.frame.time_s > 0.3
