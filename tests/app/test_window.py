import subprocess
import sys

import numpy as np
import pytest
from PIL import ImageGrab
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QMenu

from polyplens.overlay.display import fit_for_display
from polyplens.overlay.renderer import BOX_COLOUR
from polyplens_app.cli import main
from polyplens_app.virtual_display import virtual_display
from polyplens_app.window import start_screen
from polyplens_app.window.choices import DetectorChoices
from polyplens_app.window.main_window import MainWindow
from polyplens_app.window.theme import apply_theme
from tests.support.fakes import FakeBackend, FakeCard, wait_for


@pytest.fixture
def window(qtbot, qapp, engine):
    apply_theme(qapp)
    window = MainWindow(DetectorChoices(device="cpu"))
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    yield window
    window.close()


@pytest.fixture
def paused(window, qtbot, polyp_clip):
    window.open_file(str(polyp_clip))
    qtbot.keyClick(window, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: window.watching.alerts.label.text() == "Paused", timeout=30_000)
    return window.watching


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
    assert np.array_equal(seen[-1], fit_for_display(paused.session.view().frame, width, height))
    assert "switched off" in paused.alerts.label.text()


def test_the_status_line_and_timeline_follow_the_recording(paused, window, qtbot):
    timeline = paused.transport.timeline
    qtbot.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=QPoint(timeline.width() * 3 // 4, 8))
    qtbot.waitUntil(lambda: 0.45 < paused.session.view().frame.time_s < 0.55)
    time_s = paused.session.view().frame.time_s
    qtbot.keyClick(window, Qt.Key.Key_Left)
    qtbot.waitUntil(lambda: paused.session.view().frame.time_s == pytest.approx(time_s - 1 / 30))
    qtbot.waitUntil(lambda: "OpenVINO" in paused.status.figures.text())
    assert all(word in paused.status.figures.text() for word in ("polyp.mp4", "delay", "paused"))


def test_the_inspector_explains_the_paused_frame(paused, window, qtbot):
    qtbot.keyClick(window, "I")
    qtbot.waitUntil(lambda: paused.inspector.tabs.count() == 3, timeout=30_000)
    assert pixels(paused.inspector.tabs.widget(0)).std() > 20


def test_the_start_screen_opens_the_demo_and_closing_returns(window, qtbot):
    qtbot.mouseClick(window.start.demo_card, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: "Synthetic demo" in window.watching.status.figures.text())
    qtbot.keyClick(window, "W", Qt.KeyboardModifier.ControlModifier)
    assert window.currentWidget() is window.start


def test_a_bad_file_is_explained_on_the_start_screen(window, qtbot, tmp_path, monkeypatch):
    (tmp_path / "<b>a.mp4").write_text("hello")
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_, **__: (f"{tmp_path}/<b>a.mp4", "")
    )
    qtbot.mouseClick(window.start.open_card, Qt.MouseButton.LeftButton)
    assert "<b>a.mp4: not a video" in window.start.message.text()
    assert window.start.message.textFormat() == Qt.TextFormat.PlainText


def test_a_device_is_chosen_and_a_fault_turns_the_frame_red(window, qtbot, monkeypatch):
    devices, backend = [], FakeBackend()
    monkeypatch.setattr(start_screen, "list_devices", lambda: devices)
    monkeypatch.setattr(DetectorChoices, "open_engine", lambda _: backend.engine())
    qtbot.mouseClick(window.start.device_card, Qt.MouseButton.LeftButton)
    assert "No capture device" in window.start.message.text()
    devices.append(FakeCard())
    qtbot.mouseClick(window.start.device_card, Qt.MouseButton.LeftButton)
    menu = window.start.findChild(QMenu)
    menu.actions()[0].trigger()
    menu.close()

    def red_pixels():
        screen = pixels(window).astype(int)
        return (screen[..., 0] - screen[..., 1] > 100).sum()

    qtbot.waitUntil(lambda: window.watching.session.counts.fresh > 0)
    assert red_pixels() == 0
    assert window.watching.transport.isHidden()
    backend.broken = True
    qtbot.waitUntil(lambda: red_pixels() > 20_000)


@pytest.mark.skipif(sys.platform != "linux", reason="uses Xvfb")
def test_the_demo_marks_a_polyp_on_a_real_display_and_quits(engine, tmp_path):
    with virtual_display() as environment:

        def box_is_on_screen():
            screen = np.asarray(ImageGrab.grab(xdisplay=environment["DISPLAY"]), np.int16)
            return (np.abs(screen - BOX_COLOUR).max(2) < 40).sum() > 500

        command = [sys.executable, "-m", "polyplens_app", "demo"]
        with subprocess.Popen(command, env=environment, cwd=tmp_path) as program:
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
