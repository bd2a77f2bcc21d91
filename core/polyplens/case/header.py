"""What an analysis says about itself: of which video it is, and what made it."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from polyplens.base.results import PixelBox
from polyplens.models.explain.settings import ExplainSettings


@dataclass(frozen=True)
class DetectorSetup:
    """Everything but the video that decides a frame's result.

    With no `explain` there are no maps. `engine` names the device and the precision, and is empty
    until one has run.
    """

    model: str
    threshold: float
    raw: bool
    field: PixelBox | None
    explain: ExplainSettings | None
    program: str
    engine: str = ""

    def made_by(self, model: str, engine: str) -> "DetectorSetup":
        """With the model and engine that really ran, which may not be the ones asked for."""
        return replace(self, model=model or self.model, engine=engine)


@dataclass(frozen=True)
class Verdict:
    """What a second reading makes of the first.

    Each of `added` is a missed finding, as places in the second reading's detections. `doubtful`
    are track numbers of the first analysis.
    """

    added: tuple[tuple[int, ...], ...] = ()
    doubtful: tuple[int, ...] = ()


@dataclass(frozen=True)
class AnalysisHeader:
    """An analysis's description. `video` is the fingerprint of what was read.

    `setup` made the first frame, and each of `changes` took over at its time. `fps` and `zero_s`
    say how times count, as in a case. Only `analyze` sets `source`, the video's relative path, and
    `stamp`, its size and time. Only a second reading has a `verdict`.
    """

    video: str
    setup: DetectorSetup
    complete: bool = False
    live: bool = False
    damage: str | None = None
    source: str | None = None
    stamp: tuple[int, int] | None = None
    fps: float | None = None
    zero_s: float = 0.0
    changes: tuple[tuple[float, DetectorSetup], ...] = ()
    verdict: Verdict | None = None

    @property
    def setups(self) -> list[DetectorSetup]:
        return [self.setup, *(setup for _, setup in self.changes)]

    def going_on_with(self, setup: DetectorSetup, from_s: float | None) -> "AnalysisHeader":
        """Notes what makes the frames from a time on. With no time, it makes them all."""
        if from_s is None:
            return replace(self, setup=setup, changes=())
        if setup == self.setups[-1]:
            return self
        return replace(self, changes=(*self.changes, (from_s, setup)))

    def with_maps(self, explain: ExplainSettings | None) -> "AnalysisHeader":
        changes = tuple((at_s, replace(setup, explain=explain)) for at_s, setup in self.changes)
        return replace(self, setup=replace(self.setup, explain=explain), changes=changes)

    def to_json(self) -> str:
        fields = msgspec.to_builtins(self)
        fields["method"] = fields.pop("setup")  # Its name in the file.
        return msgspec.json.encode(fields).decode()

    @classmethod
    def from_json(cls, text: str) -> "AnalysisHeader":
        """Raises ValueError or TypeError if the text is not one."""
        fields = msgspec.json.decode(text, type=dict[str, Any])
        header = msgspec.convert(fields | {"setup": fields.get("method")}, cls)
        # In 0.3, `analyze` wrote the engine after the program's version.
        program, _, engine = header.setup.program.partition(" on ")
        setup = replace(header.setup, program=program, engine=header.setup.engine or engine)
        return replace(header, setup=setup)
