"""The pictures and videos of one case. Every other export takes its pictures from here."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.files import atomic_folder, write_atomically
from polyplens.base.prefetch import prefetch
from polyplens.base.results import FrameResult, Pixels
from polyplens.base.threads import Progress, part_of
from polyplens.case.findings import Findings, without_rejected
from polyplens.case.joined import is_recorded, without_gaps
from polyplens.case.record import Case, Finding, Stretch
from polyplens.case.snapshot import Snapshot
from polyplens.export.hiding import hidden_stretches
from polyplens.export.painter import Painter, check_blackouts
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.survey import Surveyor
from polyplens.video.clip import Clip
from polyplens.video.display import fit_for_display
from polyplens.video.frame import SAME_TIME_S, Frame
from polyplens.video.pictures import encode_png
from polyplens.video.writing import write_video

LEAD_S = 1.5  # Before and after a finding, in its clip.
_X264 = {"preset": "superfast", "crf": "19", "profile": "high"}
_SURVEY_SHARE = 0.5


@dataclass(frozen=True)
class ExportOptions:
    """What an export shows. `full_frame` turns the redactor off.

    With `only`, a finding's id, no other is marked, and that one has no label. An `anonymous`
    report or table leaves out whatever could lead to a person. `unit_heading` heads a report.
    """

    style: OverlayStyle = field(default_factory=OverlayStyle)
    full_frame: bool = False
    side_by_side: bool = False
    only: str | None = None
    anonymous: bool = False
    unit_heading: str = ""


@dataclass
class _Losses:
    """What an export could not read, and the times of the frames that it blacked out whole."""

    damage: str | None = None
    hidden_s: set[float] = field(default_factory=set)


def stretches_of(findings: Sequence[Finding], lead_s: float = LEAD_S) -> list[Stretch]:
    """The stretches in which the findings are in view, with a lead on both sides, joined."""
    joined: list[Stretch] = []
    for span in sorted((s for finding in findings for s in finding.spans), key=lambda s: s.start_s):
        start_s, end_s = max(span.start_s - lead_s, 0.0), span.end_s + lead_s
        if joined and start_s <= joined[-1][1]:
            start_s, end_s = joined[-1][0], max(joined.pop()[1], end_s)
        joined.append((start_s, end_s))
    return joined


class Exporter:
    """Makes the redacted pictures and videos of one snapshot of a case.

    Afterwards `damage` says what could not be read, and `hidden_note` what was blacked out whole.
    A `surveyor` from an earlier export of the clip saves some work.
    """

    def __init__(
        self,
        clip: Clip,
        case: Case,
        findings: Findings,
        options: ExportOptions,
        surveyor: Surveyor | None = None,
    ) -> None:
        self.clip, self.case, self.findings, self.options = clip, case, findings, options
        self.surveyor = surveyor or Surveyor(clip)
        self._losses = _Losses()

    @property
    def damage(self) -> str | None:
        return self._losses.damage

    @damage.setter
    def damage(self, text: str) -> None:
        self._losses.damage = text

    @property
    def hidden_note(self) -> str | None:
        """A sentence that says how many frames were exported black, if any were."""
        count = len(self._losses.hidden_s)
        frames = "1 frame was" if count == 1 else f"{count:,} frames were"
        return f"{frames} blacked out as outside the body." if count else None

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.clip, self.case, self.findings)

    @property
    def kept(self) -> list[Finding]:
        return self.snapshot.kept

    def survey(self, time_s: float, progress: Progress) -> None:
        """Raises, before any long work, for an unclear field or a black-out that misses."""
        frame = next(self.clip.frames(time_s))
        check_blackouts(self.case.blackouts, frame)
        if not self.options.full_frame:
            self.surveyor.check_field(frame, self.case.field, progress)

    def painter(self, start_s: float, end_s: float, progress: Progress) -> Painter:
        """For the frames between two times, all of which it first looks through."""
        case, options, redaction = self.case, self.options, None
        if not options.full_frame:
            redaction = self.surveyor.survey(start_s, end_s, case.field, progress)
        hidden = hidden_stretches(redaction.looks if redaction else (), self.kept, case.corrections)
        return Painter(redaction, options.style, case.blackouts, hidden, options.side_by_side)

    def still(self, time_s: float, progress: Progress) -> Pixels:
        frame = next(self.clip.frames(time_s))
        painter = self.painter(frame.time_s, frame.time_s, progress)
        self._count_if_hidden(painter, frame)
        return painter.paint(frame, self.marks_on(frame))

    def marks_on(self, frame: Frame) -> FrameResult | None:
        if not self.options.style.shows_anything:
            return None
        result = self.findings.marks_on(frame)
        if only := self.findings.by_id(self.options.only):
            number = self.findings.number(only)
            bare = (
                replace(each, label="", kind=each.kind if each.track == number else "rejected")
                for each in result.detections
            )
            result = replace(result, detections=tuple(bare), held_back=None)
        return without_rejected(result)

    def _count_if_hidden(self, painter: Painter, frame: Frame) -> None:
        if painter.hides(frame):
            self._losses.hidden_s.add(frame.time_s)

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
        if not stretches:
            raise InputError("there are no findings to export")
        encode_video(path, self.video_frames(stretches, progress))

    def video_frames(
        self, stretches: Sequence[Stretch], progress: Progress, size: tuple[int, int] | None = None
    ) -> Iterator[Frame]:
        """The stretches' painted frames from time 0, at `size` or else the first stretch's."""
        lengths_s = [
            max(min(end, self.clip.duration_s or inf) - start, 1e-3) for start, end in stretches
        ]
        shares = np.cumsum([0, *np.minimum(lengths_s, 1e6)]) / np.minimum(lengths_s, 1e6).sum()
        painted = False

        def stretch(number: int) -> Iterator[Frame]:
            nonlocal size, painted
            start_s, end_s = stretches[number]
            part = part_of(progress, shares[number], shares[number + 1])
            painter = self.painter(start_s, end_s, part_of(part, 0, _SURVEY_SHARE))
            for frame in self.frames(start_s, end_s):
                part_of(part, _SURVEY_SHARE, 1)((frame.time_s - start_s) / lengths_s[number])
                self._count_if_hidden(painter, frame)
                picture = painter.paint_for_video(frame, self.marks_on(frame))
                size, painted = size or painter.largest_size(frame), True
                yield Frame(_letterboxed(picture, size), frame.time_s)

        yield from one_after_another(map(stretch, range(len(stretches))))
        if not painted:
            raise InputError(self.damage or f"{self.clip.path}: it has no frame at that time")

    def write_clips(self, folder: Path, progress: Progress) -> None:
        with atomic_folder(folder) as temporary:
            for name, finding, part in self.each_kept(progress):
                stretches = without_gaps(self.clip, stretches_of([finding]))
                self.write_video(temporary / f"{name}.mp4", stretches, part)

    def write_stills(self, folder: Path, progress: Progress) -> None:
        with atomic_folder(folder) as temporary:
            for name, finding, part in self.each_kept(progress):
                self.write_still(temporary / f"{name}.png", finding.picture.time_s, part)

    def write_still(self, path: Path, time_s: float, progress: Progress) -> None:
        if time_s > (self.clip.duration_s or inf):
            raise InputError(f"{self.clip.path}: it has no frame at that time")
        write_atomically(path, encode_png(self.still(time_s, progress)))

    def each_kept(self, progress: Progress) -> Iterator[tuple[str, Finding, Progress]]:
        """A file's name and a share of the progress for each finding that was recorded."""
        kept = [each for each in self.kept if is_recorded(self.clip, each.picture.time_s)]
        if not kept:
            raise InputError("there are no findings to export")
        for index, finding in enumerate(kept):
            name = f"finding-{self.findings.number(finding):02d}"
            yield name, finding, part_of(progress, index / len(kept), (index + 1) / len(kept))

    def with_options(self, options: ExportOptions) -> "Exporter":
        """An exporter for a part of this export, whose losses count as this one's."""
        other = Exporter(self.clip, self.case, self.findings, options, self.surveyor)
        other._losses = self._losses
        return other

    def of(self, case: Case, findings: Findings) -> "Exporter":
        """The same, for another version of the case."""
        other = self.with_options(self.options)
        other.case, other.findings = case, findings
        return other


def one_after_another(parts: Iterable[Iterable[Frame]]) -> Iterator[Frame]:
    """Runs of frames joined from time 0, each with its own timing."""
    next_s, step_s = 0.0, 0.04
    for part in parts:
        offset_s = last_s = None
        for frame in part:
            offset_s = next_s - frame.time_s if offset_s is None else offset_s
            step_s, last_s = step_s if last_s is None else frame.time_s - last_s, frame.time_s
            yield Frame(frame.picture, frame.time_s + offset_s)
            next_s = frame.time_s + offset_s + step_s


def encode_video(path: Path, frames: Iterator[Frame]) -> None:
    """Writes an export's frames, which are made on another thread meanwhile."""
    with closing(prefetch(frames, depth=3)) as ahead:
        write_video(path, ahead, _X264)


def _letterboxed(picture: Pixels, size: tuple[int, int]) -> Pixels:
    """The picture fitted to a video's one size, whatever the layout of its moment."""
    if picture.shape[1::-1] == size:
        return picture
    fitted = fit_for_display(Frame(picture, 0.0), *size)
    spare = np.subtract(size[::-1], fitted.shape[:2])
    return np.pad(fitted, [*((each // 2, each - each // 2) for each in spare), (0, 0)])
