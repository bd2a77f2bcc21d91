"""The Inspector's window."""

from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QStackedLayout, QTabWidget, QVBoxLayout, QWidget

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.results import PixelBox, Pixels
from polyplens.base.threads import Job
from polyplens.inspector.sheet_maker import CLASSIFIER_SHEETS, DETECTOR_SHEETS, SheetMaker
from polyplens.overlay.sheets import Sheet
from polyplens_app.window.picture_view import as_image
from polyplens_app.window.widgets import plain_label


class SheetView(QWidget):
    """A sheet, or why there is none yet."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.settled = name, False
        self.image: QImage | None = None
        self.message = plain_label(role="subtitle")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setWordWrap(True)
        QVBoxLayout(self).addWidget(self.message)

    def present(self, picture: Pixels | None, message: str = "", settled: bool = True) -> None:
        self.image = None if picture is None else as_image(picture).copy()
        self.settled = settled
        self.message.setText(message)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image is None:
            return
        room = self.size() * self.devicePixelRatioF()
        scaled = self.image.scaled(
            room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        scaled.setDevicePixelRatio(self.devicePixelRatioF())
        place = QRect(self.rect().topLeft(), scaled.deviceIndependentSize().toSize())
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawImage(place.topLeft(), scaled)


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
        QStackedLayout(self).addWidget(self.tabs)
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._advance)
        self.tabs.currentChanged.connect(self._advance)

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
        view = list(self.views.values())[self.tabs.currentIndex()]
        if self._picture is not None and not view.settled:
            make = partial(self._maker.make, view.name, self._picture, self._field)
            self._working = Job("inspector", lambda _: make()), self._picture, view
            self._timer.start()
