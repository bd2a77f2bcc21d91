"""The photographs that were taken in the room, to look at and to label."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPixmap, QShowEvent
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from polyplens.base.threads import Job, Progress
from polyplens.case.record import Case, Photograph, clock
from polyplens.case.terms import PHOTO_LABELS
from polyplens_app.window.review.fields import Choice
from polyplens_app.window.widgets import QueuedCall, button, column, plain_label, row

_SMALL = QSize(128, 96)
_SMOOTHLY = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation


class PhotographRow(QWidget):
    def __init__(self, photographs: "PhotographList", place: int, time_s: float) -> None:
        super().__init__()
        self.picture = button("", partial(photographs.enlarge, place), "See it large")
        self.picture.setAccessibleName(f"Photograph {place + 1}")
        self.picture.setFixedSize(_SMALL + QSize(4, 4))
        self.picture.setIconSize(_SMALL)
        self.go = button(f"Go to {clock(time_s)}", partial(photographs.sought.emit, time_s))
        self.label = Choice(PHOTO_LABELS)
        self.label.setAccessibleName(f"Label of photograph {place + 1}")
        title = plain_label(f"Photograph {place + 1} shows", "muted")
        self.setLayout(row(self.picture, column(title, self.label, row(self.go, None), spacing=4)))


class PhotographList(QWidget):
    entered = Signal(object)  # The case's fields that are to change.
    sought = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[PhotographRow] = []
        self.viewer: QDialog | None = None
        self._photographs: tuple[Photograph, ...] = ()
        self._small: list[QImage] = []
        self._job: Job[None] | None = None
        self._loaded = QueuedCall(self, self._show_pictures)
        self._none, self._rows = plain_label("No photograph was taken.", "muted"), column()
        self.setLayout(column(self._none, self._rows, None))

    def show_case(self, case: Case, editable: bool) -> None:
        self._photographs = case.photographs
        self._none.setVisible(not case.photographs)
        for place in range(len(self.rows), len(case.photographs)):
            self.rows.append(each := PhotographRow(self, place, case.photographs[place].time_s))
            each.label.currentTextChanged.connect(partial(self._label, place))
            self._rows.addWidget(each)
        for each, photograph in zip(self.rows, case.photographs, strict=False):
            each.label.setText(photograph.label)
            each.label.setEnabled(editable)
        self._load()

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def stop(self) -> None:
        if self._job:
            self._job.abandon()

    def _load(self) -> None:
        small, loaded = self._small, self._loaded
        paths = [photograph.clean for photograph in self._photographs[len(small) :]]

        def work(progress: Progress) -> None:
            for path in paths:
                progress(0.0)
                image = QImage(path)
                small.append(image if image.isNull() else image.scaled(_SMALL * 2, *_SMOOTHLY))
                loaded()

        if paths and self.isVisible() and not (self._job and self._job.is_alive()):
            self._job = Job("photographs", work)

    def _show_pictures(self) -> None:
        for each, image in zip(self.rows, self._small, strict=False):
            each.picture.setIcon(QIcon(QPixmap.fromImage(image)))
            each.picture.setText("File not found" if image.isNull() else "")
            each.picture.setEnabled(not image.isNull())

    def _label(self, place: int, label: str) -> None:
        photographs = list(self._photographs)
        if label != photographs[place].label:
            photographs[place] = replace(photographs[place], label=label)
            self.entered.emit({"photographs": tuple(photographs)})

    def enlarge(self, place: int) -> None:
        photograph, picture = self._photographs[place], QLabel()
        picture.setPixmap(QPixmap(photograph.clean).scaled(self.window().size() * 0.85, *_SMOOTHLY))
        self.viewer = viewer = QDialog(self)
        viewer.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        viewer.setWindowTitle(photograph.label or f"Photograph {place + 1}")
        viewer.setLayout(column(picture, row(None, button("Close", viewer.accept), None)))
        viewer.open()
