"""A case's line in the library, worked out from its files with no video at hand."""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from polyplens.base.errors import DamagedFile, InputError, StorageError, describe, without_path
from polyplens.case.analysis import Analysis
from polyplens.case.findings import Findings, Tracks
from polyplens.case.folder import RECORD, CaseFolder
from polyplens.case.reading import with_rejections
from polyplens.case.record import Case, Finding
from polyplens.case.second_reading import second_reading_of
from polyplens.case.terms import RETRIEVALS
from polyplens.case.timebase import read_analysis
from polyplens.case.whereabouts import (
    WHEREABOUTS,
    Whereabouts,
    decoded_path,
    encoded_path,
    read_whereabouts,
    readable_path,
)
from polyplens.video.opening import open_clip

Stage = Literal["unreadable", "not analysed", "analysed", "reviewed", "signed"]
VideoState = Literal["recorded", "brought in", "missing", "none"]

_PROCEDURE_FOLDER = re.compile(r"(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)(?: \(\d+\))?")


class Entry(NamedTuple):
    """What the library knows of one case. Each field is a column of the index.

    `date` and `time` are the procedure's, and empty if unknown. `added` is when the case was made.
    `video` and `folder`, which holds its photographs, are encoded paths. `polyps` counts only what
    a clinician confirmed. A case from the room has a record that opens with no video.
    """

    name: str
    stamp: str
    added: str
    stage: Stage
    origin: Literal["room", "file"] = "file"
    case_id: str = ""
    endoscopist: str = ""
    date: str = ""
    time: str = ""
    length_s: float | None = None
    withdrawal_s: float | None = None
    polyps: int = 0
    undecided: int = 0
    histology_awaited: int = 0
    video_state: VideoState = "none"
    video: str = ""
    folder: str = ""
    fault: str = ""

    @property
    def is_unreviewed(self) -> bool:
        return self.stage in ("not analysed", "analysed")

    @property
    def video_name(self) -> str:
        """The name of a video that polyplens did not record, fit to be shown."""
        named = self.video and self.video_state != "recorded"
        return readable_path(decoded_path(self.video).name) if named else ""


class Stamp(NamedTuple):
    """`digest` changes whenever a case's files do, however they were changed."""

    digest: str
    oldest_s: float
    newest_s: float


def stamp_of(folder: str) -> Stamp | None:
    """None if the folder holds no case."""
    try:
        with os.scandir(folder) as files:
            statuses = {each.name: each.stat() for each in files if _is_read(each.name)}
    except FileNotFoundError:
        return None
    except OSError:
        return Stamp("", 0.0, 0.0)  # Reading it then says why.
    if not statuses:
        return None
    facts = sorted(
        (n, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for n, s in statuses.items()
    )
    times_s = [status.st_mtime for status in statuses.values()]
    digest = hashlib.blake2b(repr(facts).encode(), digest_size=8).hexdigest()
    return Stamp(digest, min(times_s), max(times_s))


def _is_read(name: str) -> bool:
    is_analysis = name.startswith("analysis") and name.endswith(".polyplens")
    return is_analysis or name in (RECORD, WHEREABOUTS)


def is_current(entry: Entry, stamp: Stamp) -> bool:
    """Whether neither the case nor the presence of its video has changed since it was read."""
    if not stamp.digest or entry.stamp != stamp.digest:
        return False
    gone = entry.video_state == "missing"
    return not entry.video or gone != os.path.exists(decoded_path(entry.video))


def read_entry(folder: CaseFolder, stamp: Stamp) -> Entry:
    """A case that cannot be read is listed too, with the cause."""
    added = datetime.fromtimestamp(max(stamp.oldest_s, 0)).isoformat(" ", "seconds")
    where = read_whereabouts(folder)
    bare = Entry(folder.name, stamp.digest, added, "unreadable", folder=where.folder)
    try:
        return _filled(bare, folder, where)
    except (InputError, ValueError) as error:
        return bare._replace(
            fault=readable_path(describe(error).replace(f"{folder.path}{os.sep}", ""))
        )
    except (StorageError, OSError) as error:  # It may pass, so no stamp says that this is current.
        return bare._replace(stamp="", fault=without_path(describe(error)))


def _filled(bare: Entry, folder: CaseFolder, where: Whereabouts) -> Entry:
    case, paths = folder.load(), where.video_paths
    video = next(filter(os.path.exists, paths), None)
    analysis = _analysis_on_show(folder, case, video)
    findings = _findings(case, analysis)
    undecided = sum(each.decision == "unreviewed" for each in findings)
    polyps = [each for each in findings if each.decision == "confirmed"]
    state = _video_state(case, where, video)
    analysed = analysis is not None and (analysis.header.complete or analysis.header.live)
    # With nothing to decide, a case is not reviewed until somebody has looked at it.
    reviewed = not undecided and (where.opened or case.findings) and (analysed or state == "none")
    stage: Stage = "reviewed" if reviewed else "analysed" if analysed else "not analysed"
    date, time = _began(case, where)
    photographed = case.photographs and encoded_path(Path(case.photographs[0].clean).parent)
    return bare._replace(
        stage="signed" if case.signature else stage,
        origin="room" if case.started_at else "file",
        case_id=case.case_id,
        endoscopist=case.endoscopist,
        date=date,
        time=time,
        length_s=_length_s(case, where, analysis),
        withdrawal_s=case.withdrawal_s,
        polyps=len(polyps),
        undecided=undecided,
        histology_awaited=sum(map(_awaits_histology, polyps)),
        video_state=state,
        video=where.videos[paths.index(video) if video else 0] if paths else "",
        folder=photographed or where.folder,
    )


def _awaits_histology(polyp: Finding) -> bool:
    return bool(polyp.pot or polyp.retrieval in RETRIEVALS[:2]) and not polyp.histology


def _video_state(case: Case, where: Whereabouts, video: Path | None) -> VideoState:
    if video:
        return "recorded" if case.recordings or where.folder else "brought in"
    return "none" if case.started_at and not case.recordings else "missing"


def _analysis_on_show(folder: CaseFolder, case: Case, video: Path | None) -> Analysis | None:
    """The one that review would show, in the record's times."""
    chosen = None
    for number in sorted(folder.analyses(), key=lambda each: (each != case.shown_analysis, -each)):
        with suppress(DamagedFile):
            analysis = Analysis.read(folder.analysis_path(number))
            chosen = chosen or analysis
            if number == case.shown_analysis or analysis.header.complete:
                chosen = analysis
                break
    if chosen is None:
        return None
    if case.findings and video and chosen.header.fps != case.fps:
        with suppress(InputError):
            return read_analysis(chosen.path, open_clip(video, case.fps))
    shift_s = chosen.header.zero_s - case.zero_s
    return replace(chosen, retiming=lambda times_s: times_s + shift_s)


def _findings(case: Case, analysis: Analysis | None) -> list[Finding]:
    if analysis is None:
        return list(case.findings)
    tracks = Tracks(analysis)
    if case.dismissed_tracks and analysis.header.live:
        case = with_rejections(case, tracks)
    return Findings(case.findings, tracks, second_reading_of(analysis)).all


def _began(case: Case, where: Whereabouts) -> tuple[str, str]:
    if case.day:
        day = case.day.isoformat()
        return day, case.started_at[11:16] if case.started_at.startswith(day) else ""
    # In 0.3, only the name of a procedure's folder held its date.
    named = _PROCEDURE_FOLDER.fullmatch(decoded_path(where.folder).name)
    return (named[1], f"{named[2]}:{named[3]}") if named else ("", "")


def is_procedure_folder(path: Path) -> bool:
    """Whether it is named as polyplens names a procedure's folder."""
    return _PROCEDURE_FOLDER.fullmatch(path.name) is not None


def _length_s(case: Case, where: Whereabouts, analysis: Analysis | None) -> float | None:
    if case.ended_s is not None:
        return case.ended_s + case.zero_s
    if where.length_s is None and analysis and (analysis.header.complete or analysis.header.live):
        return float(analysis.times_s.max(initial=0.0)) + case.zero_s
    return where.length_s
