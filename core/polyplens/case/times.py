"""The times of a procedure as the clinician types and drags them."""

import re
from collections.abc import Iterable

from polyplens.base.errors import InputError
from polyplens.case.record import Stretch, clock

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
