import numpy as np
import pytest

from polyplens.base.results import Detection, FrameResult, Heatmap
from polyplens.tracking.motion import Motion
from polyplens.tracking.observer import Observation
from polyplens.tracking.tracker import Tracker

VIEW = (0, 0, 1000, 400)
STEADY = Observation(VIEW, Motion(known=True))
RATES = pytest.mark.parametrize("rate", [10, 25, 60])


def polyp(x=100.0, score=0.95, size=80):
    return Detection((x, 100.0, x + size, 100.0 + size), score)


def panning(across):
    return Observation(VIEW, Motion(np.array([[1, 0, across], [0, 1, 0], [0, 0, 1.0]]), known=True))


def result_of(detections):
    y, x = np.indices((160, 400)) * 2.5 + 1.25
    heat = np.zeros((160, 400), np.float32)
    for x0, y0, x1, y1 in (each.box for each in detections):
        heat += 2 * np.hypot(x - (x0 + x1) / 2, y - (y0 + y1) / 2) < x1 - x0
    top_score = max((each.score for each in detections), default=0)
    return FrameResult(1000, 400, tuple(detections), Heatmap(heat, VIEW), top_score, VIEW)


def follow(frames, rate=30, threshold=0.5, seen=None):
    """`seen` holds the observations that are not of a steady camera, by frame."""
    tracker = Tracker(threshold)
    return [
        tracker.update(result_of(found), index / rate, (seen or {}).get(index, STEADY)).detections
        for index, found in enumerate(frames)
    ]


@RATES
def test_a_confident_polyp_shows_at_once_a_doubtful_one_when_it_persists_and_a_blip_never(rate):
    assert follow([[], [polyp()]], rate)[1]
    blip = [[polyp(score=0.7)]] * max(round(0.05 * rate), 1)
    assert not any(follow([[], *blip, [], [], *blip, []], rate))
    for past in ([[]] * 3, [[polyp(score=0.12)]] * 3):
        shown = follow(past + [[polyp(score=0.6)]] * rate, rate)[3:]
        assert 0.07 < next(index for index, found in enumerate(shown) if found) / rate <= 0.1


@RATES
def test_a_short_miss_does_not_blink_and_no_mark_outlives_its_detection_by_150_ms(rate):
    seen, missed = [[polyp()]] * rate, [[]] * (rate // 10)
    shown = follow(seen + missed + seen + [[]] * rate, rate)
    last = 2 * rate + len(missed) - 1
    assert {found[0].track for found in shown[: last + 1]} == {1}
    assert not any(shown[last + int(0.15 * rate) + 1 :])


def test_numbers_stay_with_their_polyps():
    pairs = [[polyp(100 + 9 * i, 0.8 + 0.1 * (i % 2)), polyp(600 - 9 * i, 0.85)] for i in range(15)]
    by_place = [sorted(found, key=lambda each: each.box[0]) for found in follow(pairs)]
    assert {(left.track, right.track) for left, right in by_place} == {(2, 1)}  # Surest first.


@RATES
@pytest.mark.parametrize(("gap_s", "number"), [(1.5, 1), (3, 2)])
def test_a_polyp_keeps_its_number_over_a_short_absence_only(gap_s, number, rate):
    frames = [[polyp()]] * 5 + [[]] * round(gap_s * rate) + [[polyp()]] * 8
    assert follow(frames, rate)[-1][0].track == number


def test_the_cameras_motion_tells_a_returning_polyp_from_a_new_one_in_its_old_place():
    frames = [[polyp()]] * 5 + [[]] * 10 + [[polyp(100), polyp(600)]]
    last = follow(frames, seen=dict.fromkeys(range(5, 15), panning(50)))[-1]
    assert {round(each.box[0]): each.track for each in last} == {600: 1, 100: 2}


def test_a_polyp_keeps_its_number_through_a_red_out_in_which_nothing_is_shown():
    frames = [[polyp()]] * 5 + [[polyp(score=0.3)]] * 10 + [[polyp(500)]] * 3
    shown = follow(frames, seen=dict.fromkeys(range(5, 15), Observation(VIEW, held_back="red-out")))
    assert not any(shown[5:15])
    assert [each.track for each in shown[-1]] == [1]


@pytest.mark.parametrize("cause", ["dark", "blur", "red-out", "outside"])
def test_a_confident_detection_is_never_held_back_and_a_faint_one_always(cause):
    for score, expected in ((0.95, None), (0.4, cause)):
        tracker, seen = Tracker(0.5), Observation(VIEW, held_back=cause)
        results = [tracker.update(result_of([polyp(score=score)]), i / 30, seen) for i in range(9)]
        assert {(each.held_back, len(each.detections)) for each in results} == {
            (expected, int(expected is None))
        }


@RATES
def test_faint_detections_hold_a_confirmed_polyp_for_a_while_and_never_raise_a_new_one(rate):
    faint = [[polyp(score=0.15)]] * (12 * rate)
    assert not any(follow(faint, rate))
    shown = follow([[polyp()]] * (2 * rate) + faint, rate)
    assert all(shown[: 7 * rate])
    assert not any(shown[10 * rate :])
    assert not any(follow([[], [polyp()], *faint], rate)[rate:]), "a flash earns no hold"


@pytest.mark.parametrize("seed", range(5))
def test_no_box_leaves_the_field(seed):
    rng = np.random.default_rng(seed)
    steps = rng.choice([-1, 1]) * rng.uniform(5, 40, 40)
    places = (500 + steps.cumsum()).tolist()
    frames = [[polyp(x)] if 0 < x < 920 else [] for x in places]
    shown = follow(frames, seen=dict(enumerate(map(panning, steps))))
    boxes = np.array([each.box for found in shown for each in found])
    assert (boxes >= 0).all()
    assert (boxes[:, 2:] <= VIEW[2:]).all()
    assert (boxes[:, 2:] > boxes[:, :2]).all()


def test_a_cut_resets_the_tracks():
    cut = {5: Observation(VIEW, Motion(cut=True))}
    assert not follow([[polyp()]] * 5 + [[]], seen=cut)[-1]
    assert follow([[polyp()]] * 6, seen=cut)[-1][0].track == 2


def test_a_frozen_picture_keeps_its_overlay():
    frozen = dict.fromkeys(range(5, 200), Observation(VIEW, Motion(known=True, still=True)))
    assert follow([[polyp()]] * 5 + [[polyp(score=0.3)]] * 195, seen=frozen)[-1]


def test_jitter_is_damped_and_neither_box_nor_outline_trails_a_pan():
    jitter = 100 + np.random.default_rng(0).normal(0, 1.5, 90)
    steadied = [found[0].box[0] for found in follow([[polyp(x)] for x in jitter])]
    assert np.diff(steadied).std() < 0.6 * np.diff(jitter).std()
    for speed in (3, 25):
        frames = [[polyp(100 + speed * i)] for i in range(12)] + [[]]
        (last,) = follow(frames, seen=dict.fromkeys(range(13), panning(speed)))[-1]
        assert last.box[0] == pytest.approx(100 + 12 * speed, abs=0.5)
        columns = np.nonzero(FrameResult(1000, 400, (last,)).mask())[1]
        assert columns.mean() == pytest.approx(140 + 12 * speed, abs=2)


def test_a_second_box_on_one_polyp_is_no_second_polyp():
    assert len(follow([[polyp(), polyp(110, 0.9, 45)]] * 5)[-1]) == 1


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
    threshold, lost = (
        rng.uniform(0.2, 0.7),
        dict.fromkeys(rng.integers(60, size=20), Observation(VIEW)),
    )
    shown = follow(frames, rng.choice([10, 30]), threshold, lost)
    assert any(shown)
    for found in shown:
        assert all(each.score >= threshold and each.age_s <= 0.15 and each.track for each in found)
        assert len({each.track for each in found}) == len(found)


def test_going_back_in_time_forgets_the_past():
    tracker = Tracker(0.5)
    assert tracker.update(result_of([polyp()]), 5.0, STEADY).detections
    assert not tracker.update(result_of([]), 4.99, STEADY).detections
