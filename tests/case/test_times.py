import numpy as np
import pytest

from polyplens import PolyplensError
from polyplens.case.record import Case
from polyplens.case.times import checked_times, exact_clock, parse_clock, parse_day


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("1:05", 65),
        ("1:0", 60),
        (" 65 ", 65),
        ("0:02,5", 2.5),
        ("1:01:05.25", 3665.25),
        ("-0:03", -3),
    ],
)
def test_a_time_is_read_as_a_clock(text, seconds):
    assert parse_clock(text) == seconds


@pytest.mark.parametrize(
    "text", ["", "1:75", "1:", ":5", "1e3", "nan", "1:2:3:4", "1.5:00", "9" * 99]
)
def test_what_is_no_time_is_refused(text):
    with pytest.raises(PolyplensError, match="not a time"):
        parse_clock(text)


def test_any_time_reads_back_as_it_is_written():
    for time_s in (*np.random.default_rng(0).uniform(-100, 8000, 500), 0, 10, 60, 59.999, -0.5):
        assert parse_clock(exact_clock(time_s)) == pytest.approx(time_s, abs=0.005)


@pytest.mark.parametrize("text", ["04/01/2027", "4-1-27", "27-01-04", "2027-02-30"])
def test_a_date_is_never_guessed(text):
    with pytest.raises(PolyplensError, match="not a date"):
        parse_day(text)


@pytest.mark.parametrize("seed", range(10))
def test_no_second_of_overlapping_pauses_is_taken_off_twice(seed):
    rng, paused = np.random.default_rng(seed), np.zeros(100, bool)
    pauses = [(start, start + rng.integers(1, 20)) for start in rng.integers(0, 80, seed)]
    for start, end in pauses:
        paused[start:end] = True
    times = checked_times(Case(paused_s=7), 100, {"pauses": pauses})
    assert Case(caecum_s=10, withdrawal_end_s=90, **times).withdrawal_s == (~paused[10:90]).sum()
