"""One of the Inspector's sheets on screen, which can be enlarged and dragged."""

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QVBoxLayout

from polyplens.base.results import Pixels
from polyplens_app.window.picture_view import as_image
from polyplens_app.window.widgets import plain_label

_STEP, MOST_ZOOM = 1.25, 8.0


class SheetView(QGraphicsView):
    """A sheet, or why there is none yet. At a `zoom` of 1 it just fits."""

    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.settled, self.zoom = name, False, 1.0
        self.picture: Pixels | None = None
        self.image: QImage | None = None
        self.setScene(QGraphicsScene(self))
        self._item = self.scene().addPixmap(QPixmap())
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self._item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.message = plain_label(role="subtitle", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self).addWidget(self.message)

    def present(self, picture: Pixels | None, message: str = "", settled: bool = True) -> None:
        self.picture, self.settled = picture, settled
        self.image = None if picture is None else as_image(picture).copy()
        self.message.setText(message)
        self.message.setVisible(picture is None)
        self.setSceneRect(self.image.rect() if self.image else self.rect())
        self.set_zoom(1.0)

    def zoom_by(self, steps: float) -> None:
        self.set_zoom(self.zoom * _STEP**steps)

    def set_zoom(self, zoom: float) -> None:
        self.zoom = min(max(zoom, 1.0), MOST_ZOOM)
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        if self.image is None:
            self._item.setPixmap(QPixmap())
            return
        size = QSizeF(self.image.size())
        fitted = size.scaled(QSizeF(self.viewport().size()), Qt.AspectRatioMode.KeepAspectRatio)
        scale = max(fitted.width(), 1) / size.width() * self.zoom
        # The view's own scaling skips pixels when it shrinks, which breaks up the lettering.
        width = round(size.width() * min(scale * self.devicePixelRatioF(), 1.0)) or 1
        shown = self.image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        self._item.setPixmap(QPixmap.fromImage(shown))
        self._item.setScale(size.width() / width)
        change = scale / self.transform().m11()
        self.scale(change, change)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(event.angleDelta().y() / 120)
