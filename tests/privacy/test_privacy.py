import cv2
import numpy as np
import pytest

from polyplens_app.cli import main
from tests.support.media import decode, encode, ffmpeg, mucosa, on_screen, view_mask
from tests.tracking.test_observer import portrait

SCREEN, VIEW, CORNER = (960, 540), (600, 520), (340, 10)
WALL = mucosa(0, (1300, 900))
FAST = {"preset": "ultrafast", "crf": "16"}


def moving(count):
    return [WALL[4 * i : 4 * i + VIEW[1], 9 * i : 9 * i + VIEW[0]].copy() for i in range(count)]


@pytest.fixture
def export(tmp_path):
    def export(fields, *options, screen=True, **look):
        screens = (
            [on_screen(field, CORNER, SCREEN, **look) for field in fields] if screen else fields
        )
        source = encode(tmp_path / "a.mp4", screens, rate=10, options=FAST)
        status = main(
            ["export", str(source), str(tmp_path / "b.mp4"), "--layers", "none", *options]
        )
        return np.array(decode(tmp_path / "b.mp4")[0]) if status == 0 else None

    return export


def is_black(pictures):
    return pictures.max(-1) < 20


@pytest.mark.parametrize(
    "look",
    [
        {},
        {"shape": "circle", "inset": True},
        {"shape": "rectangle", "panel": (40, 60, 130)},
        {"panel": (150, 110, 90)},
        {"panel": (250, 250, 250)},
    ],
)
def test_only_the_field_of_view_is_kept(export, look):
    pictures = export(moving(12), **look)
    assert pictures.shape[:3] == (12, pytest.approx(VIEW[1], abs=8), pytest.approx(VIEW[0], abs=8))
    inside = view_mask(look.get("shape", "octagon"), pictures.shape[2:0:-1]).astype(np.uint8)
    band = np.ones((15, 15))
    assert is_black(pictures)[:, cv2.dilate(inside, band) == 0].all()
    assert not is_black(pictures)[:, cv2.erode(inside, band, borderValue=0) == 1].any()


@pytest.mark.parametrize(
    ("colour", "scale", "weight", "opacity"),
    [
        ((255, 255, 255), 0.45, 1, 1),
        ((0, 0, 0), 0.7, 2, 1),
        ((255, 255, 0), 1.5, 4, 1),
        ((255, 255, 255), 0.6, 1, 0.4),
    ],
)
@pytest.mark.parametrize("frames", [range(40), range(14, 26)])
def test_lettering_on_the_mucosa_is_blacked_out(export, colour, scale, weight, opacity, frames):
    fields, strokes = moving(40), np.zeros(VIEW[::-1], np.uint8)
    for index in frames:
        text = np.zeros_like(strokes)
        cv2.putText(
            text, f"SURNAME 10:41:{index:02d}", (40, 250), 0, scale, 255, weight, cv2.LINE_AA
        )
        alpha, strokes = opacity * text[..., None] / 255, strokes | text
        fields[index] = (fields[index] * (1 - alpha) + alpha * colour).astype(np.uint8)
    pictures = export(fields, "--field", "340,10,940,530", shape="rectangle")
    assert is_black(pictures[list(frames)])[:, strokes > 60].all()
    assert not is_black(pictures)[:, 320:].any()


def test_lettering_on_a_picture_that_never_moves_is_blacked_out_too(export):
    field = moving(1)[0]
    cv2.putText(field, "SURNAME 01/02/1950", (60, 250), 0, 0.7, (255, 255, 255), 2)
    assert (export([field] * 8).min(3) > 200).sum() == 0


def test_frames_from_outside_the_body_are_black_even_a_single_one(export):
    fields = moving(60)
    for index in (*range(8), 40):
        fields[index] = portrait(VIEW)
    black = is_black(export(fields)).all((1, 2))
    assert black[[*range(8), 40]].all()
    assert not black[[*range(12, 36), *range(45, 60)]].any()


def test_an_unclear_field_is_asked_for_and_never_guessed(export, tmp_path, capsys):
    twins = [
        np.hstack([field[:, :400], np.zeros((520, 80, 3), np.uint8), field[:, 200:]])
        for field in moving(8)
    ]
    touching = [on_screen(field, CORNER, SCREEN) for field in moving(8)]
    for screen, field in zip(touching, moving(8), strict=True):
        screen[200:340, 140:340] = field[:140, :200]
    for screens in (twins, touching, [moving(1)[0]] * 8):
        assert export(screens, screen=False) is None
        assert "--field" in capsys.readouterr().err
        assert [path.name for path in tmp_path.iterdir()] == ["a.mp4"]
    assert export(twins, "--field", "0,0,400,520", screen=False).shape == (8, 520, 400, 3)


def test_further_regions_are_blacked_out_even_in_the_full_frame(export):
    pictures = export(moving(4), "--full-frame", "--black-out", "500,100,600,200")
    assert is_black(pictures[:, 102:198, 502:598]).all()
    assert pictures[:, :, :300].max() > 200


def test_no_sound_metadata_or_name_is_carried_over(procedure_clip, tmp_path):
    tags = [
        "-metadata",
        "title=Surname",
        "-metadata:s:v",
        "handler_name=Surname",
        "-metadata",
        "creation_time=2020-01-02T03:04:05",
    ]
    source = ffmpeg(
        "-i",
        procedure_clip,
        "-f",
        "lavfi",
        "-i",
        "sine",
        "-t",
        2,
        "-c:v",
        "copy",
        *tags,
        tmp_path / "Surname.mp4",
    )
    assert main(["export", str(source), str(tmp_path / "b.mp4")]) == 0
    content = (tmp_path / "b.mp4").read_bytes()
    assert not any(word in content for word in (b"Surname", b"mp4a", b"soun"))
    assert content[content.index(b"mvhd") + 8 :][:8] == bytes(8)  # Its two dates.


def test_smooth_mucosa_that_hardly_changes_is_not_taken_for_a_panel(export):
    fields = moving(12)
    for index, field in enumerate(fields):
        field[:, :220] = np.add((190, 90, 70), index // 2)
    assert export(fields).shape[2] == pytest.approx(VIEW[0], abs=8)
