import itertools
import os
import queue
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import av
import cv2
import pytest

from polyplens import PolyplensError
from polyplens.base import clock
from polyplens.video import capture
from polyplens.video.opening import open_source
from tests.support.fakes import wait_for
from tests.support.media import encode, number_of, numbered_pictures


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However busy the machine is, no source times out and no frame counts as old."""
    for limit in ("_OPEN_TIMEOUT_S", "_READ_TIMEOUT_S", "_JITTER_S", "_HOPELESSLY_LATE_S"):
        monkeypatch.setattr(capture, limit, 30)


@pytest.fixture
def transport_stream(tmp_path):
    return encode(tmp_path / "a.ts", numbered_pictures(30), options={"g": "5", "bf": "0"})


@contextmanager
def serving(handle):
    with socket.create_server(("127.0.0.1", 0)) as server:

        def serve():
            with suppress(OSError), server.accept()[0] as connection:
                handle(connection)

        threading.Thread(target=serve, daemon=True).start()
        yield server.getsockname()[1]


def numbers_until_the_end(source):
    frames = []
    with pytest.raises(PolyplensError):
        frames.extend(source.frames())
    assert source.is_live
    return [number_of(frame.picture) for frame in frames]


def test_a_stream_plays_to_its_end(transport_stream):
    with serving(lambda connection: connection.sendall(transport_stream.read_bytes())) as port:
        assert numbers_until_the_end(open_source(f"tcp://127.0.0.1:{port}")) == list(range(30))


@pytest.mark.skipif(sys.platform == "win32", reason="named pipes")
def test_a_pipe_plays(transport_stream, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    threading.Thread(
        target=(tmp_path / "pipe").write_bytes, args=[transport_stream.read_bytes()]
    ).start()
    assert numbers_until_the_end(open_source(str(tmp_path / "pipe"))) == list(range(30))


def test_rtsp_plays(transport_stream):
    """The server sends a transport stream as RTP, interleaved on the control connection."""

    def handle(connection):
        description = "v=0\r\ns=-\r\nm=video 0 RTP/AVP 33\r\na=control:a\r\n"
        while not (request := connection.recv(4096).decode()).startswith("TEARDOWN"):
            body = description if request.startswith("DESCRIBE") else ""
            lines = ["RTSP/1.0 200 OK", re.search(r"CSeq: \d+", request)[0], "Session: 1"]
            lines += ["Transport: RTP/AVP/TCP;interleaved=0-1", f"Content-Length: {len(body)}"]
            connection.sendall("\r\n".join([*lines, "", body]).encode())
            if request.startswith("PLAY"):
                content = transport_stream.read_bytes()
                for number, start in enumerate(range(0, len(content), 1316)):
                    packet = (
                        b"\x80\x21" + number.to_bytes(2) + bytes(8) + content[start : start + 1316]
                    )
                    connection.sendall(b"$\0" + len(packet).to_bytes(2) + packet)
                return

    with serving(handle) as port:
        assert numbers_until_the_end(open_source(f"rtsp://127.0.0.1:{port}/a"))[:25] == list(
            range(25)
        )


@pytest.mark.parametrize(
    ("scheme", "sending"), [("udp", "pkt_size=1316"), ("srt", "mode=listener")]
)
def test_udp_and_srt_play(transport_stream, scheme, sending):
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{probe.getsockname()[1]}"
    command = [
        "ffmpeg",
        "-nostdin",
        "-v",
        "quiet",
        "-re",
        "-stream_loop",
        "-1",
        "-i",
        transport_stream,
    ]
    # The receiver too is held to the loopback interface.
    source = open_source(address + ("?localaddr=127.0.0.1" if scheme == "udp" else ""))
    with subprocess.Popen(
        [*command, "-c", "copy", "-f", "mpegts", f"{address}?{sending}"]
    ) as sender:
        try:
            numbers = [number_of(each.picture) for each in itertools.islice(source.frames(), 20)]
        finally:
            sender.kill()
    assert sum(later == earlier + 1 for earlier, later in itertools.pairwise(numbers)) >= 16


def test_a_generated_signal_keeps_its_own_pace():
    started = clock.now()
    frames = open_source("lavfi:testsrc2=s=320x240:r=50").frames()
    last = next(frame for frame in frames if frame.time_s > 0.19)
    assert last.size == (320, 240)
    assert last.received_at - started >= last.time_s


def test_a_password_stays_out_of_labels_and_errors():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        source = open_source(f"rtsp://room:secret@127.0.0.1:{closed.getsockname()[1]}/x?key=secret")
        with pytest.raises(PolyplensError, match="refused") as raised:
            next(source.frames())
    assert "secret" not in source.label + str(raised.value)


class Network:
    """Stands in for the socket and the clock: each packet arrives exactly when it is told to."""

    def __init__(self, path, monkeypatch):
        self.now, self._path, self._due = 100.0, path, queue.Queue()
        monkeypatch.setattr(clock, "now", lambda: self.now)
        monkeypatch.setattr(capture, "_JITTER_S", 0.05)
        monkeypatch.setattr(capture, "_HOPELESSLY_LATE_S", 2.0)

    def deliver(self, count, at_s):
        self.now = 100 + at_s
        for _ in range(count):
            self._due.put(None)
        wait_for(lambda: not self._due.unfinished_tasks)

    @contextmanager
    def _connect(self):
        with av.open(self._path) as real:
            packets = real.demux(video=0)

            def demux(stream):
                try:
                    self._due.get(timeout=0.01)
                except queue.Empty:
                    raise av.BlockingIOError(11, "nothing yet") from None
                yield next(packets)
                self._due.task_done()
                raise av.BlockingIOError(11, "nothing more")

            yield SimpleNamespace(streams=real.streams, format=real.format, size=None, demux=demux)

    def start(self, kind="stream"):
        frames = capture.LiveSource("Encoder", self._connect, kind).frames()
        self._due.put(None)
        assert number_of(next(frames).picture) == 0
        return frames


@pytest.fixture
def network(tmp_path, monkeypatch):
    options = {"g": "20", "bf": "0", "sc_threshold": "0"}
    return Network(encode(tmp_path / "b.ts", numbered_pictures(60), options=options), monkeypatch)


def test_a_stream_short_of_bandwidth_says_how_late_it_is_and_then_connects_again(network):
    frames = network.start()
    for number in range(1, 34):
        network.deliver(1, at_s=number * 0.1)  # They were made 0.04 s apart.
        frame = next(frames)
        assert (number_of(frame.picture), frame.skipped) == (number, 0)
        assert frame.queued_s == pytest.approx(number * 0.06, abs=0.002)
    network.deliver(1, at_s=3.4)
    with pytest.raises(PolyplensError, match="too slow"):
        next(frames)


@pytest.mark.parametrize("kind", ["stream", "pipe"])
@pytest.mark.parametrize("held_up", [15, 35])  # With and without a keyframe among them.
def test_after_a_stall_the_picture_catches_up_at_once(network, kind, held_up):
    frames = network.start(kind)
    network.deliver(held_up, at_s=held_up * 0.04)
    shown = [next(frames)]
    while number_of(shown[-1].picture) < held_up:
        shown.append(next(frames))
    assert len(shown) <= 3
    assert len(shown) + sum(frame.skipped for frame in shown) == held_up
    assert shown[-1].queued_s == pytest.approx(0, abs=0.002)


def test_a_server_that_starts_with_seconds_of_old_video_is_caught_up_with(tmp_path, monkeypatch):
    options = {"g": "250", "bf": "0", "sc_threshold": "0"}
    path = encode(tmp_path / "b.ts", numbered_pictures(60), rate=10, options=options)
    network = Network(path, monkeypatch)
    frames = network.start()
    network.deliver(50, at_s=0)
    frame = next(frames)
    assert (number_of(frame.picture), frame.skipped) == (50, 49)


def test_packets_that_only_bunch_up_are_all_shown(network):
    frames = network.start()
    for pair in range(1, 15):
        network.deliver(2, at_s=pair * 0.08)
        assert [number_of(next(frames).picture) for _ in range(2)] == [2 * pair - 1, 2 * pair]


def test_timestamps_that_ffmpeg_made_up_are_not_taken_for_lateness(tmp_path, monkeypatch):
    pictures = (cv2.imencode(".jpg", picture)[1].tobytes() for picture in numbered_pictures(20))
    (tmp_path / "camera").write_bytes(b"".join(pictures))
    network = Network(tmp_path / "camera", monkeypatch)
    frames = network.start()
    for number in range(1, 15):
        network.deliver(1, at_s=number / 10)
        assert next(frames).queued_s == pytest.approx(0)
