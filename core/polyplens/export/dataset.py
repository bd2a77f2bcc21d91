"""Reviewed frames as a COCO data set for `polyplens train`."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from polyplens import DISCLAIMER
from polyplens.base.errors import InputError
from polyplens.base.files import atomic_folder, write_json
from polyplens.base.results import Detection
from polyplens.base.threads import Progress, part_of
from polyplens.case.joined import without_gaps
from polyplens.case.record import Finding
from polyplens.export.exporter import Exporter, ExportOptions, stretches_of
from polyplens.export.painter import Painter
from polyplens.video.frame import SAME_TIME_S, Frame

_NEARBY_S = 1.0  # A polyp is in view a little before the first mark on it, and after the last.


def write_dataset(exporter: Exporter, folder: Path, progress: Progress) -> int:
    """Writes the frames in which everything was decided, and returns how many."""
    exporter = exporter.with_options(ExportOptions(full_frame=exporter.options.full_frame))
    usable = [f for f in exporter.findings.all if f.decision == "confirmed" or _vouched_empty(f)]
    images: list[dict[str, object]] = []
    annotations: list[dict[str, object]] = []
    with atomic_folder(folder) as temporary:
        (temporary / "images").mkdir()
        for painter, frame in _marked_frames(exporter, usable, progress):
            polyps = _labels(exporter, frame)
            if polyps is None or painter.hides(frame):
                continue
            picture = painter.paint(frame, None)
            region = np.reshape(painter.region(frame), (2, 2))
            size = np.array(picture.shape[1::-1])
            boxes = [
                ((np.reshape(p.box, (2, 2)) - region[0]) / (region[1] - region[0]) * size).clip(
                    0, size
                )
                for p in polyps
            ]
            if any(
                min(high - low) < 2
                or not picture[tuple(((low + high) / 2).astype(int)[::-1])].any()
                for low, high in boxes
            ):
                continue  # A polyp is cut off or blacked out.
            number = len(images) + 1
            name = f"images/{number:06d}.jpg"
            encoded = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 95])[1]
            (temporary / name).write_bytes(encoded.tobytes())
            images.append(
                {"id": number, "file_name": name, "width": int(size[0]), "height": int(size[1])}
            )
            for polyp, (low, high) in zip(polyps, boxes, strict=True):
                annotations.append(
                    {
                        "id": len(annotations) + 1,
                        "image_id": number,
                        "category_id": 1,
                        "bbox": np.round([*low, *(high - low)], 1).tolist(),
                        "area": round(float((high - low).prod()), 1),
                        "iscrowd": 0,
                        "box_from": "clinician" if polyp.kind == "drawn" else "model",
                    }
                )
        if not images:
            raise InputError(
                "no frame is fully reviewed; confirm a finding, "
                "or reject one and mark its frames polyp-free"
            )
        description = f"Boxes are model-labelled within confirmed findings, or drawn. {DISCLAIMER}"
        write_json(
            temporary / "annotations.json",
            {
                "info": {"description": description},
                "categories": [{"id": 1, "name": "polyp"}],
                "images": images,
                "annotations": annotations,
            },
        )
    return len(images)


def _vouched_empty(finding: Finding) -> bool:
    return finding.decision == "rejected" and finding.polyp_free


def _marked_frames(
    exporter: Exporter, findings: list[Finding], progress: Progress
) -> Iterator[tuple[Painter, Frame]]:
    """The findings' frames, two a second, since neighbouring ones teach nothing more."""
    marks = (mark for f in findings for span in f.spans for mark in (*span.marks, f.picture))
    times_s = np.unique([mark.time_s for mark in marks])
    stretches = without_gaps(exporter.clip, stretches_of(findings, 0.01))
    for number, (start_s, end_s) in enumerate(stretches):
        part = part_of(progress, number / len(stretches), (number + 1) / len(stretches))
        painter = exporter.painter(start_s, end_s, part_of(part, 0, 0.5))
        for frame in exporter.frames(start_s, end_s):
            part_of(part, 0.5, 1)((frame.time_s - start_s) / (end_s - start_s))
            if np.abs(times_s - frame.time_s).min() <= SAME_TIME_S:
                yield painter, frame


def _labels(exporter: Exporter, frame: Frame) -> list[Detection] | None:
    """The frame's polyps. None if something in it, or near it in time, is undecided or unboxed."""
    findings = exporter.findings
    marked = findings.marks_on(frame, maps=False).detections
    polyps = [
        each for each in marked if findings.all[(each.track or 0) - 1].decision == "confirmed"
    ]
    boxed, vouched = {each.track for each in polyps}, False
    for finding in findings.all:
        if not any(
            s.start_s - _NEARBY_S <= frame.time_s <= s.end_s + _NEARBY_S for s in finding.spans
        ):
            continue
        if finding.decision == "unreviewed":
            return None
        if finding.decision == "confirmed" and findings.number(finding) not in boxed:
            return None
        if finding.decision == "rejected" and not polyps and not finding.polyp_free:
            return None
        vouched |= _vouched_empty(finding)
    # Where the clinician drew a box on a finding, it replaces the model's.
    drawn = {each.track for each in polyps if each.kind == "drawn"}
    polyps = [each for each in polyps if each.kind == "drawn" or each.track not in drawn]
    return polyps if polyps or vouched else None
