"""A teaching reel: chosen findings from any cases, with captions and without scores."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.base.threads import Progress, part_of
from polyplens.case.joined import is_recorded, without_gaps
from polyplens.case.record import Finding
from polyplens.export.exporter import Exporter, encode_video, one_after_another, stretches_of
from polyplens.video.display import around, fit_for_display
from polyplens.video.frame import Frame

# Sets text in any script on a strip of a width and a height. That takes Qt, which is not here.
Typeset = Callable[[str, int, int], Pixels]

LONGEST_CAPTION = 160
_PICTURE_SIZE, _CAPTION_HEIGHT = (1440, 984), 96


@dataclass(frozen=True, eq=False)
class Excerpt:
    """One finding in a reel."""

    exporter: Exporter
    finding: Finding
    caption: str

    def thumbnail(self, width: int, height: int) -> Pixels:
        """The lesion, for choosing on this screen. It is not redacted, so no export holds it."""
        mark = self.finding.picture
        frame = next(self.exporter.clip.frames(mark.time_s))
        region = around(mark.box, (0, 0, *frame.size), width / height / frame.pixel_aspect, 0.3)
        return fit_for_display(frame, width, height, region)


class PolypChoice(NamedTuple):
    """A polyp by its case's place from 1 and its number in the report, and a caption for it."""

    case: int
    number: int
    caption: str | None = None


def excerpts_of(exporter: Exporter) -> list[Excerpt]:
    """What a case offers: its polyps, and then its unreviewed detections, if they were recorded."""
    unreviewed = (each for each in exporter.kept if each.decision == "unreviewed")
    return [
        Excerpt(exporter, each, suggested_caption(each))
        for each in (*exporter.findings.polyps, *unreviewed)
        if is_recorded(exporter.clip, each.picture.time_s)
    ]


def suggested_caption(finding: Finding) -> str:
    """What the lesion was. The note and the pot are left out, since they could name someone."""
    optical = finding.optical_diagnosis and f"Optical diagnosis: {finding.optical_diagnosis}"
    parts = (
        finding.site,
        finding.detail("size_mm"),
        finding.paris and f"Paris {finding.paris}",
        finding.histology or optical,
    )
    bare = "Polyp" if finding.decision == "confirmed" else "Detection, not reviewed"
    return ("  ·  ".join(filter(None, parts)) or bare)[:LONGEST_CAPTION]


def chosen_excerpts(exporters: Sequence[Exporter], choices: Sequence[PolypChoice]) -> list[Excerpt]:
    """The polyps that were asked for, in that order. With no choices, every confirmed one."""
    offered = {
        (place, number): each
        for place, exporter in enumerate(exporters, 1)
        for each in excerpts_of(exporter)
        if (number := exporter.findings.polyp_number(each.finding))
    }
    for case, number, _ in choices:
        if (case, number) not in offered:
            known = ", ".join(f"{case}:{number}" for case, number in offered) or "none"
            raise InputError(f"case {case} has no recorded polyp {number}; to choose from: {known}")
    return [
        offered[case, number]
        if caption is None
        else replace(offered[case, number], caption=caption)
        for case, number, caption in choices
    ] or list(offered.values())


def write_reel(
    excerpts: Sequence[Excerpt], typeset: Typeset, path: Path, progress: Progress
) -> None:
    """Each excerpt in turn, with only its own finding marked, and its caption below the picture."""
    if not excerpts:
        raise InputError("no finding is chosen for the reel; confirm one in review")
    if any(len(each.caption) > LONGEST_CAPTION for each in excerpts):
        raise InputError(f"a caption has more than {LONGEST_CAPTION} characters")
    # A caption that cannot be set is refused before the long work.
    strips = [typeset(each.caption, _PICTURE_SIZE[0], _CAPTION_HEIGHT) for each in excerpts]
    count = len(excerpts)
    parts = (
        _captioned(each, strips[place], part_of(progress, place / count, (place + 1) / count))
        for place, each in enumerate(excerpts)
    )
    encode_video(path, one_after_another(parts))


def _captioned(excerpt: Excerpt, strip: Pixels, progress: Progress) -> Iterator[Frame]:
    whole, finding = excerpt.exporter, excerpt.finding
    exporter = whole.with_options(replace(whole.options, only=finding.id))
    stretches = without_gaps(exporter.clip, stretches_of([finding]))
    for frame in exporter.video_frames(stretches, progress, _PICTURE_SIZE):
        yield Frame(np.vstack([frame.picture, strip]), frame.time_s)
