"""The running procedure's detections and photographs, beside the picture."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from polyplens.case.record import clock
from polyplens.case.terms import PHOTO_LABELS
from polyplens.live.photographs import Shot
from polyplens.live.sightings import Sighting, Sightings
from polyplens_app.window.picture_view import as_image
from polyplens_app.window.widgets import column, plain_label, row


class DetectionStrip(QListWidget):
    """Each detection's picture, newest first. A click chooses one to dismiss or restore."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Detections")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._listed: list[tuple[Sighting, bool]] = []

    @property
    def chosen(self) -> int | None:
        """The track of the entry that was clicked."""
        rows = [self.row(item) for item in self.selectedItems()]
        return self._listed[rows[0]][0].track if rows else None

    def show_sightings(self, sightings: Sightings) -> None:
        newest_first = reversed(sightings.listed.values())
        entries = [(each, each.track in sightings.dismissed) for each in newest_first]
        if entries == self._listed:
            return
        # A pedal must dismiss a new entry, not one that was clicked long ago.
        chosen = self.chosen if len(entries) == len(self._listed) else None
        items = {entry: self.takeItem(0) for entry in self._listed}
        self._listed = entries
        for entry in entries:
            self.addItem(item := items.get(entry) or self._item(*entry))
            item.setSelected(entry[0].track == chosen)

    def _item(self, sighting: Sighting, dismissed: bool) -> QListWidgetItem:
        icon = QIcon(QPixmap.fromImage(as_image(sighting.picture)))
        text = f" Detection {sighting.number}\n at {clock(sighting.first_s)}"
        if not dismissed:
            return QListWidgetItem(icon, text)
        grey = QIcon(icon.pixmap(icon.availableSizes()[0], QIcon.Mode.Disabled))
        item = QListWidgetItem(grey, f"{text}\n Dismissed")
        item.setForeground(self.palette().brush(QPalette.ColorRole.PlaceholderText))
        return item


class PhotographLabels(QWidget):
    """Chooses a photograph, the newest at first, and its label."""

    def __init__(self) -> None:
        super().__init__()
        self.which, self.label = QComboBox(), QComboBox()
        self.label.addItem("No label", "")
        for label in PHOTO_LABELS:
            self.label.addItem(label, label)
        for name, box in (("Photograph", self.which), ("Photograph's label", self.label)):
            box.setAccessibleName(name)
            box.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Or it would take the pedal's keys.
        self.which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.label.activated.connect(self._relabel)
        self.which.activated.connect(self._show_label)
        self._shots: tuple[Shot, ...] = ()
        layout = row(self.which, self.label, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(column(plain_label("Photograph, and its label", "muted"), layout, spacing=2))

    def show_shots(self, shots: tuple[Shot, ...]) -> None:
        self.setVisible(bool(shots))
        if shots != self._shots:
            self._shots = shots
            self.which.clear()
            self.which.addItems([f"Photo {shot.number}" for shot in shots])
            self.which.setCurrentIndex(len(shots) - 1)
        self._show_label()

    def _show_label(self) -> None:
        if self._shots:
            label = self._shots[self.which.currentIndex()].label
            self.label.setCurrentIndex(self.label.findData(label))

    def _relabel(self) -> None:
        self._shots[self.which.currentIndex()].label = self.label.currentData()
