"""What FFmpeg's three capture drivers need to be asked, and what their answers mean."""

import math
import os
import re
import struct
import sys
import threading
from contextlib import suppress

import av
import av.logging
from av.container import InputContainer
from av.video.reformatter import ColorRange

from polyplens.video.capture import connect
from polyplens.video.modes import COMPRESSED, WANTED_RATE, Mode

# AVFMT_FLAG_NONBLOCK, which has no name as an option. Without it, a read can block for ever.
# Nor should opening wait for a first timestamp, which FFmpeg does in a busy loop.
_NO_WAITING = {"fflags": "+4", "max_ts_probe": "0"}
_LISTING_OPTIONS = {
    "v4l2": {"list_formats": "all"},
    "dshow": {"list_options": "true"},
    "avfoundation": {"framerate": "9999"},  # It lists its modes only when it refuses one.
}
_DSHOW_TICKS_PER_S = 10_000_000
# FFmpeg's AVColorSpace, and videodev2.h's v4l2_ycbcr_encoding and v4l2_colorspace in its terms.
_BT709, _UNSTATED, _BT601, _SMPTE240M, _BT2020 = 1, 2, 6, 7, 9
_V4L2_ENCODINGS = {2: _BT709, 4: _BT709, 6: _BT2020, 7: _BT2020, 8: _SMPTE240M}
_V4L2_COLOUR_SPACES = {2: _SMPTE240M, 3: _BT709, 10: _BT2020, 12: _BT709}
_V4L2_JPEG, _V4L2_FULL_RANGE = 7, 1
_V4L2_FORMAT = struct.Struct("I0P12I152x")  # The buffer's type, then struct v4l2_pix_format.
_VIDIOC_G_FMT = 0xC000_5604 | _V4L2_FORMAT.size << 16
_log_level = threading.Lock()  # FFmpeg has one for the whole process.


def open_card(driver: str, address: str, mode: Mode | None) -> InputContainer:
    """Opens a device, with its raw video labelled with the colours that the driver states."""
    *choices, last = open_options(driver, mode)
    for options in choices:
        with suppress(av.OSError):
            container = connect(_ffmpeg_address(driver, address), driver, options)
            break
    else:
        container = connect(_ffmpeg_address(driver, address), driver, last)
    for stream in container.streams.video:
        _label_colours(stream.cctx, driver, address)
    return container


def open_options(driver: str, mode: Mode | None) -> list[dict[str, str]]:
    """The ways of asking for a mode, likeliest first."""
    # DirectShow's default buffer of 3 MB holds less than one raw HD frame.
    options = _NO_WAITING | ({"rtbufsize": "32M"} if driver == "dshow" else {})
    if mode is None:
        # Left alone, AVFoundation asks for 29.97 a second, which few devices have.
        rates = ["30", "60", "25", "50"] if driver == "avfoundation" else []
        return [options | {"framerate": rate} for rate in rates] or [options]
    options |= {"video_size": f"{mode.width}x{mode.height}"}
    if mode.format and driver == "v4l2":
        options["input_format"] = mode.format
    elif mode.format and mode.format not in COMPRESSED:
        # DirectShow has no option for a codec. It takes the first format with the size and rate.
        options["pixel_format"] = mode.format
    rates = _dshow_rates(mode.rate) if driver == "dshow" else [f"{mode.rate:g}"]
    return [options | {"framerate": rate} for rate in rates]


def _dshow_rates(rate: float) -> list[str]:
    """Rates that FFmpeg turns into the frame intervals on either side of a listed rate.

    DirectShow wants the exact interval, which six listed digits do not always give. FFmpeg rounds
    a rate and then truncates the interval, so each one aims at the middle of its tick.
    """
    exact = _DSHOW_TICKS_PER_S / rate
    intervals = sorted({math.floor(exact), math.ceil(exact)}, key=lambda each: abs(each - exact))
    return [f"{_DSHOW_TICKS_PER_S}/{interval + 0.5}" for interval in intervals]


def _label_colours(codec: av.VideoCodecContext | None, driver: str, address: str) -> None:
    """Left unlabelled, HD would be taken for BT.709, as in a file. USB's default is BT.601."""
    if codec is None or codec.name != "rawvideo" or codec.colorspace != _UNSTATED:
        return
    if driver != "v4l2":
        codec.colorspace = _BT709 if codec.codec_tag == "HDYC" else _BT601
    elif stated := _video4linux_colours(address):
        codec.colorspace, codec.color_range = stated


def _video4linux_colours(path: str) -> tuple[int, ColorRange] | None:
    """The matrix and range of the format that is now set, which FFmpeg does not pass on."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError), open(os.open(path, os.O_RDWR | os.O_NONBLOCK), "rb", 0) as device:
            answer = fcntl.ioctl(device, _VIDIOC_G_FMT, _V4L2_FORMAT.pack(1, *[0] * 12))
            *_, space, _, _, encoding, quantization, _ = _V4L2_FORMAT.unpack(answer)
            matrix = _V4L2_ENCODINGS.get(encoding) if encoding else _V4L2_COLOUR_SPACES.get(space)
            is_full = quantization == _V4L2_FULL_RANGE if quantization else space == _V4L2_JPEG
            return matrix or _BT601, ColorRange.JPEG if is_full else ColorRange.MPEG
    return None


def listed_devices(driver: str) -> list[tuple[str, str]]:
    """The address and name of each video device of DirectShow or AVFoundation."""
    # Not from av.device: DirectShow's whole list fails on a computer with no audio input.
    log = _log_of_opening("", driver, {"list_devices": "true"})
    if driver == "dshow":
        pattern = r'^"(.+)" \([a-z, ]*video[a-z, ]*\)\n  Alternative name "(.+)"$'
        return [(address, name) for name, address in re.findall(pattern, log, re.MULTILINE)]
    pattern = r"^\[(\d+)\] (?!Capture screen)(.+)$"
    return re.findall(pattern, log.partition("audio devices")[0], re.MULTILINE)


def listed_modes(driver: str, address: str) -> set[Mode]:
    log = _log_of_opening(_ffmpeg_address(driver, address), driver, _LISTING_OPTIONS[driver])
    return parse_modes(driver, log)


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
        modes |= {Mode(int(w), int(h), WANTED_RATE, name) for w, h in sizes}
    return {mode for mode in modes if mode.format != "Unsupported"}


def _ffmpeg_address(driver: str, address: str) -> str:
    return {"dshow": "video={}", "avfoundation": "{}:none"}.get(driver, "{}").format(address)


def _log_of_opening(address: str, driver: str, options: dict[str, str]) -> str:
    """What a driver says as it opens. FFmpeg's devices describe themselves only in its log."""
    with _log_level:
        level, skipping = av.logging.get_level(), av.logging.get_skip_repeated()
        av.logging.set_level(av.logging.INFO)
        av.logging.set_skip_repeated(False)
        try:
            with av.logging.Capture() as lines, suppress(av.FFmpegError):
                av.open(address, "r", driver, options).close()
        finally:
            av.logging.set_level(level)
            av.logging.set_skip_repeated(skipping)
    return "".join(text for _, _, text in lines)
