"""Signing the record and, once it is signed, what has been added since."""

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from polyplens.base.errors import PolyplensError, describe
from polyplens.case.record import Signature
from polyplens.case.signing import wording
from polyplens.review.session import Review
from polyplens.review.status import doubts_before_signing, tally_of
from polyplens_app.window.review.fields import LONGEST_ENTRY
from polyplens_app.window.widgets import button, column, plain_label, row

_WHEN = "%Y-%m-%d %H:%M"


def signature_line(signature: Signature) -> str:
    return f"Signed by {signature.by}, {signature.at:{_WHEN}}"


class SignDialog(QDialog):
    def __init__(self, review: Review, parent: QWidget) -> None:
        super().__init__(parent)
        self._review = review
        self.setWindowTitle("Sign the record")
        self.setMinimumWidth(480)
        self.name = QLineEdit(review.case.endoscopist, maxLength=LONGEST_ENTRY)
        self.sign = button("Sign", self._sign)
        self.sign.setObjectName("primary")
        self.sign.setDefault(True)
        self.doubts = plain_label("\n".join(doubts_before_signing(review)), wrap=True)
        self.doubts.setObjectName("state")
        self.doubts.setProperty("level", "warning")
        self.message, form = plain_label(role="error", wrap=True), QFormLayout()
        form.addRow("Signed by", self.name)
        meaning = (
            "Signing freezes the record as it is now, with its polyps' numbers, and cannot be "
            "undone. Later changes, such as histology, are kept as dated additions."
        )
        layout = column(
            plain_label(tally_of(review) if review.findings.all else "No findings", "heading"),
            plain_label(meaning, "muted", wrap=True),
            self.doubts,
            form,
            self.message,
            row(None, button("Cancel", self.reject), self.sign),
            spacing=10,
        )
        layout.setContentsMargins(18, 16, 18, 16)
        self.setLayout(layout)

    def _sign(self) -> None:
        try:
            self._review.sign(self.name.text())
            self.accept()
        except PolyplensError as error:
            self.message.setText(describe(error))


class AdditionsDialog(QDialog):
    def __init__(self, review: Review, signature: Signature, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Signed record")
        self.resize(620, 340)
        lines = (f"{each.at:{_WHEN}}   {wording(each)}" for each in review.case.additions)
        self.additions = QPlainTextEdit("\n".join(lines), readOnly=True, placeholderText="None")
        self.additions.setAccessibleName("Additions since signing")
        layout = column(
            plain_label(signature_line(signature), "heading", wrap=True),
            plain_label(self.additions.accessibleName(), "muted"),
            self.additions,
            row(None, button("Close", self.accept)),
        )
        layout.setContentsMargins(18, 16, 18, 16)
        self.setLayout(layout)
