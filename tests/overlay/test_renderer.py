from dataclasses import replace

import cv2
import numpy as np
import pytest

from polyplens.base.results import Detection, FrameResult, Heatmap
from polyplens.overlay.renderer import BOX_COLOUR, OverlayStyle, draw_overlay
from polyplens.video.display import fit_for_display
from polyplens.video.frame import Frame
from tests.support.fakes import FakeBackend

EVERYTHING = OverlayStyle(pam=True, oam=True)


@pytest.fixture
def picture():
    return np.random.default_rng(0).integers(40, 256, (480, 640, 3), np.uint8)


@pytest.fixture
def result(picture):
    return FakeBackend().engine().detect([picture])[0]


def drawn(picture, result, style):
    canvas = picture.copy()
    draw_overlay(canvas, result, style)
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


def test_a_weak_response_looks_weak_whatever_the_height_of_its_map(picture, result):
    def strength(score, height):
        oam = Heatmap(result.oam.values * height, result.oam.bounds)
        marked = drawn(
            picture, replace(result, detections=(), oam=oam, top_score=score), EVERYTHING
        )
        return np.abs(marked.astype(int) - picture).mean()

    assert strength(0.9, 1) == pytest.approx(strength(0.9, 50), rel=0.01)
    assert strength(0.15, 50) < 0.5 * strength(0.4, 1) < 0.4 * strength(0.9, 1)


def test_a_frame_that_is_not_judged_says_so(picture):
    assert (
        changed(picture, FrameResult(640, 480, held_back="blur"), OverlayStyle())[:60].sum() > 2000
    )


def test_the_cue_is_on_the_polyps_side(picture):
    for box, edge in (((20, 200, 80, 260), np.s_[:, 1]), ((300, 380, 360, 430), np.s_[-2])):
        found = FrameResult(640, 480, (Detection(box, 0.9),))
        assert changed(picture, found, OverlayStyle(cue=True))[edge].sum() > 100
        assert not changed(picture, found, OverlayStyle())[edge].any()


def test_a_zoomed_region_is_marked_in_the_same_place(picture, result):
    style = OverlayStyle(boxes=False, outline=False, pam=True)
    part = picture[200:400, 300:600].copy()
    draw_overlay(part, result, style, (300, 200, 600, 400))
    assert np.abs(part.astype(int) - drawn(picture, result, style)[200:400, 300:600]).mean() < 0.5


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
@pytest.mark.parametrize(
    "vision",
    [
        np.eye(3),
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ],
)
def test_the_box_stands_out_from_mucosa_for_every_kind_of_colour_vision(vision):
    colours = np.array([BOX_COLOUR, (200, 90, 70), (235, 165, 140), (120, 40, 30), (225, 170, 60)])
    seen = (((colours / 255) ** 2.2) @ np.transpose(vision)).clip(0, 1) ** (1 / 2.2)
    box, *walls = cv2.cvtColor(seen[None].astype(np.float32), cv2.COLOR_RGB2Lab)[0]
    assert np.linalg.norm(walls - box, axis=1).min() > 35


@pytest.mark.parametrize("seed", range(20))
def test_a_box_is_drawn_at_any_place_and_canvas_size(seed):
    rng = np.random.default_rng(seed)
    box = tuple(np.sort(rng.uniform(0, 480, (2, 2)), axis=0).flat)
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
