"""Live sources: capture cards, and network streams that the user names."""

import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import av
from av.container import InputContainer

from polyplens.errors import InputError
from polyplens.video.decoding import FrameConverter
from polyplens.video.frame import Frame, Source
from polyplens.video.recording import Recording

_TIMEOUTS_S = (5.0, 3.0)  # To open, and to read.
_STREAM_SCHEMES = ("rtsp", "rtmp", "srt", "udp", "tcp", "http", "https")


class LiveSource:
    """`modes` are sets of FFmpeg options, tried in order until one opens."""

    is_live = True
    duration_s = None

    def __init__(
        self, label: str, address: str, driver: str | None, modes: list[dict[str, str]]
    ) -> None:
        self.label, self.address, self._driver, self._modes = label, address, driver, modes

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        with self._open() as container:
            if not container.streams.video:
                raise InputError(f"{self.label}: it sends no video")
            stream = container.streams.video[0]
            stream.thread_type = "SLICE"  # Frame threads would each hold a frame back.
            convert, heard_at = FrameConverter(stream), time.monotonic()
            while time.monotonic() - heard_at < _TIMEOUTS_S[1]:
                try:
                    for decoded in container.decode(stream):
                        heard_at = time.monotonic()
                        yield convert(decoded, heard_at)
                    break
                except (av.BlockingIOError, av.InvalidDataError):
                    time.sleep(0.002)  # Nothing ready yet, or one torn frame.
                except av.FFmpegError as error:
                    raise InputError(f"{self.label}: {error.strerror}") from None
        raise InputError(f"{self.label}: the signal ended")

    def _open(self) -> InputContainer:
        cause = None
        for options in self._modes:
            try:
                return av.open(self.address, "r", self._driver, options, timeout=_TIMEOUTS_S)
            except av.FFmpegError as error:
                cause = error.strerror  # The whole message would hold the address and its password.
        raise InputError(f"{self.label}: {cause}")


def capture_device(name: str, label: str | None = None) -> LiveSource:
    """A Video4Linux path, a DirectShow name, or an AVFoundation number."""
    # USB cards default to uncompressed video, which is 5 frames a second at 1080p.
    full_hd = {"video_size": "1920x1080"}
    if sys.platform == "win32":
        buffer = {"rtbufsize": "64M"}
        modes = [buffer | full_hd | {"vcodec": "mjpeg"}, buffer]
        return LiveSource(label or name, f"video={name}", "dshow", modes)
    if sys.platform == "darwin":
        modes = [full_hd | {"framerate": "30"}, {"framerate": "30"}, {}]
        return LiveSource(label or name, f"{name}:none", "avfoundation", modes)
    return LiveSource(label or name, name, "v4l2", [full_hd | {"input_format": "mjpeg"}, {}])


def list_devices() -> list[LiveSource]:
    if sys.platform == "linux":
        nodes = sorted(Path("/sys/class/video4linux").glob("video*"))
        return [
            capture_device(
                f"/dev/{node.name}", f"{(node / 'name').read_text().strip()} ({node.name})"
            )
            for node in nodes
            if (node / "index").read_text().strip() == "0"  # The others carry only metadata.
        ]
    driver = "dshow" if sys.platform == "win32" else "avfoundation"
    found = av.device.enumerate_input_devices(driver)
    return [
        capture_device(each.name, each.description) for each in found if "video" in each.media_types
    ]


def open_source(name: str) -> Source:
    """A file, a stream's address, a device's number, or `device:NAME`."""
    if Path(name).is_file():
        return Recording(Path(name))
    if name.partition("://")[0] in _STREAM_SCHEMES:
        parts = urlsplit(name)
        label = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        return LiveSource(label, name, None, [{"analyzeduration": "500000"}])
    if re.fullmatch(r"/dev/(video\d+|v4l/.+)", name) or name.startswith("device:"):
        return capture_device(name.removeprefix("device:"))
    if name.isdecimal():
        if sys.platform == "linux":
            return capture_device(f"/dev/video{name}")
        devices = list_devices()
        if int(name) >= len(devices):
            raise InputError(f"there is no capture device {name}; {len(devices)} are connected")
        return devices[int(name)]
    return Recording(Path(name))
