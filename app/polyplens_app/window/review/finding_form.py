"""What the clinician enters for a polyp."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSizePolicy

from polyplens.case import terms
from polyplens.case.record import Finding
from polyplens_app.window.review.fields import LONGEST_ENTRY, Choice, Field, Form, Note
from polyplens_app.window.widgets import column, plain_label

_COLUMNS = 12
_ROWS = (  # Each field with its width in columns.
    {"site": 5, "size_mm": 3, "paris": 4},
    {"optical_diagnosis": 7, "resection": 5},
    {"retrieval": 7, "pot": 5},
    {"histology": 8, "dysplasia": 4},
    {"note": _COLUMNS},
)


class FindingForm(Form):
    def __init__(self) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self.site, self.paris = Choice(terms.SITES), Choice(terms.PARIS_CLASSES)
        self.size_mm, self.note = QLineEdit(), Note()
        self.optical_diagnosis = Choice(terms.OPTICAL_DIAGNOSES)
        self.resection, self.retrieval = Choice(terms.RESECTIONS), Choice(terms.RETRIEVALS)
        self.pot = QLineEdit(maxLength=LONGEST_ENTRY)
        self.pot.setToolTip("Once it has a pot, the polyp keeps its number")
        self.histology, self.dysplasia = Choice(terms.HISTOLOGIES), Choice(terms.DYSPLASIA_GRADES)
        self.size_mm.setValidator(
            QRegularExpressionValidator(QRegularExpression(r"([0-9]{1,3}([.,][0-9]?)?)?"), self)
        )
        self.polyp_free = QCheckBox("These frames show no polyp")
        self.polyp_free.setToolTip("A training data set may then use them as polyp-free")
        self.polyp_free.clicked.connect(self.touch)
        self._fields: dict[str, Field] = {name: getattr(self, name) for name in terms.POLYP_LABELS}
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._lay_out()

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        for line, widths in enumerate(_ROWS):
            start = 0
            for name, width in widths.items():
                title = terms.POLYP_LABELS[name] + (", mm" if name == "size_mm" else "")
                field, label = self._fields[name], plain_label(title, "muted")
                label.setBuddy(field)
                self.watch(field, title)
                grid.addLayout(column(label, field, spacing=1), line, start, 1, width)
                start += width
        grid.addWidget(self.polyp_free, len(_ROWS), 0, 1, _COLUMNS)
        for place in range(_COLUMNS):
            grid.setColumnStretch(place, 1)

    def entered(self, finding: Finding) -> Finding:
        details: dict[str, Any] = {name: field.text() for name, field in self._fields.items()}
        details["size_mm"] = float(self.size_mm.text().replace(",", ".") or 0) or None
        return replace(finding, polyp_free=self.polyp_free.isChecked(), **details)

    def show_finding(self, finding: Finding | None, editable: bool) -> None:
        self.setEnabled(finding is not None and editable)
        self.polyp_free.setVisible(finding is not None and finding.decision == "rejected")
        self.finding = finding
        if self.is_being_edited or (finding and self.entered(finding) == finding):
            return
        for name, field in self._fields.items():
            value = getattr(finding, name, None) or ""
            self.fill(field, value if isinstance(value, str) else f"{value:g}")
        self.polyp_free.setChecked(bool(finding and finding.polyp_free))
