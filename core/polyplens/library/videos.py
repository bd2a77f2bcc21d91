"""Keeps track of where each case's video is, and finds one that has moved."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from polyplens.base.errors import InputError
from polyplens.base.threads import Progress
from polyplens.case.folder import CaseFolder
from polyplens.case.joined import JoinedClip
from polyplens.case.opening import case_folder_of, case_name_of, last_seen_video, marked_files
from polyplens.case.record import Case
from polyplens.case.recording_mark import read_mark
from polyplens.case.whereabouts import (
    decoded_path,
    encoded_path,
    read_whereabouts,
    write_whereabouts,
)
from polyplens.library.entry import Entry, is_procedure_folder
from polyplens.video.clip import Clip
from polyplens.video.opening import VIDEO_SUFFIXES, open_clip
from polyplens.video.signatures import is_dicom


def note_opened(clip: Clip) -> None:
    """Notes where a video is as it is opened for review. Call it before the case is claimed."""
    folder = case_folder_of(clip)
    paths = [part.clip.path for part in clip.parts] if isinstance(clip, JoinedClip) else [clip.path]
    _note_videos(folder, paths)
    known = read_whereabouts(folder)
    length_s = clip.duration_s if paths else known.length_s
    if (noted := replace(known, length_s=length_s, fps=clip.fps, opened=True)) != known:
        write_whereabouts(folder, noted)


def needs_finding(entry: Entry) -> bool:
    """Whether a case has a video that is not where it was, or whose place another has taken."""
    if entry.stage == "unreadable" or entry.video_state == "none":
        return False
    with suppress(OSError, InputError):  # Opening it then names the cause.
        return last_seen_video(CaseFolder(entry.name)) is None
    return False


def find_videos(
    place: Path, progress: Progress, wanted: str | None = None, passing_over: Collection[Path] = ()
) -> set[str]:
    """Finds, by content, the missing videos at or under `place`. Returns their cases' names.

    A case that still has its video is left alone, so a backup is not taken for it. The case
    `wanted` is looked for in any event, and may also be a folder of pictures.
    """
    found: set[str] = set()
    if wanted and _is_sequence_of(CaseFolder(wanted), place):
        _note_videos(CaseFolder(wanted), [place])
        return {wanted}
    for files in _by_folder(Path(os.path.realpath(place)), passing_over):
        videos: dict[str, list[Path]] = {}
        progress(0.0)
        for path in files:
            progress(0.0)
            with suppress(OSError, InputError):  # What cannot be read is nobody's video.
                is_video = path.suffix.lower() in VIDEO_SUFFIXES or len(files) == 1
                if os.path.isfile(path) and (is_video or is_dicom(path)):
                    videos.setdefault(case_name_of(path), []).append(path)
        for name, paths in videos.items():
            folder = CaseFolder(name)
            at_hand = any(map(os.path.exists, read_whereabouts(folder).video_paths))
            if folder.path.is_dir() and (name == wanted or name in found or not at_hand):
                _note_videos(folder, paths)
                found.add(name)
    return found


def likely_places(name: str, procedures: Path) -> list[Path]:
    """Where to look first for a case's video: around where it was, and among the procedures."""
    around = (
        folder
        for path in read_whereabouts(CaseFolder(name)).video_paths
        for folder in path.parents[:2]
        if folder != folder.parent and not Path.home().is_relative_to(folder)
    )
    return [each for each in dict.fromkeys((*around, procedures)) if os.path.isdir(each)]


def _by_folder(place: Path, passing_over: Collection[Path]) -> Iterator[list[Path]]:
    if not os.path.isdir(place):
        yield [place]
    for parent, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if Path(parent) not in passing_over:
            yield [Path(parent, name) for name in sorted(names)]


def _is_sequence_of(folder: CaseFolder, place: Path) -> bool:
    with suppress(OSError, InputError):
        fps = read_whereabouts(folder).fps
        return os.path.isdir(place) and open_clip(place, fps).fingerprint() == folder.name
    return False


def _note_videos(folder: CaseFolder, paths: Sequence[Path]) -> None:
    """Puts these paths first. Copies that are still where they were stay known, to be erased."""
    if not paths:
        return
    known, beside = read_whereabouts(folder), paths[0].absolute().parent
    copies = filter(os.path.exists, known.video_paths)
    noted = replace(known, videos=tuple(dict.fromkeys(map(encoded_path, (*paths, *copies)))))
    mark = read_mark(paths[0])
    if mark and mark.case == folder.name:
        has_its_own = known.folder and os.path.isdir(decoded_path(known.folder))
        if is_procedure_folder(beside) and not has_its_own:
            noted = replace(noted, folder=encoded_path(beside))
        _follow_photographs(folder, beside)
    if noted != known:
        write_whereabouts(folder, noted)


def _follow_photographs(folder: CaseFolder, beside: Path) -> None:
    """Points the case at photographs that have moved along with its recording."""

    def moved(path: str) -> str:
        there = beside / PureWindowsPath(path).name  # Either kind of slash.
        return str(there) if os.path.isfile(there) and not os.path.exists(path) else path

    def followed(case: Case) -> Case:
        taken = (replace(p, clean=moved(p.clean), marked=moved(p.marked)) for p in case.photographs)
        signature = case.signature and replace(case.signature, case=followed(case.signature.case))
        return replace(case, photographs=tuple(taken), signature=signature)

    # Every procedure's photographs have the same names, so in a shared folder they prove nothing.
    if followed(case := folder.load()) != case and recorded_cases(beside) == {folder.name}:
        try:
            if folder.claim():
                folder.save(followed(folder.load()))
        finally:
            folder.release()


def recorded_cases(folder: Path) -> set[str]:
    """The cases of the recordings that lie directly in a folder."""
    return {mark.case for mark in marked_files(folder).values()}
