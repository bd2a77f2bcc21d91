import numpy as np
import pytest

from polyplens.lab.datasets.samples import Example, outline_boxes
from polyplens.lab.training.augment import paste_panels, paste_polyp, warp
from tests.support.media import blob_example
from tests.support.reference import dice


def example(rng, outlined=True, with_polyp=True):
    picture, mask = blob_example(rng, with_polyp, size=(192, 144))
    boxes = outline_boxes(mask)
    return Example(picture, boxes, np.zeros(len(boxes), int), mask // 255 if outlined else None)


def pale(picture):
    return ((picture[..., 1] > 145) & (picture[..., 0] > 150)).astype(np.uint8)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("outlined", [True, False])
def test_labels_move_with_the_pixels(seed, outlined):
    rng = np.random.default_rng(seed)
    moved = warp(paste_panels(example(rng, outlined), rng), (160, 128), rng)
    assert moved.boxes == pytest.approx(outline_boxes(pale(moved.picture)), abs=2.5)
    assert dice(moved.outline, pale(moved.picture)) > 0.93 if outlined else moved.outline is None


def test_a_pasted_polyp_is_labelled_where_it_lands():
    rng = np.random.default_rng(0)
    results = [paste_polyp(example(rng, with_polyp=False), example(rng), rng) for _ in range(20)]
    pasted = [each for each in results if len(each.boxes)]
    assert len(pasted) > 10
    for each in pasted:
        assert dice(each.outline, pale(each.picture)) > 0.85
        assert each.boxes == pytest.approx(outline_boxes(each.outline), abs=2)
