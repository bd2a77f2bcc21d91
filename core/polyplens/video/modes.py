"""A capture card's modes, and which of them is best."""

import re
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace

from polyplens.base.errors import InputError
from polyplens.video.capture import LiveSource

WANTED_RATE = 60
MOST_TRIALS = 6
COMPRESSED = ("mjpeg", "h264", "hevc", "dvvideo", "mpeg4")
_FULL_HD = 1920 * 1080
_SMOOTH_RATE = 23
_FULL_RATE = 47
_TRIAL_S = 0.6


@dataclass(frozen=True)
class Mode:
    """A card's size, rate and format, written as 1920x1080@60/mjpeg.

    An empty format leaves the choice to the driver.
    """

    width: int
    height: int
    rate: float
    format: str = ""

    def __str__(self) -> str:
        return f"{self.width}x{self.height}@{self.rate:g}/{self.format}".rstrip("/")

    @classmethod
    def parse(cls, text: str) -> "Mode":
        parts = re.fullmatch(r"(\d+)x(\d+)@(\d+(?:\.\d+)?)(?:/(\w+))?", text.strip().lower())
        if not parts:
            raise InputError(f"'{text}' is not a mode; write it like 1920x1080@60/mjpeg")
        return cls(int(parts[1]), int(parts[2]), float(parts[3]), parts[4] or "")


def ranked(modes: Iterable[Mode]) -> list[Mode]:
    """Best first: smooth, then large up to full HD, then fast up to 60, then uncompressed."""

    def merit(mode: Mode) -> tuple[object, ...]:
        area = mode.width * mode.height
        size = (min(area, _FULL_HD), mode.rate >= _FULL_RATE, -area)
        speed = -round(abs(mode.rate - WANTED_RATE) / 8)
        return mode.rate >= _SMOOTH_RATE, size, speed, mode.format not in COMPRESSED, str(mode)

    return sorted(modes, key=merit, reverse=True)


def best_mode(modes: list[Mode], source_in: Callable[[Mode], LiveSource], working: Mode) -> Mode:
    """Tries the promising modes, since what a card states is not what it delivers.

    `working` has just given a picture. Raises InputError if the signal goes meanwhile.
    """
    delivered: dict[Mode, Mode] = {}
    for index, mode in enumerate(modes[:MOST_TRIALS]):
        try:
            delivered.setdefault(_delivered(mode, source_in(mode)), mode)
        except InputError:
            if mode == working:
                raise
            _delivered(working, source_in(working))  # Was it the mode that failed, or the signal?
        # Stop once no stated mode could beat the best one seen.
        if delivered and ranked([*delivered, *modes[index + 1 :]])[0] in delivered:
            break
    return delivered[ranked(delivered)[0]]


def _delivered(mode: Mode, source: LiveSource) -> Mode:
    """The size and rate at which frames really come, going by the card's own timestamps."""
    times_s: list[float] = []
    counts = [0]
    with closing(source.frames()) as frames:
        for frame in frames:
            times_s.append(frame.time_s)
            counts.append(
                counts[-1] + 1 + frame.skipped
            )  # A busy computer is not the card's fault.
            if len(times_s) > 3 and times_s[-1] - times_s[0] > _TRIAL_S:
                break
    steady = len(times_s) // 2  # The first frames come in a burst.
    rate = (counts[-1] - counts[steady + 1]) / (times_s[-1] - times_s[steady])
    width, height = frame.size
    return replace(
        mode, width=width, height=height, rate=mode.rate if rate > 0.9 * mode.rate else rate
    )
