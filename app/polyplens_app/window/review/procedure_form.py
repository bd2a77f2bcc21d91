"""What the clinician enters for the whole procedure."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit

from polyplens.base.errors import InputError
from polyplens.case import terms
from polyplens.case.record import Case
from polyplens.case.times import parse_day
from polyplens_app.window.review.fields import LONGEST_ENTRY, Choice, Field, Form
from polyplens_app.window.widgets import plain_label


class ProcedureForm(Form):
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._case = Case()
        self._performed_on: date | None = None
        self.day = QLineEdit(placeholderText="YYYY-MM-DD")
        self.day.setAccessibleName("Date")
        self.day.editingFinished.connect(self._take_day)
        self.case_id = QLineEdit(placeholderText="Not a name", maxLength=LONGEST_ENTRY)
        self.endoscopist = QLineEdit(maxLength=LONGEST_ENTRY)
        self.age_band, self.indication = Choice(terms.AGE_BANDS), Choice(terms.INDICATIONS)
        self.sedation, self.extent = Choice(terms.SEDATIONS, own_words=True), Choice(terms.EXTENTS)
        self.why_not_further = Choice(terms.REASONS_NOT_FURTHER, own_words=True)
        self.complications = Choice(terms.COMPLICATIONS, own_words=True)
        self.follow_up = Choice(terms.FOLLOW_UPS, own_words=True)
        self._fields: dict[str, Field] = {n: getattr(self, n) for n in terms.PROCEDURE_LABELS}
        scores = [f"{score}  {text}" for score, text in enumerate(terms.BOSTON_DESCRIPTIONS)]
        self.boston = [Choice(scores) for _ in terms.BOSTON_SEGMENTS]
        self.total = plain_label()
        form, boston = QFormLayout(self), QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("Date", self.day)
        for name, label in terms.PROCEDURE_LABELS.items():
            self.watch(self._fields[name], label)
            form.addRow(label, self._fields[name])
        form.addRow(plain_label("Boston score", "heading"))
        form.addRow(boston)
        for segment, box in zip(terms.BOSTON_SEGMENTS, self.boston, strict=True):
            self.watch(box, f"Boston score, {segment.lower()}")
            boston.addRow(segment, box)
        boston.addRow("Total", self.total)

    def flush(self) -> None:
        self._take_day()
        super().flush()

    def _take_day(self) -> None:
        if self.day.isModified():
            self.day.setModified(False)
            try:
                self._performed_on = parse_day(self.day.text())
                self.touch()
            except InputError as error:
                self.day.setText(str(self._case.day or ""))
                self.refused.emit(str(error))

    def entered(self) -> dict[str, object]:
        scores = tuple(box.currentIndex() - 1 if box.text() else None for box in self.boston)
        texts = {name: field.text() for name, field in self._fields.items()}
        return {**texts, "boston": scores, "performed_on": self._performed_on}

    def show_case(self, case: Case, editable: bool) -> None:
        self.setEnabled(editable)
        self._case = case
        self.total.setText("" if case.boston_total is None else f"{case.boston_total} of 9")
        if self.is_being_edited:
            return
        self._performed_on = case.performed_on
        if not self.day.isModified():
            self.day.setText(str(case.day or ""))
        for name, field in self._fields.items():
            self.fill(field, getattr(case, name))
        for box, score in zip(self.boston, case.boston, strict=True):
            self.fill(box, box.itemText(0 if score is None else score + 1))
