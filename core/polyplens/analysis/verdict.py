"""What a second reading makes of the first: which findings it doubts, and which it adds."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from polyplens.base.results import box_overlaps
from polyplens.case.analysis import Analysis
from polyplens.case.header import Verdict
from polyplens.tracking.boxes import compare
from polyplens.tracking.track import LARGEST_GROWTH

_SAME_PLACE = 0.1  # Two models can box one polyp very differently.
_NEARBY_S = 0.35
_LONGEST_GAP_S = 1.0
_SURE = 0.6  # From the threshold, 0, to a score of 1. Above this, one frame is enough.


def verdict_on(first: Analysis, second: Analysis, looks: NDArray[np.intp]) -> Verdict:
    """`looks` are the frames that test its findings. Each waits for all of its own."""
    asked, agreed, waiting = set[int](), set[int](), set[int]()
    for index in looks.tolist():
        if second.index_at(first.times_s[index]) is None:
            waiting.update(first.detections["track"][first.rows_of(index)].tolist())
    for index, time_s in enumerate(second.times_s):
        own = first.index_at(time_s)
        if own is not None and len(marks := first.detections[first.rows_of(own)]):
            overlaps = box_overlaps(marks["box"], second.detections["box"][second.rows_of(index)])
            asked.update(marks["track"].tolist())
            agreed.update(marks["track"][overlaps.max(1, initial=0) >= _SAME_PLACE].tolist())
    return Verdict(tuple(_missed(first, second)), tuple(sorted(asked - agreed - waiting)))


def _missed(first: Analysis, second: Analysis) -> Iterator[tuple[int, ...]]:
    """The sightings that no finding of the first touches, and that are more than a flash."""
    threshold, found = second.header.setup.threshold, second.detections
    marked_s, seen_s = (each.times_s[each.detections["frame"]] for each in (first, second))

    def is_marked(row: int) -> bool:
        nearby = slice(*np.searchsorted(marked_s, seen_s[row] + np.array([-1, 1]) * _NEARBY_S))
        overlaps = box_overlaps(found["box"][[row]], first.detections["box"][nearby])
        return bool(overlaps.max(initial=0) >= _SAME_PLACE)

    for rows in _sightings(found["box"], seen_s):
        sure = found["score"][rows].max() >= threshold + _SURE * (1 - threshold)
        if (sure or len(rows) > 1) and not any(map(is_marked, rows)):
            yield tuple(rows)


def _sightings(boxes: NDArray[np.float32], times_s: NDArray[np.float64]) -> list[list[int]]:
    """Detections on sampled frames, chained where each lies near the one before."""
    chains: list[list[int]] = []
    growing: list[list[int]] = []
    for row in np.argsort(times_s, kind="stable").tolist():
        growing = [each for each in growing if times_s[row] - times_s[each[-1]] <= _LONGEST_GAP_S]
        earlier = [each for each in growing if times_s[each[-1]] < times_s[row]]
        distance, growth, size = compare(boxes[[each[-1] for each in earlier]], boxes[[row]])
        jumps = np.where(growth <= LARGEST_GROWTH, distance / size, np.inf)
        if jumps.min(initial=np.inf) <= 1.5:
            earlier[int(jumps.argmin())].append(row)
        else:
            chains.append([row])
            growing.append(chains[-1])
    return chains
