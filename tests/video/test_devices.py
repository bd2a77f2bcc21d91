import sys

import av
import pytest

from polyplens import PolyplensError
from polyplens.video import devices
from polyplens.video.capture import connect, generated
from polyplens.video.devices import (
    CaptureDevice,
    Card,
    Mode,
    best_mode,
    open_options,
    parse_modes,
    ranked,
)
from polyplens.video.opening import open_source
from polyplens_app.cli import main

# In the formats of libavdevice's v4l2.c, dshow.c and avfoundation.m.
LOGS = {
    "v4l2": (
        "Compressed:       mjpeg :          Motion-JPEG : 3840x2160 1920x1080 640x480\n"
        "Raw       :     yuyv422 :           YUYV 4:2:2 : 1920x1080 640x480\n"
        "Raw       : Unsupported :     Y/UV 4:2:0 (M420) : 1920x1080\n"
        "Raw       :        nv12 :         Y/UV 4:2:0 : {32-4096, 2}x{32-2160, 2}\n",
        ["1920x1080@60/yuyv422", "1920x1080@60/mjpeg", "3840x2160@60/mjpeg"],
    ),
    "dshow": (
        "  pixel_format=yuyv422  min s=1920x1080 fps=5 max s=1920x1080 fps=5 (topleft)\n"
        "  vcodec=mjpeg  min s=1920x1080 fps=10 max s=1920x1080 fps=60.0002\n"
        "  pixel_format=yuyv422  min s=720x480 fps=30 max s=720x480 fps=30\n",
        ["1920x1080@60.0002/mjpeg", "720x480@30/yuyv422", "1920x1080@5/yuyv422"],
    ),
    "avfoundation": (
        "Supported modes:\n  1280x720@[60.000240 60.000240]fps\n"
        "  1920x1080@[15.000000 30.000000]fps\n  1920x1080@[59.940180 59.940180]fps\n",
        ["1920x1080@59.94", "1920x1080@30", "1280x720@60"],
    ),
}
# The input options that ffmpeg-devices(1) lists for each, and two that any demuxer has.
DOCUMENTED = {
    "v4l2": {"video_size", "framerate", "input_format", "pixel_format"},
    "dshow": {"video_size", "framerate", "pixel_format"},
    "avfoundation": {"video_size", "framerate", "pixel_format"},
}


@pytest.mark.parametrize("driver", LOGS)
def test_modes_are_read_ranked_and_opened_with_documented_options(driver):
    log, best = LOGS[driver]
    modes = ranked(parse_modes(driver, log))
    assert list(map(str, modes[:3])) == best
    for mode in modes:
        assert Mode.parse(str(mode)) == mode
        assert set(open_options(driver, mode)) <= DOCUMENTED[driver] | {"fflags", "rtbufsize"}


def test_the_flag_that_stops_reads_from_blocking_is_set():
    with connect("testsrc", "lavfi", open_options("v4l2", None)) as container:
        assert container.flags & av.container.Flags.non_block.value


def test_the_mode_that_really_delivers_is_chosen():
    def card(mode):
        rate = 5 if mode.format == "yuyv422" else 60
        return generated("no-such-mode" if mode.format == "nv12" else f"color=s=64x48:r={rate}")

    modes = [Mode(64, 48, 60, name) for name in ("nv12", "yuyv422", "mjpeg")]
    assert best_mode(modes, card).format == "mjpeg"
    assert best_mode(modes[:1], card) is None


def test_a_mode_is_remembered_once_it_works(monkeypatch):
    monkeypatch.setattr(CaptureDevice, "modes", lambda _: [Mode(64, 48, 30)])
    monkeypatch.setattr(CaptureDevice, "source", lambda *_: generated("color=s=64x48:r=30"))
    remembered = []
    next(Card(CaptureDevice("0", "Card"), None, remembered.append).frames())
    assert remembered == [Mode(64, 48, 30)]


def test_devices_are_listed_by_name(tmp_path, monkeypatch, capsys):
    for node, index in (("video10", "0"), ("video2", "0"), ("video3", "1")):
        (tmp_path / node).mkdir()
        (tmp_path / node / "index").write_text(f"{index}\n")
        (tmp_path / node / "name").write_text(f"Card {node}\n")
    monkeypatch.setattr(devices, "list_devices", lambda: devices._video4linux_devices(tmp_path))
    monkeypatch.setattr(CaptureDevice, "modes", lambda _: [Mode(1920, 1080, 60, "mjpeg")])
    assert main(["devices"]) == 0
    printed = capsys.readouterr().out.splitlines()
    assert [line.partition(":")[0] for line in printed[::2]] == ["Card video2", "Card video10"]
    assert printed[1] == "  --mode 1920x1080@60/mjpeg"


@pytest.mark.skipif(sys.platform != "linux", reason="Video4Linux")
def test_a_missing_device_is_named():
    with pytest.raises(PolyplensError, match="/dev/video987: No such file"):
        next(Card(open_source("987"), None, print).frames())
