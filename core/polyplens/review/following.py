"""Follows a pinned box through the video, both ways, on a thread of its own."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import Box, as_box
from polyplens.base.threads import Job, Progress
from polyplens.case import boxes
from polyplens.case.record import Case, Mark, Stretch
from polyplens.tracking.follower import Follower, SmallFrame
from polyplens.video.clip import Clip
from polyplens.video.frame import SAME_TIME_S, Frame

LONGEST_FOLLOWED_S = 30.0  # Each way. On a frozen picture, a box is never lost.
_LONGEST_GAP_S = 1.0
_CHUNK_S = 2.0  # Video is decoded forwards, so going back it is read in pieces.


def pin_on(frame: Frame, box: Box) -> Mark:
    """The clinician's box on a frame, with the outline of what is in it."""
    box = as_box(np.round(box, 1))
    return Mark(frame.time_s, box, outline=Follower(SmallFrame.of(frame.picture), box).outline)


class Following:
    """Starts at once. `marks` grows until the lesion is lost, or `reach` ends, on both sides."""

    def __init__(self, clip: Clip, frame: Frame, pin: Mark, reach: Stretch) -> None:
        self.pin = pin
        self.marks: list[Mark] = []
        self._clip, self._first = clip, SmallFrame.of(frame.picture)
        self._start_s = max(reach[0], pin.time_s - LONGEST_FOLLOWED_S, 0.0)
        self._end_s = min(reach[1], pin.time_s + LONGEST_FOLLOWED_S)
        self.job = Job("following", self._work)

    def added_to(self, case: Case) -> Case:
        """Any state of the case with the marks so far, if it holds the pin."""
        findings = tuple(boxes.followed(each, self.pin, self.marks) for each in case.findings)
        return case if findings == case.findings else replace(case, findings=findings)

    def _work(self, progress: Progress) -> None:
        for frames in (self._later(), self._earlier()):
            follower, last_s = Follower(self._first, self.pin.box), self.pin.time_s
            with suppress(InputError):  # It is lost at damage, which the player reports.
                for time_s, frame in frames:
                    progress(0.0)
                    box = follower.step(frame) if abs(time_s - last_s) <= _LONGEST_GAP_S else None
                    if box is None:
                        break
                    self.marks.append(Mark(time_s, box, True, follower.outline))
                    last_s = time_s

    def _between(self, start_s: float, end_s: float) -> Iterator[tuple[float, SmallFrame]]:
        with closing(self._clip.decoded(start_s)) as frames:
            for each in frames:
                if each.time_s > end_s:
                    break
                if each.time_s >= start_s:
                    yield each.time_s, SmallFrame.of(each.frame().picture)

    def _later(self) -> Iterator[tuple[float, SmallFrame]]:
        return self._between(self.pin.time_s + SAME_TIME_S, self._end_s + SAME_TIME_S)

    def _earlier(self) -> Iterator[tuple[float, SmallFrame]]:
        end_s = self.pin.time_s
        while end_s > self._start_s + SAME_TIME_S:
            start_s = max(end_s - _CHUNK_S, self._start_s - SAME_TIME_S, 0.0)
            chunk = list(self._between(start_s, end_s - SAME_TIME_S))
            end_s = chunk[0][0] if chunk else self._start_s
            while chunk:
                yield chunk.pop()
