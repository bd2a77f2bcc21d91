"""A folder of numbered pictures, read as a video."""

import hashlib
import re
from collections.abc import Generator
from itertools import pairwise
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.video.clip import Clip, Decoded, file_fingerprint
from polyplens.video.frame import SAME_TIME_S, Frame
from polyplens.video.limits import LONGEST_GAP_S
from polyplens.video.pictures import is_picture, read_picture

_LAST_NUMBER = re.compile(r"(.*?)(\d+)(\D*)")


class PictureSequence(Clip):
    """Numbered pictures as a video. A missing number leaves a gap, and shifts nothing."""

    def __init__(self, path: Path, fps: float) -> None:
        super().__init__(path)
        self.fps, numbered = fps, _numbered_pictures(path)
        first = min(numbered)
        self._pictures = [((n - first) / fps, numbered[n]) for n in sorted(numbered)]
        for (earlier_s, earlier), (later_s, later) in pairwise(self._pictures):
            if later_s - earlier_s > LONGEST_GAP_S:
                raise InputError(
                    f"{path}: the numbers of {earlier.name} and {later.name} leave a gap of "
                    f"{(later_s - earlier_s) / 3600:.1f} hours; number the pictures in a row"
                )
        self.frame_count, self.duration_s = len(numbered), self._pictures[-1][0] + 1 / fps

    def decoded(
        self, start_s: float = 0.0, skip_ahead: bool = False
    ) -> Generator[Decoded, None, None]:
        passed = sum(time_s <= start_s + SAME_TIME_S for time_s, _ in self._pictures)
        faults: list[str] = []
        for time_s, path in self._pictures[max(passed - 1, 0) :]:
            try:
                yield Decoded.of(Frame(read_picture(path), time_s))
            except InputError as error:
                faults += error.args
        if faults:
            raise InputError(*faults)

    def fingerprint(self) -> str:
        sampled = self._pictures[:: max(len(self._pictures) // 16, 1)]
        sizes = [(time_s, path.stat().st_size) for time_s, path in self._pictures]
        described = repr((sizes, [file_fingerprint(path) for _, path in sampled]))
        return hashlib.sha256(described.encode()).hexdigest()[:32]


def _numbered_pictures(folder: Path) -> dict[int, Path]:
    numbered: dict[int, Path] = {}
    patterns: dict[tuple[str, str], Path] = {}
    for path in sorted(folder.iterdir()):
        if not is_picture(path) or path.name.startswith("."):
            continue
        if not (parts := _LAST_NUMBER.fullmatch(path.stem)):
            raise InputError(f"{path}: it has no number, so its place in the video is unknown")
        other = patterns.setdefault((parts[1].lower(), parts[3].lower()), path)
        if len(patterns) > 1:
            first = next(iter(patterns.values()))
            raise InputError(f"{folder}: {first.name} and {other.name} are not of one series")
        if (twin := numbered.setdefault(int(parts[2]), path)) != path:
            raise InputError(f"{folder}: {twin.name} and {path.name} have the same number")
    if not numbered:
        raise InputError(f"{folder}: there are no pictures directly in this folder")
    return numbered
