"""The menu from which one of a case's analyses is shown, or another is made."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from polyplens.base.bundled import DETECTORS
from polyplens.base.results import PixelBox
from polyplens.picture.field_tracker import checked_field
from polyplens.review.session import Review
from polyplens.review.status import analysis_titles
from polyplens_app.window.picture_view import PictureView
from polyplens_app.window.review.panel import CasePanel


class AnalysisMenu(QMenu):
    changed = Signal()

    def __init__(
        self, screen: QWidget, review: Review, panel: CasePanel, picture: PictureView
    ) -> None:
        super().__init__(screen)
        self._review, self._panel, self._picture = review, panel, picture
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for number, title in analysis_titles(self._review).items():
            entry = self.addAction(title, partial(self._show_analysis, number))
            entry.setCheckable(True)
            entry.setChecked(number == self._review.shown)
        self.addSeparator()
        self.addAction("Analyse again", lambda: self._analyse_again(None))
        for name, path in DETECTORS.items():
            self.addAction(f"Analyse with the {name} model", partial(self._analyse_again, path))
        self.addAction("Analyse with another model…", self._choose_model)
        self.addAction(
            "Set the field of view by hand", lambda: self._picture.ask_for_box(self._set_field)
        )
        self.addAction("Find the field of view automatically", lambda: self._set_field(None))

    def _show_analysis(self, number: int) -> None:
        self._panel.attempt(lambda: self._review.show_analysis(number))
        self.changed.emit()

    def _analyse_again(self, model: Path | None) -> None:
        choices = replace(self._review.choices, model=model or self._review.choices.model)
        self._panel.attempt(lambda: self._review.analyse_again(choices))
        self.changed.emit()

    def _choose_model(self) -> None:
        path, _ = QFileDialog.getOpenFileName(
            self.parentWidget(), "Choose a model", filter="Model (*.safetensors)"
        )
        if path:
            self._analyse_again(Path(path))

    def _set_field(self, field: PixelBox | None) -> None:
        def change() -> None:
            frame = self._picture.scene.frame
            self._review.change(field=field and frame and checked_field(field, *frame.size))
            self._review.analyse_again(replace(self._review.choices, field=None))

        self._panel.attempt(change)
        self.changed.emit()
