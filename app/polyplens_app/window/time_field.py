"""The one field in which a time is typed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from polyplens.base.errors import InputError
from polyplens.case.times import exact_clock, parse_clock


class TimeField(QLineEdit):
    """Takes 1:05, 65 or 1:05.4 when the user presses Enter or leaves it.

    What is no time is `refused` with the reason, and the last time comes back. Only an `optional`
    field can be emptied.
    """

    changed = Signal()  # By the user.
    refused = Signal(str)

    def __init__(self, name: str, time_s: float | None = None, optional: bool = False) -> None:
        super().__init__(placeholderText="m:ss")
        self.setAccessibleName(name)
        self.setFixedWidth(84)
        self._optional = optional
        self._time_s: float | None = None
        self.show_time(time_s)
        self.editingFinished.connect(self.commit)

    @property
    def time_s(self) -> float | None:
        return self._time_s

    def show_time(self, time_s: float | None) -> None:
        """Sets the time. If it is the same, what is being typed stays."""
        if time_s != self._time_s:
            self._time_s = time_s
            self.setText(self._written())

    def commit(self) -> bool:
        """Takes what has been typed, and says whether it could."""
        text, earlier_s = self.text(), self._time_s
        try:
            if text != self._written():
                self._time_s = None if self._optional and not text.strip() else parse_clock(text)
        except InputError as error:
            self.setText(self._written())
            self.refused.emit(str(error))
            return False
        if text != self._written():
            self.setText(self._written())
        if self._time_s != earlier_s:
            self.changed.emit()
        return True

    def _written(self) -> str:
        return "" if self._time_s is None else exact_clock(self._time_s)
