"""The table of cases. It draws only the rows that are in view."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from polyplens.library.entry import Entry
from polyplens.library.listing import COLUMNS
from polyplens_app.window.theme import ALERT_COLOURS, MUTED, STAGE_COLOURS

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_WIDTHS = (160, 170, 190, 90, 120, 90, 280)


class _Cases(QAbstractTableModel):
    rows: Sequence[Entry] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        across = orientation == Qt.Orientation.Horizontal
        return COLUMNS[section].title if across and role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> object:
        entry, column = self.rows[index.row()], COLUMNS[index.column()]
        if role == _Role.DisplayRole:
            return column.text(entry)
        if role == _Role.ForegroundRole and (colour := _colour(entry, column.title)):
            return QColor(colour)
        return None


def _colour(entry: Entry, title: str) -> str | None:
    return {
        "Date": None if entry.date else MUTED,
        "Status": STAGE_COLOURS.get(entry.stage),
        "Video": ALERT_COLOURS["warning"] if entry.video_state == "missing" else MUTED,
    }.get(title)


class CaseTable(QTableView):
    """`placeholder` is shown while there is no row."""

    def __init__(self) -> None:
        super().__init__()
        self._cases, self.placeholder = _Cases(self), ""
        self.setModel(self._cases)
        self.setAccessibleName("Cases")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(32)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)
        for section, width in enumerate(_WIDTHS):
            header.resizeSection(section, width)

    @property
    def rows(self) -> Sequence[Entry]:
        return self._cases.rows

    @property
    def selected(self) -> list[Entry]:
        selection = self.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        spans = sorted((each.top(), each.bottom()) for each in ranges)
        return list(dict.fromkeys(e for top, bottom in spans for e in self.rows[top : bottom + 1]))

    def show_rows(self, rows: Sequence[Entry]) -> None:
        """Whatever was selected stays so, wherever it now is."""
        names, scrolled = {each.name for each in self.selected}, self.verticalScrollBar().value()
        self._cases.beginResetModel()
        self._cases.rows = rows
        self._cases.endResetModel()
        self.select(names)
        self.verticalScrollBar().setValue(scrolled)

    def select(self, names: set[str]) -> None:
        selection, flags, top = QItemSelection(), QItemSelectionModel.SelectionFlag, 0
        for chosen, run in groupby(each.name in names for each in self.rows):
            end = top + len(list(run))
            if chosen:
                last = self._cases.index(end - 1, len(COLUMNS) - 1)
                selection.select(self._cases.index(top, 0), last)
            top = end
        if not selection.isEmpty():
            self.selectionModel().setCurrentIndex(selection.at(0).topLeft(), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(MUTED))
                area = self.viewport().rect()
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.placeholder)
