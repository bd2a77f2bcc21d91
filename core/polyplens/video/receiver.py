"""The thread that empties a live source's buffers as fast as they fill."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

import av
from av.container import InputContainer

from polyplens.base import clock
from polyplens.video.backlog import Backlog

Connect = Callable[[], AbstractContextManager[InputContainer]]

_POLL_S = 0.001
_CLOSING_S = 2.0


class Receiver(threading.Thread):
    """Opens a source, passes its video packets to `backlog`, and closes it when told to.

    Once `opened` is set, `stream` is there, or else `error` or nothing. It is a daemon, because
    some drivers wait for ever.
    """

    def __init__(self, connect: Connect, backlog: Backlog, paced: bool) -> None:
        super().__init__(name="polyplens-receiver", daemon=True)
        self.opened, self.paced = threading.Event(), paced
        self.stream: av.VideoStream | None = None
        self.error: Exception | None = None
        self._connect, self._backlog, self._closing = connect, backlog, threading.Event()

    def close(self) -> None:
        """No packet or decoded frame may outlive this call: it can be a card's own memory."""
        self._backlog.end(discard=True)
        self._closing.set()
        if self.opened.is_set():  # A card cannot be opened again until it is closed.
            self.join(_CLOSING_S)

    def run(self) -> None:
        try:
            with self._connect() as container:
                if container.streams.video:
                    self._serve(container, container.streams.video[0])
        except Exception as error:  # The thread that decodes raises it.
            self.error = error
        self.opened.set()

    def _serve(self, container: InputContainer, stream: av.VideoStream) -> None:
        self.paced = self.paced or bool(container.size and container.duration)  # A served file.
        self.stream = stream
        self.opened.set()
        try:
            self._receive(container, stream)
        except Exception as error:
            self.error = error.with_traceback(None)  # The traceback would hold a packet.
        self._backlog.end()
        self._closing.wait()

    def _receive(self, container: InputContainer, stream: av.VideoStream) -> None:
        tick_s = float(stream.time_base) if _has_timestamps(container) else 0.0
        origin: float | None = None
        while not self._closing.is_set():
            try:
                for packet in container.demux(stream):
                    stamp_s = packet.dts * tick_s if tick_s and packet.dts is not None else None
                    if self.paced and stamp_s is not None:
                        origin = clock.now() - stamp_s if origin is None else origin
                        self._closing.wait(origin + stamp_s - clock.now())
                    # Video4Linux gives a torn frame as an empty packet, which would end decoding.
                    if packet.size or packet.pts is None:
                        self._backlog.put(packet, stamp_s)
                    if self._closing.is_set():
                        break
                return
            except (av.BlockingIOError, av.InvalidDataError):
                time.sleep(_POLL_S)  # Nothing ready yet, or one torn packet.


def _has_timestamps(container: InputContainer) -> bool:
    """For bare pictures or bare H.264, FFmpeg makes timestamps up at a guessed rate."""
    kind = container.format
    made_up = kind.flags & av.format.Flags.no_timestamps.value
    return not made_up and not kind.name.endswith(("_pipe", "image2pipe"))
