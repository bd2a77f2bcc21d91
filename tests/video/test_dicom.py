import numpy as np
import pydicom
import pytest
from pydicom import encaps, uid

from polyplens import PolyplensError
from polyplens.video.opening import open_clip
from polyplens.video.pictures import read_picture
from tests.support.dicom_files import dicom, raw_dicom, recompressed
from tests.support.media import mucosa

PICTURES = np.array([mucosa(seed, (96, 64)) for seed in range(4)])
LOSSLESS = [uid.JPEGLosslessSV1, uid.JPEGLSLossless, uid.JPEG2000Lossless, uid.RLELossless]


def written(path, pictures, syntax):
    if syntax.is_compressed:
        return recompressed(raw_dicom(path, pictures, FrameTime=40), syntax)
    return raw_dicom(path, pictures, syntax, FrameTime=40)


def pictures_of(path, start_s=0.0):
    return np.array([frame.picture for frame in open_clip(path).frames(start_s)])


@pytest.mark.parametrize(
    "syntax",
    [uid.ImplicitVRLittleEndian, uid.DeflatedExplicitVRLittleEndian, *LOSSLESS],
    ids=lambda syntax: syntax.keyword,
)
def test_every_lossless_syntax_gives_the_same_video_and_still(tmp_path, syntax):
    video = written(tmp_path / "video", PICTURES, syntax)
    assert np.array_equal(pictures_of(video), PICTURES)
    assert np.array_equal(pictures_of(video, 0.08), PICTURES[2:])
    assert np.array_equal(read_picture(written(tmp_path / "a", PICTURES[:1], syntax)), PICTURES[0])
    with pytest.raises(PolyplensError, match="is a video"):
        read_picture(video)


@pytest.mark.parametrize("syntax", LOSSLESS, ids=lambda syntax: syntax.keyword)
@pytest.mark.parametrize("kept", [0, 6, 24, 60])
def test_a_damaged_frame_is_lost_alone(tmp_path, syntax, kept):
    data = pydicom.dcmread(path := written(tmp_path / "a.dcm", PICTURES, syntax))
    encoded = list(encaps.generate_frames(data.PixelData, number_of_frames=4))
    encoded[1] = encoded[1][:kept] + b"\xff\x01" * 40
    data.PixelData = encaps.encapsulate(encoded)
    data.save_as(path)
    frames = []
    with pytest.raises(PolyplensError, match="1 of its 4 frames are lost"):
        frames.extend(open_clip(path).frames())
    assert np.array_equal([frame.picture for frame in frames], PICTURES[[0, 2, 3]])


@pytest.mark.parametrize("syntax", [uid.ExplicitVRLittleEndian, uid.DeflatedExplicitVRLittleEndian])
def test_uncompressed_422_is_right_after_its_first_frame(tmp_path, syntax):
    luma = PICTURES @ (0.299, 0.587, 0.114)
    blue, red = ((PICTURES[..., c] - luma) / span + 128 for c, span in ((2, 1.772), (0, 1.402)))
    pairs = np.stack([luma[..., ::2], luma[..., 1::2], blue[..., ::2], red[..., ::2]], -1)
    stored = np.rint(pairs).astype(np.uint8).tobytes()
    fields = {"PhotometricInterpretation": "YBR_FULL_422", "CineRate": 25}
    path = dicom(tmp_path / "a.dcm", syntax, stored, PICTURES.shape, **fields)
    assert np.abs(pictures_of(path).astype(int) - PICTURES).mean((1, 2, 3)).max() < 2


@pytest.mark.parametrize(("bits", "stated"), [(10, 10), (10, 16), (12, 16), (16, 16)])
def test_deep_frames_keep_their_brightness(tmp_path, bits, stated):
    pictures = PICTURES // np.array([8, 1, 1, 8], np.uint8)[:, None, None, None]
    fields = {"BitsAllocated": 16, "BitsStored": stated, "HighBit": stated - 1, "CineRate": 25}
    path = raw_dicom(tmp_path / "a.dcm", pictures.astype(np.uint16) << (bits - 8), **fields)
    assert np.array_equal(pictures_of(path), pictures)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"CineRate": 25, "PixelAspectRatio": [1, 100]}, "pixel aspect of 100:1"),
        ({"FrameTimeVector": [0, 40, 36_000_000, 40]}, "gap of 10.0 hours"),
    ],
)
def test_impossible_shapes_and_times_are_refused(tmp_path, fields, cause):
    with pytest.raises(PolyplensError, match=cause):
        open_clip(raw_dicom(tmp_path / "a.dcm", PICTURES, **fields))


def test_a_file_that_inflates_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("polyplens.video.dicom_pixels._MOST_INFLATED_BYTES", PICTURES.nbytes // 2)
    with pytest.raises(PolyplensError, match="inflates past the limit"):
        open_clip(written(tmp_path / "a.dcm", PICTURES, uid.DeflatedExplicitVRLittleEndian))
