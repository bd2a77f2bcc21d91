"""Which frames an export blacks out whole."""

import numpy as np
import pytest

from polyplens.case.record import Correction, Finding, Mark, Span
from polyplens.export.hiding import hidden_stretches, stretch_at
from polyplens.privacy.outside import SceneLook

TIMES_S = np.arange(100) / 10


def black(scores, findings=(), corrections=()):
    hidden = hidden_stretches(list(map(SceneLook, TIMES_S, scores)), findings, corrections)
    return {index for index, time_s in enumerate(TIMES_S) if stretch_at(hidden, time_s)}


def outside(frames, score=0.99):
    return np.where(np.isin(np.arange(100), frames), score, 0.01)


def polyp(first, last, decision="unreviewed"):
    marks = tuple(Mark(TIMES_S[index], (0, 0, 9, 9)) for index in (first, last))
    return Finding("a", (Span(marks, 0.8),), marks[0], decision)


def test_only_evidence_that_lasts_counts():
    assert black(outside([10, 11, 12, 50, 80, 82])) == set()
    assert black(outside(range(20, 40), 0.6)) == set(range(18, 42))


def test_a_moment_of_doubt_or_darkness_in_a_room_shows_nothing():
    scores = outside(range(20, 60))
    scores[30:35], scores[45:50] = 0.1, np.nan
    assert black(scores) == set(range(18, 62))


def test_one_picture_of_a_slow_series_lasts():
    looks = [SceneLook(0, 0.0), SceneLook(1, 1.0), SceneLook(2, 0.0)]
    hidden = hidden_stretches(looks, (), ())
    assert [bool(stretch_at(hidden, time_s)) for time_s in range(3)] == [False, True, False]


def test_a_mark_that_is_only_ever_on_a_room_shows_it_only_once_confirmed():
    scores = outside(range(20, 60))
    assert black(scores, [polyp(30, 40)]) == set(range(18, 62))
    assert black(scores, [polyp(30, 40, "confirmed")]) == set(range(18, 62)) - set(range(30, 41))


@pytest.mark.parametrize("seed", range(30))
def test_a_tracked_polyp_is_never_black_and_the_last_correction_wins(seed):
    rng = np.random.default_rng(seed)
    scores = np.repeat(rng.choice([0.0, 0.7, 1.0], 20), 5)
    first, last = np.sort(rng.integers(100, size=2))
    scores[first] = 0.0
    expected = black(scores) - set(range(first, last + 1))
    assert black(scores, [polyp(first, last)]) == expected
    corrections = []
    for hidden in rng.random(4) < 0.5:
        start, end = np.sort(rng.integers(100, size=2))
        corrections.append(Correction(TIMES_S[start], TIMES_S[end], bool(hidden)))
        frames = set(range(start, end + 1))
        expected = expected | frames if hidden else expected - frames
    assert black(scores, [polyp(first, last)], corrections) == expected
