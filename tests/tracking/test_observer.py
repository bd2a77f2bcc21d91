import cv2
import matplotlib.cbook
import numpy as np
import pytest
from PIL import Image

from polyplens import PolyplensError
from polyplens.picture.field_tracker import FieldTracker
from polyplens.tracking.observer import Observer
from tests.support.media import mucosa, on_screen, view_mask

WALL = mucosa(0, (1500, 1200))
FIELD = (660, 20, 1860, 1060)


def wall(index):
    return WALL[index % 150 : index % 150 + 1040, 2 * (index % 150) :][:, :1200]


def fields(screens):
    observer = Observer()
    return [observer.observe(each, index / 10).field for index, each in enumerate(screens)]


@pytest.mark.parametrize("shape", ["octagon", "circle", "rectangle"])
@pytest.mark.parametrize(
    "panel", [(0, 0, 0), (24, 24, 24), (70, 70, 70), (25, 45, 110), (250, 250, 250)]
)
def test_the_field_is_found_beside_text_and_a_second_picture(shape, panel):
    (field,) = fields([on_screen(wall(0), panel=panel, shape=shape, inset=True)])
    assert field == pytest.approx(FIELD, abs=22)


def test_the_field_holds_still_through_dark_and_half_dark_frames():
    fading = np.linspace(-0.8, 1, 400).clip(0)[:, None]
    lights = [1] * 3 + [0] * 8 + [0.04] * 4 + [fading] * 35
    screens = (
        on_screen((wall(i)[::3, ::3] * light).astype(np.uint8), (220, 6), (640, 360))
        for i, light in enumerate(lights)
    )
    assert len(set(fields(screens))) == 1


def test_the_field_opens_from_a_dark_start_and_closes_after_a_full_screen_menu():
    half = wall(0) * (np.arange(1200) > 500)[:, None].astype(np.uint8)
    menu = cv2.resize(wall(0), (1920, 1080))
    found = fields(
        [on_screen(half), *[on_screen(wall(1))] * 4, *[menu] * 4, *[on_screen(wall(2))] * 32]
    )
    assert [found[4], found[-1]] == [pytest.approx(FIELD, abs=22)] * 2


def small_screen(index, box, light=1.0, second=False, **look):
    """A 640 x 360 screen with the view in `box`, and perhaps a second picture that stays lit."""
    x0, y0, x1, y1 = box
    view = (cv2.resize(wall(index), (x1 - x0, y1 - y0)) * light).astype(np.uint8)
    screen = on_screen(view, (x0, y0), (640, 360), **look)
    if second:
        screen[250:355, 2:112] = WALL[:105, :110]
    return screen


LAYOUTS = {
    "moved": ((170, 6, 550, 346), (256, 14, 636, 354)),
    "moved clear": ((180, 10, 390, 190), (420, 170, 630, 350)),
    "grown": ((330, 90, 540, 270), (240, 6, 630, 346)),
    "shrunk": ((240, 6, 630, 346), (330, 90, 540, 270)),
    "shrunk into a corner": ((240, 6, 630, 346), (240, 6, 500, 230)),
    "shrunk and moved": ((170, 0, 560, 340), (420, 80, 630, 260)),
}


@pytest.mark.parametrize("change", LAYOUTS)
@pytest.mark.parametrize(
    ("rate", "light", "dark_s", "look"),
    [
        (25, 1, 0, {}),
        (3, 1, 0, {"shape": "circle", "panel": (25, 45, 110)}),
        (10, 0.25, 0, {"shape": "rectangle"}),
        (10, 1, 1.5, {"second": True}),
    ],
)
def test_the_field_follows_a_new_layout_and_the_view_is_searched_meanwhile(
    change, rate, light, dark_s, look
):
    (old, new), tracker = LAYOUTS[change], FieldTracker()
    for index in range(round((2.4 + dark_s) * rate)):
        lit_for_s = index / rate - 1 - dark_s
        box = old if index < rate else new
        dark = index >= rate and lit_for_s < 0
        screen = small_screen(index, box, 0 if dark else light, **look)
        field = tracker.follow(screen, index / rate)
        if lit_for_s < 0 or lit_for_s >= 1:
            assert field == pytest.approx(old if lit_for_s < 0 else new, abs=12), lit_for_s
        else:
            assert min(np.subtract(field, new) * (-1, -1, 1, 1)) > -12, lit_for_s
    # It was accepted, not only searched: darkness does not bring the old one back.
    half_lit = small_screen(0, new, light * np.linspace(-0.8, 1, new[2] - new[0]).clip(0)[:, None])
    assert tracker.follow(half_lit, 9) == pytest.approx(new, abs=12)


@pytest.mark.parametrize("light", [0.25, 0.15])
def test_a_dim_view_is_found_whole_and_judged_as_a_bright_one(polyp_picture, light):
    bright = Observer().observe(polyp_picture, 0)
    dim = Observer().observe(cv2.convertScaleAbs(polyp_picture, alpha=light), 0)
    assert (dim.field, dim.held_back) == (pytest.approx(bright.field, abs=22), None)


def test_a_noisy_black_picture_is_too_dark():
    noise = np.random.default_rng(0).normal(4, 3, (288, 360, 3)).clip(0).astype(np.uint8)
    assert Observer().observe(noise, 0).held_back == "dark"


def test_a_field_set_by_hand_is_used_and_must_fit():
    assert Observer().observe(wall(0), 0, (5, 6, 700, 800)).field == (5, 6, 700, 800)
    with pytest.raises(PolyplensError, match="within the 1200 x 1040"):
        Observer().observe(wall(0), 0, (0, 0, 1920, 1080))


@pytest.mark.parametrize("seed", range(6))
def test_the_cameras_motion_is_measured(seed):
    rng, observer = np.random.default_rng(seed), Observer()
    matrix = cv2.getRotationMatrix2D((600, 520), rng.uniform(-3, 3), rng.uniform(0.96, 1.04))
    matrix[:, 2] += rng.uniform(-50, 50, 2)
    observer.observe(wall(0), 0)
    motion = observer.observe(cv2.warpAffine(WALL, matrix, (1200, 1040)), 0.04).motion
    assert (motion.known, motion.cut, motion.still) == (True, False, False)
    assert motion.matrix[:2] @ (450, 600, 1) == pytest.approx(matrix @ (450, 600, 1), abs=5)


def test_a_noisy_repeat_is_still_and_another_scene_is_a_cut(polyp_picture):
    observer, field = Observer(), np.ascontiguousarray(polyp_picture[:, 335:1225])
    observer.observe(field, 0)
    noisy = (
        (field + np.random.default_rng(0).normal(0, 3, field.shape)).clip(0, 255).astype(np.uint8)
    )
    assert observer.observe(noisy, 0.04).motion.still
    assert observer.observe(mucosa(1, field.shape[1::-1]), 0.08).motion.cut


def portrait(size):
    """A photograph that comes with matplotlib. The scene model was not trained on it."""
    with matplotlib.cbook.get_sample_data("grace_hopper.jpg") as file:
        return np.asarray(Image.open(file).resize(size))


def test_red_out_blur_darkness_and_faces_are_held_back(polyp_picture):
    field = polyp_picture[:, 335:1225]
    inside = view_mask("octagon", field.shape[1::-1])[..., None]
    pictures = {
        "red-out": np.full_like(field, (215, 70, 35)),
        "blur": cv2.GaussianBlur(field[..., [1, 1, 2]], (0, 0), 20),
        "dark": field // 25,
        "outside": portrait(field.shape[1::-1]),
    }
    for cause, picture in pictures.items():
        assert Observer().observe(picture * inside, 0).held_back == cause


def test_water_blood_and_narrow_band_light_are_not(polyp_picture):
    field = polyp_picture[:, 335:1225]
    bloody = field.copy()
    bloody[:, :420] = bloody[:, :420] * (0.7, 0.1, 0.1)
    watery = cv2.GaussianBlur(field, (0, 0), 2) * 0.75 + (40, 45, 45)
    for picture in (watery, bloody, field * (0.5, 1.1, 1.2), field * 0.45):
        assert Observer().observe(picture.clip(0, 255).astype(np.uint8), 0).held_back is None
