"""The zoomable timeline: the model's score, each finding's span, and a thumbnail on hover."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QWheelEvent,
)
from PySide6.QtWidgets import QLabel, QWidget

from polyplens.case.boxes import pins_of
from polyplens.case.joined import gaps_in, recorded_stretches
from polyplens.case.record import Stretch, clock
from polyplens.review.session import Review
from polyplens_app.window.review.thumbnails import Thumbnails
from polyplens_app.window.theme import DECISION_COLOURS

_SHORTEST_S = _LONGEST_FRAME_S = 1.0
_TICKS_S = (1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600)
_SCORE_TOP, _SCORE_HEIGHT, _SPAN_HEIGHT = 2, 30, 12
_SPAN_TOP = _SCORE_TOP + _SCORE_HEIGHT + 4


class Timeline(QWidget):
    sought = Signal(float)
    scrolled = Signal()

    def __init__(self, review: Review, thumbnails: Thumbnails, screen: QWidget) -> None:
        super().__init__()
        self.setFixedHeight(_SPAN_TOP + _SPAN_HEIGHT + 20)
        self.setMouseTracking(True)
        self.setAccessibleName("Timeline")
        self._review, self._thumbnails = review, thumbnails
        self.start_s, self._zoom, self._time_s = 0.0, 1.0, 0.0
        self._selected: set[str] = set()
        self._backdrop: tuple[object, QPixmap] | None = None
        self._hover_x: float | None = None
        self.preview = QLabel(screen)
        self.preview.hide()
        thumbnails.ready.connect(self._show_preview)

    @property
    def duration_s(self) -> float:
        return max(self._review.snapshot.length_s, 0.1)

    @property
    def length_s(self) -> float:
        return self.duration_s / self._zoom

    def show_position(self, time_s: float, selected: set[str]) -> None:
        if time_s != self._time_s and not 0 <= time_s - self.start_s <= self.length_s:
            self._scroll_to(time_s - 0.1 * self.length_s)
        self._time_s, self._selected = time_s, selected
        self.update()

    def zoom(self, factor: float, about_s: float | None = None) -> None:
        about_s = self._time_s if about_s is None else about_s
        share = (about_s - self.start_s) / self.length_s
        self._zoom = min(max(self._zoom * factor, 1.0), max(self.duration_s / _SHORTEST_S, 1.0))
        self._scroll_to(about_s - share * self.length_s)

    def _scroll_to(self, start_s: float) -> None:
        self.start_s = min(max(start_s, 0.0), self.duration_s - self.length_s)
        self.update()
        self.scrolled.emit()

    def x_at(self, time_s: float) -> float:
        return (time_s - self.start_s) / self.length_s * self.width()

    def time_at(self, x: float) -> float:
        return self.start_s + min(max(x / self.width(), 0), 1) * self.length_s

    def paintEvent(self, event: QPaintEvent) -> None:
        review = self._review
        key = (
            review.findings,
            review.case,
            self._selected,
            self.start_s,
            self.length_s,
            self.size(),
        )
        if self._backdrop is None or self._backdrop[0] != key:
            self._backdrop = key, self._draw_backdrop()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop[1])
            painter.fillRect(
                QRectF(self.x_at(self._time_s) - 1, 0, 2, _SPAN_TOP + _SPAN_HEIGHT + 3),
                QColor("white"),
            )

    def _draw_backdrop(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setFont(self.font())
            self._draw_score(painter)
            self._draw_unrecorded(painter)
            self._draw_spans(painter)
            self._draw_ticks(painter)
        return pixmap

    def _draw_score(self, painter: QPainter) -> None:
        analysis, width, bottom = self._review.analysis, self.width(), _SCORE_TOP + _SCORE_HEIGHT
        painter.fillRect(0, _SCORE_TOP, width, _SCORE_HEIGHT, QColor("#12171c"))
        times_s = analysis.times_s if analysis else np.zeros(0)
        hatching = QBrush(QColor("#3a4855"), Qt.BrushStyle.BDiagPattern)
        for stretch in self._review.snapshot.unanalysed(self.duration_s):
            # Hatched, so that it cannot pass for clean.
            painter.fillRect(self.band(stretch, _SCORE_TOP, _SCORE_HEIGHT), hatching)
        if analysis is None or not len(times_s):
            return
        edges_s = self.start_s + np.arange(width + 1) * self.length_s / width
        firsts = (np.searchsorted(times_s, edges_s[edges_s <= times_s[-1]], "right") - 1).clip(0)
        analysed = np.abs(edges_s[: len(firsts)] - times_s[firsts]) <= _LONGEST_FRAME_S
        # Each column shows its highest score, so that a short finding cannot fall between two.
        scores: Iterable[float] = (
            (np.maximum.reduceat(analysis.frames["top_score"], firsts) * analysed)[:-1]
            if len(firsts)
            else []
        )
        points = [
            QPointF(x, bottom - _SCORE_HEIGHT * float(score)) for x, score in enumerate(scores)
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#4b7f93"))
        painter.drawPolygon(QPolygonF([QPointF(0, bottom), *points, QPointF(len(points), bottom)]))
        painter.setPen(QPen(QColor("#6b7782"), 1, Qt.PenStyle.DotLine))
        ends_s = [*(at_s for at_s, _ in analysis.setups[1:]), self.duration_s]
        for (start_s, setup), end_s in zip(analysis.setups, ends_s, strict=True):
            level = round(bottom - _SCORE_HEIGHT * setup.threshold)
            line = self.band((start_s, end_s), level, 0)
            painter.drawLine(line.topLeft(), line.topRight())

    def band(self, stretch: Stretch, top: float, height: float) -> QRectF:
        left, right = (min(max(self.x_at(time_s), 0), self.width()) for time_s in stretch)
        return QRectF(left, top, right - left, height)

    def _draw_unrecorded(self, painter: QPainter) -> None:
        text = "Not recorded"
        painter.setPen(QColor("#96a3ad"))
        for stretch in gaps_in(recorded_stretches(self._review.clip), self.duration_s):
            band = self.band(stretch, _SCORE_TOP, _SCORE_HEIGHT)
            painter.fillRect(band, QColor(40, 48, 56, 170))
            if band.width() > self.fontMetrics().horizontalAdvance(text) + 8:
                painter.drawText(band, Qt.AlignmentFlag.AlignCenter, text)

    def _draw_spans(self, painter: QPainter) -> None:
        for finding in self._review.findings.all:
            for span in finding.spans:
                left, right = self.x_at(span.start_s), self.x_at(span.end_s)
                if right >= 0 and left <= self.width():
                    left, right = max(left, -5), min(right, self.width() + 5)
                    bar = QRectF(left, _SPAN_TOP, max(right - left, 3), _SPAN_HEIGHT)
                    if finding.id in self._selected:
                        painter.fillRect(bar.adjusted(-2, -2, 2, 2), QColor("white"))
                    painter.fillRect(bar, QColor(DECISION_COLOURS[finding.decision]))
        for finding in self._review.case.findings:
            for stretch in finding.erased:
                if not finding.is_boxed(sum(stretch) / 2):
                    gap = self.band(stretch, _SPAN_TOP, _SPAN_HEIGHT).adjusted(-0.5, 0, 0.5, 0)
                    painter.fillRect(gap, QColor("#182028"))
            painter.setPen(QColor("#12171c"))
            painter.setBrush(QColor("white"))
            for pin in pins_of(finding) if finding.id in self._selected else ():
                painter.drawEllipse(
                    QPointF(self.x_at(pin.time_s), _SPAN_TOP + _SPAN_HEIGHT / 2), 4, 4
                )

    def _draw_ticks(self, painter: QPainter) -> None:
        step_s = next((s for s in _TICKS_S if s / self.length_s * self.width() > 90), _TICKS_S[-1])
        painter.setPen(QColor("#96a3ad"))
        for tick_s in range(
            int(self.start_s // step_s) * step_s, int(self.start_s + self.length_s) + 1, step_s
        ):
            x = round(self.x_at(tick_s))
            painter.drawLine(x, self.height() - 16, x, self.height() - 8)
            if x + 8 + self.fontMetrics().horizontalAdvance(clock(tick_s)) < self.width():
                painter.drawText(x + 4, self.height() - 3, clock(tick_s))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.sought.emit(self.time_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)
        self._hover_x = None if event.buttons() else event.position().x()
        self._show_preview()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover_x = None
        self._show_preview()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if turn.x() or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._scroll_to(self.start_s - (turn.x() or turn.y()) / 1200 * self.length_s)
        else:
            self.zoom(1.3 ** (turn.y() / 120), self.time_at(event.position().x()))

    def _show_preview(self) -> None:
        if self._hover_x is None:
            self.preview.hide()
            return
        time_s = self.time_at(self._hover_x // 4 * 4)
        if (image := self._thumbnails.get(time_s)) is not None and not image.isNull():
            pixmap = QPixmap.fromImage(image)
            with QPainter(pixmap) as painter:
                strip = pixmap.rect().adjusted(0, pixmap.height() - 20, 0, 0)
                painter.fillRect(strip, QColor(0, 0, 0, 190))
                painter.setPen(QColor("white"))
                painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, clock(time_s))
            self.preview.setPixmap(pixmap)
            self.preview.adjustSize()
            self.preview.show()
            self.preview.raise_()
        x = min(
            max(round(self._hover_x) - self.preview.width() // 2, 0),
            self.width() - self.preview.width(),
        )
        self.preview.move(
            self.mapTo(self.preview.parentWidget() or self, QPoint(x, -self.preview.height() - 6))
        )
