"""A case at one moment, for anything that reads it while it may be changing."""

from dataclasses import dataclass
from math import inf

import numpy as np

from polyplens.case.analysis import Analysis
from polyplens.case.findings import Findings
from polyplens.case.joined import JoinedClip, is_recorded, recorded_stretches
from polyplens.case.record import Case, Finding, Stretch
from polyplens.video.clip import Clip

_LAST_FRAME_S = 0.25  # Less than one fragment of a recording.
_LOST_IN_A_KILL_S = 1.0


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A video, its record and its findings. Later edits and analysis leave it as it is."""

    clip: Clip
    case: Case
    findings: Findings

    @property
    def analysis(self) -> Analysis | None:
        return self.findings.tracks.analysis if self.findings.tracks else None

    @property
    def is_complete(self) -> bool:
        """Whether the analysis has been through all of the video that is at hand."""
        return self.analysis is not None and covers(self.analysis, self.clip)

    @property
    def length_s(self) -> float:
        """How long the video is. Some files do not say, so its analysis counts too."""
        times_s = self.analysis.times_s if self.analysis else np.zeros(0)
        return max(self.clip.duration_s or 0.0, float(times_s[-1]) if len(times_s) else 0.0)

    @property
    def damage(self) -> str | None:
        """What could not be read, in words that follow "The recording was"."""
        if self.missing:
            return f"read only in part; {self.missing}"
        return self.analysis.header.damage if self.analysis else None

    @property
    def missing(self) -> str | None:
        """Says so if some of a procedure's recordings are not at hand."""
        count = self.clip.missing if isinstance(self.clip, JoinedClip) else 0
        files = "file is" if count == 1 else "files are"
        return f"{count} {files} not in the folder that was opened" if count else None

    @property
    def kept(self) -> list[Finding]:
        """The findings that exports show, which are all but the rejected."""
        return [finding for finding in self.findings.all if finding.decision != "rejected"]

    def unanalysed(self, length_s: float) -> list[Stretch]:
        """The stretches, of a video of that length, that the analysis has not been through."""
        if self.is_complete:
            return []
        times_s = self.analysis.times_s if self.analysis else np.zeros(0)
        return [(0.0, times_s[0]), (times_s[-1], length_s)] if len(times_s) else [(0.0, length_s)]

    def is_recorded(self, time_s: float) -> bool:
        return is_recorded(self.clip, time_s)


def covers(analysis: Analysis, clip: Clip) -> bool:
    """Whether an analysis leaves nothing of a video to do.

    An analysis that once finished may not: only a part of the file had been copied then, or only
    one of a procedure's files was analysed.
    """
    header = analysis.header
    if not (isinstance(clip, JoinedClip) and clip.parts):
        return header.complete
    if header.complete and header.video == clip.fingerprint():
        return True
    return (header.complete or header.live) and analysed_until_s(analysis, clip) == inf


def analysed_until_s(analysis: Analysis, clip: Clip) -> float:
    """The time up to which it has frames of every part of a video. Infinite if it has them all."""
    slack_s = _LOST_IN_A_KILL_S if analysis.header.live else _LAST_FRAME_S
    times_s = analysis.times_s
    for start_s, end_s in recorded_stretches(clip):
        first, last = np.searchsorted(times_s, [start_s - slack_s, end_s])
        if first == last or times_s[first] > start_s + slack_s:
            if end_s - start_s > slack_s:
                return start_s
        elif times_s[last - 1] < end_s - slack_s:
            return float(times_s[last - 1])
    return inf
