"""Where another model's look at a complete analysis is kept.

It is an analysis file of its own, beside the first. Its frames may be sparse and in any order: add
them with an AnalysisWriter, and ask `index_at` which are done. Its header's `verdict` says what
review is to make of them.
"""

from contextlib import suppress
from dataclasses import replace

from polyplens.base.errors import DamagedFile
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import create_analysis
from polyplens.case.header import DetectorSetup, Verdict


def begin_second_reading(first: Analysis, setup: DetectorSetup) -> Analysis:
    """That model's reading so far, which is empty if it has not begun."""
    path = first.path.with_name(f"{first.path.stem}.second-{setup.model}{first.path.suffix}")
    if not path.exists():
        header = replace(first.header, setup=setup, changes=(), complete=False, live=False)
        create_analysis(path, replace(header, verdict=Verdict()))
    return replace(Analysis.read(path), retiming=first.retiming)


def second_reading_of(first: Analysis, known: Analysis | None = None) -> Analysis | None:
    """The latest one, if there is any. It is `known` itself if nothing has changed."""
    paths = first.path.parent.glob(f"{first.path.stem}.second-*{first.path.suffix}")
    for path in sorted(paths, key=lambda each: each.stat().st_mtime_ns, reverse=True):
        with suppress(DamagedFile):
            if known and known.path == path:
                return known.refreshed()
            return replace(Analysis.read(path), retiming=first.retiming)
    return None
