"""A procedure's recordings, played as one video."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from math import inf
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError
from polyplens.case.folder import CaseFolder
from polyplens.case.record import Stretch
from polyplens.case.recording_mark import RecordingMark
from polyplens.video.clip import Clip, Decoded
from polyplens.video.frame import SAME_TIME_S, Frame

_BLANK_SIZE = (360, 640, 3)


@dataclass(frozen=True)
class Part:
    """One file of a procedure."""

    clip: Clip
    mark: RecordingMark

    @property
    def start_s(self) -> float:
        """From the beginning of the procedure."""
        return self.mark.start_s or 0.0


class JoinedClip(Clip):
    """A procedure's video. Times count from the first part, and each pause in recording is a gap.

    `path` is what the user opened. `missing` counts the case's recordings that were not found.
    With no part at all, it is one black frame.
    """

    def __init__(self, path: Path, folder: CaseFolder, parts: Sequence[Part]) -> None:
        super().__init__(path)
        case = folder.load()
        self.case_path, self.parts = folder.path, sorted(parts, key=lambda part: part.start_s)
        self.zero_s = self.parts[0].start_s if parts else 0.0
        self.missing = len({each.mark for each in case.recordings} - {p.mark.mark for p in parts})
        self.stretches = [
            (start_s := part.start_s - self.zero_s, start_s + (part.clip.duration_s or 0.0))
            for part in self.parts
        ]
        self.duration_s = self.stretches[-1][1] if parts else (case.ended_s or 0.0) + case.zero_s
        self._fingerprints = [part.clip.fingerprint() for part in self.parts]
        self.frame_count = sum(part.clip.frame_count or 0 for part in parts) or None
        if len(parts) != 1:
            self.label = f"{len(parts)} recordings" if parts else "No recording"

    @property
    def opened(self) -> int | None:
        """The place of the part that the user named, if they named one."""
        return next((i for i, part in enumerate(self.parts) if part.clip.path == self.path), None)

    def in_opened_part(self, stretch: Stretch) -> Stretch:
        """Where a stretch of the file that the user named lies in the procedure."""
        if self.opened is None:
            return stretch
        start_s, end_s = self.stretches[self.opened]
        if start_s + stretch[0] > end_s:
            raise InputError(f"{self.path}: it has no frame at that time")
        return start_s + stretch[0], min(start_s + stretch[1], end_s)

    def decoded(
        self, start_s: float = 0.0, skip_ahead: bool = False
    ) -> Generator[Decoded, None, None]:
        if not self.parts:
            yield Decoded.of(Frame(np.zeros(_BLANK_SIZE, np.uint8), 0.0))
        first = max(sum(begin_s <= start_s + SAME_TIME_S for begin_s, _ in self.stretches) - 1, 0)
        faults: list[str] = []
        for part, (begin_s, end_s) in zip(self.parts[first:], self.stretches[first:], strict=True):
            in_gap = start_s >= end_s  # Then its last frame is on show, and must not be skipped.
            from_s = max(min(start_s, end_s) - begin_s, 0.0)
            try:
                with closing(part.clip.decoded(from_s, skip_ahead and not in_gap)) as frames:
                    for each in frames:
                        time_s = each.time_s + begin_s
                        yield Decoded(time_s, partial(_frame_at, each, time_s), each.size_bytes)
            except InputError as error:
                faults += error.args
        if faults:
            raise InputError(*faults)

    def fingerprint(self) -> str:
        """Names the parts as they were when opened. They may have grown since."""
        names = self._fingerprints
        return names[0] if len(names) == 1 else sha256(repr(names).encode()).hexdigest()[:32]


def _frame_at(decoded: Decoded, time_s: float) -> Frame:
    return replace(decoded.frame(), time_s=time_s)


def recorded_stretches(clip: Clip) -> list[Stretch]:
    """When there is a picture. An end that the file does not state is infinite."""
    return clip.stretches if isinstance(clip, JoinedClip) else [(0.0, clip.duration_s or inf)]


def is_recorded(clip: Clip, time_s: float) -> bool:
    """Whether a procedure was being recorded at that time. Any other video always was."""
    return not isinstance(clip, JoinedClip) or any(
        start_s - SAME_TIME_S <= time_s <= end_s for start_s, end_s in clip.stretches
    )


def without_gaps(clip: Clip, stretches: Sequence[Stretch]) -> list[Stretch]:
    """The stretches, less whatever lies between a procedure's recordings."""
    if not isinstance(clip, JoinedClip):
        return list(stretches)
    shared = ((max(a, c), min(b, d)) for a, b in stretches for c, d in clip.stretches)
    return [(start_s, end_s) for start_s, end_s in shared if start_s < end_s]


def gaps_in(stretches: Sequence[Stretch], length_s: float) -> list[Stretch]:
    """What stretches, in order of time, leave out of the whole. Less than a second is no gap."""
    edges_s = [0.0, *(edge_s for stretch in stretches for edge_s in stretch), length_s]
    return [(a, b) for a, b in zip(edges_s[::2], edges_s[1::2], strict=True) if b - a >= 1]
