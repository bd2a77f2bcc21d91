"""Holding a polyp and knowing it again by its looks, on drawn scenes."""

import cv2
import numpy as np
import pytest

from polyplens.base.results import Detection, FrameResult
from polyplens.picture.miniature import Miniature
from polyplens.tracking.motion import Motion
from polyplens.tracking.observer import Observation
from polyplens.tracking.tracker import Tracker

FIELD, RATE = (0, 0, 256, 256), 25
SEEDS = pytest.mark.parametrize("seed", range(6))


def scene(seed, with_polyp=True):
    """Every scene has the same colours and the same round polyp, among folds of its own."""
    folds = cv2.GaussianBlur(np.random.default_rng(seed).normal(0, 1, (400, 400)), (0, 0), 6)
    picture = (1 + 0.2 * folds / folds.std())[..., None] * (170, 90, 70)
    if with_polyp:
        picture[np.hypot(*(np.indices((400, 400)) - 200)) < 25] *= 1.25
    return picture.clip(0, 255).astype(np.uint8)


def watch(tracker, picture, start_s, seconds, score, place=(128, 128), turn=0, zoom=1.0, cut=True):
    """The numbers shown on each frame, with the scene's middle at `place`."""
    matrix = cv2.getRotationMatrix2D((200, 200), turn, zoom)
    matrix[:, 2] += np.subtract(place, 200)
    miniature = Miniature.at(cv2.warpAffine(picture, matrix, FIELD[2:]), FIELD)
    box = tuple(np.tile(place, 2) + np.array([-25, -25, 25, 25]) * zoom)
    found = FrameResult(256, 256, (Detection(box, score),) if score else (), None, score, FIELD)
    shown = []
    for index in range(round(seconds * RATE)):
        motion = Motion(cut=True) if cut and not index else Motion(known=True)
        seen = Observation(FIELD, motion, miniature=miniature)
        shown.append(
            [d.track for d in tracker.update(found, start_s + index / RATE, seen).detections]
        )
    return shown


@SEEDS
@pytest.mark.parametrize("gap_s", [0, 20])
def test_a_polyp_is_known_again_after_a_cut_and_another_is_never_taken_for_it(seed, gap_s):
    tracker, same, other = Tracker(0.5), scene(seed), scene(seed + 100)
    assert watch(tracker, same, 0, 1, 0.95)[-1] == [1]
    assert watch(tracker, other, 1 + gap_s, 1, 0.95)[-1] == [2]
    back = watch(tracker, same, 2 + gap_s, 1, 0.95, place=(100, 150), turn=30, zoom=1.4)
    assert back[-1] == [1]


@SEEDS
def test_its_looks_hold_a_confirmed_polyp_while_it_is_there_and_not_for_ever(seed):
    tracker = Tracker(0.5)
    watch(tracker, scene(seed), 0, 3, 0.95)
    held = watch(tracker, scene(seed), 3, 5, 0, place=(134, 124), cut=False)
    assert held[:RATE] == [[1]] * RATE
    assert not any(held[3 * RATE :])

    watch(tracker, scene(seed), 8, 3, 0.95)
    gone = watch(tracker, scene(seed + 100, with_polyp=False), 11, 1, 0, cut=False)
    assert not any(gone[int(0.15 * RATE) :])
