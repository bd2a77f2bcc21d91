"""The pictures and videos of one case. Every other export takes its pictures from here."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.files import atomic_folder, write_atomically
from polyplens.base.prefetch import prefetch
from polyplens.base.results import Pixels
from polyplens.base.threads import Progress, part_of
from polyplens.case.findings import Findings, without_rejected
from polyplens.case.record import Case, Finding
from polyplens.export.painter import Painter
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.survey import Redaction, survey_recording, survey_stretch
from polyplens.video.clip import Clip
from polyplens.video.display import fit_for_display
from polyplens.video.frame import SAME_TIME_S, Frame
from polyplens.video.pictures import encode_png
from polyplens.video.writing import write_video

Stretch = tuple[float, float]

LEAD_S = 1.5  # Before and after a finding, in its clip.
_X264 = {"preset": "superfast", "crf": "19", "profile": "high"}
_SURVEY_SHARE = 0.25


@dataclass(frozen=True)
class ExportOptions:
    style: OverlayStyle = field(default_factory=OverlayStyle)
    full_frame: bool = False
    side_by_side: bool = False


def stretches_of(findings: Sequence[Finding], lead_s: float = LEAD_S) -> list[Stretch]:
    """When they are in view, with a lead on both sides. Stretches that touch are joined."""
    joined: list[Stretch] = []
    for span in sorted((s for finding in findings for s in finding.spans), key=lambda s: s.start_s):
        start_s, end_s = max(span.start_s - lead_s, 0.0), span.end_s + lead_s
        if joined and start_s <= joined[-1][1]:
            start_s, end_s = joined[-1][0], max(joined.pop()[1], end_s)
        joined.append((start_s, end_s))
    return joined


class Exporter:
    """`damage` says afterwards what could not be read. `whole` is a survey that is already made."""

    def __init__(
        self,
        clip: Clip,
        case: Case,
        findings: Findings,
        options: ExportOptions,
        whole: Redaction | None = None,
    ) -> None:
        self.clip, self.case, self.findings, self.options = clip, case, findings, options
        self.whole = whole
        self.damage: str | None = None
        self._hidden_s: set[float] = set()

    @property
    def hidden_note(self) -> str | None:
        """A sentence that says how many frames were exported black, if any were."""
        count = len(self._hidden_s)
        return f"Frames blacked out as outside the body: {count}." if count else None

    @property
    def kept(self) -> list[Finding]:
        return [finding for finding in self.findings.all if finding.decision != "rejected"]

    def check_target(self, path: Path) -> None:
        source = self.clip.path
        if os.path.exists(path) and os.path.samefile(path, source):
            raise InputError(f"{path} is the source; choose another name")
        if source.is_dir() and path.exists() and path.resolve().parent == source.resolve():
            raise InputError(f"{path} is among the source's pictures; choose another name")

    def survey(self, time_s: float, progress: Progress) -> Redaction | None:
        """What always holds for frames like the one at `time_s`. None if the full frame is kept."""
        if self.options.full_frame:
            return None
        if self.whole is None or self.whole.size != next(self.clip.frames(time_s)).size:
            self.whole = survey_recording(self.clip, self.case.field, progress, time_s)
        return self.whole

    def painter(self, start_s: float, end_s: float, progress: Progress) -> Painter:
        whole = self.survey(start_s, part_of(progress, 0, 0))
        redaction = whole and survey_stretch(self.clip, whole, start_s, end_s, progress)
        return Painter(
            redaction, self.options.style, self.case.blackouts, self.options.side_by_side
        )

    def paint(self, painter: Painter, frame: Frame) -> Pixels:
        if painter.hides(frame):
            self._hidden_s.add(frame.time_s)
        if not self.options.style.shows_anything:
            return painter.paint(frame, None)
        return painter.paint(frame, without_rejected(self.findings.marks_on(frame)))

    def still(self, time_s: float, progress: Progress) -> Pixels:
        return self.paint(self.painter(time_s, time_s, progress), next(self.clip.frames(time_s)))

    def frames(self, start_s: float, end_s: float) -> Iterator[Frame]:
        """Those that start at or after `start_s`, and before `end_s`."""
        try:
            for decoded in self.clip.decoded(start_s, skip_ahead=True):
                if decoded.time_s >= end_s - SAME_TIME_S:
                    return
                if decoded.time_s >= start_s - SAME_TIME_S:
                    yield decoded.frame()
        except InputError as error:
            self.damage = str(error)

    def write_video(self, path: Path, stretches: Sequence[Stretch], progress: Progress) -> None:
        """The stretches one after another, each with the source's own timing."""
        self.check_target(path)
        if not stretches:
            raise InputError("there are no findings to export")
        painted = prefetch(self._joined(stretches, progress), depth=3)
        try:
            write_video(path, painted, _X264)
        finally:
            painted.close()

    def _joined(self, stretches: Sequence[Stretch], progress: Progress) -> Iterator[Frame]:
        lengths_s = [
            max(min(end, self.clip.duration_s or inf) - start, 1e-3) for start, end in stretches
        ]
        shares = np.cumsum([0, *np.minimum(lengths_s, 1e6)]) / np.minimum(lengths_s, 1e6).sum()
        next_s, step_s, size = 0.0, 0.04, None
        for number, (start_s, end_s) in enumerate(stretches):
            part = part_of(progress, shares[number], shares[number + 1])
            painter = self.painter(start_s, end_s, part_of(part, 0, _SURVEY_SHARE))
            offset_s = last_s = None
            for frame in self.frames(start_s, end_s):
                part_of(part, _SURVEY_SHARE, 1)((frame.time_s - start_s) / lengths_s[number])
                offset_s = next_s - frame.time_s if offset_s is None else offset_s
                step_s, last_s = step_s if last_s is None else frame.time_s - last_s, frame.time_s
                picture = self.paint(painter, frame)
                size = size or picture.shape[:2]
                yield Frame(_letterboxed(picture, size), frame.time_s + offset_s)
                next_s = frame.time_s + offset_s + step_s
        if size is None:
            raise InputError(self.damage or f"{self.clip.path}: it has no frame at that time")

    def write_clips(self, folder: Path, progress: Progress) -> None:
        with atomic_folder(folder) as temporary:
            for name, finding, part in self.each_kept(progress):
                self.write_video(temporary / f"{name}.mp4", stretches_of([finding]), part)

    def write_stills(self, folder: Path, progress: Progress) -> None:
        with atomic_folder(folder) as temporary:
            for name, finding, part in self.each_kept(progress):
                self.write_still(temporary / f"{name}.png", finding.picture.time_s, part)

    def write_still(self, path: Path, time_s: float, progress: Progress) -> None:
        self.check_target(path)
        if time_s > (self.clip.duration_s or inf):
            raise InputError(f"{self.clip.path}: it has no frame at that time")
        write_atomically(path, encode_png(self.still(time_s, progress)))

    def each_kept(self, progress: Progress) -> Iterator[tuple[str, Finding, Progress]]:
        kept = self.kept
        if not kept:
            raise InputError("there are no findings to export")
        for index, finding in enumerate(kept):
            name = f"finding-{self.findings.number(finding):02d}"
            yield name, finding, part_of(progress, index / len(kept), (index + 1) / len(kept))

    def with_options(self, options: ExportOptions) -> "Exporter":
        return Exporter(self.clip, self.case, self.findings, options, self.whole)


def _letterboxed(picture: Pixels, shape: tuple[int, ...]) -> Pixels:
    """A video keeps the size of its first frame."""
    if picture.shape[:2] == shape:
        return picture
    fitted = fit_for_display(Frame(picture, 0.0), shape[1], shape[0])
    spare = np.subtract(shape, fitted.shape[:2])
    return np.pad(fitted, [*((each // 2, each - each // 2) for each in spare), (0, 0)])
