"""The detector that the command line asked for."""

from dataclasses import dataclass
from pathlib import Path

from polyplens.engine.choose import Device, open_engine
from polyplens.engine.engine import Engine
from polyplens.explain.settings import ExplainSettings


@dataclass(frozen=True)
class DetectorChoices:
    model: Path | None = None
    device: Device = "auto"
    explain: ExplainSettings = ExplainSettings()  # noqa: RUF009 (it is immutable)
    threshold: float | None = None

    def open_engine(self) -> Engine:
        return open_engine(self.model, self.device, self.explain, live=True)
