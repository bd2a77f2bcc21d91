"""Review's picture, on which a finding is picked, and its box moved or resized."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from polyplens.base.results import Box, Detection
from polyplens.review.grips import Grip, dragged_box, grip_at
from polyplens.video.frame import Frame
from polyplens_app.window.picture_view import PictureView

_REACH = 9  # From an edge, on screen. It takes in the frame that is drawn round a box.
_LEAST_MOVE = 4
_HANDLE = 7
_CURSORS = {
    (0, 0): Qt.CursorShape.SizeAllCursor,
    (1, 0): Qt.CursorShape.SizeHorCursor,
    (0, 1): Qt.CursorShape.SizeVerCursor,
}


class BoxEditor(PictureView):
    """`editable` is the `track` of the box that has handles. A click on another is `picked`."""

    picked = Signal(int)
    corrected = Signal(object, object)  # The frame, and its new box.

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setAccessibleName("Picture")
        self.editable: int | None = None
        self._held: tuple[Frame, Box, Grip, QPointF] | None = None
        self._moved: Box | None = None

    @property
    def editable_box(self) -> Box | None:
        return next((each.box for each in self._detections() if each.track == self.editable), None)

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def show_handles(self, track: int | None) -> None:
        if track != self.editable:
            self.editable = track
            self.update()

    def let_go(self) -> None:
        self._held = self._moved = None
        self.update()

    def _detections(self) -> tuple[Detection, ...]:
        scene = self.scene
        shown = scene.style.shows_anything and not self.picture_rect.isEmpty()
        return scene.result.detections if scene.result and shown else ()

    def _grip(self, box: Box, point: QPointF) -> Grip | None:
        place = self.in_source(point)
        return grip_at(box, place, self.in_source(point + QPointF(_REACH, _REACH)) - place)

    def _on_screen(self, box: Box) -> QRectF:
        low, high = (
            self.in_source(self.picture_rect.topLeft()),
            self.in_source(QRectF(self.picture_rect).bottomRight()),
        )
        size = np.array([self.picture_rect.width(), self.picture_rect.height()])
        first, second = ((np.reshape(box, (2, 2)) - low) / (high - low) * size).tolist()
        return QRectF(QPointF(*first), QPointF(*second)).translated(self.picture_rect.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = self._moved or self.editable_box
        if box is None or self.is_drawing or self.scene.frame is None:
            return
        area = self._on_screen(box)
        with QPainter(self) as painter:
            painter.setClipRect(self.picture_rect)
            if self._moved:
                painter.setPen(QPen(QColor("white"), 2, Qt.PenStyle.DashLine))
                painter.drawRect(area)
            painter.setPen(QColor("#0a1614"))
            painter.setBrush(QColor("white"))
            for corner in (area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()):
                handle = QRectF(0, 0, _HANDLE, _HANDLE)
                handle.moveCenter(corner)
                painter.drawRect(handle)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        frame, box, point = self.scene.frame, self.editable_box, event.position()
        if not self.is_drawing and event.button() == Qt.MouseButton.LeftButton:
            if frame and box and (grip := self._grip(box, point)):
                self._held = frame, box, grip, point
                return
            under = (each for each in self._detections() if self._grip(each.box, point))
            if other := next(under, None):
                self.picked.emit(other.track)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            self._drag_to(event.position())
        elif event.buttons() or self.is_drawing:
            super().mouseMoveEvent(event)
        else:
            box = self.editable_box
            self.setCursor(_cursor(box and self._grip(box, event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            super().mouseReleaseEvent(event)
            return
        self._drag_to(event.position())
        frame, moved = self._held[0], self._moved
        self.let_go()
        if moved:
            self.corrected.emit(frame, moved)

    def _drag_to(self, point: QPointF) -> None:
        assert self._held is not None
        frame, box, grip, start = self._held
        if self.scene.frame and (self._moved or (point - start).manhattanLength() >= _LEAST_MOVE):
            shift = self.in_source(point) - self.in_source(start)
            self._moved = dragged_box(box, grip, shift, frame.size)
            self.update()


def _cursor(grip: Grip | None) -> Qt.CursorShape:
    if grip is None:
        return Qt.CursorShape.ArrowCursor
    falling = grip[0] == grip[1]
    diagonal = Qt.CursorShape.SizeFDiagCursor if falling else Qt.CursorShape.SizeBDiagCursor
    return _CURSORS.get((abs(grip[0]), abs(grip[1])), diagonal)
