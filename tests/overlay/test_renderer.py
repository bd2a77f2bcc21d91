import cv2
import numpy as np
import pytest

from polyplens.overlay.display import fit_for_display
from polyplens.overlay.renderer import OverlayStyle, draw_overlay
from polyplens.results import Detection, FrameResult, Heatmap
from polyplens.video.frame import Frame
from tests.support.fakes import FakeBackend

EVERYTHING = OverlayStyle(pam=True, oam=True)


@pytest.fixture
def picture():
    return np.random.default_rng(0).integers(40, 256, (480, 640, 3), np.uint8)


@pytest.fixture
def result(picture):
    return FakeBackend().engine().detect([picture])[0]


def drawn(picture, result, style, stale=False):
    canvas = picture.copy()
    draw_overlay(canvas, result, style, stale)
    return canvas


def changed(picture, result, style):
    return (drawn(picture, result, style) != picture).any(2)


@pytest.mark.parametrize("opacity", [0.2, 0.33, 0.85, 1.0])
@pytest.mark.parametrize("layer", ["boxes", "outline", "pam", "oam"])
def test_each_layer_changes_only_the_pixels_near_the_polyp(picture, result, layer, opacity):
    style = OverlayStyle(**{"boxes": False, "outline": False, layer: True, "opacity": opacity})
    marks = changed(picture, result, style)
    assert marks.sum() > 300
    marks[120:360, 165:475] = False
    assert not marks.any()


def test_the_default_hides_nothing_of_the_polyp(picture, result):
    inside = cv2.erode(result.mask(), np.ones((17, 17))) > 0
    assert inside.sum() > 10_000
    assert not changed(picture, result, OverlayStyle())[inside].any()


def test_an_empty_result_changes_nothing(picture):
    empty = FrameResult(640, 480, oam=Heatmap(np.zeros((320, 320), np.float32), (0, 0, 640, 480)))
    assert not changed(picture, empty, EVERYTHING).any()


def test_a_stale_overlay_has_no_colour(result):
    grey = np.full((480, 640, 3), 90, np.uint8)
    assert np.ptp(drawn(grey, result, EVERYTHING), axis=2).max() > 100
    stale = drawn(grey, result, EVERYTHING, stale=True)
    assert (stale != grey).any()
    assert np.ptp(stale, axis=2).max() < 15


@pytest.mark.parametrize("seed", range(20))
def test_a_box_is_drawn_at_any_place_and_canvas_size(seed):
    rng = np.random.default_rng(seed)
    box = tuple(np.sort(rng.uniform(-50, 700, (2, 2)), axis=0).flat)
    heat = Heatmap(rng.normal(size=rng.integers(1, 30, 2)).astype(np.float32), box)
    canvas = np.zeros((*rng.integers(4, 900, 2), 3), np.uint8)
    draw_overlay(
        canvas, FrameResult(640, 480, (Detection(box, 0.7, pam=heat),), heat, 1), EVERYTHING
    )
    assert canvas.any()


def test_display_corrects_the_aspect_and_leaves_the_frame_alone(picture):
    assert fit_for_display(Frame(picture, 0, pixel_aspect=4 / 3), 1600, 2000).shape == (
        900,
        1600,
        3,
    )
    same = fit_for_display(Frame(picture, 0), 640, 480)
    assert np.array_equal(same, picture)
    assert not np.shares_memory(same, picture)


def test_display_removes_combing():
    combed = np.zeros((576, 720, 3), np.uint8)
    combed[::2] = 200
    assert np.ptp(fit_for_display(Frame(combed, 0, interlaced=True), 1000, 800)) == 0
