"""Capture devices and their modes, through Video4Linux, DirectShow or AVFoundation."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import av
import av.logging
from av.container import InputContainer

from polyplens.base.errors import InputError
from polyplens.video.capture import LiveSource, connect
from polyplens.video.frame import Frame

DRIVER = {"win32": "dshow", "darwin": "avfoundation"}.get(sys.platform, "v4l2")
_FULL_HD = 1920 * 1080
_SMOOTH_RATE = 23
_FULL_RATE = 47
_WANTED_RATE = 60
_MOST_TRIALS = 6
_TRIAL_S = 0.6
_COMPRESSED = ("mjpeg", "h264", "hevc", "dvvideo", "mpeg4")
# AVFMT_FLAG_NONBLOCK, which has no name as an option. Without it, a read can block for ever.
_NON_BLOCKING = {"fflags": "+4"}
_LISTING_OPTIONS = {
    "v4l2": {"list_formats": "all"},
    "dshow": {"list_options": "true"},
    "avfoundation": {"framerate": "9999"},  # It lists its modes only when it refuses one.
}


@dataclass(frozen=True)
class Mode:
    """Written as 1920x1080@60/mjpeg. An empty format leaves the choice to the driver."""

    width: int
    height: int
    rate: float
    format: str = ""

    def __str__(self) -> str:
        return f"{self.width}x{self.height}@{self.rate:g}/{self.format}".rstrip("/")

    @classmethod
    def parse(cls, text: str) -> "Mode":
        parts = re.fullmatch(r"(\d+)x(\d+)@(\d+(?:\.\d+)?)(?:/(\w+))?", text.strip().lower())
        if not parts:
            raise InputError(f"'{text}' is not a mode; write it like 1920x1080@60/mjpeg")
        return cls(int(parts[1]), int(parts[2]), float(parts[3]), parts[4] or "")


@dataclass(frozen=True)
class CaptureDevice:
    """`address` is a Video4Linux path, a DirectShow name, or an AVFoundation number."""

    address: str
    name: str
    driver: str = DRIVER

    def source(self, mode: Mode | None) -> LiveSource:
        def open_device() -> InputContainer:
            # A replugged card can come back under another number.
            twins = [each for each in list_devices() if each.name == self.name]
            device = twins[0] if len(twins) == 1 else self
            return connect(device._ffmpeg_address(), self.driver, open_options(self.driver, mode))

        return LiveSource(self.name, open_device)

    def modes(self) -> list[Mode]:
        """Most promising first. Video4Linux does not state rates, so its modes ask for 60."""
        return ranked(
            parse_modes(self.driver, _log_of_opening(self._ffmpeg_address(), self.driver))
        )

    def _ffmpeg_address(self) -> str:
        forms = {"dshow": "video={}", "avfoundation": "{}:none"}
        return forms.get(self.driver, "{}").format(self.address)


class Card:
    """A device as a source. With no mode, the best is measured as soon as there is a signal."""

    is_live, duration_s = True, None

    def __init__(
        self, device: CaptureDevice, mode: Mode | None, on_mode: Callable[[Mode], None]
    ) -> None:
        self.label, self._device, self._mode, self._on_mode = device.name, device, mode, on_mode
        self._confirmed = False

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        self._mode = self._mode or best_mode(self._device.modes(), self._device.source)
        for frame in self._device.source(self._mode).frames():
            if self._mode and not self._confirmed:  # Only a mode that works is worth remembering.
                self._confirmed = True
                self._on_mode(self._mode)
            yield frame


def open_options(driver: str, mode: Mode | None) -> dict[str, str]:
    # DirectShow's default buffer of 3 MB holds less than one raw HD frame.
    options = _NON_BLOCKING | ({"rtbufsize": "32M"} if driver == "dshow" else {})
    if mode is None:
        return options
    options |= {"video_size": f"{mode.width}x{mode.height}", "framerate": f"{mode.rate:g}"}
    if mode.format and driver == "v4l2":
        options["input_format"] = mode.format
    elif mode.format and mode.format not in _COMPRESSED:
        # DirectShow has no option for a codec. It takes the first format with the size and rate.
        options["pixel_format"] = mode.format
    return options


def list_devices() -> list[CaptureDevice]:
    if DRIVER == "v4l2":
        return _video4linux_devices(Path("/sys/class/video4linux"))
    if DRIVER == "avfoundation":
        log = _log_of_opening("", DRIVER, {"list_devices": "true"}).partition("audio devices")[0]
        found = re.findall(r"^\[(\d+)\] (?!Capture screen)(.+)$", log, re.MULTILINE)
        return [CaptureDevice(number, name) for number, name in found]
    try:
        listed = av.device.enumerate_input_devices(DRIVER)
    except av.FFmpegError:  # It reports an error when there are none.
        return []
    return [
        CaptureDevice(each.name, each.description) for each in listed if "video" in each.media_types
    ]


def _video4linux_devices(registry: Path) -> list[CaptureDevice]:
    devices = []
    for node in sorted(registry.glob("video*"), key=lambda path: (len(path.name), path.name)):
        with suppress(OSError):  # It may be unplugged just now.
            if (node / "index").read_text().strip() == "0":  # The others carry only metadata.
                devices.append(
                    CaptureDevice(f"/dev/{node.name}", (node / "name").read_text().strip())
                )
    return devices


def device_named(name: str) -> CaptureDevice:
    known = (each for each in list_devices() if name in (each.address, each.name))
    return next(known, CaptureDevice(name, name))


def _log_of_opening(address: str, driver: str, options: dict[str, str] | None = None) -> str:
    """FFmpeg's devices describe themselves only in its log."""
    level, skipping = av.logging.get_level(), av.logging.get_skip_repeated()
    av.logging.set_level(av.logging.INFO)
    av.logging.set_skip_repeated(False)
    try:
        with av.logging.Capture() as lines, suppress(av.FFmpegError):
            av.open(address, "r", driver, options or _LISTING_OPTIONS[driver]).close()
    finally:
        av.logging.set_level(level)
        av.logging.set_skip_repeated(skipping)
    return "".join(text for _, _, text in lines)


def parse_modes(driver: str, log: str) -> set[Mode]:
    if driver == "dshow":
        pattern = r"(?:vcodec|pixel_format)=(\w+)\s+min .*? max s=(\d+)x(\d+) fps=([\d.]+)"
        found = re.findall(pattern, log)
        return {Mode(int(w), int(h), float(rate), name) for name, w, h, rate in found}
    if driver == "avfoundation":
        found = re.findall(r"(\d+)x(\d+)@\[[\d.]+ ([\d.]+)\]fps", log)
        return {Mode(int(w), int(h), round(float(rate), 3)) for w, h, rate in found}
    modes = set()
    for name, rest in re.findall(r"(?:Raw|Compressed)\s*:\s*(\w+) :(.*)", log):
        # A card that gives a range of sizes follows its signal, and needs no mode.
        sizes = re.findall(r" (\d+)x(\d+)", rest.rpartition(" :")[2])
        modes |= {Mode(int(w), int(h), _WANTED_RATE, name) for w, h in sizes}
    return {mode for mode in modes if mode.format != "Unsupported"}


def ranked(modes: Iterable[Mode]) -> list[Mode]:
    """Smooth first, then large up to full HD, then fast up to 60, then uncompressed."""

    def merit(mode: Mode) -> tuple[object, ...]:
        area = mode.width * mode.height
        size = (min(area, _FULL_HD), mode.rate >= _FULL_RATE, -area)
        speed = -round(abs(mode.rate - _WANTED_RATE) / 8)
        return mode.rate >= _SMOOTH_RATE, size, speed, mode.format not in _COMPRESSED, str(mode)

    return sorted(modes, key=merit, reverse=True)


def best_mode(modes: list[Mode], source_in: Callable[[Mode], LiveSource]) -> Mode | None:
    """Tries the promising modes, since what a card states is not what it delivers."""
    delivered: dict[Mode, Mode] = {}
    for mode in modes[:_MOST_TRIALS]:
        with suppress(InputError):
            delivered.setdefault(_delivered(mode, source_in(mode)), mode)
        # Stop once no stated mode could beat the best one seen.
        rest = modes[modes.index(mode) + 1 :]
        if delivered and ranked([*delivered, *rest])[0] in delivered:
            break
    return delivered[ranked(delivered)[0]] if delivered else None


def _delivered(mode: Mode, source: LiveSource) -> Mode:
    arrivals: list[float] = []
    for frame in source.frames():
        arrivals.append(time.monotonic())
        if len(arrivals) > 3 and arrivals[-1] - arrivals[0] > _TRIAL_S:
            size = frame.size
            break
    steady = arrivals[len(arrivals) // 2 :]  # The first frames come in a burst.
    rate = (len(steady) - 1) / (steady[-1] - steady[0])
    return replace(
        mode, width=size[0], height=size[1], rate=mode.rate if rate > 0.9 * mode.rate else rate
    )
