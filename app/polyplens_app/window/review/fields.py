"""What review's forms are built from."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

_SAVE_AFTER_MS = 500
LONGEST_ENTRY = 200


class Choice(QComboBox):
    """One of some terms, or none. With `own_words`, anything can be typed too."""

    def __init__(self, options: Sequence[str], own_words: bool = False) -> None:
        super().__init__(maxVisibleItems=15, minimumContentsLength=6)
        self._clicked = False
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addItems(["", *options])
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self.currentTextChanged.connect(self.setToolTip)
        if own_words:
            self.setEditable(True)
            self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            self.setCompleter(None)  # type: ignore[arg-type]

    def text(self) -> str:
        return self.currentText()

    def setText(self, text: str) -> None:
        if not self.isEditable() and self.findText(text) < 0:  # The case was edited by hand.
            self.addItem(text)
        self.setCurrentText(text)

    def event(self, event: QEvent) -> bool:
        # Typing "Sig" picks the sigmoid colon. It must not split the finding.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if plain and event.text() and event.key() != Qt.Key.Key_Escape:
                event.accept()
                return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked = not self.isEditable()
        super().mousePressEvent(event)

    def hidePopup(self) -> None:
        super().hidePopup()
        # After a choice with the mouse, N is the next finding again, and not "Not resected".
        if self._clicked:
            self._clicked = False
            self.clearFocus()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a form must not change what it says.


class Note(QPlainTextEdit):
    """A few lines of text."""

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setFixedHeight(44)

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        self.setPlainText(text)


Field = Choice | Note | QLineEdit


class Form(QWidget):
    """Fields that report a change within half a second, even while typing goes on.

    Call `flush` before the form is given something else.
    """

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._filling = False
        self._pending = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._pending.timeout.connect(self.edited)

    @property
    def is_being_edited(self) -> bool:
        return self._pending.isActive()

    def flush(self) -> None:
        if self._pending.isActive():
            self._pending.stop()
            self.edited.emit()

    def watch(self, field: Field, label: str) -> None:
        field.setAccessibleName(label)
        changed = field.currentTextChanged if isinstance(field, Choice) else field.textChanged
        changed.connect(self.touch)

    def touch(self) -> None:
        if not self._filling and not self._pending.isActive():
            self._pending.start()

    def fill(self, field: Field, text: str) -> None:
        # Writing the same again would move the cursor of someone who is typing.
        if field.text() != text:
            self._filling = True
            field.setText(text)
            self._filling = False
