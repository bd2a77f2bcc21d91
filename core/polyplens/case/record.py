"""What happened in a procedure and what the clinician decided: `case.json`, field for field."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from math import inf
from typing import Annotated, Literal

from msgspec import Meta

from polyplens.base.results import PixelBox
from polyplens.video.frame import SAME_TIME_S

VERSION = 2
MARK_EVERY_S = 0.5

Decision = Literal["unreviewed", "confirmed", "rejected"]
SegmentScore = Annotated[int, Meta(ge=0, le=3)] | None
Seconds = Annotated[float, Meta(ge=-1e9, le=1e9)]
Stretch = tuple[Seconds, Seconds]  # Its start and its end.
_Moment = Annotated[datetime, Meta(tz=True)]
_Edge = Annotated[float, Meta(ge=-1e6, le=1e6)]


@dataclass(frozen=True)
class Mark:
    """A box on one frame.

    In a drawn span, the clinician pinned it there unless it was `followed` from another frame, and
    `outline` is the lesion's edge, as `tracking.outline` packs it.
    """

    time_s: Seconds
    box: tuple[_Edge, _Edge, _Edge, _Edge]
    followed: bool = False
    outline: bytes = b""


@dataclass(frozen=True)
class Span:
    """One sighting. Its marks find it again in any analysis.

    With no `score`, it was drawn, and has a mark on each of its frames.
    """

    marks: Annotated[tuple[Mark, ...], Meta(min_length=1)]
    score: float | None = None
    model: str | None = None

    @property
    def start_s(self) -> float:
        return self.marks[0].time_s

    @property
    def end_s(self) -> float:
        return self.marks[-1].time_s

    @property
    def is_drawn(self) -> bool:
        return self.score is None

    def mark_at(self, time_s: float) -> Mark | None:
        place = bisect_left(self.marks, time_s - SAME_TIME_S, key=lambda mark: mark.time_s)
        later = self.marks[place : place + 1]
        return next((mark for mark in later if mark.time_s <= time_s + SAME_TIME_S), None)


@dataclass(frozen=True)
class Finding:
    """One possible polyp, with all its sightings and what the clinician made of it.

    `picture` is its sharpest frame. `polyp_free` vouches for a rejected finding's frames.
    A second reading may have added it, or may hold it `doubtful`. It has no box in the `erased`
    stretches. `kept_number` is its number as a polyp, once that may no longer change.
    """

    id: str
    spans: Annotated[tuple[Span, ...], Meta(min_length=1)]
    picture: Mark
    decision: Decision = "unreviewed"
    site: str = ""
    size_mm: float | None = None
    paris: str = ""
    note: str = ""
    polyp_free: bool = False
    from_second_reading: bool = False
    doubtful: bool = False
    optical_diagnosis: str = ""
    resection: str = ""
    retrieval: str = ""
    pot: str = ""
    histology: str = ""
    dysplasia: str = ""
    kept_number: Annotated[int, Meta(ge=1)] | None = None
    erased: tuple[Stretch, ...] = ()

    @property
    def start_s(self) -> float:
        return min(span.start_s for span in self.spans)

    @property
    def end_s(self) -> float:
        return max(span.end_s for span in self.spans)

    @property
    def score(self) -> float | None:
        """The model's best, or None if the model never marked it."""
        return max((span.score for span in self.spans if span.score is not None), default=None)

    @property
    def seen_s(self) -> float:
        """How long it is in view. A corrected box lies over the model's, and counts once."""
        total_s, until_s = 0.0, -inf
        for span in sorted(self.spans, key=lambda span: span.start_s):
            total_s += max(span.end_s - max(span.start_s, until_s), 0.0)
            until_s = max(until_s, span.end_s)
        return total_s

    @property
    def key_marks(self) -> list[Mark]:
        """The marks worth a picture each: its own, those that were pinned, and two a second."""
        marks = [
            mark
            for span in self.spans
            for mark in span.marks
            if span.is_drawn or (self.is_boxed(mark.time_s) and not self.drawn_at(mark.time_s))
        ]
        spaced = {mark.time_s // MARK_EVERY_S: mark for mark in marks[::-1] if mark.followed}
        chosen = {self.picture, *spaced.values(), *(mark for mark in marks if not mark.followed)}
        return sorted(chosen, key=lambda mark: mark.time_s)

    def is_boxed(self, time_s: float) -> bool:
        """False where the clinician deleted its box, and has drawn no other."""
        deleted = any(a - SAME_TIME_S <= time_s <= b + SAME_TIME_S for a, b in self.erased)
        return not deleted or self.drawn_at(time_s) is not None

    def drawn_at(self, time_s: float) -> Mark | None:
        """Its pinned or followed box on that frame, which takes the place of the model's."""
        marks = (span.mark_at(time_s) for span in self.spans if span.is_drawn)
        return min(filter(None, marks), key=lambda mark: mark.followed, default=None)

    def detail(self, name: str) -> str:
        """One of the fields in `terms.POLYP_LABELS`, as it is written in a report."""
        value = getattr(self, name) or ""
        return f"{value:g} mm" if name == "size_mm" and value else str(value)


@dataclass(frozen=True)
class Photograph:
    """A picture taken in the room: the paths of its files, without and with the overlay."""

    time_s: Seconds
    clean: str
    marked: str
    label: str = ""


@dataclass(frozen=True)
class Correction:
    """The clinician's word on whether exports black out a stretch. A later one wins."""

    start_s: Seconds
    end_s: Seconds
    hidden: bool


@dataclass(frozen=True)
class RecordingEntry:
    """What a case knows of one file that polyplens recorded, to tell it from a cut of it.

    `opening` is a hash of its first frames, and `size` is known once the file is finished.
    Its times count from the beginning of the procedure.
    """

    mark: str
    start_s: Seconds
    end_s: Seconds
    opening: str | None = None
    size: int | None = None


@dataclass(frozen=True)
class Signature:
    """Who signed a record and when, with the record as it then was."""

    by: str
    at: _Moment
    case: "Case"


@dataclass(frozen=True)
class Addition:
    """A change to a signed record. `subject` is a polyp, a photograph, or empty for the whole."""

    at: _Moment
    subject: str
    item: str
    before: str
    after: str


@dataclass(frozen=True)
class Case:
    """One procedure's record. `findings` holds only those that the clinician has touched.

    Times count from `zero_s` after the procedure began, in a video that is read at `fps`.
    `paused_s` is the sum of `pauses`, unless the case was saved without their times.
    """

    version: int = VERSION
    case_id: str = ""
    endoscopist: str = ""
    started_at: str = ""
    ended_s: Seconds | None = None
    caecum_s: Seconds | None = None
    withdrawal_end_s: Seconds | None = None
    paused_s: Seconds = 0.0
    pauses: tuple[Stretch, ...] = ()
    overlay_hidden: tuple[Stretch, ...] = ()
    boston: tuple[SegmentScore, SegmentScore, SegmentScore] = (None, None, None)
    field: PixelBox | None = None
    blackouts: tuple[PixelBox, ...] = ()
    corrections: tuple[Correction, ...] = ()
    findings: tuple[Finding, ...] = ()
    dismissed_tracks: tuple[int, ...] = ()
    photographs: tuple[Photograph, ...] = ()
    frames_dropped: int = 0
    recordings: tuple[RecordingEntry, ...] = ()
    shown_analysis: int | None = None
    fps: Annotated[float, Meta(gt=0)] | None = None
    zero_s: Seconds = 0.0
    performed_on: date | None = None
    age_band: str = ""
    indication: str = ""
    sedation: str = ""
    extent: str = ""
    why_not_further: str = ""
    complications: str = ""
    follow_up: str = ""
    signature: Signature | None = None
    additions: tuple[Addition, ...] = ()

    def __post_init__(self) -> None:
        if self.pauses:
            object.__setattr__(self, "paused_s", sum(end - start for start, end in self.pauses))

    @property
    def day(self) -> date | None:
        """The procedure's date: as entered, or else when it began in the room."""
        with suppress(ValueError):
            return self.performed_on or datetime.fromisoformat(self.started_at).date()
        return None

    @property
    def withdrawal_s(self) -> float | None:
        """The withdrawal time, without the pauses for resections."""
        if self.caecum_s is None or self.withdrawal_end_s is None:
            return None
        start_s, end_s = self.caecum_s, self.withdrawal_end_s
        within_s = sum(max(min(b, end_s) - max(a, start_s), 0.0) for a, b in self.pauses)
        length_s = round(end_s - start_s - (within_s if self.pauses else self.paused_s), 6)
        return length_s if length_s >= 0 else None

    @property
    def boston_total(self) -> int | None:
        scores = [score for score in self.boston if score is not None]
        return sum(scores) if len(scores) == len(self.boston) else None


def clock(time_s: float) -> str:
    """A time as a clinician reads it, such as 1:05. Parts of a second are dropped."""
    minutes, seconds = divmod(int(abs(time_s) + 1e-6), 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02d}:{seconds:02d}" if hours else f"{minutes}:{seconds:02d}"
    return f"-{text}" if time_s <= -1 else text
