"""The detector that the user asked for."""

from dataclasses import dataclass
from pathlib import Path

from polyplens import __version__
from polyplens.base.results import PixelBox
from polyplens.case.analysis import Method
from polyplens.engine.choose import ComputeDevice, open_engine
from polyplens.engine.engine import Engine
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.model_file import model_id, model_path, read_description


@dataclass(frozen=True)
class DetectorChoices:
    model: Path | None = None
    device: ComputeDevice = "auto"
    explain: ExplainSettings = ExplainSettings()  # noqa: RUF009 (it is immutable)
    threshold: float | None = None
    field: PixelBox | None = None

    def open_engine(self) -> Engine:
        return open_engine(self.model, self.device, self.explain)

    def open_live_engine(self, on_cpu: bool) -> Engine:
        device = "cpu" if on_cpu else self.device
        return open_engine(self.model, device, self.explain, live=True, spare_cores=1)  # To paint.

    def method(self) -> Method:
        path = model_path(self.model)
        threshold = read_description(path).threshold if self.threshold is None else self.threshold
        return Method(model_id(path), threshold, False, self.field, self.explain, __version__)

    def accepts(self, stored: Method) -> bool:
        """Whether a stored analysis agrees with every choice that is not left at its default."""
        return (
            (self.model is None or stored.model == self.method().model)
            and self.threshold in (None, stored.threshold)
            and self.field in (None, stored.field)
            and self.explain in (ExplainSettings(), stored.explain)
        )
