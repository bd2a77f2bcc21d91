"""Keeps what is stored on the same frames, however the video's times are counted today.

They differ when a DICOM file is read at another rate, and when a procedure's first recording began
after the procedure did, or is not at hand.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError
from polyplens.case.analysis import Analysis, Retiming
from polyplens.case.joined import JoinedClip
from polyplens.case.record import Case, Finding, Mark, Stretch
from polyplens.video.clip import Clip
from polyplens.video.opening import open_clip


def zero_of(clip: Clip) -> float:
    """How long after the procedure began the video's first frame is."""
    return clip.zero_s if isinstance(clip, JoinedClip) else 0.0


def read_analysis(path: Path, clip: Clip, zero_s: float | None = None) -> Analysis:
    """An analysis in the clip's times. `zero_s` places one that was made of a single file."""
    analysis = Analysis.read(path)
    zero_s = analysis.header.zero_s if zero_s is None else zero_s
    return replace(analysis, retiming=_retiming(rate_of(analysis, clip), zero_s, clip))


def rate_of(analysis: Analysis, clip: Clip) -> float | None:
    """The rate at which it read the video, or None for the file's own."""
    header = analysis.header
    if header.fps or header.setup.engine or clip.frame_times_s is None or len(analysis.frames) < 2:
        return header.fps
    # In 0.3, review noted neither its engine nor a rate that was given, but the times show it.
    times_s = analysis.frames["time_s"]
    with suppress(InputError):
        own_s = open_clip(clip.path).frame_times_s
        if own_s is not None and np.allclose(own_s[:2], times_s[:2], rtol=0, atol=1e-9):
            return None
    return round(1 / float(np.diff(times_s).min()), 6)


def _retiming(fps: float | None, zero_s: float, clip: Clip) -> Retiming | None:
    if (now_s := clip.frame_times_s) is not None and fps != clip.fps:
        then_s = open_clip(clip.path, fps).frame_times_s
        assert then_s is not None
        return lambda times_s: np.interp(times_s, then_s, now_s)
    if shift_s := zero_s - zero_of(clip):
        return lambda times_s: times_s + shift_s
    return None


def retimed_case(case: Case, clip: Clip) -> Case:
    """A case's record in the clip's times."""
    retiming = _retiming(case.fps, case.zero_s, clip)
    case = replace(case, fps=clip.fps, zero_s=zero_of(clip))
    return _retimed(case, retiming) if retiming else case


def counted_from_the_beginning(case: Case) -> Case:
    """A procedure's record, with times since it began."""
    return replace(_retimed(case, lambda times_s: times_s + case.zero_s), zero_s=0.0)


def _retimed(case: Case, retiming: Retiming) -> Case:
    def time(time_s: float) -> float:
        return float(retiming(np.array([time_s]))[0])

    def if_set(time_s: float | None) -> float | None:
        return None if time_s is None else time(time_s)

    def stretches(each: tuple[Stretch, ...]) -> tuple[Stretch, ...]:
        return tuple((time(start_s), time(end_s)) for start_s, end_s in each)

    def mark(each: Mark) -> Mark:
        return replace(each, time_s=time(each.time_s))

    def finding(each: Finding) -> Finding:
        spans = tuple(replace(span, marks=tuple(map(mark, span.marks))) for span in each.spans)
        return replace(each, spans=spans, picture=mark(each.picture), erased=stretches(each.erased))

    return replace(
        case,
        ended_s=if_set(case.ended_s),
        caecum_s=if_set(case.caecum_s),
        withdrawal_end_s=if_set(case.withdrawal_end_s),
        pauses=stretches(case.pauses),
        overlay_hidden=stretches(case.overlay_hidden),
        corrections=tuple(
            replace(each, start_s=time(each.start_s), end_s=time(each.end_s))
            for each in case.corrections
        ),
        photographs=tuple(replace(each, time_s=time(each.time_s)) for each in case.photographs),
        findings=tuple(map(finding, case.findings)),
    )
