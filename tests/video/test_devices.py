import ctypes
import sys
import threading
from pathlib import Path

import av
import pytest

from polyplens import PolyplensError
from polyplens.base import clock
from polyplens.base.errors import InputError
from polyplens.video import capture, devices, drivers
from polyplens.video.capture import connect, generated
from polyplens.video.devices import CaptureDevice, Card, device_named, list_devices
from polyplens.video.drivers import open_options, parse_modes
from polyplens.video.modes import Mode, best_mode, ranked
from polyplens.video.opening import open_source
from polyplens_app.cli import main
from tests.support.fakes import wait_for, wait_until_sources_close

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
# The input options that ffmpeg-devices(1) lists for each, and three that any demuxer has.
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
        for options in open_options(driver, mode):
            assert set(options) <= DOCUMENTED[driver] | {"fflags", "rtbufsize", "max_ts_probe"}


def test_the_flag_that_stops_reads_from_blocking_is_set():
    with connect("testsrc", "lavfi", *open_options("v4l2", None)) as container:
        assert container.flags & av.container.Flags.non_block.value


@pytest.mark.skipif(sys.platform != "linux", reason="finds FFmpeg's library in a Linux wheel")
def test_directshow_is_asked_for_the_very_interval_that_it_listed():
    library = next(Path(av.__file__).parents[1].glob("av.libs/libavutil*"))
    parse_rate = ctypes.CDLL(library).av_parse_video_rate

    def interval_of(options):  # As dshow.c works it out.
        rate = (ctypes.c_int * 2)()
        assert parse_rate(rate, options["framerate"].encode()) == 0
        return rate[1] * 10_000_000 // rate[0]

    usual = [24, 24 / 1.001, 25, 30, 30 / 1.001, 50, 60, 60 / 1.001, 120]
    for interval in (int(1e7 / rate) + step for rate in usual for step in (0, 1)):
        log = f"vcodec=mjpeg  min s=64x48 fps=5 max s=64x48 fps={1e7 / interval:g}"
        (mode,) = parse_modes("dshow", log)
        assert interval in map(interval_of, open_options("dshow", Mode.parse(str(mode)))), mode


def card_with_modes(signal):
    """It refuses nv12, and is slow as yuyv422. `signal` says whether each opening finds one."""

    def source_in(mode):
        works = next(signal, True) and mode.format != "nv12"
        rate = 5 if mode.format == "yuyv422" else 60
        return generated(f"color=s=64x48:r={rate}" if works else "no-such-mode")

    return source_in


def test_the_mode_that_really_delivers_is_chosen():
    modes = [Mode(64, 48, 60, name) for name in ("nv12", "yuyv422", "mjpeg")]
    assert best_mode(modes, card_with_modes(iter([])), modes[2]).format == "mjpeg"


def test_no_mode_is_chosen_if_the_signal_goes_during_the_trials():
    modes = [Mode(64, 48, 60, name) for name in ("mjpeg", "yuyv422")]
    with pytest.raises(InputError):
        best_mode(modes, card_with_modes(iter([False, False])), modes[1])


class Computer:
    """Answers `av.open` as dshow.c and avfoundation.m do, with no audio input.

    Each device's picture is 64 pixels wide for every letter of its address.
    """

    def __init__(self, driver, real_open):
        self.driver, self._real_open = driver, real_open
        self.devices = {"card": "USB Video", "camera": "Built-in Camera"}
        self.listings = self.openings = 0
        self.allowed, self.answering = True, threading.Event()
        self.answering.set()

    def open(self, address, _, driver, options, timeout=None):
        if "list_devices" in options:
            self.listings += 1
            self._refuse(*self._listing())
        self.openings += 1
        if self.driver == "dshow":
            known = {f"video=@{each}": each for each in self.devices}
        else:
            known = {f"{number}:none": each for number, each in enumerate(self.devices)}
        if address not in known or not self.allowed:
            self._refuse()
        if "list_options" in options:
            self._refuse("  pixel_format=yuyv422", "  min s=64x720 fps=5 max s=64x720 fps=60", "\n")
        if self.driver == "avfoundation" and options.get("framerate", "ntsc") != "60":
            self._refuse("  64x720@[60.000000 60.000000]fps\n")
        self.answering.wait()
        graph = f"testsrc2=s={64 * len(known[address])}x720:r=60,realtime"
        return self._real_open(graph, "r", "lavfi")

    def _listing(self):
        if self.driver == "dshow":
            for address, name in self.devices.items():
                yield from (f'"{name}"', " (audio", ", video", ")", "\n")
                yield f'  Alternative name "@{address}"\n'
            yield from ('"Tuner"', " (none)", "\n", '  Alternative name "@tuner"\n')
            yield "Could not enumerate audio only devices (or none found).\n"
        else:
            yield "AVFoundation video devices:\n"
            for number, name in enumerate([*self.devices.values(), "Capture screen 0"]):
                yield f"[{number}] {name}\n"
            yield from ("AVFoundation audio devices:\n", "[0] Microphone\n")

    def _refuse(self, *lines):
        for line in lines:
            av.logging.log(av.logging.INFO, self.driver, line)
        raise av.OSError(5, "Input/output error")


@pytest.fixture(params=["dshow", "avfoundation"])
def computer(request, monkeypatch):
    computer = Computer(request.param, av.open)
    monkeypatch.setattr(av, "open", computer.open)
    monkeypatch.setattr(devices, "DRIVER", request.param)
    monkeypatch.setattr(devices, "_SEARCH_EVERY_S", 0)
    monkeypatch.setattr(capture, "_READ_TIMEOUT_S", 30)
    yield computer
    computer.answering.set()


def card_of(device):
    return Card(device, Mode(64, 720, 60), lambda mode: None)


def address_length_behind(card):
    return next(card.frames()).size[0] // 64


def test_cards_are_listed_on_a_computer_with_no_audio_input(computer):
    assert [each.name for each in list_devices()] == ["USB Video", "Built-in Camera"]


def test_an_unplugged_card_is_waited_for_and_no_other_device_is_opened(computer):
    card = card_of(list_devices()[0])
    assert address_length_behind(card) == len("card")
    del computer.devices["card"]
    with pytest.raises(PolyplensError, match="USB Video: it is not connected"):
        next(card.frames())
    computer.devices["other-port"] = "USB Video"
    assert address_length_behind(card) == len("other-port")


def test_a_card_is_not_taken_for_another_of_the_same_name(computer):
    computer.devices = {"one": "USB Video", "other": "USB Video"}
    first, second = map(card_of, list_devices())
    assert (address_length_behind(first), address_length_behind(second)) == (3, 5)
    del computer.devices["one"]
    with pytest.raises(PolyplensError, match="not connected"):
        next(first.frames())


@pytest.mark.parametrize("name", ["USB", "Capture screen 0", "2", "default"])
def test_a_name_that_is_not_listed_opens_nothing(computer, name):
    with pytest.raises(PolyplensError, match="not connected"):
        next(card_of(device_named(name)).frames())
    assert computer.openings == 0


def test_a_missing_card_is_not_searched_for_at_every_attempt(computer, monkeypatch):
    card, now = card_of(device_named("Absent")), [0.0]
    monkeypatch.setattr(devices, "_SEARCH_EVERY_S", 2.0)
    monkeypatch.setattr(clock, "now", lambda: now[0])
    computer.listings = 0
    for attempt in range(50):
        now[0] = attempt / 5
        with pytest.raises(PolyplensError, match="not connected"):
            next(card.frames())
    assert computer.listings == 5


def test_a_refusal_names_camera_access(computer):
    computer.allowed = False
    with pytest.raises(PolyplensError, match=r"(?i)camera access"):
        next(card_of(list_devices()[0]).frames())


def test_a_driver_that_never_answers_is_given_up_on_and_not_asked_again(computer, monkeypatch):
    card = card_of(list_devices()[0])
    computer.answering.clear()
    with monkeypatch.context() as impatient:
        impatient.setattr(capture, "_OPEN_TIMEOUT_S", 0.1)
        for _ in range(3):
            with pytest.raises(PolyplensError, match=r"(?i)sends nothing.*camera access"):
                next(card.frames())
            wait_for(lambda: computer.openings)
    assert computer.openings == 1
    computer.answering.set()
    wait_until_sources_close()
    assert address_length_behind(card) == len("card")


def test_a_mode_is_measured_and_remembered(computer):
    remembered = []
    next(Card(list_devices()[0], None, remembered.append).frames())
    assert [(mode.height, mode.rate) for mode in remembered] == [(720, 60)]


def test_a_card_that_lists_no_modes_still_opens(computer, monkeypatch):
    monkeypatch.setattr(CaptureDevice, "modes", lambda _: [])
    assert address_length_behind(Card(list_devices()[0], None, print)) == len("card")


@pytest.mark.parametrize("driver", ["dshow", "avfoundation"])
@pytest.mark.parametrize(("stated", "red"), [(2, 208), (1, 221)])  # Nothing, and BT.709.
def test_raw_hd_is_bt601_unless_the_driver_says_otherwise(
    monkeypatch, tmp_path, driver, stated, red
):
    (tmp_path / "raw").write_bytes(bytes([110, 105, 110, 190]) * 640 * 720)

    def raw_video(*_):
        options = {"video_size": "1280x720", "pixel_format": "yuyv422"}
        container = av.open(tmp_path / "raw", "r", "rawvideo", options)
        container.streams.video[0].cctx.colorspace = stated
        return container

    monkeypatch.setattr(drivers, "connect", raw_video)
    monkeypatch.setattr(CaptureDevice, "find", lambda device: device)
    frame = next(card_of(CaptureDevice("0", "Card", driver)).frames())
    assert frame.picture[9, 9, 0] == pytest.approx(red, abs=3)


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    monkeypatch.setattr(devices, "DRIVER", "v4l2")
    monkeypatch.setattr(devices, "_VIDEO4LINUX", tmp_path)

    def plug_in(node, name, socket, index=0):
        (tmp_path / node).mkdir(exist_ok=True)
        (tmp_path / node / "index").write_text(f"{index}\n")
        (tmp_path / node / "name").write_text(f"{name}\n")
        (tmp_path / node / "device").unlink(missing_ok=True)
        (tmp_path / node / "device").symlink_to(f"../{socket}")

    return plug_in


def test_devices_are_listed_by_name(plug_in, monkeypatch, capsys):
    for node, index in (("video10", 0), ("video2", 0), ("video3", 1)):
        plug_in(node, f"Card {node}", node, index)
    monkeypatch.setattr(CaptureDevice, "modes", lambda _: [Mode(1920, 1080, 60, "mjpeg")])
    assert main(["devices"]) == 0
    printed = capsys.readouterr().out.splitlines()
    assert [line.partition(":")[0] for line in printed[::2]] == ["Card video2", "Card video10"]
    assert printed[1] == "  --mode 1920x1080@60/mjpeg"


def test_a_video4linux_card_is_followed_when_its_number_goes_to_another(plug_in):
    for number, name in enumerate(["Card", "Twin", "Twin"]):
        plug_in(f"video{number}", name, f"usb{number}")
    card, twin, _ = list_devices()
    plug_in("video0", "Webcam", "usb7")
    plug_in("video1", "Twin", "usb2")
    plug_in("video2", "Card", "usb5")
    assert card.find().address == "/dev/video2"
    with pytest.raises(PolyplensError, match="not connected"):
        twin.find()


@pytest.mark.skipif(sys.platform != "linux", reason="Video4Linux")
def test_a_missing_device_is_named():
    with pytest.raises(PolyplensError, match="/dev/video987: No such file"):
        next(Card(open_source("987"), None, print).frames())
