"""The search field and the filters above the table of cases."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from polyplens.library.listing import PERIODS, STATUSES, Query
from polyplens_app.window.widgets import labelled, row


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText("ID, endoscopist, file name, or a date such as 2026-03")
        self.status, self.period, self.endoscopist = QComboBox(), QComboBox(), QComboBox()
        self.status.addItems(list(STATUSES))
        self.period.addItems(list(PERIODS))
        self.endoscopist.addItem("Any", "")
        self.endoscopist.setFixedWidth(170)
        self._names: Sequence[str] = []
        self.search.textChanged.connect(self.changed)
        for box in (self.status, self.period, self.endoscopist):
            box.currentIndexChanged.connect(self.changed)
        layout = row(
            labelled("Search", self.search),
            labelled("Status", self.status),
            labelled("Date", self.period),
            labelled("Endoscopist", self.endoscopist),
            spacing=18,
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def query(self, column: int, descending: bool) -> Query:
        chosen = self.status.currentText(), self.period.currentText()
        return Query(
            self.search.text(), *chosen, self.endoscopist.currentData(), column, descending
        )

    def offer_endoscopists(self, names: Sequence[str]) -> None:
        if names != self._names:
            self._names, box, chosen = names, self.endoscopist, self.endoscopist.currentData()
            with QSignalBlocker(box):
                box.clear()
                for name in ("", *names):
                    box.addItem(name or "Any", name)
                box.setCurrentIndex(max(box.findData(chosen), 0))

    def clear(self) -> None:
        self.search.clear()
        for box in (self.status, self.period, self.endoscopist):
            box.setCurrentIndex(0)
