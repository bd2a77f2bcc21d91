"""The list of cases, with its search and what can be done with a case."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from polyplens.base import clock
from polyplens.base.threads import Job
from polyplens.case.folder import CaseFolder
from polyplens.library.catalogue import Catalogue
from polyplens.library.entry import Entry
from polyplens.library.listing import endoscopists, listed, next_unreviewed, tally
from polyplens.library.videos import needs_finding
from polyplens.settings import Settings
from polyplens_app.window.controls import shrinking_label
from polyplens_app.window.library.erase_dialog import EraseDialog
from polyplens_app.window.library.filters import Filters
from polyplens_app.window.library.find_dialog import FindVideoDialog
from polyplens_app.window.library.table import CaseTable
from polyplens_app.window.pooled_dialogs import ReelDialog, TrainingSetDialog
from polyplens_app.window.widgets import bind, button, column, key_button, row

LIBRARY_KEYS = (
    ("N", "Open the next unreviewed case"),
    ("Return, Enter", "Open the selected case"),
    ("Up, Down", "Select a case; with Shift, several"),
    ("Ctrl+A", "Select all that are listed"),
    ("Ctrl+F, /", "Search"),
    ("Esc", "Clear the search and the filters"),
    ("Del", "Erase the selected cases, after asking"),
)
_POLL_MS = 100
_LEAST_REST_S, _REST_PER_LOOK = (
    2.0,
    20,
)  # Looking for changes takes a twentieth of the time at most.
_EMPTY = "Each procedure that you watch, and each recording that you open, is listed here."


class LibraryPanel(QWidget):
    """It follows the cases only while it shows, so it never competes with a live picture."""

    case_chosen = Signal(str)  # The case's folder.
    dialog_asked = Signal(QDialog)
    complained = Signal(str)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self.catalogue = settings, Catalogue()
        self.last_opened: str | None = None
        self._shown: Mapping[str, Entry] | None = None
        self._job: Job[None] | None = None
        self._fault: str | None = None
        self._began_at = self._due_at = 0.0
        self._tally = ""
        self.filters, self.table, self.count = Filters(), CaseTable(), shrinking_label()
        self.open = button("Open", self._open_selected, "Open the selected case (Enter)")
        self.erase = key_button(self, "Erase…", "Del", "Erase the selected cases", self._erase)
        self.next = key_button(
            self, "Next unreviewed  (N)", "N", "Open the next unreviewed case", self._open_next
        )
        self.next.setObjectName("primary")
        self.reel = button(
            "Teaching reel…", partial(self._pool, ReelDialog), "Of the selected cases"
        )
        self.training_set = button(
            "Training set…", partial(self._pool, TrainingSetDialog), "Of the selected cases"
        )
        self._for_selection = [self.reel, self.training_set, self.erase]
        actions = row(self.count, *self._for_selection, self.open, self.next)
        actions.setStretch(0, 1)
        self.setLayout(column(self.filters, self.table, actions, spacing=10))
        for key in ("Ctrl+F", "/"):
            bind(self, key, self._begin_search)
        for key in ("Return", "Enter"):
            bind(self.table, key, self._open_selected).setContext(Qt.ShortcutContext.WidgetShortcut)
        self.filters.changed.connect(self._list)
        self.filters.search.returnPressed.connect(self._end_search)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._list)
        self.table.doubleClicked.connect(self._open_selected)
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def showEvent(self, event: QShowEvent) -> None:
        self._due_at = 0.0
        self._timer.start()
        QTimer.singleShot(0, self, self._poll)  # By then, another screen may have taken its place.
        self.table.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        if self._job:
            self._job.cancel()

    def escape(self) -> None:
        self.filters.clear()
        self.table.setFocus()

    def _poll(self) -> None:
        if not self._timer.isActive():
            return
        now = clock.now()
        if self._job and not self._job.is_alive():
            if not self._job.cancelled:
                rest_s = min(_REST_PER_LOOK * (now - self._began_at), 30)
                self._due_at = now + max(rest_s, _LEAST_REST_S)
            self._fault, self._job = self._job.fault, None
        if self._job is None and now >= self._due_at:
            work = partial(self.catalogue.keep_up, self._settings.procedures_path)
            self._job, self._began_at = Job("library", work), now
        if self.catalogue.entries is not self._shown:
            self._shown = self.catalogue.entries
            self.filters.offer_endoscopists(endoscopists(self._shown.values()))
            self._list()
        self._show_count()

    def _list(self) -> None:
        entries, header = self.catalogue.entries, self.table.horizontalHeader()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        query = self.filters.query(header.sortIndicatorSection(), descending)
        self.table.placeholder = "No case matches. Esc shows them all." if entries else _EMPTY
        self.table.show_rows(listed(entries.values(), query, date.today()))
        self._tally = tally(self.table.rows, len(entries))
        self.next.setEnabled(bool(entries))
        self._enable_buttons()
        self._show_count()

    def _show_count(self) -> None:
        unread, fault = self.catalogue.unread, self.catalogue.fault
        parts = (
            self._tally,
            unread and f"reading {unread:,} more",
            self._fault and f"the list may be out of date: {self._fault}",
            fault and f"the index is not being saved: {fault}",
        )
        self.count.setText("   ·   ".join(part for part in parts if part))

    def _enable_buttons(self) -> None:
        count = len(self.table.selected)
        self.open.setEnabled(count == 1)
        for each in self._for_selection:
            each.setEnabled(count > 0)

    def _begin_search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _end_search(self) -> None:
        """Opens the only match. Of several, it selects the first."""
        self.table.select({each.name for each in self.table.rows[:1]})
        self.table.setFocus()
        if len(self.table.rows) == 1:
            self._open_selected()

    def _open_selected(self) -> None:
        if len(selected := self.table.selected) == 1:
            self._open(selected[0])

    def _open_next(self) -> None:
        if entry := next_unreviewed(self.table.rows, self.last_opened):
            self.table.select({entry.name})
            self._open(entry)
        else:
            self.complained.emit("No case in this list is waiting for review.")

    def _open(self, entry: Entry) -> None:
        self.last_opened = entry.name
        choose = partial(self.case_chosen.emit, str(CaseFolder(entry.name).path))
        if needs_finding(entry):
            dialog = FindVideoDialog(entry, self._settings.procedures_path, self)
            dialog.accepted.connect(choose)
            self._ask(dialog)
        else:
            choose()

    def _erase(self) -> None:
        self._ask(EraseDialog(self.table.selected, self.catalogue, self))

    def _pool(self, dialog: Callable[[list[Path], QWidget], QDialog]) -> None:
        self._ask(dialog([CaseFolder(each.name).path for each in self.table.selected], self))

    def _ask(self, dialog: QDialog) -> None:
        dialog.finished.connect(self._look_again)
        self.dialog_asked.emit(dialog)

    def _look_again(self) -> None:
        self._due_at = 0.0
