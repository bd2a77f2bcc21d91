import numpy as np
import pytest

from polyplens.review.player import Player
from polyplens.video.reader import FrameReader
from polyplens.video.recording import Recording
from tests.support.fakes import wait_for
from tests.support.media import encode, number_of, numbered_pictures

COUNT = 56
UNEVEN_MS = (700 + np.cumsum(np.random.default_rng(0).choice([17, 33, 40, 250], COUNT))).tolist()
KINDS = {
    "long-gop.mp4": {"options": {"g": "40", "bf": "3", "sc_threshold": "0"}, "rate": 10},
    "open-gop.mp4": {"options": {"g": "12", "x264-params": "open-gop=1:b-adapt=0"}, "rate": 10},
    "variable.mp4": {"options": {"g": "15"}, "times_ms": UNEVEN_MS},
    "variable.mkv": {"options": {"g": "15"}, "times_ms": UNEVEN_MS},
    "a.ts": {"options": {"g": "15"}, "rate": 10},
    "a.mpg": {"codec": "mpeg2video", "options": {"bf": "2"}},
    "a.avi": {"options": {"g": "15"}, "rate": 10},
    "a.wmv": {"codec": "wmv2", "rate": 10},
}


@pytest.mark.parametrize("name", KINDS)
def test_any_walk_of_seeks_and_steps_lands_on_the_exact_frame(tmp_path, name):
    clip = Recording(encode(tmp_path / name, numbered_pictures(COUNT), **KINDS[name]))
    times_s = [frame.time_s for frame in clip.frames()]
    rng, reader, index = np.random.default_rng(0), FrameReader(clip, 200_000), 0
    for move in rng.choice(["seek", "back", "on"], 120, p=[0.3, 0.45, 0.25]):
        if move == "seek":
            index = rng.integers(COUNT)
            decoded = reader.at(times_s[index] + rng.choice([0, 0.016]))
        elif move == "back":
            decoded, index = reader.before(times_s[index]), max(index - 1, 0)
        else:
            decoded = reader.after(times_s[index]) or reader.at(999)
            index = min(index + 1, COUNT - 1)
        assert (number_of(decoded.frame().picture), decoded.time_s) == (
            index,
            pytest.approx(times_s[index]),
        )


@pytest.fixture
def shown():
    return []


@pytest.fixture
def player(tmp_path, shown):
    clip = Recording(encode(tmp_path / "a.mp4", numbered_pictures(50), options={"g": "10"}))
    made = Player(clip, lambda: shown.append(number_of(made.frame.picture)))
    made.play()
    yield made
    made.stop()


def test_it_plays_fast_to_the_end_and_starts_again(player, shown):
    player.set_speed(8)
    player.start()
    wait_for(lambda: player.ended)
    assert (shown[0], shown[-1], shown) == (0, 49, sorted(shown))
    assert len(shown) < 30
    player.set_speed(0.25)
    player.play()
    wait_for(lambda: shown[-1] < 10)


def test_only_the_findings_are_played(player, shown):
    player.confine([(0.4, 0.6), (1.4, 1.6)])
    player.start()
    wait_for(lambda: player.ended)
    assert {10, 35} <= set(shown[1:]) <= {*range(10, 16), *range(35, 41)}


def test_a_finding_loops(player, shown):
    player.confine([(1.0, 1.2)], looping=True)
    player.start()
    wait_for(lambda: shown.count(25) > 2)
    assert set(shown[1:]) <= set(range(25, 31))
