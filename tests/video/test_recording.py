import socket
from fractions import Fraction

import av
import numpy as np
import pytest

from polyplens import PolyplensError
from polyplens.video.opening import open_clip
from polyplens.video.recording import Recording
from tests.support.media import encode, number_of, numbered_pictures

KINDS = {
    "h264.mp4": {"options": {"g": "12"}},
    "h264.mkv": {"options": {"g": "12"}},
    "h264.ts": {"options": {"g": "12"}},
    "h264.avi": {"options": {"g": "12"}},
    "bare.h264": {},
    "ten-bit.mp4": {"pix_fmt": "yuv422p10le"},
    "interlaced.mp4": {"options": {"flags": "+ildct+ilme"}},
    "mpeg1.mpg": {"codec": "mpeg1video"},
    "mpeg2.mpg": {"codec": "mpeg2video", "options": {"bf": "2", "flags": "+ildct+ilme"}},
    "mjpeg.avi": {"codec": "mjpeg", "pix_fmt": "yuvj422p"},
    "old.wmv": {"codec": "wmv2"},
    "12:30 é %d.mov": {},
}


@pytest.mark.parametrize("name", KINDS)
def test_every_frame_comes_once_in_order_and_can_be_sought(tmp_path, name):
    recording = Recording(encode(tmp_path / name, numbered_pictures(40), **KINDS[name]))
    frames = list(recording.frames())
    assert [number_of(frame.picture) for frame in frames] == list(range(40))
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(40) / 25, abs=1e-3)
    for time_s, number in ((0.01, 0), (0.68, 17), (1.01, 25), (99, 39)):
        sought = list(recording.frames(time_s))
        assert [number_of(frame.picture) for frame in sought] == list(range(number, 40))
        assert sought[0].time_s == pytest.approx(number / 25, abs=1e-3)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_time_counts_from_the_first_frame_at_a_variable_rate(tmp_path, suffix):
    times_ms = [5000, 5040, 5050, 5400, 5433, 6000]
    path = encode(tmp_path / f"a{suffix}", numbered_pictures(6), times_ms=times_ms)
    times_s = [frame.time_s for frame in Recording(path).frames()]
    assert times_s == pytest.approx([0, 0.04, 0.05, 0.4, 0.433, 1])


def test_joined_recordings_keep_a_rising_time_and_their_own_sizes(tmp_path):
    parts = [
        encode(tmp_path / "part.ts", numbered_pictures(16, size)).read_bytes()
        for size in ((160, 96), (192, 128))
    ]
    (tmp_path / "joined.ts").write_bytes(b"".join(parts))
    frames = list(Recording(tmp_path / "joined.ts").frames())
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(32) / 25)
    assert [frame.picture.shape[1] for frame in frames] == [160] * 16 + [192] * 16
    for index in (5, 20, 31):
        sought = next(Recording(tmp_path / "joined.ts").frames(index / 25))
        assert np.array_equal(sought.picture, frames[index].picture)


@pytest.mark.parametrize("turns", range(4))
def test_rotation_tags_are_followed_and_pixels_keep_their_shape(tmp_path, turns):
    def prepare(stream):
        stream.set_display_rotation(90 * turns)  # Anticlockwise.
        stream.cctx.sample_aspect_ratio = Fraction(4, 3)

    picture = np.zeros((96, 160, 3), np.uint8)
    picture[:32, :48] = 255
    (frame,) = Recording(encode(tmp_path / "a.mp4", [picture], prepare=prepare)).frames()
    assert np.array_equal(frame.picture > 128, np.rot90(picture, turns) > 128)
    assert frame.pixel_aspect == pytest.approx(3 / 4 if turns % 2 else 4 / 3)


@pytest.mark.parametrize(
    ("size", "matrix", "tag", "full_range"),
    [
        ((1280, 720), "ITU709", 2, False),
        ((1280, 720), "ITU601", 6, False),
        ((720, 576), "ITU601", 2, False),
        ((720, 576), "ITU709", 1, False),
        ((1280, 720), "ITU709", 1, True),
    ],
)
def test_red_keeps_its_colour(tmp_path, size, matrix, tag, full_range):
    def prepare(stream):
        stream.cctx.colorspace = tag
        stream.cctx.color_range = 2 if full_range else 1

    red = np.full((size[1], size[0], 3), (215, 60, 50), np.uint8)
    levels = "JPEG" if full_range else "MPEG"
    path = encode(tmp_path / "a.mp4", [red], prepare=prepare, matrix=matrix, range=levels)
    assert next(Recording(path).frames()).picture[50, 50] == pytest.approx((215, 60, 50), abs=3)


def read_until_error(path):
    frames = []
    with pytest.raises(PolyplensError, match=f"{path.name}: read only in part"):
        frames.extend(Recording(path).frames())
    return frames


@pytest.mark.parametrize("share", [0.4, 0.7, 0.9])
@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi"])
def test_a_file_that_is_cut_short_gives_its_frames_and_then_says_so(tmp_path, name, share):
    muxer = {"movflags": "faststart"} if name == "a.mp4" else {}
    path = tmp_path / name
    content = encode(path, numbered_pictures(50), muxer=muxer).read_bytes()
    path.write_bytes(content[: int(share * len(content))])
    assert 10 < len(read_until_error(path)) < 50


def test_a_file_that_ends_between_two_frames_is_noticed(tmp_path):
    path = encode(tmp_path / "a.mp4", numbered_pictures(50), muxer={"movflags": "faststart"})
    with av.open(path) as container:
        last_start = max(packet.pos or 0 for packet in container.demux())
    path.write_bytes(path.read_bytes()[:last_start])
    assert len(read_until_error(path)) == 49


@pytest.mark.parametrize("name", ["a.mp4", "a.ts", "a.mkv", "a.avi"])
def test_reading_goes_on_after_damage(tmp_path, name):
    path = encode(tmp_path / name, numbered_pictures(50), options={"g": "10"})
    content = bytearray(path.read_bytes())
    content[len(content) // 3 : len(content) // 2] = bytes(len(content) // 2 - len(content) // 3)
    path.write_bytes(content)
    assert number_of(read_until_error(path)[-1].picture) == 49


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".avi"])
def test_sound_that_outlasts_the_picture_is_no_damage(tmp_path, suffix):
    def add_sound(stream):
        sound = stream.container.add_stream("aac", 8000, layout="mono")
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 24000), np.float32), "fltp", "mono")
        silence.sample_rate, silence.pts = 8000, 0
        stream.container.mux([*sound.encode(silence), *sound.encode(None)])

    path = encode(tmp_path / f"a{suffix}", numbered_pictures(20), prepare=add_sound)
    assert len(list(Recording(path).frames())) == 20


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.mp4", None, "No such file"),
        ("empty.mp4", b"", "empty"),
        ("noise.mp4", bytes(range(256)) * 40, "not a video"),
        ("notes.txt", b"Caecum reached.\n" * 200, "no video"),
        ("scan.avi", bytes(128) + b"DICM" + bytes(99), "DICOM"),
        ("off.mp4", b"\0\0\0\x10ftypisom\0\0\0\0" + bytes(999), "index is missing"),
    ],
)
def test_what_is_no_video_is_refused_with_its_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(PolyplensError, match=f"{name}: .*{cause}"):
        list(open_clip(tmp_path / name).frames())


def test_a_playlist_cannot_open_a_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.ts"
        lines = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{address}\n#EXT-X-ENDLIST\n"
        (tmp_path / "a.m3u8").write_text(lines)
        with pytest.raises(PolyplensError):
            Recording(tmp_path / "a.m3u8")
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("copies", [1, 2])
def test_a_join_in_a_large_stream_is_noticed_from_samples(tmp_path, monkeypatch, copies):
    monkeypatch.setattr("polyplens.video.recording._PROBES", 3)
    part = encode(
        tmp_path / "a.ts",
        numbered_pictures(50, (480, 320)),
        options={"crf": "12", "preset": "ultrafast"},
    )
    assert part.stat().st_size > 2_000_000
    part.write_bytes(part.read_bytes() * copies)
    assert Recording(part)._is_joined == (copies > 1)
