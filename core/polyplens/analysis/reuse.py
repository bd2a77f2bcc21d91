"""The one rule for whether an analysis that exists can stand in for one that is asked for."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Literal

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.errors import DamagedFile
from polyplens.case.analysis import Analysis
from polyplens.case.folder import CaseFolder
from polyplens.case.header import DetectorSetup
from polyplens.case.joined import JoinedClip, recorded_stretches
from polyplens.case.snapshot import analysed_until_s, covers
from polyplens.case.timebase import read_analysis
from polyplens.models.explain.settings import ExplainSettings
from polyplens.video.clip import Clip
from polyplens.video.frame import SAME_TIME_S

Fitness = Literal["whole", "unfinished", "unfit"]


@dataclass(frozen=True)
class Demand:
    """What an analysis must agree with. `setup` holds values by their names in DetectorSetup.

    With `same_file`, it must be of these very bytes, and not only of this case. With `same_rate`,
    it must have read them at the rate at which they are open. `precision` is for a CPU only.
    """

    setup: Mapping[str, object]
    same_file: bool = False
    same_rate: bool = False
    precision: str = ""

    @classmethod
    def exactly(cls, setup: DetectorSetup) -> "Demand":
        """For results that must equal those of a new run."""
        return cls({each.name: getattr(setup, each.name) for each in fields(setup)}, True, True)

    @classmethod
    def of(cls, choices: DetectorChoices, same_rate: bool = False) -> "Demand":
        """For a case, whose analysis is kept unless an option was given that it does not meet."""
        given = {
            "model": choices.model and choices.setup().model,
            "threshold": choices.threshold,
            "field": choices.field,
            "explain": None if choices.explain == ExplainSettings() else choices.explain,
            "raw": False,
        }
        setup = {name: value for name, value in given.items() if value is not None}
        precision = os.environ.get("POLYPLENS_PRECISION", "")
        return cls(setup, False, same_rate, "" if precision == "auto" else precision)

    def is_met_by(self, setup: DetectorSetup) -> bool:
        return all(getattr(setup, name) == value for name, value in self.setup.items()) and (
            self.precision in setup.engine or not setup.engine.startswith("CPU")
        )


def fitness(analysis: Analysis, clip: Clip, demand: Demand) -> Fitness:
    """Whether an analysis, read in the clip's times, will do as it is, can be finished, or not."""
    header, retimed = analysis.header, analysis.retiming is not None
    if (
        not all(map(demand.is_met_by, header.setups))
        or (demand.same_file and header.video != clip.fingerprint())
        or (demand.same_rate and retimed and clip.frame_times_s is not None)
    ):
        return "unfit"
    if covers(analysis, clip) or not recorded_stretches(clip):
        return "whole"
    # Frames are only ever appended, and never to the record of what was shown live.
    last_s = analysis.times_s[-1] if len(analysis.frames) else 0.0
    has_hole = isinstance(clip, JoinedClip) and (
        analysed_until_s(analysis, clip) < last_s - SAME_TIME_S
    )
    return "unfit" if header.live or retimed or has_hole else "unfinished"


def best_analysis(
    folder: CaseFolder, clip: Clip, demand: Demand, shown: int | None
) -> tuple[int, Analysis] | None:
    """The case's analysis to use, and its number. Damaged ones are passed over and left alone.

    It is the one last shown if that can be used, or else the newest whole one, or else the newest
    that can be finished.
    """
    unfinished = None
    for number in sorted(folder.analyses(), key=lambda each: (each != shown, -each)):
        try:
            analysis = read_analysis(folder.analysis_path(number), clip)
        except DamagedFile:
            continue
        verdict = fitness(analysis, clip, demand)
        if verdict == "whole" or (verdict == "unfinished" and number == shown):
            return number, analysis
        if verdict == "unfinished":
            unfinished = unfinished or (number, analysis)
    return unfinished
