import cv2
import numpy as np
import pytest

from polyplens.base.errors import InputError
from polyplens.base.results import FrameResult
from polyplens.export.painter import paint_snapshot
from polyplens.overlay.renderer import OverlayStyle
from polyplens.tracking.scene import SceneModel
from polyplens.video.frame import Frame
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
@pytest.mark.parametrize("frames", [range(20), range(11, 12)])
def test_lettering_on_the_mucosa_is_blacked_out(export, colour, scale, weight, opacity, frames):
    fields, strokes = moving(20), np.zeros(VIEW[::-1], np.uint8)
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


def test_frames_from_outside_the_body_are_black_and_counted(export, capsys):
    fields = moving(40)
    for index in (*range(8), *range(28, 33)):
        fields[index] = portrait(VIEW)
    black = is_black(export(fields)).all((1, 2))
    assert np.flatnonzero(black).tolist() == [*range(10), *range(26, 35)]
    assert "19 frames were blacked out" in "".join(capsys.readouterr())


def test_no_frame_is_black_while_a_polyp_is_tracked_through_it(polyp_clip, tmp_path, monkeypatch):
    monkeypatch.setattr(SceneModel, "outside", lambda *_: 0.7)
    arguments = ["--layers", "none", "--field", "335,0,1225,720", "--start", "0.3"]
    assert main(["export", str(polyp_clip), str(tmp_path / "b.mp4"), *arguments]) == 0
    assert not is_black(np.array(decode(tmp_path / "b.mp4")[0])).all((1, 2)).any()


@pytest.mark.parametrize(
    ("corner", "size"), [((20, 20), (600, 500)), ((500, 120), (360, 300)), ((10, 200), (320, 300))]
)
def test_the_export_follows_a_change_of_layout_from_its_first_frame(export, corner, size):
    panel, fields = (40, 60, 130), moving(20)
    screens = [on_screen(field, CORNER, SCREEN, panel) for field in fields]
    for index in range(7, 14):
        screens[index] = on_screen(cv2.resize(fields[index], size), corner, SCREEN, panel)
    pictures = export(screens, screen=False).astype(int)
    assert (pictures[..., 2] > pictures[..., 0] + 40).mean((1, 2)).max() < 0.001
    assert (~is_black(pictures)).mean((1, 2)).min() > 0.7


def test_the_export_follows_a_change_of_picture_size(tmp_path):
    screens = [on_screen(field, CORNER, SCREEN) for field in moving(16)]
    parts = (screens[:8], [cv2.resize(each, (640, 480)) for each in screens[8:]])
    content = (encode(tmp_path / "part.ts", part, rate=10).read_bytes() for part in parts)
    (tmp_path / "a.ts").write_bytes(b"".join(content))
    assert main(["export", str(tmp_path / "a.ts"), str(tmp_path / "b.mp4")]) == 0
    pictures = np.array(decode(tmp_path / "b.mp4")[0])
    assert pictures.shape[:3] == (16, pytest.approx(VIEW[1], abs=8), pytest.approx(VIEW[0], abs=8))
    assert (~is_black(pictures)).mean((1, 2)).min() > 0.5


def test_a_live_snapshot_hides_a_name_that_has_just_appeared_and_refuses_a_face():
    *recent, named = (Frame(on_screen(field, CORNER, SCREEN), 0.0) for field in moving(4))
    cv2.putText(named.picture, "SURNAME 01/02/1950", (450, 260), 0, 0.6, (0, 255, 0), 1)
    result, style = FrameResult(*SCREEN, held_back="off"), OverlayStyle(boxes=False, outline=False)
    picture = paint_snapshot(named, result, style, recent, None).astype(int)
    assert not (picture[..., 1] > picture[..., 0] + 40).any()
    assert is_black(picture).mean() < 0.15
    face = Frame(on_screen(portrait(VIEW), CORNER, SCREEN), 0.0)
    with pytest.raises(InputError, match="outside the body"):
        paint_snapshot(face, result, style, recent, None)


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


@pytest.mark.parametrize("region", ["960,0,1100,100", "0,540,100,700"])
def test_a_region_that_misses_the_picture_is_an_error(export, capsys, region):
    assert export(moving(2), "--full-frame", "--black-out", region) is None
    assert "misses the 960 x 540 picture" in capsys.readouterr().err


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
