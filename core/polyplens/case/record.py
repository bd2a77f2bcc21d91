"""What the clinician decided. It is `case.json`, field for field."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from polyplens.base.results import Box, PixelBox

VERSION = 1
SITES = (
    "Caecum",
    "Ascending colon",
    "Hepatic flexure",
    "Transverse colon",
    "Splenic flexure",
    "Descending colon",
    "Sigmoid colon",
    "Rectum",
)
PARIS_CLASSES = (
    "0-Ip",
    "0-Isp",
    "0-Is",
    "0-IIa",
    "0-IIb",
    "0-IIc",
    "0-IIa+IIc",
    "0-IIa+Is",
    "0-III",
)
BOSTON_SEGMENTS = ("Right", "Transverse", "Left")

Decision = Literal["unreviewed", "confirmed", "rejected"]
SegmentScore = Annotated[int, Meta(ge=0, le=3)] | None


@dataclass(frozen=True)
class Mark:
    time_s: float
    box: Box


@dataclass(frozen=True)
class Span:
    """One sighting. Its marks find it again in any analysis. With no `score`, it was drawn."""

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


@dataclass(frozen=True)
class Finding:
    """`picture` is its sharpest frame. `polyp_free` vouches for a rejected finding's frames."""

    id: str
    spans: Annotated[tuple[Span, ...], Meta(min_length=1)]
    picture: Mark
    decision: Decision = "unreviewed"
    site: str = ""
    size_mm: float | None = None
    paris: str = ""
    note: str = ""
    polyp_free: bool = False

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


@dataclass(frozen=True)
class Case:
    """`findings` holds only those that the clinician has touched."""

    version: int = VERSION
    case_id: str = ""
    caecum_s: float | None = None
    withdrawal_end_s: float | None = None
    paused_s: float = 0.0
    boston: tuple[SegmentScore, SegmentScore, SegmentScore] = (None, None, None)
    field: PixelBox | None = None
    blackouts: tuple[PixelBox, ...] = ()
    findings: tuple[Finding, ...] = ()

    @property
    def withdrawal_s(self) -> float | None:
        """Without the pauses for resections."""
        if self.caecum_s is None or self.withdrawal_end_s is None:
            return None
        length_s = self.withdrawal_end_s - self.caecum_s - self.paused_s
        return length_s if length_s >= 0 else None

    @property
    def boston_total(self) -> int | None:
        scores = [score for score in self.boston if score is not None]
        return sum(scores) if len(scores) == len(self.boston) else None


def clock(time_s: float) -> str:
    minutes, seconds = divmod(int(abs(time_s) + 1e-6), 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02d}:{seconds:02d}" if hours else f"{minutes}:{seconds:02d}"
    return f"-{text}" if time_s <= -1 else text
