"""Keeps a pedal that sends a letter working while the cursor is left in a text field."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from polyplens.base import clock
from polyplens.live.pedal import PedalOrTypist
from polyplens.live.watch import Watch

_TOUCHES = (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress, QEvent.Type.InputMethod)


class TypingGuard(QObject):
    """`keys` holds each pedal action's key. Call `tick` a few times a second."""

    pressed = Signal(str)

    def __init__(self, screen: QWidget, fields: Sequence[QLineEdit]) -> None:
        super().__init__(screen)
        self.keys: Mapping[str, str] = {}
        self._judge = PedalOrTypist(clock.now())
        self._before_last_key = fields[0], ""
        for field in fields:
            field.installEventFilter(self)

    def tick(self, watch: Watch) -> None:
        """Takes back a letter that turns out to have been a pedal's, and has it act."""
        action = self._judge.pedal(watch.scope_is_in, clock.now())
        field, text = self._before_last_key
        if action and field.hasFocus() and not watch.last_patient_in_view:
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
        self._judge.note_key(action, clock.now())
        self._before_last_key = field, field.text()
        return False
