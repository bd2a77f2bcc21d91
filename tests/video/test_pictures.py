import struct

import cv2
import numpy as np
import pytest
from PIL import Image

from polyplens import PolyplensError
from polyplens.video.opening import open_clip
from polyplens.video.pictures import read_picture

PICTURE = np.zeros((32, 48, 3), np.uint8)
PICTURE[:16, :16] = (200, 90, 60)


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.PNG", "RGBA"), ("a.png", "P"), ("a.jpg", "CMYK"), ("é.bmp", "RGB"), ("a.tif", "RGB")],
)
def test_pictures_read_alike_however_they_are_saved(tmp_path, name, mode):
    Image.fromarray(PICTURE).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name)
    assert np.abs(read_picture(tmp_path / name).astype(int) - PICTURE).mean() < 2


def test_sixteen_bits_are_scaled_and_not_clipped(tmp_path):
    cv2.imwrite(str(tmp_path / "colour.png"), PICTURE[..., ::-1].astype(np.uint16) * 257)
    cv2.imwrite(str(tmp_path / "grey.png"), PICTURE[..., 0].astype(np.uint16) * 257)
    assert np.array_equal(read_picture(tmp_path / "colour.png"), PICTURE)
    assert np.array_equal(read_picture(tmp_path / "grey.png")[..., 1], PICTURE[..., 0])


@pytest.mark.parametrize("bits", [8, 10, 12, 14])
@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_fewer_bits_stored_in_sixteen_are_not_read_as_black(tmp_path, suffix, bits):
    levels = np.rint(PICTURE * ((2**bits - 1) / 255)).astype(np.uint16)
    for stored, expected in ((levels[..., ::-1], PICTURE), (levels[..., 0], PICTURE[..., :1])):
        cv2.imwrite(str(tmp_path / f"a{suffix}"), stored)
        assert np.abs(read_picture(tmp_path / f"a{suffix}").astype(int) - expected).max() <= 1


@pytest.mark.parametrize("scale", [np.uint8(1), np.uint16(256), np.uint16(257)])
def test_a_dark_picture_stays_dark(tmp_path, scale):
    cv2.imwrite(str(tmp_path / "a.png"), PICTURE[..., ::-1] // 16 * scale)
    assert np.array_equal(read_picture(tmp_path / "a.png"), PICTURE // 16)


@pytest.mark.parametrize("compression", ["raw", "packbits", "tiff_lzw"])
def test_a_colour_tiff_that_is_tagged_as_grey_keeps_its_colours(tmp_path, compression):
    path = tmp_path / "a.tif"
    Image.fromarray(PICTURE).save(path, compression=compression)
    rgb, grey = (struct.pack("<HHIH", 262, 3, 1, photometric) for photometric in (2, 1))
    assert path.read_bytes().count(rgb) == 1
    path.write_bytes(path.read_bytes().replace(rgb, grey))
    assert np.array_equal(read_picture(path), PICTURE)


@pytest.mark.parametrize("name", ["a.heic", "a.jpg", "a.mp4"])
def test_heic_is_refused_whatever_it_is_called(tmp_path, name):
    (tmp_path / name).write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200))
    for read in (read_picture, open_clip):
        with pytest.raises(PolyplensError, match=r"HEIC.*save it as JPEG"):
            read(tmp_path / name)


def test_the_orientation_tag_is_followed(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # Turn clockwise to view.
    Image.fromarray(np.rot90(PICTURE)).save(tmp_path / "a.jpg", exif=exif)
    assert np.abs(read_picture(tmp_path / "a.jpg").astype(int) - PICTURE).mean() < 3


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".bmp"])
def test_half_a_picture_is_an_error(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (99, 99, 3), np.uint8)).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(PolyplensError, match=f"a{suffix}: "):
        read_picture(path)


def test_a_huge_or_many_paged_picture_is_refused(tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    page = Image.fromarray(PICTURE)
    page.save(tmp_path / "pages.tif", save_all=True, append_images=[page])
    for name, cause in (("huge.png", "64 megapixels"), ("pages.tif", "several pictures")):
        with pytest.raises(PolyplensError, match=cause):
            read_picture(tmp_path / name)
