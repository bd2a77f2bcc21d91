"""Live sources: one way of reading, for capture cards, pipes and streams that the user names."""

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import IO
from urllib.parse import urlsplit

import av
from av.container import InputContainer

from polyplens.base.errors import InputError
from polyplens.video.decoding import FrameClock, FrameConverter
from polyplens.video.frame import Frame

STREAM_SCHEMES = ("rtsp", "rtmp", "srt", "udp", "tcp", "http", "https")
_OPEN_TIMEOUT_S = 5.0
_READ_TIMEOUT_S = 1.2
# FFmpeg would otherwise study the first five seconds before it shows any of them.
_QUICK_START = {"analyzeduration": "200000", "fpsprobesize": "0"}
_STREAM_OPTIONS = {
    "rtsp": {"rtsp_flags": "prefer_tcp"},
    "udp": {"overrun_nonfatal": "1", "buffer_size": "4000000"},
}


@dataclass(frozen=True)
class LiveSource:
    """`paced` holds a source that could run ahead to the speed of its own timestamps."""

    label: str
    connect: Callable[[], AbstractContextManager[InputContainer]]
    paced: bool = False
    is_live = True
    duration_s = None

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """Times start at 0 with each connection. It always ends in InputError."""
        try:
            with self.connect() as container:
                if not container.streams.video:
                    raise InputError(f"{self.label}: it sends no video")
                yield from self._read(container)
        except av.ExitError:
            raise InputError(f"{self.label}: it sends nothing") from None
        except av.FFmpegError as error:  # Its whole message holds the address and its password.
            raise InputError(f"{self.label}: {error.strerror}") from None
        raise InputError(f"{self.label}: the signal ended")

    def _read(self, container: InputContainer) -> Iterator[Frame]:
        stream = container.streams.video[0]
        stream.thread_type = "SLICE"  # Frame threads would each hold a frame back.
        convert, clock = FrameConverter(stream), FrameClock(stream)
        started_at = heard_at = time.monotonic()
        while time.monotonic() - heard_at < _READ_TIMEOUT_S:
            try:
                for packet in container.demux(stream):
                    heard_at = time.monotonic()
                    # Video4Linux gives a torn frame as an empty packet, which would end decoding.
                    for decoded in packet.decode() if packet.size or packet.pts is None else ():
                        time_s = clock(decoded)
                        if self.paced:
                            time.sleep(max(started_at + time_s - time.monotonic(), 0))
                            heard_at = time.monotonic()
                        yield replace(convert(decoded, time_s), received_at=heard_at)
                return
            except (av.BlockingIOError, av.InvalidDataError):
                time.sleep(0.001)  # Nothing ready yet, or one torn frame.
            finally:
                packet = decoded = None  # type: ignore[assignment]  # A card's buffers must go before it closes.


def connect(
    address: str | IO[bytes], driver: str | None, options: Mapping[str, str]
) -> InputContainer:
    timeouts_s = (_OPEN_TIMEOUT_S, _READ_TIMEOUT_S)
    return av.open(
        address,
        "r",
        driver,
        _QUICK_START | dict(options),
        timeout=timeouts_s,
    )


def network_stream(address: str) -> LiveSource:
    parts = urlsplit(address)
    label = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    if parts.scheme != "srt":
        return LiveSource(
            label, partial(connect, address, None, _STREAM_OPTIONS.get(parts.scheme, {}))
        )
    if not shutil.which("ffmpeg"):
        raise InputError(f"{label}: SRT needs the ffmpeg program, which is not installed")
    return LiveSource(label, partial(_through_ffmpeg, address, label))


@contextmanager
def _through_ffmpeg(address: str, label: str) -> Iterator[InputContainer]:
    """PyAV's wheels are built without SRT, so the system's FFmpeg passes the bytes on."""
    command = ["ffmpeg", "-nostdin", "-v", "quiet", "-f", "data", "-analyzeduration", "1"]
    command += ["-timeout", str(int(1e6 * _READ_TIMEOUT_S)), "-listen_timeout", "5000000"]
    command += ["-i", address, "-map", "0", "-c", "copy", "-flush_packets", "1", "-f", "data", "-"]
    with subprocess.Popen(command, bufsize=0, stdout=subprocess.PIPE) as relay:
        assert relay.stdout is not None
        try:
            try:
                container = av.open(relay.stdout, "r", "mpegts", _QUICK_START)
            except av.FFmpegError:
                raise InputError(f"{label}: no answer, or this ffmpeg has no SRT") from None
            with container:
                yield container
        finally:
            relay.kill()


def pipe(name: str) -> LiveSource:
    """A named pipe, or "-" for standard input."""
    address = "pipe:0" if name == "-" else f"file:{name}"
    # No timeout: a pipe cannot be opened again where it was, and it goes on by itself.
    options = _QUICK_START | {"protocol_whitelist": "file,pipe"}
    return LiveSource("Pipe", lambda: av.open(address, "r", None, options))


def generated(graph: str) -> LiveSource:
    """FFmpeg's `lavfi` device, which stands in for a capture card."""
    return LiveSource("Generated signal", partial(connect, graph, "lavfi", {}), paced=True)
