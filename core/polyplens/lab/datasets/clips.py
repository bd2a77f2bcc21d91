"""Labelled video: NAME.mp4 beside a folder NAME with one mask for each frame."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.lab.datasets.masks import legend_of, survey_mask
from polyplens.video.pictures import is_picture


@dataclass(frozen=True)
class LabelledClip:
    path: Path
    masks: tuple[Path, ...]
    polyp_colours: Collection[str] = ()

    def outlines(self) -> Iterator[Pixels]:
        if self.masks:
            legend = legend_of({path: survey_mask(path) for path in self.masks}, self.polyp_colours)
            yield from map(legend.read, self.masks)


def labelled_clips(
    path: Path, suffixes: frozenset[str], polyp_colours: Collection[str] = ()
) -> list[LabelledClip]:
    """The clip at `path`, or those directly in it. There are none in a data set of pictures."""
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    videos = [f for f in files if f.suffix.lower() in suffixes and not f.name.startswith(".")]
    if path.is_dir() and not any(video.with_suffix("").is_dir() for video in videos):
        return []
    return [LabelledClip(video, _masks(video), polyp_colours) for video in videos]


def _masks(video: Path) -> tuple[Path, ...]:
    folder = video.with_suffix("")
    if not folder.is_dir():
        raise InputError(f"{video}: there is no folder {folder.name} of masks beside it")
    masks = [
        path for path in folder.iterdir() if is_picture(path) and not path.name.startswith(".")
    ]
    return tuple(sorted(masks, key=lambda path: [*map(int, re.findall(r"\d+", path.stem))]))
