import numpy as np
import pytest

from polyplens.results import Detection, FrameResult, Heatmap
from polyplens.tracking.tracker import Tracker


def polyp(x=100.0, score=0.9, size=80):
    box = (x, 100.0, x + size, 100.0 + size)
    level = 1 - np.hypot(*(np.indices((20, 20)) - 9.5)) / 9
    return Detection(box, score, pam=Heatmap(level.astype(np.float32), box))


def follow(frames, rate=30, threshold=0.5):
    tracker = Tracker(threshold)
    results = [FrameResult(1000, 400, tuple(found)) for found in frames]
    return [tracker.update(each, i / rate).detections for i, each in enumerate(results)]


@pytest.mark.parametrize("rate", [25, 30, 60])
def test_a_flash_is_held_back_but_a_polyp_shows_within_a_tenth_of_a_second(rate):
    assert not any(follow([[], [polyp()], [], [], [polyp()], []], rate))
    shown = follow([[]] + [[polyp()]] * 10, rate)
    assert next(index for index, found in enumerate(shown) if found) / rate <= 0.1


def test_one_missed_frame_does_not_blink_and_a_lost_polyp_soon_goes():
    shown = follow([[polyp()]] * 5 + [[]] + [[polyp()]] * 5 + [[]] * 6)
    assert {found[0].track for found in shown[:11]} == {1}
    assert not any(shown[14:])


def test_numbers_stay_with_their_polyps():
    pairs = [[polyp(100 + 9 * i, 0.8 + 0.1 * (i % 2)), polyp(600 - 9 * i, 0.85)] for i in range(15)]
    by_place = [sorted(found, key=lambda each: each.box[0]) for found in follow(pairs)]
    assert {(left.track, right.track) for left, right in by_place} == {(1, 2)}


@pytest.mark.parametrize(("gap", "number"), [(10, 1), (60, 2)])
def test_a_polyp_keeps_its_number_over_a_short_absence_only(gap, number):
    assert follow([[polyp()]] * 5 + [[]] * gap + [[polyp()]] * 8)[-1][0].track == number


def test_jitter_is_damped_and_movement_is_followed_by_box_and_outline():
    jitter = 100 + np.random.default_rng(0).normal(0, 1.5, 90)
    steadied = [found[0].box[0] for found in follow([[polyp(x)] for x in jitter])]
    assert np.diff(steadied).std() < 0.6 * np.diff(jitter).std()
    (last,) = follow([[polyp(100 + 25 * i)] for i in range(12)])[-1]
    assert last.box[0] == pytest.approx(375, abs=3)
    columns = np.nonzero(FrameResult(1000, 400, (last,)).mask())[1]
    assert columns.mean() == pytest.approx(415, abs=4)


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_shown_has_the_score_and_its_own_number(seed):
    rng = np.random.default_rng(seed)
    frames = [
        [
            polyp(rng.uniform(0, 800), rng.uniform(0.1, 1), rng.uniform(40, 150))
            for _ in range(count)
        ]
        for count in rng.integers(0, 5, 60)
    ]
    threshold = rng.uniform(0.2, 0.7)
    shown = follow(frames, rng.choice([10, 30]), threshold)
    assert any(shown)
    for found in shown:
        assert all(each.score >= threshold for each in found)
        assert len({each.track for each in found}) == len(found)


def test_going_back_in_time_forgets_the_past():
    tracker = Tracker(0.5)
    assert tracker.update(FrameResult(1000, 400, (polyp(),)), 5.0).detections
    assert not tracker.update(FrameResult(1000, 400), 4.99).detections
