"""The widget that shows a frame and its overlay, and lets the user draw a box on it."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from polyplens.base.results import FrameResult, PixelBox, Pixels
from polyplens.overlay.renderer import OverlayStyle, draw_overlay
from polyplens.video.display import fit_for_display
from polyplens.video.frame import Frame
from polyplens_app.window.theme import ALERT_COLOURS

_BORDER = 4  # Kept free around the picture, for the colour of an alert.
_SMALLEST_DRAG = 6


def as_image(picture: Pixels) -> QImage:
    """A contiguous picture as a QImage, which shares its memory."""
    height, width = picture.shape[:2]
    return QImage(picture.data, width, height, picture.strides[0], QImage.Format.Format_RGB888)


@dataclass(frozen=True)
class Scene:
    """All that a PictureView paints.

    `region` is the part of the frame to show. `plate` is written large across a dead picture.
    """

    frame: Frame | None = None
    result: FrameResult | None = None
    style: OverlayStyle = field(default_factory=OverlayStyle)
    region: PixelBox | None = None
    level: str | None = None
    plate: str | None = None

    def looks_like(self, other: "Scene") -> bool:
        def plain(scene: Scene) -> tuple[object, ...]:
            result = scene.result
            draws = result and (result.detections or result.held_back or scene.style.oam)
            return (
                scene.frame,
                result if draws else None,
                scene.style,
                scene.region,
                scene.level,
                scene.plate,
            )

        return plain(self) == plain(other)


class PictureView(QWidget):
    dragged = Signal(float, float)  # In source pixels.

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 120)
        self.picture_rect = QRect()
        self.scene = Scene()
        self._fitted: tuple[object, Pixels] | None = None
        self._on_box: Callable[[PixelBox], None] | None = None
        self._drag: tuple[QPoint, QPoint] | None = None

    def show_scene(self, scene: Scene) -> None:
        earlier, self.scene = self.scene, scene
        if not scene.looks_like(earlier):
            self.repaint()  # At once: a merged update would drop a frame without counting it.

    @property
    def is_drawing(self) -> bool:
        return self._on_box is not None

    def ask_for_box(self, on_box: Callable[[PixelBox], None] | None) -> None:
        """Hands the next drag to `on_box`, in source pixels. None gives that up."""
        self._on_box, self._drag = on_box, None
        self.setCursor(Qt.CursorShape.CrossCursor if on_box else Qt.CursorShape.ArrowCursor)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self.scene
        with QPainter(self) as painter:
            self.picture_rect = (
                self._paint_picture(painter, scene.frame) if scene.frame else QRect()
            )
            if scene.plate:
                self._paint_plate(painter, scene.plate)
            if self._drag and self._on_box:
                painter.setPen(QPen(QColor("white"), 2, Qt.PenStyle.DashLine))
                painter.drawRect(QRect(*self._drag).normalized())
            if scene.frame or not scene.plate:
                painter.setClipRegion(QRegion(self.rect()) - QRegion(self.picture_rect))
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
            if scene.frame and scene.level in ALERT_COLOURS:
                outer = self.picture_rect.adjusted(-_BORDER, -_BORDER, _BORDER, _BORDER)
                painter.fillRect(outer, QColor(ALERT_COLOURS[scene.level]))

    def _paint_picture(self, painter: QPainter, frame: Frame) -> QRect:
        scene, ratio = self.scene, self.devicePixelRatioF()
        room = self.rect().adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER).size() * ratio
        key = (frame, scene.region, room)
        if self._fitted is None or self._fitted[0] != key:  # A frame is drawn again for its result.
            self._fitted = key, fit_for_display(frame, room.width(), room.height(), scene.region)
        canvas = self._fitted[1]
        if scene.result is not None:
            canvas = canvas.copy()
            draw_overlay(canvas, scene.result, scene.style, scene.region)
        image = as_image(canvas)
        image.setDevicePixelRatio(ratio)
        size = image.deviceIndependentSize().toSize()
        corner = QPoint((self.width() - size.width()) // 2, (self.height() - size.height()) // 2)
        painter.drawImage(corner, image)
        return QRect(corner, size)

    def _paint_plate(self, painter: QPainter, text: str) -> None:
        area = self.picture_rect if self.scene.frame else self.rect()
        painter.fillRect(area, QColor(0, 0, 0, 170 if self.scene.frame else 255))
        font = painter.font()
        font.setPixelSize(max(area.height() // 11, 12))
        painter.setFont(font)
        painter.setPen(QColor("#e4eaee"))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    def in_source(self, point: QPoint | QPointF) -> np.ndarray:
        """Where a point of the widget is in the frame on show."""
        assert self.scene.frame is not None
        low, high = np.reshape(self.scene.region or (0, 0, *self.scene.frame.size), (2, 2))
        area = self.picture_rect
        share = np.array(
            [(point.x() - area.x()) / area.width(), (point.y() - area.y()) / area.height()]
        )
        return np.asarray(low + share * (high - low))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.scene.frame and not self.picture_rect.isEmpty():
            self._drag = (event.position().toPoint(),) * 2

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            (start, last), now = self._drag, event.position().toPoint()
            self._drag = start, now
            if self._on_box:
                self.update()
            else:
                self.dragged.emit(*(self.in_source(now) - self.in_source(last)).tolist())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, on_box, self._drag = self._drag, self._on_box, None
        if drag and on_box and self.scene.frame:
            corners = np.sort([self.in_source(drag[0]), self.in_source(event.position())], axis=0)
            x0, y0, x1, y1 = (
                np.rint(corners.clip(0, self.scene.frame.size)).astype(int).flatten().tolist()
            )
            if min(x1 - x0, y1 - y0) >= _SMALLEST_DRAG:
                self.ask_for_box(None)
                on_box((x0, y0, x1, y1))
        self.update()
