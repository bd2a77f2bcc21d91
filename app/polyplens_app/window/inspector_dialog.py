"""The Inspector's window."""

import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QStackedLayout, QTabWidget, QWidget

from polyplens.pipeline.choices import DetectorChoices
from polyplens.results import Pixels
from polyplens_app.window.picture_view import as_image
from polyplens_app.window.widgets import plain_label

if TYPE_CHECKING:
    from polyplens.pipeline.inspector import Sheet


class _SheetView(QWidget):
    def __init__(self, picture: Pixels) -> None:
        super().__init__()
        self._image = as_image(picture).copy()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.size() * self.devicePixelRatioF()
        scaled = self._image.scaled(
            room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        scaled.setDevicePixelRatio(self.devicePixelRatioF())
        place = QRect(self.rect().topLeft(), scaled.deviceIndependentSize().toSize())
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawImage(place.topLeft(), scaled)


class InspectorDialog(QDialog):
    """Works on a thread of its own, so that a live picture keeps moving behind it."""

    _finished = Signal(object, object)

    def __init__(self, choices: DetectorChoices, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Inspector")
        self.resize(parent.size() * 0.92)
        self._choices = choices
        self._wanted: Pixels | None = None
        self._working = False
        self.message, self.tabs = plain_label(role="subtitle"), QTabWidget()
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setWordWrap(True)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.message)
        self._pages.addWidget(self.tabs)
        self._finished.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def inspect(self, picture: Pixels) -> None:
        self._wanted = picture
        self.message.setText("Explaining this frame…")
        self._pages.setCurrentWidget(self.message)
        self.show()
        self.raise_()
        if not self._working:
            self._working = True
            threading.Thread(target=self._work, args=(picture,), name="polyplens-inspector").start()

    def _work(self, picture: Pixels) -> None:
        outcome: list[Sheet] | str
        try:
            from polyplens.pipeline.inspector import Inspector  # Loads torch, which takes seconds.

            inspector = Inspector(self._choices.model, self._choices.explain)
            outcome = inspector.inspect(picture, self._choices.threshold)
        except Exception as error:  # Whatever it was, the dialog must not wait for ever.
            outcome = f"This frame cannot be explained: {error}"
        with suppress(RuntimeError):  # The dialog may have gone meanwhile.
            self._finished.emit(picture, outcome)

    def _show(self, picture: Pixels, outcome: "list[Sheet] | str") -> None:
        self._working = False
        if picture is not self._wanted and self._wanted is not None:
            self.inspect(self._wanted)
        elif isinstance(outcome, str):
            self.message.setText(outcome)
        else:
            current = max(self.tabs.currentIndex(), 0)
            while (old := self.tabs.widget(0)) is not None:
                self.tabs.removeTab(0)
                old.deleteLater()
            for sheet in outcome:
                self.tabs.addTab(_SheetView(sheet.picture), sheet.title)
            self.tabs.setCurrentIndex(current)
            self._pages.setCurrentWidget(self.tabs)
