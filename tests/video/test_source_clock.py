import numpy as np
import pytest

from polyplens.video.source_clock import SourceClock


def ages(stamps_s, arrivals, **options):
    source = SourceClock(**options)
    pairs = zip(stamps_s, arrivals, strict=True)
    return np.array([at - source.made_at(source.advance(stamp, at)) for stamp, at in pairs])


@pytest.mark.parametrize("speed", [1.001, 1.0001, 1, 0.9999, 0.999])
def test_an_hour_of_drift_and_jitter_is_not_lateness(speed):
    stamps_s = np.arange(0, 3600, 0.2)
    jitter_s = np.random.default_rng(0).uniform(0, 0.03, len(stamps_s))
    assert ages(stamps_s + 77, stamps_s * speed + jitter_s).max() < 0.04


def test_a_lasting_delay_is_never_forgiven():
    stamps_s = np.arange(0, 3600, 0.2)
    assert ages(stamps_s, stamps_s + 0.2 * (stamps_s > 10))[-1] == pytest.approx(0.2)


@pytest.mark.parametrize("jump_s", [-95443.7, -1, 3, 50_000])
def test_a_jump_in_the_timestamps_is_not_lateness(jump_s):
    arrivals = np.arange(0, 10, 0.04)
    assert ages(arrivals + jump_s * (arrivals > 5), arrivals).max() < 1e-6


def test_timestamps_from_our_own_clock_show_a_delay_that_was_always_there():
    arrivals = 500 + np.arange(0, 100, 0.04)
    assert ages(arrivals - 0.04, arrivals, may_be_ours=True) == pytest.approx(0.04)
    assert ages(arrivals + 1e9, arrivals, may_be_ours=True) == pytest.approx(0, abs=1e-3)


def test_gaps_are_counted_in_frames_whatever_the_rate():
    random = np.random.default_rng(0)
    for rate in (5, 29.97, 60):
        numbers = np.flatnonzero((random.random(500) > 0.1) | (np.arange(500) < 5))
        source, missing = SourceClock(), 0
        for stamp_s in (numbers + random.uniform(0, 0.1, len(numbers))) / rate:
            source.advance(stamp_s, stamp_s)
            missing += source.missing_before_last()
        assert missing == numbers[-1] + 1 - len(numbers)
