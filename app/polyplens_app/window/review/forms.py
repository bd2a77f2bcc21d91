"""What the clinician enters, for a polyp and for the procedure."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRegularExpression, QTimer, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from polyplens.case.record import Case, Finding, clock
from polyplens.case.terms import BOSTON_SEGMENTS, PARIS_CLASSES, SITES
from polyplens_app.window.widgets import button, key_button, plain_label, row

_SAVE_AFTER_MS = 500


class _Form(QWidget):
    """Fields that report a change within half a second, even while typing goes on.

    Call `flush` before the form is given something else.
    """

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 4, 0, 0)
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

    def _touch(self) -> None:
        if not self._filling and not self._pending.isActive():
            self._pending.start()

    def _choice(self, options: Sequence[str]) -> QComboBox:
        box = QComboBox()
        box.addItems(["", *options])
        box.currentIndexChanged.connect(self._touch)
        return box


def _choose(box: QComboBox, text: str) -> None:
    if box.findText(text) < 0:  # The case may have been edited by hand.
        box.addItem(text)
    box.setCurrentText(text)


class FindingForm(_Form):
    def __init__(self) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self.site, self.paris = self._choice(SITES), self._choice(PARIS_CLASSES)
        self.size_mm, self.note = (
            QLineEdit(placeholderText="mm"),
            QPlainTextEdit(tabChangesFocus=True),
        )
        self.size_mm.setValidator(
            QRegularExpressionValidator(QRegularExpression(r"([0-9]{1,3}([.,][0-9]?)?)?"), self)
        )
        self.note.setFixedHeight(54)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.polyp_free = QCheckBox("These frames show no polyp")
        self.polyp_free.setToolTip("A training data set may then use them as polyp-free")
        for signal in (self.size_mm.textChanged, self.note.textChanged, self.polyp_free.toggled):
            signal.connect(self._touch)
        self.form.addRow("Site", self.site)
        self.form.addRow("Size", row(self.size_mm, plain_label("Paris"), self.paris))
        self.form.addRow("Note", self.note)
        self.form.addRow(self.polyp_free)

    def entered(self, finding: Finding) -> Finding:
        return replace(
            finding,
            site=self.site.currentText(),
            size_mm=float(self.size_mm.text().replace(",", ".") or 0) or None,
            paris=self.paris.currentText(),
            note=self.note.toPlainText(),
            polyp_free=self.polyp_free.isChecked(),
        )

    def show_finding(self, finding: Finding | None, editable: bool) -> None:
        self.setEnabled(finding is not None and editable)
        self.polyp_free.setEnabled(finding is not None and finding.decision == "rejected")
        self.finding = finding
        # Writing the same values again would move the cursor of someone who is typing.
        if self.is_being_edited or (finding and self.entered(finding) == finding):
            return
        self._filling = True
        _choose(self.site, finding.site if finding else "")
        _choose(self.paris, finding.paris if finding else "")
        self.size_mm.setText(f"{finding.size_mm:g}" if finding and finding.size_mm else "")
        self.note.setPlainText(finding.note if finding else "")
        self.polyp_free.setChecked(bool(finding and finding.polyp_free))
        self._filling = False


class ProcedureForm(_Form):
    def __init__(self, screen: QWidget, set_time: Callable[[str, bool], None]) -> None:
        """`set_time` is given a field of the case, and whether to set it to now or to clear it."""
        super().__init__()
        self.case_id = QLineEdit(placeholderText="For the report. Not a name.", maxLength=200)
        self.case_id.textChanged.connect(self._touch)
        self.form.addRow("Case ID", self.case_id)
        self.times = {"caecum_s": plain_label(), "withdrawal_end_s": plain_label()}
        for name, title, key in (("caecum_s", "Caecum", "C"), ("withdrawal_end_s", "End", "W")):
            now = key_button(
                screen, "Now", key, f"{title}: this frame", partial(set_time, name, True)
            )
            clear = button("Clear", partial(set_time, name, False))
            self.form.addRow(title, row(self.times[name], None, now, clear, spacing=4))
        self.withdrawal, self.total = plain_label(wrap=True), plain_label()
        self.form.addRow("Withdrawal", self.withdrawal)
        self.form.addRow(plain_label("Boston score", "heading"))
        self.boston = [self._choice("0123") for _ in BOSTON_SEGMENTS]
        for title, box in zip(BOSTON_SEGMENTS, self.boston, strict=True):
            self.form.addRow(title, box)
        self.form.addRow("Total", self.total)

    def entered(self) -> dict[str, object]:
        scores = tuple(int(box.currentText()) if box.currentText() else None for box in self.boston)
        return {"case_id": self.case_id.text(), "boston": scores}

    def show_case(self, case: Case, editable: bool) -> None:
        self.setEnabled(editable)
        for name, label in self.times.items():
            label.setText("Not set" if getattr(case, name) is None else clock(getattr(case, name)))
        backwards = case.withdrawal_s is None and None not in (case.caecum_s, case.withdrawal_end_s)
        unknown = "The end is before the caecum" if backwards else ""
        self.withdrawal.setText(unknown if case.withdrawal_s is None else clock(case.withdrawal_s))
        self.total.setText("" if case.boston_total is None else f"{case.boston_total} of 9")
        if not self.is_being_edited:
            self._filling = True
            if self.case_id.text() != case.case_id:
                self.case_id.setText(case.case_id)
            for box, score in zip(self.boston, case.boston, strict=True):
                box.setCurrentIndex(0 if score is None else score + 1)
            self._filling = False
