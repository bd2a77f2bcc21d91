"""What the program does on a computer that lacks a display, a terminal, fonts or sound."""

import ctypes
import os
import socket
import subprocess
import sys
from unittest.mock import Mock

import pytest

from polyplens_app import console, typesetting
from polyplens_app.cli import main
from polyplens_app.commands import info
from polyplens_app.virtual_display import virtual_display

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="X11, Wayland, ALSA and fontconfig")
START = "from polyplens_app.window.application import start_application; start_application()"


def run(code, **settings):
    places = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in places}
    environment |= {name: str(value) for name, value in settings.items()}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@on_linux
@pytest.mark.parametrize("variable", ["WAYLAND_DISPLAY", "DISPLAY"])
def test_a_display_that_has_gone_is_one_clear_line(tmp_path, variable):
    with socket.socket(socket.AF_UNIX) as left_behind:
        left_behind.bind(str(tmp_path / "gone"))
    ended = run(START, XDG_RUNTIME_DIR=tmp_path, **{variable: "gone"})
    assert ended.returncode == 1
    assert ended.stderr.startswith("polyplens: there is no display for a window")
    assert ended.stderr.count("\n") == 1


@on_linux
def test_x11_stands_in_for_wayland_and_a_missing_library_is_named(tmp_path):
    with virtual_display() as shown:
        stale = {"WAYLAND_DISPLAY": "gone", "XDG_RUNTIME_DIR": tmp_path}
        assert run(START, DISPLAY=shown["DISPLAY"], **stale).returncode == 0
        (tmp_path / "libxcb-cursor.so.0").touch()
        ended = run(START, DISPLAY=shown["DISPLAY"], LD_LIBRARY_PATH=tmp_path)
    assert (ended.returncode, "install libxcb-cursor0" in ended.stderr) == (1, True)


@on_linux
def test_a_computer_with_no_sound_card_prints_nothing(tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.default { type hw card 31 }")
    code = (
        "import functools, unittest.mock, miniaudio as m;"
        "from polyplens_app.window.watch import sound_and_wake as s;"
        "m.PlaybackDevice = functools.partial(m.PlaybackDevice, backends=[m.Backend.ALSA]);"
        "s.keep = unittest.mock.MagicMock();"
        "room = s.SoundAndWakeLock(); room.close(); room._thread.join(); print(room.problems)"
    )
    ended = run(code, ALSA_CONFIG_PATH=tmp_path / "alsa.conf")
    assert (ended.stdout, ended.stderr) == ("['no sound device']\n", "")


@on_linux
def test_a_report_with_no_font_is_refused_and_not_left_blank(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    code = "from polyplens_app import typesetting; typesetting.load_fonts()"
    assert run(code).returncode == 0
    assert "needs a font" in run(code, FONTCONFIG_FILE=tmp_path / "fonts.conf").stderr


def test_a_report_on_windows_uses_the_platform_that_has_fonts(monkeypatch):
    application = Mock(instance=lambda: None)
    monkeypatch.setattr(typesetting, "sys", Mock(platform="win32"))
    monkeypatch.setattr(typesetting, "QGuiApplication", application)
    monkeypatch.setattr(typesetting, "QFontInfo", Mock())
    monkeypatch.setattr(typesetting, "_headless", [])
    typesetting.load_fonts()
    application.assert_called_once_with(["polyplens", "-platform", "windows"])


class Windows:
    """The `sys` module, as it is on Windows."""

    platform = "win32"

    def __getattr__(self, name):
        return getattr(sys, name)


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [
        (["live", "absent.mp4"], 1, "absent.mp4"),
        (["live", "--no-such-option"], 2, "--no-such-option"),
        (["info"], 1, "ZeroDivisionError"),
        (["--version"], 0, None),
    ],
)
def test_with_no_terminal_an_error_is_shown_in_a_box(monkeypatch, arguments, status, shown):
    windll = Mock()
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(console, "sys", Windows())
    monkeypatch.setattr(info, "run", lambda _: 1 / 0)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(arguments) == status
    texts = [call.args[1] for call in windll.user32.MessageBoxW.call_args_list]
    assert [shown in text for text in texts] == [True] * bool(shown)
