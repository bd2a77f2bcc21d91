"""Where a case's files were last seen on this computer: `whereabouts.json`, field for field."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, unquote_to_bytes

from msgspec import Meta

from polyplens.base.errors import InputError
from polyplens.base.files import read_json, storing, write_json
from polyplens.case.folder import CaseFolder
from polyplens.case.record import Seconds

WHEREABOUTS = "whereabouts.json"
VERSION = 1


@dataclass(frozen=True)
class Whereabouts:
    """Hints for finding a case's files. What lies at these paths today must be checked.

    `folder` is the one that polyplens made for the procedure. `fps` is the rate at which the video
    was opened, and `opened` says whether it ever was, in review.
    """

    version: int = VERSION
    videos: tuple[str, ...] = ()
    folder: str = ""
    length_s: Seconds | None = None
    fps: Annotated[float, Meta(gt=0)] | None = None
    opened: bool = False

    @property
    def video_paths(self) -> list[Path]:
        return [decoded_path(each) for each in self.videos]


def encoded_path(path: Path) -> str:
    """A path as percent-encoded text, since a file's name need not be valid Unicode."""
    return quote(os.fsencode(os.path.realpath(path)), "/\\: ()")


def decoded_path(text: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(text)))


def readable_path(path: Path | str) -> str:
    """A path as text that can always be shown."""
    return os.fsencode(path).decode(errors="replace")


def read_whereabouts(folder: CaseFolder) -> Whereabouts:
    """Empty if the file is missing or damaged: a search finds the videos again."""
    with suppress(InputError):
        return read_json(folder.path / WHEREABOUTS, Whereabouts, VERSION)
    return Whereabouts()


def write_whereabouts(folder: CaseFolder, whereabouts: Whereabouts) -> None:
    with storing(path := folder.path / WHEREABOUTS):
        folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_json(path, whereabouts)
