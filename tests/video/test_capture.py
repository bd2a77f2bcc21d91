import socket
import sys
import threading

import pytest

from polyplens import PolyplensError
from polyplens.video.capture import LiveSource, open_source
from tests.support.media import encode, number_of, numbered_pictures


def test_a_stream_plays_and_its_end_is_reported(tmp_path):
    content = encode(tmp_path / "a.ts", numbered_pictures(30)).read_bytes()
    with socket.create_server(("127.0.0.1", 0)) as server:

        def serve():
            with server.accept()[0] as connection:
                connection.sendall(content)

        threading.Thread(target=serve, daemon=True).start()
        source, frames = open_source(f"tcp://127.0.0.1:{server.getsockname()[1]}"), []
        with pytest.raises(PolyplensError, match="signal ended"):
            frames.extend(source.frames())
    assert source.is_live
    assert [number_of(frame.picture) for frame in frames] == list(range(30))


def test_a_password_stays_out_of_labels_and_errors():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        source = open_source(f"rtsp://room:secret@127.0.0.1:{closed.getsockname()[1]}/x?key=secret")
        with pytest.raises(PolyplensError, match="refused") as raised:
            next(source.frames())
    assert "secret" not in source.label + str(raised.value)


def test_a_device_falls_back_to_the_mode_that_it_has():
    modes = [{"graph": "no-such-mode"}, {"graph": "testsrc=size=320x240"}]
    frame = next(LiveSource("Card", "card", "lavfi", modes).frames())
    assert frame.picture.shape == (240, 320, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="Video4Linux")
def test_a_missing_device_is_named():
    with pytest.raises(PolyplensError, match="/dev/video987: No such file"):
        next(open_source("987").frames())
