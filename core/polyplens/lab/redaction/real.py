"""What the redactor does to real pictures: the dates it leaves, and the mucosa it hides."""

import re
import subprocess
from dataclasses import dataclass
from math import inf
from pathlib import Path

import cv2
import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.case.findings import Findings
from polyplens.case.record import Case
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.lab.redaction.trials import kept_mask
from polyplens.video.recording import Recording

_DATE_OR_TIME = re.compile(r"\d\d ?[/:] ?\d\d|\b(19|20)\d\d\b")


def reads_a_date(picture: Pixels) -> bool:
    """Whether Tesseract, which shares nothing with the redactor, reads part of a date or time."""
    white = cv2.morphologyEx(picture.min(2), cv2.MORPH_TOPHAT, np.ones((7, 7), np.uint8))
    large = cv2.resize(white, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
    page = cv2.imencode(".pgm", 255 - cv2.convertScaleAbs(large, alpha=2, beta=0))[1].tobytes()
    command = ["tesseract", "stdin", "stdout", "--psm", "11", "-c", "tessedit_do_invert=0"]
    try:
        read = subprocess.run(command, input=page, capture_output=True, check=True).stdout
    except FileNotFoundError as error:
        raise InputError("reading dates back needs the tesseract program") from error
    return bool(_DATE_OR_TIME.search(read.decode()))


@dataclass(frozen=True)
class Hidden:
    """Means over a clip's frames. `of_polyps` is a share of the outlined polyps' area."""

    frames: int
    black_frames: int
    of_field: float
    of_polyps: float


def hidden_in(path: Path) -> Hidden:
    """With no analysis, so no tracked polyp helps. Outlines are NAME/000000.png beside NAME.mp4."""
    exporter = Exporter(Recording(path), Case(), Findings((), None), ExportOptions())
    painter = exporter.painter(0, inf, lambda _: None)
    assert painter.redaction is not None
    shares, black, polyp_area, polyp_hidden = [], 0, 0, 0
    for index, frame in enumerate(exporter.frames(0, inf)):
        kept, field = kept_mask(painter, frame), np.zeros(frame.size[::-1], np.uint8)
        cutout = painter.redaction.cutout_at(frame.time_s)
        x0, y0, x1, y1 = cutout.field
        field[y0:y1, x0:x1] = cutout.shape
        shares.append(1 - np.count_nonzero(kept) / np.count_nonzero(field))
        black += painter.hides(frame)
        if (mask := path.with_suffix("") / f"{index:06d}.png").exists():
            polyp = field & np.asarray(cv2.imread(str(mask), cv2.IMREAD_GRAYSCALE))
            polyp_area += int(np.count_nonzero(polyp))
            polyp_hidden += int(np.count_nonzero(polyp & ~kept))
    return Hidden(len(shares), black, float(np.mean(shares)), polyp_hidden / max(polyp_area, 1))
