import cv2
import numpy as np
import pytest

from polyplens import PolyplensError
from polyplens.lab.datasets.folders import read_dataset
from tests.support.media import save

SHAPE = (96, 128)
POLYP = cv2.ellipse(np.zeros(SHAPE, np.uint8), ((40, 40), (44, 30), 20), 1, -1)
OTHER = cv2.rectangle(np.zeros(SHAPE, np.uint8), (90, 60), (128, 90), 1, -1)
GREEN, PINK = (40, 110, 30), (250, 50, 80)


def painted(ground, polyp=None, other=None):
    mask = np.full((*SHAPE, *np.shape(ground)), ground, np.uint8)
    for region, colour in ((POLYP, polyp), (OTHER, other)):
        if colour is not None:
            mask[region > 0] = colour
    return mask


def outlines(root, masks, suffix=".png", chosen=(), folder="masks"):
    for index, mask in enumerate(masks):
        save(root / "images" / f"{index}.png", painted((150, 80, 70)))
        save(root / folder / f"{index}{suffix}", mask)
    return [sample.load().outline for sample in read_dataset([root], chosen).samples]


@pytest.mark.parametrize(
    ("suffix", "mask"),
    [
        (".png", POLYP * 255),
        (".png", POLYP),
        (".png", POLYP > 0),
        (".png", POLYP.astype(np.uint16) * 65535),
        (".tif", POLYP.astype(np.float32)),
        (".jpg", POLYP * 255),
        (".png", cv2.GaussianBlur(POLYP * 255, (0, 0), 1)),
        (".png", painted((0, 0, 0), (128, 0, 0))),
        (".png", painted((0, 0, 0), (1, 0, 0))),
        (".png", painted((0, 0, 0, 255), (255,) * 4)),
        (".png", painted((0, 0, 0, 0), (0, 0, 0, 120))),
        (".png", painted((255, 255, 255, 0), (*GREEN, 255))),
    ],
)
def test_masks_read_alike_however_they_are_saved(tmp_path, suffix, mask):
    assert np.array_equal(outlines(tmp_path, [mask], suffix)[0], POLYP)


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
@pytest.mark.parametrize(
    ("ground", "polyp"),
    [
        ((170, 110, 30), GREEN),
        ((68, 1, 84), (253, 231, 37)),
        (255, 0),
        (16, 235),
        ((0, 0, 0), GREEN),
    ],
)
def test_the_background_may_have_any_colour(tmp_path, suffix, ground, polyp):
    outline, empty = outlines(tmp_path, [painted(ground, polyp), painted(ground)], suffix)
    assert (outline != POLYP).sum() <= (0.05 * POLYP.sum() if suffix == ".jpg" else 0)
    assert not empty.any()


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize(
    ("ground", "polyp", "other", "answer"),
    [
        ((0, 0, 0), GREEN, PINK, "286e1e"),
        ((0, 0, 0), (255, 0, 0), (0, 255, 0), "ff0000"),
        ((255, 255, 255), GREEN, PINK, "286e1e"),
        (0, 100, 255, "646464"),
        (0, 2, 1, "020202"),
    ],
)
def test_two_colours_are_asked_about(tmp_path, together, ground, polyp, other, answer):
    masks = [painted(ground, polyp, other if together else None), painted(ground, other=other)]
    masks.append(painted(ground, polyp))
    with pytest.raises(PolyplensError, match=f"which colour.*{answer} as in 0.png.*--polyp-class"):
        outlines(tmp_path, masks)
    found = outlines(tmp_path, masks, chosen=[f"#{answer.upper()}"])
    assert np.array_equal(found, [POLYP, 0 * POLYP, POLYP])


def test_numbered_regions_are_all_polyps(tmp_path):
    found = outlines(tmp_path, [painted(0, 1, 2), painted(0, 1), painted(0, 255), painted(0)])
    assert np.array_equal(found, [POLYP | OTHER, POLYP, POLYP, 0 * POLYP])


def test_neopolyps_red_and_green_are_both_polyps(tmp_path):
    mask = painted((0, 0, 0), (255, 0, 0), (0, 255, 0))
    (outline,) = outlines(tmp_path, [mask], ".jpeg", folder="gt")
    assert (outline != POLYP | OTHER).sum() < 0.05 * outline.sum()


@pytest.mark.parametrize(
    ("suffix", "mask", "cause"),
    [
        (".png", painted(255), "which colour"),
        (".png", painted(0, 1, 255), "which colour"),
        (".jpg", POLYP * 2, "too faint"),
        (".png", np.random.default_rng(0).integers(0, 255, (*SHAPE, 3), np.uint8), "photograph"),
    ],
)
def test_a_doubtful_mask_is_refused_with_its_cause(tmp_path, suffix, mask, cause):
    with pytest.raises(PolyplensError, match=cause):
        outlines(tmp_path, [mask], suffix)
