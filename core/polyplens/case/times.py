"""The times of a procedure as the clinician types and drags them."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from itertools import chain
from typing import Any, Literal, NamedTuple

from polyplens.base.errors import InputError
from polyplens.case.record import Case, Stretch, clock

_SLACK_S = 0.01  # Times are shown to a hundredth.
_TIME = re.compile(r"(-?)([0-9]{1,6}(?::[0-5]?[0-9]){0,2})(?:[.,]([0-9]{0,6}))?")


def parse_clock(text: str) -> float:
    """The seconds in 65, 1:05, 1:05.4 or 1:01:05."""
    if not (found := _TIME.fullmatch(text.strip())):
        raise InputError(f'"{text.strip()}" is not a time. Type minutes and seconds, such as 1:05.')
    whole = sum(int(part) * 60**place for place, part in enumerate(found[2].split(":")[::-1]))
    if whole >= 1e6:
        raise InputError(f"{text.strip()} is longer than any recording.")
    return float(f"{found[1]}{whole}.{found[3] or 0}")


def exact_clock(time_s: float) -> str:
    """A time with its hundredths, if it has any, such as 1:05.4."""
    whole, hundredths = divmod(round(100 * abs(time_s)), 100)
    sign = "-" if time_s < 0 and (whole or hundredths) else ""
    return sign + clock(whole) + f".{hundredths:02d}".rstrip("0").rstrip(".")


def tidy_pauses(pauses: Iterable[Stretch]) -> tuple[Stretch, ...]:
    """Pauses in order, with those that overlap joined, so that no second is taken off twice."""
    tidy: list[Stretch] = []
    for start_s, end_s in sorted(pauses):
        if end_s <= start_s:
            raise InputError("A pause must end after it starts.")
        if tidy and start_s <= tidy[-1][1]:
            tidy[-1] = tidy[-1][0], max(tidy[-1][1], end_s)
        else:
            tidy.append((start_s, end_s))
    return tuple(tidy)


def checked_times(case: Case, length_s: float, times: dict[str, Any]) -> dict[str, Any]:
    """The fields to change for a new `caecum_s`, `withdrawal_end_s` or `pauses`, once checked."""
    first_s, last_s = -case.zero_s, max(length_s, case.ended_s or 0.0)
    known = {case.caecum_s, case.withdrawal_end_s, None, *chain(*case.pauses)}
    for name, value in times.items():
        for time_s in chain(*value) if name == "pauses" else [value]:
            if time_s not in known and not first_s - _SLACK_S <= time_s <= last_s + _SLACK_S:
                raise InputError(
                    f"{exact_clock(time_s)} is outside this procedure, "
                    f"which runs from {clock(first_s)} to {exact_clock(last_s)}."
                )
    if "pauses" in times:
        return times | {"pauses": tidy_pauses(times["pauses"]), "paused_s": 0.0}
    return times


def parse_day(text: str) -> date | None:
    """A date with the year first, the one order that cannot be misread. None if it is empty."""
    try:
        return datetime.strptime(text.strip(), "%Y-%m-%d").date() if text.strip() else None
    except ValueError:
        raise InputError(
            f'"{text.strip()}" is not a date. Type the year, month and day, such as 2027-01-31.'
        ) from None


class TimeGrip(NamedTuple):
    """What a pointer holds on the timeline. `place` says which pause."""

    part: Literal["caecum_s", "withdrawal_end_s", "start", "end", "pause", "new"]
    place: int = 0


def time_grip_at(case: Case, time_s: float, reach_s: float) -> TimeGrip:
    """The nearest time within reach, or else the pause there, or else a new pause."""
    edges = {
        TimeGrip("caecum_s"): case.caecum_s,
        TimeGrip("withdrawal_end_s"): case.withdrawal_end_s,
    }
    for place, (start_s, end_s) in enumerate(case.pauses):
        edges |= {TimeGrip("start", place): start_s, TimeGrip("end", place): end_s}
    away_s = {grip: abs(at_s - time_s) for grip, at_s in edges.items() if at_s is not None}
    if away_s and min(away_s.values()) <= reach_s:
        return min(away_s, key=away_s.__getitem__)
    inside = (place for place, (a, b) in enumerate(case.pauses) if a <= time_s <= b)
    return next((TimeGrip("pause", place) for place in inside), TimeGrip("new", len(case.pauses)))


def dragged_times(case: Case, grip: TimeGrip, from_s: float, to_s: float) -> dict[str, Any]:
    """The fields that a drag changes. A pause that is dragged shut is removed."""
    if grip.part in ("caecum_s", "withdrawal_end_s"):
        return {grip.part: round(to_s, 2)}
    before, after = case.pauses[: grip.place], case.pauses[grip.place + 1 :]
    if grip.part == "new":
        start_s, end_s = sorted((from_s, to_s))
    else:
        start_s, end_s = case.pauses[grip.place]
        if grip.part == "pause":
            start_s, end_s = start_s + to_s - from_s, end_s + to_s - from_s
        else:
            start_s, end_s = (to_s, end_s) if grip.part == "start" else (start_s, to_s)
    start_s, end_s = round(start_s, 2), round(end_s, 2)
    return {"pauses": (*before, *([(start_s, end_s)] if start_s < end_s else []), *after)}
