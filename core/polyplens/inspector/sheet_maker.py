"""The Inspector's sheets on demand. Torch and each model load on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.results import PixelBox, Pixels
from polyplens.inspector.class_sheets import class_sheet
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens.overlay.sheets import Sheet

if TYPE_CHECKING:
    from polyplens.inspector.detector_sheets import Inspector
    from polyplens.inspector.frame_classifier import FrameClassifier

DETECTOR_SHEETS = {
    "stages": "What the detector saw",
    "scores": "Research: score grids",
    "weightings": "Research: layer maps",
}
CLASSIFIER_SHEETS = {"m-cam": "Kind of picture (M-CAM)", "comparison": "Research: every method"}


class SheetMaker:
    """Makes one detector's sheets, for one thread at a time."""

    def __init__(self, choices: DetectorChoices) -> None:
        self._choices = choices

    def make(self, name: str, picture: Pixels, field: PixelBox | None = None) -> list[Sheet]:
        """The sheet of that name, and any that come of the same work."""
        if name in DETECTOR_SHEETS:
            return self._inspector.inspect(picture, self._choices.threshold, field)
        methods = list(CLASS_METHODS) if name == "comparison" else [name]
        return [class_sheet(picture, self._classifier.explain(picture, methods))]

    @cached_property
    def _inspector(self) -> "Inspector":
        from polyplens.inspector.detector_sheets import Inspector

        return Inspector(self._choices.model, self._choices.explain)

    @cached_property
    def _classifier(self) -> "FrameClassifier":
        from polyplens.inspector.frame_classifier import FrameClassifier

        return FrameClassifier()
