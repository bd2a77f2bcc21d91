"""Finds the videos and pictures in a folder by their content, whatever they are called."""

import os
from pathlib import Path
from typing import NamedTuple

from polyplens.base.errors import InputError
from polyplens.video.container import holds_video
from polyplens.video.opening import VIDEO_SUFFIXES
from polyplens.video.pictures import holds_picture, is_picture
from polyplens.video.signatures import is_dicom


class FolderContents(NamedTuple):
    """A file that should be one of these but cannot be read is listed too, to be reported."""

    videos: list[Path]
    pictures: list[Path]


def is_collection(path: Path) -> bool:
    """Whether `path` stands for other files: a folder, or the index of a DICOM disc."""
    return os.path.isdir(path) or _is_dicomdir(path)


def folder_contents(path: Path) -> FolderContents:
    """What lies directly in a folder, and what a DICOMDIR there, or at `path`, lists."""
    try:
        entries = [path] if _is_dicomdir(path) else list(path.iterdir())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    files = {each for each in entries if not each.name.startswith(".") and not os.path.isdir(each)}
    indexes, listed = set(filter(_is_dicomdir, files)), set[Path]()
    for index in indexes:
        from polyplens.video.dicom import listed_files

        listed.update(listed_files(index))
    contents = FolderContents([], [])
    for file in sorted((files | listed) - indexes):
        if is_still(file):
            contents.pictures.append(file)
        elif file in listed or _is_video(file):
            contents.videos.append(file)
    return contents


def is_still(path: Path) -> bool:
    """Whether the file is one picture, and not a video."""
    if is_dicom(path):
        from polyplens.video.dicom_pixels import is_dicom_still

        return is_dicom_still(path)
    if is_picture(path):
        return True
    # Bare Motion JPEG, or an animated GIF, begins as a picture does.
    named_as_video = path.suffix.lower() in VIDEO_SUFFIXES
    return not named_as_video and holds_picture(path) and not holds_video(path)


def _is_video(path: Path) -> bool:
    if path.suffix.lower() in VIDEO_SUFFIXES or not os.access(path, os.R_OK):
        return True
    return is_dicom(path) or holds_video(path)


def _is_dicomdir(path: Path) -> bool:
    return path.stem.upper().rstrip(".;1") == "DICOMDIR" and is_dicom(path)
