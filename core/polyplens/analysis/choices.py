"""The detector that the user asked for."""

from dataclasses import dataclass
from pathlib import Path

from polyplens import __version__
from polyplens.analysis.known_models import find_model, remember_model
from polyplens.base.results import PixelBox
from polyplens.case.header import DetectorSetup
from polyplens.engine.choose import ComputeDevice, open_engine, open_live_engine
from polyplens.engine.engine import Engine
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.model_file import model_id, model_path, read_description


@dataclass(frozen=True)
class DetectorChoices:
    """The user's options. Whatever is left at its default, any stored analysis satisfies."""

    model: Path | None = None
    device: ComputeDevice = "auto"
    explain: ExplainSettings = ExplainSettings()  # noqa: RUF009 (it is immutable)
    threshold: float | None = None
    field: PixelBox | None = None

    def open_engine(self, maps: bool = True) -> Engine:
        engine = open_engine(self.model, self.device, self.explain if maps else None)
        return self._remembered(engine)

    def open_live_engine(self, on_cpu: bool) -> Engine:
        device = "cpu" if on_cpu else self.device
        engine = open_live_engine(self.model, device, self.explain, spare_cores=1)  # To paint.
        return self._remembered(engine)

    def _remembered(self, engine: Engine) -> Engine:
        if self.model:
            remember_model(engine.model_id, self.model)
        return engine

    def setup(self) -> DetectorSetup:
        """What a new analysis would be made with."""
        path = model_path(self.model)
        threshold = read_description(path).threshold if self.threshold is None else self.threshold
        return DetectorSetup(
            model_id(path), threshold, False, self.field, self.explain, __version__
        )

    def like(self, setup: DetectorSetup) -> "DetectorChoices | None":
        """The choices that give an analysis's own results. None if its model is not to be found."""
        model = find_model(setup.model, self.model)
        if model is None:
            return None
        explain = setup.explain or self.explain
        return DetectorChoices(model, self.device, explain, setup.threshold, setup.field)
