"""The Inspector's window."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.errors import PolyplensError, describe
from polyplens.base.results import PixelBox, Pixels
from polyplens.base.threads import Job
from polyplens.export.kinds import Kind
from polyplens.export.targets import save_picture
from polyplens.inspector.sheet_maker import CLASSIFIER_SHEETS, DETECTOR_SHEETS, SheetMaker
from polyplens.overlay.sheets import Sheet
from polyplens_app.window.controls import shrinking_label
from polyplens_app.window.export_bar import ask_for_target
from polyplens_app.window.sheet_view import MOST_ZOOM, SheetView
from polyplens_app.window.widgets import column, key_button, row, set_level


class InspectorDialog(QDialog):
    """Shows the sheets that explain a frame. Only the open tab's are made, on a thread.

    `with_classes` adds the frame classifier's tabs, which a live view must not pay for.
    """

    def __init__(self, choices: DetectorChoices, parent: QWidget, with_classes: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Inspector")
        self.resize(parent.size() * 0.92)
        self.choices, self._maker = choices, SheetMaker(choices)
        self._field: PixelBox | None = None
        self._picture: Pixels | None = None
        self._working: tuple[Job[list[Sheet]], Pixels, SheetView] | None = None
        titles = DETECTOR_SHEETS | (CLASSIFIER_SHEETS if with_classes else {})
        self.tabs, self.views = QTabWidget(), {name: SheetView(name) for name in titles}
        for name, title in titles.items():
            self.tabs.addTab(self.views[name], title)
            self.views[name].changed.connect(self._show_controls)
        self._lay_out()
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._advance)
        self.tabs.currentChanged.connect(self._advance)

    def _lay_out(self) -> None:
        self.smaller = key_button(self, "Zoom out", "-", "Zoom out", lambda: self.view.zoom_by(-1))
        self.larger = key_button(self, "Zoom in", "+", "Zoom in", lambda: self.view.zoom_by(1))
        self.fit = key_button(self, "Fit", "0", "Show it all", lambda: self.view.set_zoom(1))
        self.save = key_button(self, "Save…", "Ctrl+S", "Save this page", self._choose_target)
        self.message = shrinking_label("state")
        controls = row(self.smaller, self.larger, self.fit, self.message, self.save)
        controls.setStretchFactor(self.message, 1)
        layout = column(self.tabs, controls)
        layout.setContentsMargins(12, 0, 12, 10)
        self.setLayout(layout)
        self.tabs.currentChanged.connect(self._show_controls)

    @property
    def view(self) -> SheetView:
        """The open tab."""
        return list(self.views.values())[self.tabs.currentIndex()]

    def _show_controls(self) -> None:
        view = self.view
        self.save.setEnabled(view.picture is not None)
        self.larger.setEnabled(view.picture is not None and view.zoom < MOST_ZOOM)
        for each in (self.smaller, self.fit):
            each.setEnabled(view.zoom > 1)
        set_level(self.message, "Drag to move the page." if view.zoom > 1 else "", "note")

    def _choose_target(self) -> None:
        if chosen := ask_for_target(self, Kind("Save this page", f"{self.view.name}.png")):
            self.save_to(*chosen)

    def save_to(self, target: Path, overwrite: bool = False) -> None:
        """Saves the open tab's whole sheet, whatever the zoom."""
        if (picture := self.view.picture) is None:
            return
        try:
            save_picture(picture, target, overwrite)
            set_level(self.message, "Saved.", "note")
        except (PolyplensError, OSError) as error:
            set_level(self.message, f"Not saved: {describe(error)}", "fault")

    def inspect(self, picture: Pixels, field: PixelBox | None = None) -> None:
        self._picture, self._field = picture, field or self.choices.field
        for view in self.views.values():
            view.present(None, "Explaining this frame…", settled=False)
        self.show()
        self.raise_()
        self._advance()

    def _advance(self) -> None:
        if self._working:
            job, picture, view = self._working
            if job.is_alive():
                return
            self._working = None
            self._timer.stop()
            if picture is self._picture:
                if job.fault:
                    view.present(None, f"This frame cannot be explained: {job.fault}")
                for sheet in job.outcome or []:
                    self.views[sheet.name].present(sheet.picture)
        view = self.view
        if self._picture is not None and not view.settled:
            make = partial(self._maker.make, view.name, self._picture, self._field)
            self._working = Job("inspector", lambda _: make()), self._picture, view
            self._timer.start()
