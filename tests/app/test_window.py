import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageGrab
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMessageBox

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.folders import settings_file
from polyplens.overlay.renderer import BOX_COLOUR
from polyplens.settings import Settings, load_settings
from polyplens.video.devices import CaptureDevice, Mode
from polyplens.video.display import fit_for_display
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from polyplens_app.virtual_display import virtual_display
from polyplens_app.window import source_dialog
from tests.support.fakes import FakeBackend, FakeCard, wait_for


@pytest.fixture
def paused(window, qtbot, polyp_clip):
    window.watch(Recording(polyp_clip))
    qtbot.keyClick(window, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: window.current.alerts.text() == "Paused", timeout=30_000)
    return window.current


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


def test_the_status_line_and_timeline_follow_the_recording(paused, window, qtbot):
    timeline = paused.transport.timeline
    qtbot.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=QPoint(timeline.width() * 3 // 4, 8))
    qtbot.waitUntil(lambda: 0.45 < paused.session.display().frame.time_s < 0.55)
    time_s = paused.session.display().frame.time_s
    qtbot.keyClick(window, Qt.Key.Key_Left)
    qtbot.waitUntil(lambda: paused.session.display().frame.time_s == pytest.approx(time_s - 1 / 30))
    qtbot.waitUntil(lambda: "delay" in paused.status.figures.text())
    assert all(word in paused.status.figures.text() for word in ("polyp.mp4", "OpenVINO", "paused"))


def test_the_inspector_explains_the_paused_frame(paused, window, qtbot):
    qtbot.keyClick(window, "I")
    qtbot.waitUntil(
        lambda: all(v.image for v in paused.inspector.displays.values()), timeout=30_000
    )
    assert paused.inspector.tabs.count() == 3  # The frame classifier is for review.
    assert pixels(paused.inspector.tabs.widget(0)).std() > 20


def test_the_start_screen_opens_the_demo_and_closing_returns(window, qtbot):
    qtbot.mouseClick(window.start.demo_card, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: "Synthetic demo" in window.current.status.figures.text())
    qtbot.keyClick(window, "W", Qt.KeyboardModifier.ControlModifier)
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
def live(window, qtbot, backend):
    window.watch(FakeCard())
    qtbot.waitUntil(lambda: window.current.procedure.polyp_count == 1)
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


def test_a_device_and_mode_are_picked_and_remembered(window, qtbot, monkeypatch, backend):
    modes, opened = [Mode(1920, 1080, 60, "mjpeg"), Mode(1280, 720, 50)], []
    monkeypatch.setattr(
        source_dialog, "list_devices", lambda: [CaptureDevice("/dev/video9", "Card")]
    )
    monkeypatch.setattr(CaptureDevice, "modes", lambda _: modes)
    monkeypatch.setattr(CaptureDevice, "source", lambda _, mode: opened.append(mode) or FakeCard())
    qtbot.mouseClick(window.start.device_card, Qt.MouseButton.LeftButton)
    window.dialog.mode.setCurrentText("1280x720@50")
    window.dialog.accept()
    qtbot.waitUntil(lambda: load_settings()[0].modes == {"Card": "1280x720@50"})
    assert (opened, window.current.transport) == (modes[1:], None)


def test_a_dead_detector_turns_the_strip_red(live, qtbot, backend):
    qtbot.waitUntil(lambda: live.alerts.alert is None)
    backend.broken = True
    qtbot.waitUntil(lambda: "Detection off" in live.alerts.text())
    assert pixels(live.alerts)[3, 3].tolist() == [0xB3, 0x26, 0x1E]


def test_the_pedal_keys_work_and_nothing_carries_over_to_the_next_patient(
    live, window, qtbot, home
):
    live.session.detector.field = ((320, 180), (0, 0, 320, 180))
    qtbot.keyClicks(window, "RCS")
    first, recorder = live.procedure, live.procedure.recorder
    qtbot.waitUntil(lambda: recorder.kept > 5 and live.panel.strip.count() == 1)
    qtbot.keyClicks(window, "TH")
    assert first.timer.paused_at is not None
    assert (live.picture.scene.result, "Overlay off" in live.alerts.text()) == (None, True)
    qtbot.keyClick(window, "E", Qt.KeyboardModifier.ControlModifier)
    assert (live.panel.strip.count(), live.panel.timer.text(), live.is_recording) == (
        0,
        "0:00",
        False,
    )
    assert "Polyps seen: 1" in live.summary.text()
    qtbot.waitUntil(lambda: live.picture.scene.result is not None and not first.is_writing)
    assert sorted(path.name for path in home.glob("procedures/*/*")) == [
        "recording.mp4",
        "snapshot-01.png",
    ]
    assert Image.open(first.folder / "snapshot-01.png").size == pytest.approx((320, 180), abs=4)
    next(each for each in live.summary.buttons() if "Review" in each.text()).click()
    qtbot.waitUntil(lambda: window.current is not live)
    assert len(window.current.review.findings.all) == 1


def test_a_sound_comes_once_for_each_new_polyp_unless_muted(live, window, qtbot, monkeypatch):
    sounds = []
    monkeypatch.setattr(live.room, "chime", lambda: sounds.append(1))
    for keys, expected in (("", 1), ("M", 1), ("M", 2)):
        qtbot.keyClicks(window, keys)
        qtbot.keyClick(window, "N", Qt.KeyboardModifier.ControlModifier)
        qtbot.waitUntil(lambda: live.procedure.polyp_count == 1)
        qtbot.wait(150)
        assert len(sounds) == expected


def test_a_recording_is_not_ended_by_a_slip(live, window, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(QMessageBox, "question", lambda *_, **__: QMessageBox.StandardButton.No)
    qtbot.keyClick(window, "R")
    qtbot.keyClick(window, "W", Qt.KeyboardModifier.ControlModifier)
    window.open_file(str(tmp_path / "gone.mp4"))
    assert (window.current, live.is_recording) == (live, True)


def test_a_pedal_takes_its_key_from_a_fixed_use_and_settings_persist(live, window, qtbot):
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
    qtbot.waitUntil(
        lambda: live.display.result is not None and live.display.result.view == (80, 0, 240, 180)
    )
    assert (live.panel.heat.isVisible(), live.picture.scene.style.oam) == (True, False)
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


def watch_the_demo(program, settings, folder):
    with virtual_display() as environment:

        def box_is_on_screen():
            screen = np.asarray(ImageGrab.grab(xdisplay=environment["DISPLAY"]), np.int16)
            return (np.abs(screen - BOX_COLOUR).max(2) < 40).sum() > 500

        shown = {**settings, "DISPLAY": environment["DISPLAY"], "QT_QPA_PLATFORM": "xcb"}
        with subprocess.Popen([*program, "demo"], env=shown, cwd=folder) as program:
            try:
                wait_for(box_is_on_screen, timeout_s=60)
                keys = ["xdotool", "mousemove", "400", "400", "key", "ctrl+q"]
                subprocess.run(keys, env=environment, check=True)
                assert program.wait(20) == 0
            finally:
                program.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="X11 and Wayland")
def test_no_display_is_one_clear_line(monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "no display" in capsys.readouterr().err
