"""The table of a folder's recordings: `summary.csv`."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

import numpy as np

from polyplens.base.errors import PolyplensError
from polyplens.base.files import write_table
from polyplens.batch.run import Outcome
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import ANALYSIS, damaged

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


def write_summary(out: Path, outcomes: Iterable[Outcome]) -> Path:
    """A row for every video's results in `out`, from earlier runs too, and for each failure."""
    rows: dict[str, list[object]] = {}
    for path in out.glob(f"*/{ANALYSIS}"):
        try:
            rows[path.parent.name] = _row(Analysis.read(path))
        except PolyplensError as error:
            rows[path.parent.name] = _failure("unreadable", str(error).replace(str(path), ANALYSIS))
    rows |= {
        each.folder.name: _failure("failed", each.faults[0].removeprefix(f"{each.source}: "))
        for each in outcomes
        if each.count is None
    }
    names = (f"summary{f'-{number}' if number > 1 else ''}.csv" for number in count(1))
    target = next(path for name in names if _is_ours(path := out / name))
    write_table(target, _HEADER, ([name, *rows[name]] for name in sorted(rows)))
    return target


def _failure(status: str, cause: str) -> list[object]:
    return [status, *[""] * (len(_HEADER) - 3), cause]


def _is_ours(path: Path) -> bool:
    """Whether the table may be replaced. One that the user has saved or widened may not."""
    header = ",".join(f'"{name}"' for name in _HEADER) + "\r\n"
    return not path.exists() or (
        path.is_file() and path.read_bytes().startswith(header.encode("utf-8-sig"))
    )


def _row(analysis: Analysis) -> list[object]:
    header, found, times_s = analysis.header, analysis.detections, analysis.times_s
    if not len(times_s):
        raise damaged(analysis.path, "it holds no frame")
    return [
        "read in part" if header.damage else "done",
        len(times_s),
        round(float(times_s[-1] * len(times_s) / max(len(times_s) - 1, 1)), 2),
        "" if header.setup.raw else len(np.unique(found["track"])),
        round(float(times_s[found["frame"][0]]), 2) if len(found) else "",
        round(float(found["score"].max()), 3) if len(found) else "",
        len(np.unique(found["frame"])),
        int(np.count_nonzero(analysis.frames["held_back"])),
        header.setup.model,
        header.setup.threshold,
        header.damage or "",
    ]
