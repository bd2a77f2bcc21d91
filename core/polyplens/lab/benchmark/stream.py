"""Serves a clip on the loopback interface at its own rate, as a network encoder would."""

import socket
import threading
import time
from contextlib import suppress
from fractions import Fraction
from itertools import cycle
from pathlib import Path
from typing import Literal, Self

import av

from polyplens.base import clock


class LoopbackStream:
    """Set `state` at any time. The clip must have no B-frames."""

    def __init__(self, clip: Path) -> None:
        self.state: Literal["sending", "silent", "closed"] = "sending"
        self._clip, self._stopping = clip, False
        self._server = socket.create_server(("127.0.0.1", 0))
        self._server.settimeout(0.05)
        self.address = f"tcp://127.0.0.1:{self._server.getsockname()[1]}"
        self._thread = threading.Thread(target=self._serve, name="polyplens-loopback")

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping = True
        self._thread.join()
        self._server.close()

    def _serve(self) -> None:
        with av.open(f"file:{self._clip}") as source:
            stream = source.streams.video[0]
            packets = [(bytes(p), p.is_keyframe) for p in source.demux(stream) if p.size]
            while not self._stopping:
                with suppress(OSError, av.FFmpegError), self._server.accept()[0] as connection:
                    connection.settimeout(1)
                    self._send(connection, stream, packets)

    def _send(
        self, connection: socket.socket, like: av.VideoStream, packets: list[tuple[bytes, bool]]
    ) -> None:
        step = 1 / Fraction(str(like.average_rate or 25))
        while self.state == "silent" and not self._stopping:
            time.sleep(0.01)
        with (
            connection.makefile("wb", 0) as file,
            av.open(file, "w", "mpegts", {"flush_packets": "1"}) as output,
        ):
            stream, started = output.add_stream_from_template(like), clock.now()
            for index, (content, is_keyframe) in enumerate(cycle(packets)):
                time.sleep(max(started + float(index * step) - clock.now(), 0))
                if self._stopping or self.state == "closed":
                    return
                if self.state == "sending":
                    packet = av.Packet(content)
                    packet.stream, packet.is_keyframe, packet.time_base = stream, is_keyframe, step
                    packet.pts = packet.dts = index
                    output.mux(packet)
