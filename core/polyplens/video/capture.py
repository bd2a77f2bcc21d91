"""Live sources: one way of reading, for capture cards, pipes and streams that the user names."""

import shutil
import subprocess
import traceback
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import IO, Literal
from urllib.parse import urlsplit

import av
from av.container import InputContainer

from polyplens.base import clock
from polyplens.base.errors import InputError
from polyplens.video.backlog import Backlog
from polyplens.video.decoding import FrameClock, FrameConverter
from polyplens.video.frame import Frame
from polyplens.video.receiver import Connect, Receiver
from polyplens.video.source_clock import SourceClock

STREAM_SCHEMES = ("rtsp", "rtmp", "srt", "udp", "tcp", "http", "https")
_OPEN_TIMEOUT_S = 5.0
_READ_TIMEOUT_S = 1.2
_JITTER_S = 0.05  # Packets from a network or a pipe bunch up, and no frame should be lost to that.
_LONGEST_SKIP_S = 0.1
_HOPELESSLY_LATE_S = 2.0
# FFmpeg would otherwise study the first five seconds before it shows any of them.
_QUICK_START = {"analyzeduration": "200000", "fpsprobesize": "0"}
_STREAM_OPTIONS = {
    "rtsp": {"rtsp_flags": "prefer_tcp"},
    "udp": {"overrun_nonfatal": "1", "buffer_size": "4000000"},
}


@dataclass(frozen=True)
class LiveSource:
    """A source whose newest picture matters most: frames that have grown old are skipped.

    `stamps_may_be_ours` says that its timestamps can be readings of our own clock. `advice` is
    added to the message when it cannot be opened.
    """

    label: str
    connect: Connect
    kind: Literal["card", "stream", "pipe", "generated"]
    stamps_may_be_ours: bool = False
    advice: str = ""
    is_live = True
    duration_s = None

    def frames(self, start_s: float = 0.0) -> Generator[Frame, None, None]:
        """Connects and gives frames, timed from 0. It always ends in InputError."""
        patience_s = _JITTER_S if self.kind in ("stream", "pipe") else 0.0
        backlog = Backlog(SourceClock(self.stamps_may_be_ours), patience_s, self.kind == "card")
        receiver = Receiver(self.connect, backlog, paced=self.kind == "generated")
        receiver.start()
        try:
            # FFmpeg allows its timeout twice, and AVFoundation ignores it.
            if not receiver.opened.wait(None if self.kind == "pipe" else 2.2 * _OPEN_TIMEOUT_S):
                raise TimeoutError
            if receiver.stream:
                yield from self._decode(receiver.stream, backlog, receiver.paced)
            if receiver.error:
                raise receiver.error
            cause = "the signal ended" if receiver.stream else "it sends no video"
        except av.ExitError:
            cause = "it sends nothing"
        except av.FFmpegError as error:  # Its whole message holds the address and its password.
            cause = str(error.strerror)
        except TimeoutError:
            cause = "it sends nothing"
        finally:
            receiver.close()
        advice = f". {self.advice}" if self.advice and not receiver.stream else ""
        raise InputError(f"{self.label}: {cause}{advice}")

    def _decode(self, stream: av.VideoStream, backlog: Backlog, paced: bool) -> Iterator[Frame]:
        if stream.cctx is None:
            raise InputError(f"{self.label}: its video is in a format that cannot be decoded")
        stream.cctx.thread_type = "SLICE"  # Frame threads would each hold a frame back.
        convert, time_of = FrameConverter(stream), FrameClock(stream)
        # A pipe cannot be opened again where it was, and it goes on by itself.
        waits_for_ever = paced or self.kind == "pipe"
        timeout_s, skipped, shown_at = _OPEN_TIMEOUT_S, 0, clock.now()
        try:
            while arrival := backlog.take(None if waits_for_ever else timeout_s):
                timeout_s, skipped = _READ_TIMEOUT_S, skipped + arrival.skipped
                queued_s = arrival.received_at - arrival.made_at
                # Only a new connection makes the sender give up what it has queued.
                is_hopeless = queued_s > _HOPELESSLY_LATE_S and not arrival.is_stale
                if is_hopeless and self.kind == "stream" and not paced:
                    raise InputError(f"{self.label}: the network is too slow for this stream")
                for decoded in _decoded(arrival.packet):
                    time_s = time_of(decoded)
                    if arrival.is_stale and clock.now() - shown_at < _LONGEST_SKIP_S:
                        skipped += 1
                        continue
                    yield replace(
                        convert(decoded, time_s),
                        received_at=arrival.received_at,
                        queued_s=queued_s,
                        skipped=skipped,
                    )
                    skipped, shown_at = 0, clock.now()
        except BaseException as error:
            # A card's buffers must go before it closes, and a traceback would keep them.
            arrival = decoded = None
            traceback.clear_frames(error.__traceback__)
            raise


def _decoded(packet: av.Packet[av.VideoStream]) -> list[av.VideoFrame]:
    try:
        return packet.decode()
    except av.InvalidDataError:  # One torn frame.
        return []


def connect(
    address: str | IO[bytes], driver: str | None, options: Mapping[str, str]
) -> InputContainer:
    timeouts_s = (_OPEN_TIMEOUT_S, _READ_TIMEOUT_S)
    return av.open(address, "r", driver, _QUICK_START | dict(options), timeout=timeouts_s)


def network_stream(address: str) -> LiveSource:
    parts = urlsplit(address)
    label = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    if parts.scheme != "srt":
        options = _STREAM_OPTIONS.get(parts.scheme, {})
        return LiveSource(label, partial(connect, address, None, options), "stream")
    if not shutil.which("ffmpeg"):
        raise InputError(f"{label}: SRT needs the ffmpeg program, which is not installed")
    return LiveSource(label, partial(_through_ffmpeg, address, label), "stream")


@contextmanager
def _through_ffmpeg(address: str, label: str) -> Iterator[InputContainer]:
    """Opens an SRT stream through the system's FFmpeg, since PyAV's wheels have no SRT."""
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
    options = _QUICK_START | {"protocol_whitelist": "file,pipe"}
    return LiveSource("Pipe", lambda: av.open(address, "r", None, options), "pipe")


def generated(graph: str) -> LiveSource:
    """FFmpeg's `lavfi` device, which stands in for a capture card."""
    return LiveSource("Generated signal", partial(connect, graph, "lavfi", {}), "generated")
