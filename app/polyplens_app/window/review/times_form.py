"""The withdrawal's times and its pauses, to be typed or set from the frame on show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from polyplens.case.record import Case, Stretch, clock
from polyplens_app.window.time_field import TimeField
from polyplens_app.window.widgets import button, column, key_button, plain_label, row

_TIMES = {"caecum_s": ("Caecum reached", "C"), "withdrawal_end_s": ("End of withdrawal", "W")}


class PauseRow(QWidget):
    def __init__(self, remove: Callable[[], None]) -> None:
        super().__init__()
        self.start, self.end = TimeField("Pause from"), TimeField("Pause to")
        self.remove = button("Remove", remove)
        self.setLayout(row(QLabel("From"), self.start, QLabel("to"), self.end, None, self.remove))


class TimesForm(QWidget):
    """`pause_from_s` is the start of a pause whose end has not been given yet."""

    entered = Signal(object)  # The case's fields that are to change.
    refused = Signal(str)
    pause_begun = Signal()

    def __init__(self, screen: QWidget, now_s: Callable[[], float]) -> None:
        super().__init__()
        self._now_s = now_s
        self._pauses: tuple[Stretch, ...] = ()
        self.pause_from_s: float | None = None
        self.pause_rows: list[PauseRow] = []
        self.times = {name: TimeField(title, optional=True) for name, (title, _) in _TIMES.items()}
        form = QFormLayout()
        for name, (title, key) in _TIMES.items():
            field = self.times[name]
            field.changed.connect(partial(self._typed, name))
            field.refused.connect(self.refused)
            here = key_button(screen, f"Here  ({key})", key, title, partial(self._set_here, name))
            form.addRow(title, row(field, here))
        self.withdrawal, self.remark = plain_label(wrap=True), plain_label(role="muted", wrap=True)
        form.addRow("Withdrawal time", self.withdrawal)
        self.pause = key_button(screen, "", "R", "A pause starts or ends here", self._pause_here)
        self._rows = column()
        heading = plain_label("Pauses for resection", "heading")
        self.setLayout(column(form, heading, self._rows, self.pause, self.remark, None))

    def flush(self) -> None:
        ends = (field for each in self.pause_rows for field in (each.start, each.end))
        for field in (*self.times.values(), *ends):
            field.commit()

    def show_case(self, case: Case, editable: bool) -> None:
        self.setEnabled(editable)
        self._pauses = case.pauses
        for name, field in self.times.items():
            field.show_time(getattr(case, name))
        backwards = case.withdrawal_s is None and None not in (case.caecum_s, case.withdrawal_end_s)
        unknown = "The end is before the caecum" if backwards else "Needs both times"
        self.withdrawal.setText(unknown if case.withdrawal_s is None else clock(case.withdrawal_s))
        self.remark.setText(
            f"{clock(case.paused_s)} of pauses were saved without their times. "
            "Any that you enter take their place."
            if case.paused_s and not case.pauses
            else "Times and pauses can also be dragged, above the timeline."
        )
        while len(self.pause_rows) < len(case.pauses):
            self._add_row()
        for place, each in enumerate(self.pause_rows):
            each.setVisible(place < len(case.pauses))
        for each, (start_s, end_s) in zip(self.pause_rows, case.pauses, strict=False):
            each.start.show_time(start_s)
            each.end.show_time(end_s)
        self._name_pause_button()

    def give_up_pause(self) -> None:
        self.pause_from_s = None
        self._name_pause_button()

    def _name_pause_button(self) -> None:
        begun = self.pause_from_s is not None
        self.pause.setText("End the pause here  (R)" if begun else "Start a pause here  (R)")

    def _add_row(self) -> None:
        place = len(self.pause_rows)
        self.pause_rows.append(each := PauseRow(partial(self._replace_pause, place, ())))
        self._rows.addWidget(each)
        for field in (each.start, each.end):
            field.changed.connect(partial(self._typed_pause, place))
            field.refused.connect(self.refused)

    def _typed(self, name: str) -> None:
        self.entered.emit({name: self.times[name].time_s})

    def _set_here(self, name: str) -> None:
        self.entered.emit({name: round(self._now_s(), 3)})

    def _typed_pause(self, place: int) -> None:
        each = self.pause_rows[place]
        self._replace_pause(place, ((each.start.time_s or 0.0, each.end.time_s or 0.0),))

    def _replace_pause(self, place: int, new: tuple[Stretch, ...]) -> None:
        self.entered.emit({"pauses": (*self._pauses[:place], *new, *self._pauses[place + 1 :])})

    def _pause_here(self) -> None:
        now_s, from_s = round(self._now_s(), 3), self.pause_from_s
        self.pause_from_s = now_s if from_s is None else None
        self._name_pause_button()
        if from_s is None:
            self.pause_begun.emit()
        else:
            self._replace_pause(len(self._pauses), ((min(from_s, now_s), max(from_s, now_s)),))
