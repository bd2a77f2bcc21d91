"""Files as clinics have them, made by the system's FFmpeg and by pydicom."""

import cv2
import numpy as np
import pytest
from pydicom import encaps, uid

import polyplens
from polyplens import PolyplensError
from polyplens.video.deinterlace import deinterlaced, is_combed
from polyplens.video.opening import open_clip
from tests.support.dicom_files import dicom, jpeg_dicom
from tests.support.media import decode, encode, ffmpeg, mucosa, number_of, numbered_pictures, save
from tests.support.reference import overlap

COUNT = 10
FINE = "-q:v 2"
KINDS = {
    "проба 検査.mov": "-c:v libx264",
    "mjpeg.avi": f"-c:v mjpeg {FINE}",
    "dv.avi": "-vf scale=720:576 -aspect 16:9 -c:v dvvideo -pix_fmt yuv420p",
    "ten-bit-hevc.mkv": "-c:v libx265 -pix_fmt yuv420p10le -preset ultrafast",
    "mpeg1.mpg": f"-c:v mpeg1video {FINE}",
    "interlaced.mpg": "-vf minterpolate=50:mi_mode=blend,tinterlace=4,"
    "tpad=stop=2:stop_mode=clone -frames:v 10 -flags +ildct+ilme -c:v mpeg2video -q:v 2",
    "anamorphic.MTS": "-vf scale=480:360 -aspect 16:9 -c:v libx264",
    "old.wmv": f"-c:v wmv2 {FINE}",
    "odd.mkv": "-vf scale=641:361 -c:v libx264 -pix_fmt yuv444p",
    "sound.ts": "-f lavfi -i sine -shortest -c:v libx264",
}


@pytest.fixture(scope="module")
def clean(tmp_path_factory, polyp_clip, engine):
    pictures = [
        cv2.resize(p, (640, 360), interpolation=cv2.INTER_AREA)
        for p in decode(polyp_clip)[0][:COUNT]
    ]
    path = encode(tmp_path_factory.mktemp("clean") / "clean.mp4", pictures, options={"crf": "10"})
    return path, pictures, findings(path, engine)


def findings(path, engine, **options):
    """Each frame's time, and its one box in shares of the picture."""
    found = []
    for frame in polyplens.analyze(path, engine, **options):
        (polyp,) = frame.result.detections
        found.append(
            (frame.time_s, polyp.track, np.divide(polyp.box, frame.picture.shape[1::-1] * 2))
        )
    return found


def assert_same(found, expected):
    assert len(found) == len(expected)
    for (time_s, track, box), (expected_s, expected_track, expected_box) in zip(
        found, expected, strict=True
    ):
        assert (time_s, track) == (pytest.approx(expected_s, abs=2e-3), expected_track)
        assert overlap(1000 * box, 1000 * expected_box) > 0.8


@pytest.mark.parametrize("name", KINDS)
def test_each_format_gives_the_findings_of_the_clean_clip(clean, engine, tmp_path, name):
    path = ffmpeg("-i", clean[0], *KINDS[name].split(), tmp_path / name)
    assert_same(findings(path, engine), clean[2])


@pytest.mark.parametrize("kind", ["raw", "jpeg", "h264", "mpeg2 in fragments"])
def test_dicom_gives_the_findings_of_the_clean_clip(clean, engine, tmp_path, kind):
    source, pictures, expected = clean
    path, shape = tmp_path / "IM0001", np.shape(pictures)
    if kind == "raw":
        dicom(path, uid.ExplicitVRLittleEndian, np.array(pictures).tobytes(), shape, CineRate=25)
    elif kind == "jpeg":
        jpeg_dicom(path, pictures, FrameTime=40)
    elif kind == "h264":
        dicom(path, uid.MPEG4HP41, encaps.encapsulate([source.read_bytes()]), shape)
    else:
        stream = ffmpeg(
            "-i", source, "-c:v", "mpeg2video", "-q:v", 2, tmp_path / "a.mpg"
        ).read_bytes()
        dicom(path, uid.MPEG2MPMLF, encaps.encapsulate([stream], 5), shape)
    assert_same(findings(path, engine), expected)
    sought = next(open_clip(path).frames(0.29))
    assert np.abs(sought.picture.astype(int) - pictures[7]).mean() < 4
    assert sought.time_s == pytest.approx(0.28)


def test_dicom_keeps_uneven_times_and_never_guesses_a_rate(tmp_path):
    path = jpeg_dicom(tmp_path / "a.dcm", numbered_pictures(3), FrameTimeVector=[0, 40, 500])
    assert [frame.time_s for frame in open_clip(path).frames()] == pytest.approx([0, 0.04, 0.54])
    with pytest.raises(PolyplensError, match="--fps"):
        open_clip(jpeg_dicom(path, numbered_pictures(3)))
    assert open_clip(path, fps=10).duration_s == pytest.approx(0.3)


@pytest.mark.parametrize("kind", ["raw", "jpeg"])
def test_a_cut_dicom_gives_what_can_be_read_and_counts_the_rest(tmp_path, kind):
    pictures, path, frames = numbered_pictures(30), tmp_path / "a.dcm", []
    if kind == "raw":
        dicom(
            path,
            uid.ExplicitVRLittleEndian,
            np.array(pictures).tobytes(),
            np.shape(pictures),
            CineRate=25,
        )
    else:
        jpeg_dicom(path, pictures, CineRate=25)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 69 // 100])
    with pytest.raises(PolyplensError, match="10 of its 30 frames are lost"):
        frames.extend(open_clip(path).frames())
    assert [number_of(frame.picture) for frame in frames] == list(range(20))


def test_numbered_pictures_are_a_video_in_order_of_number(clean, engine, tmp_path):
    for number, picture in enumerate(clean[1], 5):
        save(tmp_path / f"frame {number}.png", picture)
    assert_same(findings(tmp_path, engine, fps=25), clean[2])
    (tmp_path / "frame 6.png").unlink()
    assert [frame.time_s for frame in open_clip(tmp_path, 25).frames()][:2] == [0, 0.08]
    save(tmp_path / "mask 7.png", clean[1][0])
    with pytest.raises(PolyplensError, match="not of one series"):
        open_clip(tmp_path, 25)


def test_a_sound_file_and_an_outsize_picture_are_refused(tmp_path):
    with pytest.raises(PolyplensError, match="no video"):
        open_clip(ffmpeg("-f", "lavfi", "-i", "sine=d=1", tmp_path / "a.m4a"))
    with pytest.raises(PolyplensError, match="64 megapixels"):
        open_clip(dicom(tmp_path / "a.dcm", uid.ExplicitVRLittleEndian, bytes(2), (1, 9000, 9000)))


@pytest.mark.parametrize("height", [240, 241])
def test_combing_is_noticed_and_removed_and_progressive_pictures_are_left_alone(height):
    wall = cv2.resize(mucosa(0, (200, 120)), (400, height))
    combed = wall[:, :320].copy()
    combed[1::2] = wall[1::2, 20:340]
    assert (is_combed(combed), is_combed(wall), is_combed(deinterlaced(combed))) == (
        True,
        False,
        False,
    )
    errors = [
        np.abs(each.astype(int) - wall[:, :320]).mean() for each in (combed, deinterlaced(combed))
    ]
    assert errors[1] < errors[0] / 4
