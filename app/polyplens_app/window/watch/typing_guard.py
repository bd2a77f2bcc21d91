"""Keeps a pedal that sends a letter working while the cursor is left in a text field."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from polyplens.base import clock
from polyplens.live.pedal import PedalOrTypist

_TOUCHES = (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress, QEvent.Type.InputMethod)


class TypingGuard(QObject):
    """`keys` holds each pedal action's key. Call `tick` a few times a second."""

    pressed = Signal(str)

    def __init__(self, screen: QWidget, fields: Sequence[QLineEdit]) -> None:
        super().__init__(screen)
        self.keys: Mapping[str, str] = {}
        self._judge, self._scope_is_in = PedalOrTypist(clock.now()), False
        self._before_last_key = fields[0], ""
        for field in fields:
            field.installEventFilter(self)

    def tick(self, scope_is_in: bool) -> None:
        self._scope_is_in, (field, text) = scope_is_in, self._before_last_key
        if (action := self._judge.late_pedal(scope_is_in, clock.now())) and field.hasFocus():
            field.setText(text)
            self.pressed.emit(action)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES:
            self._judge = PedalOrTypist(clock.now())
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        assert isinstance(field, QLineEdit)
        pressed = QKeySequence(event.keyCombination())
        action = next((n for n, key in self.keys.items() if QKeySequence(key) == pressed), None)
        if action and event.isAutoRepeat():  # A pedal that is held down is one press.
            return True
        if self._judge.is_pedal(action, self._scope_is_in, clock.now()):
            self.pressed.emit(action)
            return True
        self._before_last_key = field, field.text()
        return False
