"""From what the user names to a video and its case."""

import os
from contextlib import suppress
from pathlib import Path

from polyplens.base.errors import DamagedFile, InputError
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import ANALYSIS, read_header
from polyplens.case.folder import RECORD, CaseFolder
from polyplens.case.joined import JoinedClip, Part
from polyplens.case.recording_mark import RecordingMark, read_mark
from polyplens.case.whereabouts import WHEREABOUTS, read_whereabouts
from polyplens.video.clip import Clip, file_fingerprint
from polyplens.video.opening import open_clip

_SAME_LENGTH_S = 1.0


def open_for_review(path: Path, fps: float | None = None) -> tuple[Clip, Path | None]:
    """The video that `path` stands for, and its analysis if `path` is from `analyze`.

    A recording made by polyplens, or its folder, gives the whole procedure. A case's own folder
    gives its video from where it was last seen or, failing that, its procedure with no picture.
    """
    folder = path.parent if path.name in (ANALYSIS, "frames.jsonl", RECORD) else path
    if any(os.path.isfile(folder / name) for name in (RECORD, WHEREABOUTS)):
        return _video_of_case(folder, fps), None
    if os.path.isfile(folder / ANALYSIS):
        return _analysed_video(folder / ANALYSIS, fps)
    if os.path.isdir(path) and (marked := marked_files(path)):
        if len({mark.case for mark in marked.values()}) > 1:
            raise InputError(f"{path} holds recordings of several procedures; open one of them")
        clip = _whole_procedure(open_clip(max(marked, key=os.path.getsize)))
        if isinstance(clip, JoinedClip):
            clip.path = path
        return clip, None
    return _whole_procedure(open_clip(path, fps)), None


def needs_frame_rate(path: Path) -> bool:
    """Whether it is a folder that can only be opened as numbered pictures."""
    known = any(os.path.isfile(path / name) for name in (ANALYSIS, RECORD, WHEREABOUTS))
    return os.path.isdir(path) and not known and not marked_files(path)


def case_folder_of(clip: Clip) -> CaseFolder:
    """Where a video's case is kept, or will be."""
    if isinstance(clip, JoinedClip):
        return CaseFolder(clip.case_path.name, clip.case_path.parent)
    return CaseFolder(_recorded_case(clip.path) or clip.fingerprint())


def case_name_of(path: Path) -> str:
    """The name of the case that a video file belongs to, without decoding it."""
    return _recorded_case(path) or file_fingerprint(path)


def _recorded_case(path: Path) -> str | None:
    mark = read_mark(path)
    return mark.case if mark and _is_original(path, mark) else None


def last_seen_video(folder: CaseFolder, fps: float | None = None) -> Clip | None:
    """A case's video, if it is still where it was. Another video in its place is not taken."""
    where = read_whereabouts(folder)
    for path in filter(os.path.exists, where.video_paths):
        if path.is_dir() or case_name_of(path) == folder.name:
            clip = _whole_procedure(open_clip(path, fps or where.fps))
            if case_folder_of(clip).path.resolve() == folder.path.resolve():
                return clip
    return None


def _video_of_case(path: Path, fps: float | None) -> Clip:
    folder = CaseFolder(path.absolute().name, path.absolute().parent)
    if clip := last_seen_video(folder, fps):
        if isinstance(clip, JoinedClip):
            clip.path = path  # It is the whole procedure that was asked for.
        return clip
    if not folder.load().started_at:
        raise InputError(f"{path}: this case's video was not found; open the video itself")
    return JoinedClip(path, folder, [])


def _analysed_video(analysis: Path, fps: float | None) -> tuple[Clip, Path | None]:
    header, folder = read_header(analysis), analysis.parent
    video = Path(os.path.normpath(folder.resolve() / (header.source or "")))
    if not header.source or not video.exists():
        raise InputError(f"{folder}: its video is no longer at {video}; open the video itself")
    clip, mark = open_clip(video, header.fps), read_mark(video)
    if header.video not in (clip.fingerprint(), mark and mark.case):
        raise InputError(f"{video} has changed since it was analysed; open the video itself")
    if fps and clip.frame_times_s is not None:
        clip = open_clip(video, fps)
    return _whole_procedure(clip), None if header.setup.raw else analysis


def _whole_procedure(clip: Clip) -> Clip:
    """A recording together with the others of its procedure that lie beside it."""
    mark = read_mark(clip.path)
    if mark is None or not _is_original(clip.path, mark):
        return clip
    parts = {mark.mark: Part(clip, mark)}
    beside = marked_files(clip.path.parent) if mark.start_s is not None else {}
    for path in sorted(beside, key=os.path.getsize, reverse=True):
        other = beside[path]
        if other.case == mark.case and other.mark not in parts:
            with suppress(InputError):  # It then counts as missing.
                if _is_original(path, other):
                    parts[other.mark] = Part(open_clip(path), other)
    return JoinedClip(clip.path, CaseFolder(mark.case), list(parts.values()))


def marked_files(folder: Path) -> dict[Path, RecordingMark]:
    """The files directly in a folder that carry the mark of a recording by polyplens."""
    marked = {}
    for path in folder.glob("*.[mM][pP]4"):
        with suppress(OSError):  # Another user's file, which is no concern of this case.
            if mark := read_mark(path):
                marked[path] = mark
    return marked


def _is_original(path: Path, mark: RecordingMark) -> bool:
    """Whether the file is the one that its mark's case is about, and not a cut of it."""
    folder = CaseFolder(mark.case)
    for entry in folder.load().recordings:
        if entry.mark == mark.mark:
            return mark.agrees_with(entry)
    # A case from 0.3 has no entry, but its analysis tells how long its video is.
    if mark.start_s is None and mark.size and 1 in folder.analyses():
        with suppress(DamagedFile):
            analysed_s = Analysis.read(folder.analysis_path(1)).times_s.max(initial=0.0)
            return bool(analysed_s <= (open_clip(path).duration_s or analysed_s) + _SAME_LENGTH_S)
    return True
