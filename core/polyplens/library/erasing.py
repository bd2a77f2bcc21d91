"""Erases a case with its files, and never a file that is another case's."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from polyplens.base.bundled import DEMO_CLIP
from polyplens.base.errors import InputError, StorageError, describe, refuse
from polyplens.base.threads import Progress
from polyplens.case.folder import RECORD, CaseFolder
from polyplens.case.opening import case_name_of, marked_files
from polyplens.case.record import Case
from polyplens.case.recording_mark import read_mark
from polyplens.case.whereabouts import (
    WHEREABOUTS,
    decoded_path,
    encoded_path,
    read_whereabouts,
    readable_path,
)
from polyplens.library.catalogue import Catalogue
from polyplens.library.entry import Entry, is_procedure_folder, stamp_of
from polyplens.library.listing import entry_title
from polyplens.library.videos import recorded_cases
from polyplens.video.opening import VIDEO_SUFFIXES
from polyplens.video.signatures import is_dicom

_PHOTOGRAPH = re.compile(r"snapshot-\d+(-clean)?\.png")
_LOCKS = ("lock", "analysing")


@dataclass(frozen=True)
class Erasure:
    """All that erasing a case would take, to be shown before it does.

    `brought_in` are videos that polyplens did not record, which go only if that is asked for.
    `staying` says in words what is left behind, and why. The photographs are also those of the
    cases in `shared_with`, which must go first.
    """

    entry: Entry
    folder: Path
    recordings: tuple[Path, ...]
    photographs: tuple[Path, ...]
    brought_in: tuple[Path, ...]
    staying: tuple[str, ...]
    shared_with: frozenset[str]


def plan_erasures(names: Sequence[str], catalogue: Catalogue, progress: Progress) -> list[Erasure]:
    """What would go with each of these cases. Nothing is erased."""
    catalogue.refresh(progress)
    entries, chosen, plans = catalogue.entries, set(names), []
    users: dict[str, set[str]] = {}
    for entry in entries.values():
        users.setdefault(entry.folder, set()).add(entry.name)
    going: set[str] = set()
    for name in filter(entries.__contains__, names):
        progress(len(going) / len(names))
        going.add(name)
        plans.append(_plan(entries[name], users, going, chosen))
    return plans


def _plan(entry: Entry, users: dict[str, set[str]], going: set[str], chosen: set[str]) -> Erasure:
    """Photographs that several `chosen` cases share go with the last of them to be `going`."""
    folder, case = CaseFolder(entry.name), Case()
    with suppress(InputError):  # A case that cannot be read can still be erased.
        case = folder.load()
    where = read_whereabouts(folder)
    homes = {decoded_path(each) for each in (entry.folder, where.folder) if each}
    seen = [each for each in where.video_paths if os.path.exists(each)]
    beside = [
        path
        for home in sorted(homes | {each.parent for each in where.video_paths})
        for path, mark in marked_files(home).items()
        if mark.case == entry.name
    ]
    videos = [each for each in sorted({*seen, *beside}) if _is_video_of(each, entry.name)]
    marks = {path: mark for path in videos if (mark := read_mark(path)) and mark.case == entry.name}
    staying = [
        f"{path}: {'a folder of pictures' if path.is_dir() else 'not known to be its video'}"
        for path in sorted({*seen, *beside} - {*videos})
    ]
    lost = len({each.mark for each in case.recordings} - {mark.mark for mark in marks.values()})
    if lost or (entry.video_state == "missing" and not videos):
        staying.append(f"{f'{lost} of its recordings' if lost else 'Its video'}: not found")
    staying += [f"{p}: a video in its folder" for p in _inside(folder.path)[1] if p not in videos]
    photographs, shared_with = list[Path](), set[str]()
    for home in sorted(homes):
        files = sorted(p for p in home.glob("snapshot-*") if _PHOTOGRAPH.fullmatch(p.name))
        others = (users.get(encoded_path(home), set()) | recorded_cases(home)) - {entry.name}
        if files and others <= going:
            photographs += files
            shared_with |= others
        elif files and not others <= chosen:
            staying.append(f"The photographs in {home}: another case has files there too")
    if lost := sum(not os.path.exists(each.clean) for each in case.photographs):
        staying.append(f"{lost} of its photographs: not found")
    brought_in = tuple(path for path in videos if path not in marks)
    return Erasure(
        entry,
        folder.path,
        tuple(marks),
        tuple(photographs),
        brought_in,
        tuple(staying),
        frozenset(shared_with),
    )


def _is_video_of(path: Path, name: str) -> bool:
    if not os.path.isfile(path) or path == DEMO_CLIP.resolve():
        return False
    with suppress(OSError):
        try:
            return case_name_of(path) == name
        except InputError:  # With no record to tell a cut from it, only the known file counts.
            mark, known = read_mark(path), read_whereabouts(CaseFolder(name)).video_paths
            return mark is not None and mark.case == name and path in known
    return False


def erase_all(
    erasures: Sequence[Erasure], with_brought_in: bool, catalogue: Catalogue, progress: Progress
) -> None:
    """Carries out the plans. One case that cannot be erased does not stop the rest."""
    faults = []
    for done, erasure in enumerate(erasures):
        progress(done / len(erasures))
        try:
            _erase(erasure, with_brought_in, progress)
        except (InputError, StorageError) as error:
            faults.append(f"{entry_title(erasure.entry)} was not erased: {describe(error)}")
    catalogue.refresh(progress)
    refuse(faults)


def _erase(erasure: Erasure, with_brought_in: bool, progress: Progress) -> None:
    """Deletes what the plan names. The record goes last, so a failure leaves the case listed."""
    folder = CaseFolder(erasure.entry.name)
    if any(stamp_of(str(CaseFolder(name).path)) for name in erasure.shared_with):
        raise InputError("it shares its photographs with a case that was not erased")
    if not folder.claim():
        raise InputError("it is open in another window, or its procedure is still being saved")
    try:
        with folder.turn_to_analyse(progress):
            videos = (*erasure.recordings, *erasure.brought_in * with_brought_in)
            for path in videos:  # The question may have been on the screen for a long time.
                if os.path.exists(path) and not _is_video_of(path, folder.name):
                    raise InputError(f"{path} has changed since you were asked")
            for path in (*videos, *erasure.photographs, *_inside(folder.path)[0]):
                _delete(path)
    finally:
        folder.release()
    for name in _LOCKS:
        _delete(folder.path / name)
    made = {path.parent for path in (*erasure.recordings, *erasure.photographs)}
    inner = [Path(parent) for parent, _, _ in os.walk(folder.path, topdown=False)]
    for each in (*filter(is_procedure_folder, made), *inner):
        with suppress(OSError):  # It stays if anything else is in it.
            each.rmdir()


def _inside(folder: Path) -> tuple[list[Path], list[Path]]:
    """A case's own files, in the order to erase them, and any videos that somebody put there."""
    files = [Path(parent, name) for parent, _, names in os.walk(folder) for name in names]
    videos = [path for path in files if path.suffix.lower() in VIDEO_SUFFIXES or is_dicom(path)]
    own = (path for path in files if path.name not in _LOCKS and path not in videos)
    return sorted(own, key=lambda path: (path.name == RECORD, path.name == WHEREABOUTS)), videos


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path} cannot be erased: {error.strerror}") from error


def erasure_text(erasures: Sequence[Erasure], with_brought_in: bool) -> str:
    """Every file that goes and all that stays, case by case."""
    lines = []
    for each in erasures:
        others = [f"A video that polyplens did not record: {path}" for path in each.brought_in]
        going = [
            f"Its record, decisions and analyses: {each.folder}",
            *(f"Recording: {path}" for path in each.recordings),
            *(f"Photograph: {path}" for path in each.photographs),
            *others * with_brought_in,
        ]
        lines.append(entry_title(each.entry) + "  ·  SIGNED" * (each.entry.stage == "signed"))
        staying = [*others * (not with_brought_in), *each.staying]
        for heading, items in (("Will be erased", going), ("Will not be erased", staying)):
            lines += [f"  {heading}:", *(f"      {item}" for item in items)] * bool(items)
        lines.append("")
    return readable_path("\n".join(lines))
