"""The list of findings, one entry for each polyp."""

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from polyplens.case.findings import Findings
from polyplens.case.record import Finding, clock
from polyplens_app.window.review.thumbnails import Thumbnails
from polyplens_app.window.theme import DECISION_COLOURS

_DECISIONS = {"unreviewed": "Not reviewed", "confirmed": "Confirmed", "rejected": "Rejected"}


def _lines(number: int | None, finding: Finding) -> tuple[str, str, str]:
    length_s = finding.seen_s
    length = f"{length_s:.1f} s" if length_s else "One frame"
    origin = "drawn by hand" if finding.score is None else f"model {finding.score:.2f}"
    remarks = (
        _DECISIONS[finding.decision],
        finding.pot and f"pot {finding.pot}",
        finding.from_second_reading and "second reading",
        finding.doubtful and finding.decision == "unreviewed" and "doubtful",
    )
    title = f"Polyp {number}" if number else "Detection"
    state = ", ".join(remark for remark in remarks if remark)
    return f"{title}   {clock(finding.start_s)}", f"{length}, {origin}", state


class FindingList(QListView):
    chosen = Signal()  # By the user.

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self.lines: list[tuple[str, str, str]] = []
        self._rows, self._updating = QStringListModel(self), False
        self.setModel(self._rows)
        self.setItemDelegate(_Entry(self, thumbnails))
        self.setUniformItemSizes(True)
        self.setMinimumHeight(140)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Findings")
        self.selectionModel().selectionChanged.connect(
            lambda: None if self._updating else self.chosen.emit()
        )
        thumbnails.ready.connect(self.viewport().update)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # It takes what the forms leave.

    @property
    def selected(self) -> list[Finding]:
        return [
            self.findings[row] for row in sorted(index.row() for index in self.selectedIndexes())
        ]

    def show_findings(self, findings: Findings, selected: set[str]) -> None:
        self._updating, scrolled = True, self.verticalScrollBar().value()
        moved = selected != {finding.id for finding in self.selected}
        self.findings = findings.all
        self.lines = [_lines(findings.polyp_number(each), each) for each in findings.all]
        self._rows.setStringList([", ".join(lines) for lines in self.lines])
        self.doItemsLayout()
        self.setAutoScroll(moved)
        self.verticalScrollBar().setValue(scrolled)
        for row, finding in enumerate(findings.all):
            if finding.id in selected:
                self.selectionModel().setCurrentIndex(
                    self._rows.index(row), QItemSelectionModel.SelectionFlag.Select
                )
        self.setAutoScroll(True)
        self._updating = False

    def keyboardSearch(self, search: str) -> None:
        """Letters are the screen's keys."""


class _Entry(QStyledItemDelegate):
    def __init__(self, findings: FindingList, thumbnails: Thumbnails) -> None:
        super().__init__(findings)
        self._list, self._thumbnails = findings, thumbnails

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(200, 68)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        finding, area = self._list.findings[index.row()], option.rect.adjusted(0, 1, 0, -1)
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#24413c"))
            painter.drawRoundedRect(area, 6, 6)
        place = QRect(area.x() + 5, area.y() + 3, 80, 60)
        painter.fillRect(place, QColor("black"))
        image = self._thumbnails.get(finding.picture.time_s, finding.picture.box)
        if image is not None and not image.isNull():
            fitted = QRect(
                place.topLeft(),
                image.size().scaled(place.size(), Qt.AspectRatioMode.KeepAspectRatio),
            )
            fitted.moveCenter(place.center())
            painter.setOpacity(0.4 if finding.decision == "rejected" else 1)
            painter.drawImage(fitted, image)
            painter.setOpacity(1)
        colours = ("#e4eaee", "#96a3ad", DECISION_COLOURS[finding.decision])
        for line, (text, colour) in enumerate(
            zip(self._list.lines[index.row()], colours, strict=True)
        ):
            painter.setPen(QColor(colour))
            painter.drawText(place.right() + 13, area.y() + 18 + 19 * line, text)
        painter.restore()
