"""The widget that shows the frame and its overlay."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from polyplens.overlay.display import fit_for_display
from polyplens.overlay.renderer import OverlayStyle, draw_overlay
from polyplens.pipeline.live import View
from polyplens.results import Pixels
from polyplens_app.window.theme import ALERT_COLOURS

_BORDER = 3  # Kept free around the picture, for the colour of an alert.


def as_image(picture: Pixels) -> QImage:
    """It shares the picture's memory."""
    height, width = picture.shape[:2]
    return QImage(picture.data, width, height, picture.strides[0], QImage.Format.Format_RGB888)


class PictureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 240)
        self.picture_rect = QRect()
        self._view = View(None, None, False, None)
        self._style = OverlayStyle()

    def show_view(self, view: View, style: OverlayStyle) -> None:
        earlier, self._view = self._view, view
        same_picture = view.frame is earlier.frame and view.alert == earlier.alert
        same_marks = (view.result, view.stale) == (earlier.result, earlier.stale)
        nothing_marked = not style.oam and not any(
            each.result and each.result.detections for each in (view, earlier)
        )
        if not (same_picture and style == self._style and (same_marks or nothing_marked)):
            self._style = style
            self.repaint()  # At once: a merged update would drop a frame without counting it.

    def paintEvent(self, event: QPaintEvent) -> None:
        view, ratio = self._view, self.devicePixelRatioF()
        with QPainter(self) as painter:
            self.picture_rect = QRect()
            if view.frame is not None:
                room = (self.rect().adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)).size() * ratio
                canvas = fit_for_display(view.frame, room.width(), room.height())
                if view.result is not None:
                    draw_overlay(canvas, view.result, self._style, view.stale)
                image = as_image(canvas)
                image.setDevicePixelRatio(ratio)
                size = image.deviceIndependentSize().toSize()
                corner = QPoint(
                    (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
                )
                self.picture_rect = QRect(corner, size)
                painter.drawImage(corner, image)
            painter.setClipRegion(QRegion(self.rect()) - QRegion(self.picture_rect))
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            if view.alert and view.alert.level != "note":
                painter.setPen(QPen(QColor(ALERT_COLOURS[view.alert.level]), 2 * _BORDER))
                painter.drawRect(self.picture_rect if view.frame else self.rect())
