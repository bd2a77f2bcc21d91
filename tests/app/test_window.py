import gc
import os
import sys
import weakref
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.bundled import DETECTORS
from polyplens.base.folders import settings_file
from polyplens.live.session import Alert, Display, most_serious
from polyplens.live.watch import Watch
from polyplens.overlay.renderer import heat_scale
from polyplens.settings import Settings, load_settings
from polyplens.video.devices import CaptureDevice, Card
from polyplens.video.display import fit_for_display
from polyplens.video.modes import Mode
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from polyplens_app.window import source_dialog
from polyplens_app.window.controls import AlertStrip
from polyplens_app.window.watch import typing_guard
from polyplens_app.window.watch.keys import keys_in_use
from tests.support.demo import watch_the_demo
from tests.support.fakes import FakeBackend, FakeCard
from tests.support.patience import tolerate_lateness

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def paused(window, until, polyp_clip):
    window.watch(Recording(polyp_clip))
    screen = window.current
    until(lambda: screen.alerts.text() == "End of recording")
    screen.session.capture.seek(0)
    until(lambda: screen.alerts.text() == "Paused" and screen.picture.scene.frame.time_s == 0)
    return screen


def pixels(widget, area=None):
    image = widget.grab(area or widget.rect()).toImage()
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def picture(screen):
    return pixels(screen.picture, screen.picture.picture_rect)


def test_each_key_switches_its_layer_and_none_leaves_the_plain_picture(paused, window, qtbot):
    seen = [picture(paused)]
    for key in "][PABOPA":
        qtbot.keyClick(window, key)
        seen.append(picture(paused))
        assert not np.array_equal(seen[-1], seen[-2]), key
    height, width = seen[-1].shape[:2]
    assert np.array_equal(seen[-1], fit_for_display(paused.session.display().frame, width, height))
    assert "Overlay off" in paused.alerts.text()


def test_the_status_line_and_timeline_follow_the_recording(paused, window, qtbot, until):
    timeline = paused.transport.timeline
    qtbot.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=QPoint(timeline.width() * 3 // 4, 8))
    until(lambda: 0.45 < paused.session.display().frame.time_s < 0.55)
    time_s = paused.session.display().frame.time_s
    qtbot.keyClick(window, Qt.Key.Key_Left)
    until(lambda: paused.session.display().frame.time_s == pytest.approx(time_s - 1 / 30))
    model = f"{paused.session.detector.engine.model_name} model on CPU (OpenVINO"
    words = ("polyp.mp4", "paused", "delay", model)  # The line is refreshed by a timer.
    until(lambda: all(word in paused.status.figures.text() for word in words))
    qtbot.keyClick(window, Qt.Key.Key_Space)
    until(lambda: paused.alerts.text() == "End of recording")


def test_the_inspector_explains_the_paused_frame(paused, window, qtbot, until):
    qtbot.keyClick(window, "I")
    views = paused.inspector.views.values()
    until(lambda: next(iter(views)).settled)
    assert all(view.image for view in views), [view.message.text() for view in views]
    assert paused.inspector.choices.model == DETECTORS[paused.session.detector.engine.model_name]
    assert paused.inspector.tabs.count() == 3  # The frame classifier is for review.
    assert pixels(paused.inspector.tabs.widget(0)).std() > 20


def test_the_start_screen_opens_the_demo_and_closing_returns(window, qtbot, until):
    qtbot.mouseClick(window.start.demo_card, Qt.MouseButton.LeftButton)
    until(lambda: "Synthetic demo" in window.current.status.figures.text())
    qtbot.keyClick(window, "W", CONTROL)
    assert window.start.isVisible()


def test_a_bad_file_is_explained_on_the_start_screen(window, qtbot, tmp_path, monkeypatch):
    (tmp_path / "<b>a.mp4").write_text("hello")
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_, **__: (f"{tmp_path}/<b>a.mp4", "")
    )
    qtbot.mouseClick(window.start.open_card, Qt.MouseButton.LeftButton)
    assert "<b>a.mp4: not a video" in window.start.message.text()
    assert window.start.message.textFormat() == Qt.TextFormat.PlainText


@pytest.fixture
def backend(monkeypatch):
    backend = FakeBackend()
    monkeypatch.setattr(DetectorChoices, "open_live_engine", lambda *_: backend.engine())
    return backend


@pytest.fixture
def live(window, until, backend, monkeypatch, any_picture_is_mucosa):
    """Between procedures, with a polyp on the screen."""
    tolerate_lateness(monkeypatch)
    window.watch(FakeCard())
    until(lambda: (result := window.current.picture.scene.result) and result.detections)
    return window.current


def drag(qtbot, display, first, second):
    """Between two places, in shares of the picture."""
    area = display.picture_rect
    for act, (x, y) in ((qtbot.mousePress, first), (qtbot.mouseRelease, second)):
        act(
            display,
            Qt.MouseButton.LeftButton,
            pos=area.topLeft() + QPoint(round(x * area.width()), round(y * area.height())),
        )


def test_a_device_and_mode_are_picked_and_remembered(window, qtbot, until, monkeypatch, backend):
    modes, opened = [Mode(1920, 1080, 60, "mjpeg"), Mode(1280, 720, 50)], []
    monkeypatch.setattr(
        source_dialog, "list_devices", lambda: [CaptureDevice("/dev/video9", "Card")]
    )
    monkeypatch.setattr(CaptureDevice, "modes", lambda _: modes)
    monkeypatch.setattr(CaptureDevice, "find", lambda device: device)
    monkeypatch.setattr(Card, "_source", lambda _, __, mode: opened.append(mode) or FakeCard())
    qtbot.mouseClick(window.start.device_card, Qt.MouseButton.LeftButton)
    window.dialog.mode.setCurrentText("1280x720@50")
    window.dialog.accept()
    until(lambda: load_settings()[0].modes == {"Card": "1280x720@50"})
    assert (opened, window.current.transport) == (modes[1:], None)


def test_a_dead_detector_turns_the_strip_red(live, until, backend):
    until(lambda: live.alerts.alert is None)
    backend.broken = True
    until(lambda: live.alerts.text().startswith("Detection off"))
    assert pixels(live.alerts)[3, 3].tolist() == [0xB3, 0x26, 0x1E]


ALERTS = {
    "Detection off": Alert("fault", "Detection off. Restarting it. RuntimeError: device lost"),
    "Recording stopped": Alert("fault", "Recording stopped: No space left on device"),
    "Detection is late": Alert("warning", "Detection is late: marks are missing"),
    "Overlay off": Alert("warning", "Overlay off: nothing is being marked"),
    "Still picture": Alert("warning", "Still picture"),
}


@pytest.mark.parametrize("width", [300, 500, 1000])
def test_no_alert_hides_another_however_narrow_the_strip(window, width):
    strip = AlertStrip()
    strip.ensurePolished()
    strip.resize(width, 30)
    for names in (each for count in range(2, 6) for each in combinations(ALERTS, count)):
        strip.show_alert(most_serious(*(ALERTS[name] for name in names)))
        assert all(name in strip.text() for name in names), strip.text()
        assert strip.fontMetrics().size(0, strip.text()).width() <= width


def test_the_pedal_keys_work_and_nothing_carries_over_to_the_next_patient(
    live, window, qtbot, until, home
):
    live.watch.set_field((0, 0, 320, 180))
    form, buttons = live.panel.form, live.panel.buttons
    form.endoscopist.setText("Dr Rees")
    form.case_id.setFocus()
    qtbot.keyClicks(form.case_id, "RC 17\r")  # Typed here, a pedal's letters are only letters.
    first = live.watch.procedure
    assert (live.panel.patient.text(), first.timer.caecum_s) == ("RC 17  ·  Dr Rees", None)
    assert buttons["record"].text().startswith("Stop")
    until(lambda: first.recorder.kept > 5 and live.panel.strip.count() == 1)
    qtbot.keyClicks(window, "CU")
    assert first.timer.caecum_s is None
    qtbot.keyClicks(window, "CSLDTH")
    assert (first.timer.pauses.is_on, live.panel.count.text()) == (True, "Detections: 0")
    assert live.panel.photographs.label.currentText() == "Appendix orifice"
    assert (live.picture.scene.result, "Overlay off" in live.alerts.text()) == (None, True)
    qtbot.keyClick(window, "D", Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(window, "E", CONTROL)
    assert (live.watch.procedure, live.panel.strip.count(), form.isVisible()) == (None, 0, True)
    assert (form.case_id.text(), form.endoscopist.text()) == ("", "Dr Rees")
    until(lambda: live.picture.scene.result is not None and live.summary.review.isEnabled())
    assert "Detections: 1" in live.summary.text.text()
    assert sorted(path.name for path in home.glob("procedures/*/*")) == [
        "recording.mp4",
        "snapshot-01-clean.png",
        "snapshot-01.png",
    ]
    assert Image.open(first.folder.path / "snapshot-01.png").size == pytest.approx(
        (320, 180), abs=4
    )
    live.summary.review.click()
    until(lambda: window.current is not live)
    review = window.current.review
    assert (len(review.findings.all), review.case.case_id) == (1, "RC 17")
    assert review.case.withdrawal_s == first.withdrawal_s


@pytest.mark.parametrize(("key", "recording"), [("R", True), ("C", False), ("S", False)])
def test_a_pedal_starts_the_procedure_if_that_was_forgotten(live, window, qtbot, key, recording):
    live.panel.form.record.setChecked(False)
    qtbot.keyClicks(window, "TULD")
    assert live.watch.procedure is None
    qtbot.keyClick(window, key)
    procedure = live.watch.procedure
    assert procedure.is_recording == recording
    assert (procedure.timer.caecum_s is not None) == (key == "C")
    assert len(procedure.photographs.shots) == (key == "S")


@pytest.mark.parametrize("key", "RCS")
def test_a_pedal_starts_nothing_while_the_scope_is_still_in_the_last_patient(
    live, window, qtbot, until, key
):
    live.start_procedure()
    qtbot.keyClick(window, "E", CONTROL)
    live.panel.form.case_id.setText("the next")
    with qtbot.waitActive(live.summary):
        live.summary.activateWindow()
    qtbot.keyClick(window, key)
    assert (live.watch.procedure, "has ended" in live.alerts.text()) == (None, True)
    live.watch.display = Display(no_signal=True)  # The scopes are being changed.
    live.watch.note_shown()
    qtbot.keyClick(window, key)
    assert live.watch.procedure.case_id == "the next"


@pytest.fixture
def let_pass(monkeypatch):
    """Stops the clock by which a pedal is told from a typist, and moves it on by hand."""
    stopped = SimpleNamespace(time_s=0.0, now=lambda: stopped.time_s)
    monkeypatch.setattr(typing_guard, "clock", stopped)
    return lambda seconds: setattr(stopped, "time_s", stopped.time_s + seconds)


@pytest.mark.parametrize("typed", ["", "rc 17"])
@pytest.mark.parametrize("scope_is_in", [True, False])
def test_a_pedal_works_while_the_cursor_is_left_in_the_id(
    let_pass, live, qtbot, until, monkeypatch, typed, scope_is_in
):
    monkeypatch.setattr(Watch, "scope_is_in", scope_is_in)
    field, ticks = live.panel.form.case_id, live._ticks
    field.setFocus()
    for letter in typed:  # A slow typist, and letters that are pedals too.
        let_pass(3)
        qtbot.keyClick(field, letter)
    let_pass(60)
    until(lambda: live._ticks > ticks + 4)
    assert (live.watch.procedure, field.text()) == (None, typed)
    qtbot.keyClick(field, "c")
    let_pass(2 if scope_is_in else 11)
    until(lambda: live.watch.procedure)
    assert (live.watch.procedure.case_id, live.panel.buttons["undo"].isVisible()) == (typed, True)


@pytest.mark.parametrize(
    ("scope_is_in", "just_ended", "gap_s"), [(True, False, 1), (False, False, 4), (True, True, 20)]
)
def test_an_id_of_pedals_letters_can_be_typed_after_a_long_wait(
    let_pass, live, qtbot, until, monkeypatch, scope_is_in, just_ended, gap_s
):
    monkeypatch.setattr(Watch, "scope_is_in", scope_is_in)
    live.watch.last_patient_in_view, field = just_ended, live.panel.form.case_id
    field.setFocus()
    let_pass(600)
    for letter, then_s in zip("rcs", (gap_s, gap_s, 600), strict=True):
        qtbot.keyClick(field, letter)
        let_pass(then_s)
        until(lambda ticks=live._ticks: live._ticks > ticks + 4)
    assert (live.watch.procedure, field.text()) == (None, "rcs")


def test_ending_a_procedure_does_not_make_the_window_taller(live, window, qtbot):
    window.resize(1366, 700)
    qtbot.keyClicks(window, "CS")
    qtbot.keyClick(window, "E", CONTROL)
    QCoreApplication.sendPostedEvents()
    assert window.height() == 700


def test_a_sound_comes_once_for_each_new_polyp_unless_muted(
    live, window, qtbot, until, monkeypatch
):
    sounds, detector = [], live.session.detector
    monkeypatch.setattr(live.room, "chime", lambda: sounds.append(1))
    for keys, expected in (("", 1), ("M", 1), ("M", 2)):
        qtbot.keyClicks(window, keys)
        procedure, analysed = live.watch.start_procedure("", "", False), detector.analysed
        until(lambda: procedure.sightings.count and detector.analysed > analysed + 8)  # noqa: B023
        assert len(sounds) == expected


def test_a_recording_is_not_ended_by_a_slip(live, window, qtbot, monkeypatch, tmp_path):
    answers = [QMessageBox.StandardButton.Yes, *[QMessageBox.StandardButton.No] * 2]
    monkeypatch.setattr(QMessageBox, "question", lambda *_, **__: answers.pop())
    qtbot.keyClick(window, "R")
    qtbot.keyClick(window, "W", CONTROL)
    qtbot.keyClick(window, "N", CONTROL)
    window.open_file(str(tmp_path / "gone.mp4"))
    assert (window.current, live.watch.procedure.is_recording) == (live, True)
    qtbot.keyClick(window, "N", CONTROL)
    assert (live.watch.procedure, live.panel.form.case_id.hasFocus()) == (None, True)


def test_a_closed_screen_is_freed_without_the_garbage_collector(window, qtbot, until, backend):
    gc.disable()
    try:
        window.watch(FakeCard())
        qtbot.keyClick(window, "R")
        until(lambda: window.current.session.detector.analysed)
        qtbot.keyClick(window, "E", CONTROL)
        kept = [weakref.ref(each) for each in (window.current, window.current.session.detector)]
        kept.append(weakref.ref(window.current.session.detector.engine))
        window.show_start()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        until(lambda: not any(each() for each in kept))
    finally:
        gc.enable()


@pytest.mark.parametrize("running", [False, True])
def test_everything_fits_a_small_laptop(live, window, qtbot, until, running):
    window.settings.side_heatmap = True
    live.apply_settings()
    live.panel.form.case_id.setText("W" * 100)
    qtbot.keyClicks(window, "CS" * running)
    live.settings_asked.emit()
    QCoreApplication.sendPostedEvents()
    for size in (window.minimumSizeHint(), window.dialog.sizeHint()):
        assert size.width() <= 1366
        assert size.height() <= 700  # The rest of 768 is the title bar's and the desktop's.
    assert live.panel.minimumSizeHint().width() <= live.panel.width()


def test_a_new_action_leaves_its_usual_key_to_an_earlier_choice():
    keys = keys_in_use({"mute": "D"})
    assert (keys["mute"], keys["dismiss"], keys["undo"]) == ("D", "", "U")


def test_a_pedal_takes_its_key_from_a_fixed_use_and_settings_persist(live, window, qtbot, until):
    live.settings_asked.emit()
    window.dialog.keys["mute"].setKeySequence(QKeySequence("C"))
    window.dialog.accept()
    assert "C is already used" in window.dialog.message.text()
    window.dialog.keys["mute"].setKeySequence(QKeySequence("B"))
    window.dialog.side_heatmap.setChecked(True)
    window.dialog.accept()
    with qtbot.waitActive(window):
        window.activateWindow()
    qtbot.keyClicks(window, "B3A")
    live.field_menu.actions()[0].trigger()
    drag(qtbot, live.picture, (0.25, 0), (0.75, 1))
    until(
        lambda: (
            live.picture.scene.result is not None
            and live.picture.scene.result.view == (80, 0, 240, 180)
        )
    )
    assert (live.panel.heat.isVisible(), live.picture.scene.style.oam) == (True, False)
    scale = next(each for each in live.panel.heat_box.findChildren(QLabel) if not each.text())
    assert pixels(scale)[3, -1].tolist() == pytest.approx(heat_scale(2)[0, 1], abs=12)
    saved = load_settings()[0]
    assert (saved.muted, saved.layers.boxes, saved.sensitivity) == (True, True, "high")
    assert (saved.keys["mute"], saved.fields) == ("B", {"Card 320x180": (80, 0, 240, 180)})


def test_keys_work_in_full_screen_where_the_bar_is_hidden(live, window, qtbot):
    qtbot.keyClicks(window, "FB")
    assert (window.isFullScreen(), live.bar.isVisible(), live.picture.scene.style.boxes) == (
        True,
        False,
        False,
    )
    qtbot.keyClick(window, Qt.Key.Key_Escape)
    assert live.bar.isVisible()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_open_as_windows_saves_them_and_bad_ones_are_kept(home, encoding):
    settings_file().write_text('{\r\n"muted": true}', encoding=encoding)
    assert load_settings() == (Settings(muted=True), None)
    settings_file().write_text('{"sensitivity": "highest"}', encoding=encoding)
    settings, complaint = load_settings()
    assert (settings, "sensitivity" in complaint) == (Settings(), True)
    assert "highest" in next(home.glob("settings-*.json")).read_text(encoding)


@pytest.mark.skipif(sys.platform != "linux", reason="uses Xvfb")
def test_the_demo_marks_a_polyp_on_a_real_display_and_quits(engine, tmp_path):
    watch_the_demo([sys.executable, "-m", "polyplens_app"], os.environ, tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="X11 and Wayland")
def test_no_display_is_one_clear_line(monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "no display" in capsys.readouterr().err
