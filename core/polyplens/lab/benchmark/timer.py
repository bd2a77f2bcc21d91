"""Times several ways of doing the same work, side by side."""

import statistics
import time
from collections.abc import Callable, Mapping

Work = Callable[[int], object]  # Does one frame's work, given the frame's number.
FRAME_COUNT = 24
_ROUNDS = 4
_SETTLE_S = 0.25


def median_ms(works: Mapping[str, Work], frames: int = FRAME_COUNT) -> dict[str, float]:
    """The works take turns, so that a change in the machine's speed falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(_ROUNDS):
        for name, work in works.items():
            time.sleep(_SETTLE_S)  # The last library's threads may still be spinning.
            work(0)
            for index in range(frames):
                started = time.perf_counter()
                work(index)
                times[name].append(time.perf_counter() - started)
    return {name: 1000 * statistics.median(each) for name, each in times.items()}
