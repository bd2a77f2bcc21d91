"""Videos whose tags, streams or timestamps are not the plain kind."""

from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from polyplens import PolyplensError
from polyplens.video.clip import file_fingerprint
from polyplens.video.opening import open_clip
from tests.support.media import encode, ffmpeg, mucosa, number_of, numbered_pictures, save

FRAGMENTED = "empty_moov+default_base_moof+frag_keyframe"


def numbers(frames):
    return [number_of(frame.picture) for frame in frames]


def read_until(path, cause):
    frames = []
    with pytest.raises(PolyplensError, match=cause):
        frames.extend(open_clip(path).frames())
    return frames


@pytest.mark.parametrize(
    ("curve", "primaries", "matrix"),
    [
        ("smpte2084", "bt2020", "bt2020nc"),
        ("arib-std-b67", "bt2020", "bt2020nc"),
        ("bt2020-10", "bt2020", "bt2020nc"),
        ("smpte2084", "bt709", "bt709"),
        ("bt709", "smpte432", "bt709"),
    ],
)
def test_hdr_and_wide_gamuts_show_the_colours_they_were_made_from(
    tmp_path, curve, primaries, matrix
):
    """zimg makes them, with white at BT.2408's 203 nits."""
    picture = mucosa(0, (160, 96)).clip(0, 235)
    convert = f"zscale=tin=bt709:pin=bt709:t={curve}:p={primaries}:m={matrix}:r=tv:npl=203:agamma=0"
    path = ffmpeg(
        *("-i", save(tmp_path / "a.png", picture), "-vf", f"{convert},format=yuv444p10le"),
        *("-color_trc", curve, "-color_primaries", primaries, "-colorspace", matrix),
        *("-c:v", "libx264", "-qp", 0, tmp_path / "a.mp4"),
    )
    (frame,) = open_clip(path).frames()
    assert np.abs(frame.picture.astype(int) - picture).mean((0, 1)).max() < 2


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("flips", [(True, False), (False, True)])
def test_mirrored_video_shows_as_ffmpeg_shows_it(tmp_path, degrees, flips):
    picture = np.zeros((96, 160, 3), np.uint8)
    picture[:32, :48] = 255
    path = encode(
        tmp_path / "a.mp4", [picture], prepare=lambda s: s.set_display_rotation(degrees, *flips)
    )
    shown = np.asarray(Image.open(ffmpeg("-i", path, tmp_path / "a.png")))
    assert np.array_equal(next(open_clip(path).frames()).picture > 128, shown > 128)


@pytest.mark.parametrize("suffix", [".mkv", ".mp4"])
@pytest.mark.parametrize(
    ("other", "dispositions"),
    [
        ("d=0.04", ("default", "0")),  # A poster, which comes first,
        ("d=0.04", ("0", "default")),
        ("d=0.04", ("0", "0")),
        ("r=1:d=2", ("default", "default")),  # thumbnails,
        ("d=2", ("0", "default")),  # and a second camera.
    ],
)
def test_the_default_moving_stream_is_the_video(tmp_path, suffix, other, dispositions):
    video = encode(tmp_path / "video.mp4", numbered_pictures(40))
    path = ffmpeg(
        *("-f", "lavfi", "-i", f"color=s=320x240:{other}", "-i", video, "-map", 0, "-map", 1),
        *("-c:v:0", "mjpeg", "-c:v:1", "copy", "-disposition:v:0", dispositions[0]),
        *("-disposition:v:1", dispositions[1], tmp_path / f"a{suffix}"),
    )
    assert numbers(open_clip(path).frames()) == list(range(40))


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".avi", ".ts"])
def test_metadata_that_is_not_utf8_does_no_harm(tmp_path, suffix):
    def prepare(stream):
        stream.container.metadata["title"] = stream.metadata["title"] = "MXller"

    path = encode(tmp_path / f"a{suffix}", numbered_pictures(3), prepare=prepare)
    assert b"MXller" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"MXller", "Müller".encode("cp1252")))
    assert numbers(open_clip(path).frames()) == [0, 1, 2]


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("a.m2ts", {"options": {"g": "12", "sc_threshold": "0"}}),
        ("a.ts", {"codec": "libx265", "options": {"x265-params": "keyint=12:log-level=none"}}),
        ("a.ts", {"codec": "mpeg2video", "options": {"g": "12", "bf": "2"}}),
        ("a.h264", {"options": {"g": "12", "sc_threshold": "0"}}),
    ],
)
def test_frames_lost_where_a_recorder_split_its_file_are_counted(tmp_path, name, settings):
    whole = encode(tmp_path / name, numbered_pictures(40), **settings)
    with av.open(whole) as container:
        start = [packet.pos for packet in container.demux(video=0)][16]
    second = whole.with_stem("second")
    second.write_bytes(whole.read_bytes()[start:])
    frames = []
    with pytest.raises(PolyplensError, match=r"its first \d+ frames are lost") as raised:
        frames.extend(open_clip(second).frames())
    assert f"first {40 - 16 - len(frames)} frames" in str(raised.value)
    assert numbers(frames)[-1] == 39


def test_a_cut_that_hides_its_lead_in_is_no_loss(tmp_path):
    whole = encode(tmp_path / "a.mp4", numbered_pictures(40), options={"g": "12"})
    cut = ffmpeg("-ss", 0.6, "-i", whole, "-c", "copy", tmp_path / "b.mp4")
    assert numbers(open_clip(cut).frames()) == list(range(15, 40))


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts"])
@pytest.mark.parametrize("hours", [7, 10])
def test_a_gap_of_hours_is_closed_and_reported(tmp_path, suffix, hours):
    times_ms = [40 * index + (index > 9) * hours * 3_600_000 for index in range(20)]
    path = encode(
        tmp_path / f"a{suffix}", numbered_pictures(20), times_ms=times_ms, options={"bf": "0"}
    )
    frames = read_until(path, f"jump by {hours}.0 hours at 0.36 s")
    assert numbers(frames) == list(range(20))
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(20) / 25, abs=0.04)
    assert open_clip(path).duration_s == pytest.approx(0.8, abs=0.1)
    assert number_of(next(open_clip(path).frames(frames[15].time_s)).picture) == 15


@pytest.mark.parametrize(("aspect", "ratio"), [(Fraction(100), "100:1"), (Fraction(1, 50), "1:50")])
def test_an_impossible_pixel_aspect_is_refused(tmp_path, aspect, ratio):
    def prepare(stream):
        stream.cctx.sample_aspect_ratio = aspect

    with pytest.raises(PolyplensError, match=f"pixel aspect of {ratio}"):
        open_clip(encode(tmp_path / "a.mp4", numbered_pictures(2, (320, 240)), prepare=prepare))


def test_fingerprints_tell_a_recording_from_its_cuts_and_its_parts(tmp_path):
    def prepare(stream):
        stream.container.metadata["comment"] = "polyplens-recording:" + "0" * 32

    whole = encode(
        tmp_path / "whole.mp4",
        numbered_pictures(50),
        prepare=prepare,
        options={"g": "10", "bf": "0", "sc_threshold": "0"},
        muxer={"movflags": FRAGMENTED},
    )
    copying = ("-i", whole, "-t", 0.8, "-c", "copy", "-movflags", FRAGMENTED)
    cuts = [ffmpeg("-ss", start_s, *copying, tmp_path / f"{start_s}.mp4") for start_s in (0.4, 1.2)]
    content = whole.read_bytes()
    part, reserved = tmp_path / "part", tmp_path / "reserved"
    part.write_bytes(content[: len(content) // 2])
    reserved.write_bytes(part.read_bytes().ljust(len(content), b"\0"))  # As Windows copies.
    assert len({file_fingerprint(each) for each in (whole, part, reserved, *cuts)}) == 5
