"""Says exactly what erasing some cases will take, and asks."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from polyplens.base.threads import Progress
from polyplens.library.catalogue import Catalogue
from polyplens.library.entry import Entry
from polyplens.library.erasing import Erasure, erase_all, erasure_text, plan_erasures
from polyplens.library.listing import counted
from polyplens_app.window.library.working_dialog import WorkingDialog
from polyplens_app.window.widgets import button, column, plain_label, row


class EraseDialog(WorkingDialog):
    def __init__(self, chosen: Sequence[Entry], catalogue: Catalogue, parent: QWidget) -> None:
        super().__init__("Erase", parent)
        self.resize(760, 460)
        self._catalogue, self._plans, self._agreed = catalogue, list[Erasure](), False
        self.files = QPlainTextEdit("Looking for the files…", readOnly=True)
        self.files.setAccessibleName("What will be erased")
        self.brought_in = QCheckBox("Also erase the video that polyplens did not record")
        self.brought_in.hide()
        self.brought_in.toggled.connect(self._describe)
        self.erase, cancel = button("Erase for good", self._erase), button("Cancel", self.reject)
        self.erase.setObjectName("danger")
        self.erase.setEnabled(False)
        cancel.setDefault(True)
        note = "This cannot be undone. Exports, and copies that are not listed here, are left."
        layout = column(
            plain_label(f"Erase {counted(len(chosen), 'case')}?", "heading"),
            self.files,
            self.brought_in,
            plain_label(note, "muted", wrap=True),
            self.message,
            row(None, cancel, self.erase),
            spacing=10,
        )
        layout.setContentsMargins(22, 20, 22, 18)
        self.setLayout(layout)
        cancel.setFocus()
        self.begin(partial(self._plan, [each.name for each in chosen]))

    def _plan(self, names: list[str], progress: Progress) -> None:
        self._plans = plan_erasures(names, self._catalogue, progress)

    def _describe(self) -> None:
        self.files.setPlainText(erasure_text(self._plans, self.brought_in.isChecked()))

    def _erase(self) -> None:
        self._agreed = True
        self.erase.setEnabled(False)
        self.brought_in.setEnabled(False)
        self.begin(partial(erase_all, self._plans, self.brought_in.isChecked(), self._catalogue))

    def work_ended(self, failed: bool) -> None:
        if self._agreed and not failed:
            self.accept()
        elif not failed:
            self._describe()
            self.brought_in.setVisible(any(plan.brought_in for plan in self._plans))
            self.erase.setEnabled(bool(self._plans))
