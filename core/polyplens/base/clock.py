"""The one clock for ages, deadlines and pacing."""

import time


def now() -> float:
    """Seconds from an arbitrary start, never going back.

    Before Python 3.13, `time.monotonic` on Windows ticks every 15.6 ms, which is a whole frame.
    """
    return time.perf_counter()
