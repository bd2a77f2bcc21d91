"""The few kinds of widget that every screen uses."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProxyStyle,
    QPushButton,
    QSlider,
    QStyle,
    QStyleHintReturn,
    QStyleOption,
    QVBoxLayout,
    QWidget,
)

Action = Callable[[], object]
Part = QWidget | QLayout | None  # None is stretch.


def plain_label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that never reads a file's name as markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setObjectName(role)
    label.setWordWrap(wrap)
    return label


def labelled(text: str, field: QWidget) -> QHBoxLayout:
    """A field with its name beside it, which a screen reader gives too."""
    label = plain_label(text, "muted")
    label.setBuddy(field)
    field.setAccessibleName(text)
    return row(label, field)


def set_level(label: QLabel, text: str, level: str) -> None:
    """Sets a label's text, and the `level` that picks its look in the theme."""
    label.setText(text)
    if level != label.property("level"):
        label.setProperty("level", level)
        label.style().polish(label)


def button(text: str, action: Action, hint: str = "", checkable: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setToolTip(hint)
    made.setCheckable(checkable)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: action())
    return made


def bind(screen: QWidget, key: str, action: Action, repeat: bool = False) -> QShortcut:
    """Binds a key that works whenever `screen` shows, even if its button is hidden."""
    shortcut = QShortcut(QKeySequence(key), screen)
    shortcut.activated.connect(action)
    shortcut.setAutoRepeat(repeat)  # A pedal that is held down is one press.
    return shortcut


def key_button(
    screen: QWidget, text: str, key: str, hint: str, action: Action, checkable: bool = False
) -> QPushButton:
    made = button(text, action, f"{hint} ({key})", checkable)
    made.setAccessibleName(hint)
    # Not setShortcut: that animates the click, which delays it and is lost when the text changes.
    bind(screen, key, made.click, repeat=key in ("Left", "Right"))
    return made


def row(*parts: Part, spacing: int = 8) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def column(*parts: Part, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def _fill(layout: QHBoxLayout | QVBoxLayout, parts: tuple[Part, ...], spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)


class Bar(QFrame):
    def lay_out(self, layout: QLayout, margins: tuple[int, int, int, int] = (14, 8, 14, 8)) -> None:
        self.setObjectName("bar")
        layout.setContentsMargins(*margins)
        self.setLayout(layout)


class _JumpToClick(QProxyStyle):
    def styleHint(
        self,
        hint: QStyle.StyleHint,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
        returnData: QStyleHintReturn | None = None,
    ) -> int:
        if hint == QStyle.StyleHint.SH_Slider_AbsoluteSetButtons:
            return int(Qt.MouseButton.LeftButton.value)
        return super().styleHint(hint, option, widget, returnData)


def slider(name: str) -> QSlider:
    made = QSlider(Qt.Orientation.Horizontal)
    made.setAccessibleName(name)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    style = _JumpToClick("Fusion")
    style.setParent(made)
    made.setStyle(style)
    return made


class QueuedCall(QObject):
    """Runs `action` on the window's thread when called from any. One call waits at most."""

    _called = Signal()
    _due = Signal()

    def __init__(self, parent: QObject, action: Action) -> None:
        super().__init__(parent)
        self._waiting = False
        self._called.connect(self._act, Qt.ConnectionType.QueuedConnection)
        self._due.connect(action)  # Not an attribute: a thread would keep a closed screen alive.

    def __call__(self) -> None:
        if not self._waiting:
            self._waiting = True
            with suppress(RuntimeError):  # A blocked thread can wake after its screen is gone.
                self._called.emit()

    def _act(self) -> None:
        self._waiting = False
        self._due.emit()
