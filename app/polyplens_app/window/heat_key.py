"""The heat layers' colour key, small enough to stand beside their buttons."""

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from polyplens.overlay.renderer import HEAT_ENDS, heat_scale
from polyplens_app.window.picture_view import as_image
from polyplens_app.window.widgets import column, plain_label, row

_WIDTH = 76


class HeatKey(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Colour key")
        self.setToolTip("Violet is weak evidence for a polyp, and yellow is strong")
        self.setStyleSheet("font-size: 11px")
        self.setFixedWidth(_WIDTH)
        scale = QLabel()
        scale.setPixmap(QPixmap.fromImage(as_image(heat_scale(_WIDTH).repeat(7, 0))))
        weak, strong = (plain_label(each, "muted") for each in HEAT_ENDS)
        self.setLayout(column(None, scale, row(weak, None, strong, spacing=0), None, spacing=1))
