"""The table of a folder's recordings: `summary.csv`."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.files import write_table
from polyplens.case.analysis import ANALYSIS, Analysis

_HEADER = (
    "results",
    "status",
    "frames",
    "duration_s",
    "findings",
    "first_finding_s",
    "best_score",
    "frames_marked",
    "frames_held_back",
    "model",
    "threshold",
    "problem",
)


def write_summary(out: Path, failures: Mapping[str, str]) -> Path:
    """A row for every video's results in `out`, from earlier runs too, and for each failure."""
    rows: dict[str, list[object]] = {}
    for path in out.glob(f"*/{ANALYSIS}"):
        with suppress(InputError):
            rows[path.parent.name] = _row(Analysis(path))
    rows |= {
        name: ["failed", *[""] * (len(_HEADER) - 3), cause] for name, cause in failures.items()
    }
    names = (f"summary{f'-{number}' if number > 1 else ''}.csv" for number in count(1))
    target = next(path for name in names if _is_ours(path := out / name))
    write_table(target, _HEADER, ([name, *rows[name]] for name in sorted(rows)))
    return target


def _is_ours(path: Path) -> bool:
    """A table that the user has saved or added columns to is left alone."""
    header = ",".join(f'"{name}"' for name in _HEADER) + "\r\n"
    return not path.exists() or (
        path.is_file() and path.read_bytes().startswith(header.encode("utf-8-sig"))
    )


def _row(analysis: Analysis) -> list[object]:
    about, found, times_s = analysis.about, analysis.detections, analysis.times_s
    return [
        "read in part" if about.damage else "done",
        len(times_s),
        round(float(times_s[-1] * len(times_s) / max(len(times_s) - 1, 1)), 2),
        "" if about.method.raw else len(np.unique(found["track"])),
        round(float(times_s[found["frame"][0]]), 2) if len(found) else "",
        round(float(found["score"].max()), 3) if len(found) else "",
        len(np.unique(found["frame"])),
        int(np.count_nonzero(analysis.frames["held_back"])),
        about.method.model,
        about.method.threshold,
        about.damage or "",
    ]
