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

from polyplens.case.record import Finding, clock
from polyplens_app.window.review.thumbnails import Thumbnails
from polyplens_app.window.theme import DECISION_COLOURS

_DECISIONS = {"unreviewed": "Not reviewed", "confirmed": "Confirmed", "rejected": "Rejected"}


def _lines(number: int, finding: Finding) -> tuple[str, str, str]:
    length_s = sum(span.end_s - span.start_s for span in finding.spans)
    length = f"{length_s:.1f} s" if length_s else "One frame"
    origin = "Drawn by hand" if finding.score is None else f"{length}, model {finding.score:.2f}"
    remarks = (
        _DECISIONS[finding.decision],
        finding.from_second_reading and "second reading",
        finding.doubtful and finding.decision == "unreviewed" and "doubtful",
    )
    state = ", ".join(remark for remark in remarks if remark)
    return f"#{number}   {clock(finding.start_s)}", origin, state


class FindingList(QListView):
    chosen = Signal()  # By the user.

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self._rows, self._updating = QStringListModel(self), False
        self.setModel(self._rows)
        self.setItemDelegate(_Entry(self, thumbnails))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Findings")
        self.selectionModel().selectionChanged.connect(
            lambda: None if self._updating else self.chosen.emit()
        )
        thumbnails.ready.connect(self.viewport().update)

    @property
    def selected(self) -> list[Finding]:
        return [
            self.findings[row] for row in sorted(index.row() for index in self.selectedIndexes())
        ]

    def show_findings(self, findings: list[Finding], selected: set[str]) -> None:
        self._updating, scrolled = True, self.verticalScrollBar().value()
        moved = selected != {finding.id for finding in self.selected}
        self.findings = findings
        self._rows.setStringList([", ".join(_lines(*each)) for each in enumerate(findings, 1)])
        self.doItemsLayout()
        self.setAutoScroll(moved)
        self.verticalScrollBar().setValue(scrolled)
        for row, finding in enumerate(findings):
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
        return QSize(200, 82)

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
        place = QRect(area.x() + 5, area.y() + 4, 96, 72)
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
            zip(_lines(index.row() + 1, finding), colours, strict=True)
        ):
            painter.setPen(QColor(colour))
            painter.drawText(place.right() + 13, area.y() + 23 + 21 * line, text)
        painter.restore()
