"""The strip above the timeline, on which the withdrawal and its pauses are seen and dragged."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from polyplens.case.record import Case, clock
from polyplens.case.times import TimeGrip, dragged_times, time_grip_at
from polyplens.review.session import Review
from polyplens_app.window.review.timeline import Timeline

_HEIGHT, _REACH, _LEAST_MOVE = 20, 6, 4
_WITHDRAWAL, _PAUSE, _INK = "#17443a", "#7a5c1e", "#d8fff0"


class TimeLane(QWidget):
    entered = Signal(object)  # The case's fields that are to change.

    def __init__(self, review: Review, timeline: Timeline) -> None:
        super().__init__()
        self.setFixedHeight(_HEIGHT)
        self.setMouseTracking(True)
        self.setAccessibleName("Withdrawal and pauses")
        self.setToolTip("Drag a time or a pause. Drag on an empty part to add a pause.")
        self._review, self._timeline = review, timeline
        self._held: tuple[TimeGrip, float] | None = None
        self._dragged: dict[str, object] = {}
        timeline.scrolled.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        case: Case = replace(self._review.case, **self._dragged)  # type: ignore[arg-type]
        band = self._timeline.band
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#12171c"))
            painter.setPen(QColor(_INK))
            if case.caecum_s is not None and case.withdrawal_end_s is not None:
                area = band((case.caecum_s, case.withdrawal_end_s), 0, _HEIGHT)
                if area.width() > 0:
                    painter.fillRect(area, QColor(_WITHDRAWAL))
            for pause in case.pauses:
                painter.fillRect(area := band(pause, 0, _HEIGHT), QColor(_PAUSE))
                text = f"Pause {clock(pause[1] - pause[0])}"
                if area.width() > self.fontMetrics().horizontalAdvance(text) + 8:
                    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
            self._paint_time(painter, "Caecum", case.caecum_s, -1)
            self._paint_time(painter, "End", case.withdrawal_end_s, 1)
            if not case.pauses and case.caecum_s is None and case.withdrawal_end_s is None:
                painter.setPen(QColor("#6b7782"))
                hint = "  C marks the caecum and W the end of withdrawal. Drag here for a pause."
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, hint)

    def _paint_time(self, painter: QPainter, name: str, time_s: float | None, side: int) -> None:
        """The name goes outside the withdrawal, clear of its pauses, if there is room."""
        if time_s is None or not 0 <= (x := self._timeline.x_at(time_s)) <= self.width():
            return
        painter.fillRect(QRectF(min(max(x - 2, 0), self.width() - 4), 0, 4, _HEIGHT), QColor(_INK))
        text = f"{name} {clock(time_s)}"
        width = self.fontMetrics().horizontalAdvance(text) + 7
        left = x > width if side < 0 else x + width > self.width()
        painter.drawText(QPointF(x - width if left else x + 7, _HEIGHT - 5), text)

    def _grip(self, x: float) -> TimeGrip:
        reach_s = _REACH * self._timeline.length_s / self.width()
        return time_grip_at(self._review.case, self._timeline.time_at(x), reach_s)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        self._held = (self._grip(x), x) if self._review.can_edit else None
        self._timeline.sought.emit(self._timeline.time_at(x))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, time_at = event.position().x(), self._timeline.time_at
        if self._held is None:
            shapes = {"new": Qt.CursorShape.CrossCursor, "pause": Qt.CursorShape.OpenHandCursor}
            self.setCursor(shapes.get(self._grip(x).part, Qt.CursorShape.SizeHorCursor))
        elif self._dragged or abs(x - self._held[1]) >= _LEAST_MOVE:
            grip, from_x = self._held
            self._dragged = dragged_times(self._review.case, grip, time_at(from_x), time_at(x))
            self._timeline.sought.emit(time_at(x))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        dragged, self._held, self._dragged = self._dragged, None, {}
        if dragged:
            self.entered.emit(dragged)
        self.update()
