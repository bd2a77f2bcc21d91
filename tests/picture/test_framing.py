import cv2
import numpy as np
import pytest

from polyplens.picture.framing import field_of_view
from tests.support.reference import dice, overlap


@pytest.mark.parametrize("seed", range(8))
def test_the_view_is_found_beside_a_panel_of_text(seed):
    rng = np.random.default_rng(seed)
    screen = np.full((1080, 1920, 3), rng.integers(0, 28), np.uint8)
    x, y, side = rng.integers(560, 800), rng.integers(0, 80), rng.integers(700, 1000)
    screen[y : y + side, x : x + side] = (180, 90, 70)
    screen[y : y + side, x + side // 2 : x + side // 2 + 60] = 0  # A dark fold.
    screen[y : y + side, x : x + side // 4] = (26, 9, 6)  # Dim mucosa.
    for row in range(100, 900, 60):
        cv2.putText(screen, "ID 0123456789", (30, row), cv2.FONT_HERSHEY_SIMPLEX, 1, (255,) * 3, 2)
    assert field_of_view(screen) == pytest.approx((x, y, x + side, y + side), abs=25)


def test_a_dark_frame_is_taken_whole():
    assert field_of_view(np.zeros((576, 720, 3), np.uint8)) == (0, 0, 720, 576)


def test_results_are_in_source_pixels_whatever_surrounds_the_view(engine, polyp_picture):
    padded = np.pad(polyp_picture, ((300, 60), (500, 140), (0, 0)))
    plain, moved = engine.detect([polyp_picture, padded])
    assert overlap(np.add(plain.detections[0].box, (500, 300) * 2), moved.detections[0].box) > 0.85
    assert dice(plain.mask(), moved.mask()[300:-60, 500:-140]) > 0.92
