"""The controls that watching and reviewing share."""

import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from polyplens.live.session import Alert
from polyplens.overlay.renderer import HEAT_NAMES, OverlayStyle
from polyplens_app.window.heat_key import HeatKey
from polyplens_app.window.widgets import bind, key_button, plain_label, row, set_level, slider

_BETWEEN_ALERTS = "   ·   "
_HEADLINE = re.compile(r"([A-Za-z ,]+)[:.;] ")
LAYERS = {
    "boxes": ("Boxes", "B", "A box around each polyp"),
    "outline": ("Outline", "O", "Each polyp's outline"),
    "pam": (HEAT_NAMES["pam"], "P", "The evidence inside each outline, or PAM"),
    "oam": (HEAT_NAMES["oam"], "A", "Everything that the detector responds to, or OAM"),
}


class LayerSwitches(QWidget):
    changed = Signal()

    def __init__(self, screen: QWidget, start: OverlayStyle) -> None:
        super().__init__()
        self.buttons = {
            name: key_button(screen, text, key, hint, self.changed.emit, checkable=True)
            for name, (text, key, hint) in LAYERS.items()
        }
        for name, each in self.buttons.items():
            each.setChecked(getattr(start, name))
        self.opacity = slider("Opacity")
        self.opacity.setRange(20, 100)  # Never so faint that a finding could pass unseen.
        self.opacity.setValue(round(100 * min(max(start.opacity, 0), 1)))
        self.opacity.setFixedWidth(60)
        self.opacity.setToolTip("Opacity ([ and ])")
        self.opacity.valueChanged.connect(self.changed)
        bind(screen, "[", lambda: self.opacity.setValue(self.opacity.value() - 10), repeat=True)
        bind(screen, "]", lambda: self.opacity.setValue(self.opacity.value() + 10), repeat=True)
        self.key, title = HeatKey(), plain_label(" Opacity", "muted")
        self.setLayout(row(*self.buttons.values(), self.key, title, self.opacity, spacing=6))
        self.changed.connect(self._show_key)
        self._show_key()

    def _show_key(self) -> None:
        self.key.setVisible(any(self.buttons[name].isChecked() for name in HEAT_NAMES))

    def overlay_style(self) -> OverlayStyle:
        layers = {name: each.isChecked() for name, each in self.buttons.items()}
        return OverlayStyle(**layers, opacity=self.opacity.value() / 100)


class AlertStrip(QLabel):
    """The alerts above the picture, none of which ever hides another.

    It is one line high, so that the picture does not move, unless their headlines need more.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("alert")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.alert: Alert | None = None

    def show_alert(self, alert: Alert | None) -> None:
        self.alert = alert
        text = self._fitted(alert.text.replace("\n", " ")) if alert else " "
        set_level(self, text, alert.level if alert else "none")

    def _fitted(self, text: str) -> str:
        metrics, room = self.fontMetrics(), self.width() - 48
        messages = text.split(_BETWEEN_ALERTS)
        # The least serious is the first to lose its explanation.
        for index in reversed(range(len(messages))) if len(messages) > 1 else ():
            too_wide = metrics.horizontalAdvance(_BETWEEN_ALERTS.join(messages)) > room
            if too_wide and (headline := _HEADLINE.match(messages[index])):
                messages[index] = headline[1]
        if metrics.horizontalAdvance(line := _BETWEEN_ALERTS.join(messages)) <= room:
            return line
        return "\n".join(
            metrics.elidedText(each, Qt.TextElideMode.ElideMiddle, room) for each in messages
        )


def shrinking_label(role: str = "muted") -> QLabel:
    """A label whose text never widens the window."""
    label = plain_label(role=role)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label
