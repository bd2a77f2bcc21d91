import itertools
import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from polyplens import PolyplensError
from polyplens.video.opening import open_source
from tests.support.media import encode, number_of, numbered_pictures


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
    started = time.monotonic()
    frames = list(itertools.islice(open_source("lavfi:testsrc2=s=320x240:r=50").frames(), 11))
    assert (frames[-1].time_s, frames[-1].size) == (pytest.approx(0.2), (320, 240))
    assert frames[-1].received_at - started >= 0.2


def test_a_password_stays_out_of_labels_and_errors():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        source = open_source(f"rtsp://room:secret@127.0.0.1:{closed.getsockname()[1]}/x?key=secret")
        with pytest.raises(PolyplensError, match="refused") as raised:
            next(source.frames())
    assert "secret" not in source.label + str(raised.value)
