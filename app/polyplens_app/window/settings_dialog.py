"""The settings: the heading of reports, monitor, cues, folder and pedal keys."""

from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QKeySequenceEdit,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from polyplens.base.folders import procedures_folder
from polyplens.settings import Settings
from polyplens_app.window.watch.keys import PEDAL_ACTIONS, keys_in_use
from polyplens_app.window.widgets import button, plain_label, row

_RESERVED = ("Esc", "Ctrl+Q", "Ctrl+O", "F1")


class SettingsDialog(QDialog):
    """Edits `settings`, which change only when it is accepted."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Settings")
        self.setMinimumWidth(520)
        self._settings = settings
        self.monitor = QComboBox()
        self.monitor.addItem("The one that the window is on", "")
        for screen in QGuiApplication.screens():
            size = screen.size()
            self.monitor.addItem(
                f"{screen.model() or screen.name()}, {size.width()} x {size.height()}",
                screen.name(),
            )
        self.monitor.setCurrentIndex(max(self.monitor.findData(settings.monitor), 0))
        self.edge_cue = QCheckBox("A cue at the picture's edge, on each detection's side")
        self.side_heatmap = QCheckBox("The heatmap in a side picture, not on the main one")
        self.edge_cue.setChecked(settings.edge_cue)
        self.side_heatmap.setChecked(settings.side_heatmap)
        self.folder = QLineEdit(str(settings.procedures_path), readOnly=True)
        self.folder.setAccessibleName("Keep procedures in")
        self.heading = QPlainTextEdit(settings.unit_heading, tabChangesFocus=True)
        self.heading.setPlaceholderText("Your unit's name, then its address")
        self.heading.setFixedHeight(66)
        self.message = plain_label(role="error", wrap=True)

        form = QFormLayout(self)
        form.setContentsMargins(22, 20, 22, 18)
        form.setSpacing(8)
        form.addRow("Heading of reports", self.heading)
        form.addRow("Full screen on", self.monitor)
        form.addRow("Show", self.edge_cue)
        form.addRow("", self.side_heatmap)
        form.addRow("Keep procedures in", row(self.folder, button("Choose…", self._choose_folder)))
        form.addRow(plain_label("Keys", "heading"))
        form.addRow(plain_label("Click a field, then press the key or the foot pedal.", "muted"))
        self.keys: dict[str, QKeySequenceEdit] = {}
        halves, keys = (QFormLayout(), QFormLayout()), keys_in_use(settings.keys)
        for index, (name, key) in enumerate(keys.items()):
            self.keys[name] = QKeySequenceEdit(QKeySequence(key), maximumSequenceLength=1)
            halves[2 * index // len(keys)].addRow(PEDAL_ACTIONS[name][0], self.keys[name])
        form.addRow(row(*halves, spacing=20))
        save = button("Save", self.accept)
        save.setObjectName("primary")
        form.addRow(self.message)
        form.addRow(row(None, button("Cancel", self.reject), save))

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(
            self, "Keep procedures in", self.folder.text()
        ):
            self.folder.setText(folder)

    def accept(self) -> None:
        keys = {name: edit.keySequence().toString() for name, edit in self.keys.items()}
        used = [*_RESERVED, *filter(None, keys.values())]
        if twice := next((key for key in used if used.count(key) > 1), None):
            self.message.setText(f"{twice} is already used for something else.")
            return
        settings = self._settings
        settings.unit_heading = self.heading.toPlainText().strip()
        settings.keys, settings.monitor = keys, self.monitor.currentData()
        settings.edge_cue, settings.side_heatmap = (
            self.edge_cue.isChecked(),
            self.side_heatmap.isChecked(),
        )
        settings.procedures_folder = (
            "" if self.folder.text() == str(procedures_folder()) else self.folder.text()
        )
        super().accept()
