"""The frames of a case that are fit to train on, with the clinician's corrections."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from polyplens.base.results import Box, Pixels, as_box
from polyplens.base.threads import Progress, part_of
from polyplens.case.findings import Findings
from polyplens.case.joined import without_gaps
from polyplens.case.record import Finding
from polyplens.export.exporter import Exporter, ExportOptions, stretches_of
from polyplens.export.painter import Painter
from polyplens.video.frame import SAME_TIME_S, Frame

_NEARBY_S = 1.0  # A polyp is in view a little before the first mark on it, and after the last.


class LabelledBox(NamedTuple):
    """A polyp's box, and who placed it. One that was `followed` from the clinician's was not."""

    box: Box
    origin: Literal["model", "clinician", "followed"]


def training_frames(
    exporter: Exporter, progress: Progress
) -> Iterator[tuple[Pixels, list[LabelledBox]]]:
    """Redacted pictures with no overlay, and their polyps' boxes in those pictures."""
    exporter = exporter.with_options(ExportOptions(full_frame=exporter.options.full_frame))
    for painter, frame in _marked_frames(exporter, usable_findings(exporter.findings), progress):
        polyps = _labels(exporter.findings, frame)
        if polyps is None or painter.hides(frame):
            continue
        picture = painter.paint(frame, None)
        (origin, far), size = np.reshape(painter.region(frame), (2, 2)), picture.shape[1::-1]
        corners = np.reshape([each.box for each in polyps], (-1, 2, 2))
        boxes = ((corners - origin) / (far - origin) * size).clip(0, size)
        if all(_is_in_view(box, picture) for box in boxes):
            pairs = zip(polyps, boxes, strict=True)
            yield picture, [polyp._replace(box=as_box(box.ravel())) for polyp, box in pairs]


def _is_in_view(corners: np.ndarray, picture: Pixels) -> bool:
    """False for a polyp that is cut off or blacked out."""
    x, y = corners.mean(0).astype(int)
    return bool((corners[1] - corners[0]).min() >= 2 and picture[y, x].any())


def usable_findings(findings: Findings) -> list[Finding]:
    """Those whose frames a clinician has vouched for, as showing a polyp or as showing none."""
    return [each for each in findings.all if each.decision == "confirmed" or _vouched_empty(each)]


def _vouched_empty(finding: Finding) -> bool:
    return finding.decision == "rejected" and finding.polyp_free


def _marked_frames(
    exporter: Exporter, findings: list[Finding], progress: Progress
) -> Iterator[tuple[Painter, Frame]]:
    """The findings' pinned frames and two a second, since neighbouring ones teach nothing more."""
    times_s = np.unique([mark.time_s for finding in findings for mark in finding.key_marks])
    stretches = without_gaps(exporter.clip, stretches_of(findings, 0.01))
    for number, (start_s, end_s) in enumerate(stretches):
        part = part_of(progress, number / len(stretches), (number + 1) / len(stretches))
        painter = exporter.painter(start_s, end_s, part_of(part, 0, 0.5))
        for frame in exporter.frames(start_s, end_s):
            part_of(part, 0.5, 1)((frame.time_s - start_s) / (end_s - start_s))
            if np.abs(times_s - frame.time_s).min() <= SAME_TIME_S:
                yield painter, frame


def _labels(findings: Findings, frame: Frame) -> list[LabelledBox] | None:
    """The frame's polyps. None if something in it, or near it in time, is undecided or unboxed."""
    polyps, boxed, vouched, time_s = [], set(), False, frame.time_s
    for each in findings.marks_on(frame, maps=False).detections:
        if (finding := findings.all[(each.track or 0) - 1]).decision == "confirmed":
            mark = finding.drawn_at(time_s)
            polyps.append(
                LabelledBox(each.box, "followed" if mark.followed else "clinician")
                if mark
                else LabelledBox(each.box, "model")
            )
            boxed.add(finding.id)
    for finding in findings.all:
        if not any(s.start_s - _NEARBY_S <= time_s <= s.end_s + _NEARBY_S for s in finding.spans):
            continue
        if finding.decision == "unreviewed":
            return None
        if finding.decision == "confirmed" and finding.id not in boxed:
            return None
        if finding.decision == "rejected" and not polyps and not finding.polyp_free:
            return None
        vouched |= _vouched_empty(finding)
    return polyps if polyps or vouched else None
