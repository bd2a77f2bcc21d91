"""A case as review and export take it up: in the video's times, with all that belongs to it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from polyplens.base.errors import DamagedFile
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import read_header
from polyplens.case.findings import Tracks
from polyplens.case.folder import CaseFolder
from polyplens.case.joined import JoinedClip
from polyplens.case.record import Case
from polyplens.case.timebase import rate_of, read_analysis, retimed_case
from polyplens.video.clip import Clip

_FIRST = 1  # The only analysis that 0.3 kept.


def read_case(folder: CaseFolder, clip: Clip) -> Case:
    """A case's record, in the clip's times. Nothing is written."""
    case = folder.load()
    if case == Case():
        case = replace(case, fps=clip.fps)
    elif case.version == 1 and clip.frame_times_s is not None and _FIRST in folder.analyses():
        with suppress(DamagedFile):  # Version 1 did not keep its rate.
            case = replace(case, fps=rate_of(Analysis.read(folder.analysis_path(_FIRST)), clip))
    case = retimed_case(case, clip)
    for path in map(folder.analysis_path, folder.analyses()):
        with suppress(DamagedFile):
            if case.dismissed_tracks and read_header(path).live:
                case = with_rejections(case, Tracks(read_analysis(path, clip)))
    return case


def with_rejections(case: Case, live: Tracks) -> Case:
    """Turns what was dismissed in the room into rejected findings, which outlive any analysis."""
    rejected = (
        replace(live.finding(rows), id=f"dismissed-{number}", decision="rejected")
        for rows in live.rows
        if (number := live.numbers[rows[0]]) in case.dismissed_tracks
    )
    return replace(case, findings=(*case.findings, *rejected), dismissed_tracks=())


def with_recordings(case: Case, clip: Clip) -> Case:
    """The record, with all that its recordings at hand say of themselves."""
    entries = case.recordings
    for part in clip.parts if isinstance(clip, JoinedClip) else ():
        entries = part.mark.noted_in(entries, part.clip.duration_s or 0.0)
    return replace(case, recordings=entries)


def read_results(path: Path, clip: Clip) -> Analysis:
    """An analysis from `analyze`, which read one file, in the times of its whole procedure."""
    return read_analysis(path, clip, _start_of_opened(clip))


def adopt_results(folder: CaseFolder, clip: Clip, path: Path) -> int:
    """Copies an analysis from `analyze` into a case, unless it is there. Returns its number."""
    results = Analysis.read(path)
    for number in folder.analyses():
        with suppress(DamagedFile):
            if _holds(Analysis.read(folder.analysis_path(number)), results):
                return number
    return folder.add_analysis(replace(results.header, zero_s=_start_of_opened(clip)), like=path)


def _start_of_opened(clip: Clip) -> float:
    if isinstance(clip, JoinedClip) and clip.opened is not None:
        return clip.parts[clip.opened].start_s
    return 0.0


def _holds(own: Analysis, results: Analysis) -> bool:
    """Whether `own` is a copy of the results, perhaps with maps or later frames added."""
    setup, theirs = own.header.setup, results.header.setup
    return (
        not own.header.live
        and setup == replace(theirs, explain=theirs.explain or setup.explain)
        and np.array_equal(own.frames[: len(results.frames)], results.frames)
    )
