"""The form that stands beside the picture between procedures."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from polyplens_app.window.widgets import button, column, plain_label

_LONGEST_ENTRY = 100


class StartForm(QWidget):
    start_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.case_id, self.endoscopist = QLineEdit(), QLineEdit()
        rows: list[QWidget] = []
        for name, edit in (("ID", self.case_id), ("Endoscopist", self.endoscopist)):
            edit.setAccessibleName(name)
            edit.setPlaceholderText("Optional")
            edit.setMaxLength(_LONGEST_ENTRY)
            edit.returnPressed.connect(self.start_asked)
            rows += [plain_label(name, "muted"), edit]
        self.case_id.setPlaceholderText("Optional. A code, not a name")  # Reports carry it.
        self.record = QCheckBox("Record the video")
        self.record.setChecked(True)
        self.record.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.start = button("Start procedure", self.start_asked.emit, "Start procedure (Ctrl+N)")
        self.start.setObjectName("primary")
        self.setLayout(
            column(
                plain_label("Next procedure", "heading"),
                *rows,
                self.record,
                self.start,
                plain_label("Nothing is counted until it starts.", "muted", wrap=True),
            )
        )

    def take_entries(self) -> tuple[str, str, bool]:
        """The ID, the endoscopist and whether to record. The endoscopist stays for the next."""
        entries = self.case_id.text(), self.endoscopist.text(), self.record.isChecked()
        self.case_id.setText("")  # Unlike `clear`, it cannot be undone.
        self.record.setChecked(True)
        return entries
