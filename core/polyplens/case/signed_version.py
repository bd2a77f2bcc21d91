"""A case as it was when it was signed, for the report."""

from polyplens.base.errors import DamagedFile
from polyplens.case.findings import Findings, Tracks
from polyplens.case.opening import case_folder_of
from polyplens.case.second_reading import second_reading_of
from polyplens.case.snapshot import Snapshot
from polyplens.case.timebase import read_analysis, retimed_case


def as_signed(snapshot: Snapshot) -> Snapshot:
    """The frozen record under the analysis that was on show then. An unsigned one is as it is."""
    clip, signature = snapshot.clip, snapshot.case.signature
    if signature is None:
        return snapshot
    case, tracks, second = retimed_case(signature.case, clip), None, None
    if case.shown_analysis is not None:
        try:
            analysis = read_analysis(case_folder_of(clip).analysis_path(case.shown_analysis), clip)
            tracks, second = Tracks(analysis), second_reading_of(analysis)
        except DamagedFile:  # The record holds all that was signed; only outlines come from this.
            tracks, second = snapshot.findings.tracks, snapshot.findings.second
    return Snapshot(clip, case, Findings(case.findings, tracks, second, only_saved=True))
