"""The column beside the picture, and every change that is made to the case from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget, QWidget

from polyplens.base.errors import InputError, PolyplensError
from polyplens.case import edits
from polyplens.case.record import Decision, Finding
from polyplens.case.times import checked_times
from polyplens.review.session import Review
from polyplens.review.status import none_left, tally_of
from polyplens_app.window.review.finding_form import FindingForm
from polyplens_app.window.review.finding_list import FindingList
from polyplens_app.window.review.photograph_list import PhotographList
from polyplens_app.window.review.procedure_form import ProcedureForm
from polyplens_app.window.review.thumbnails import Thumbnails
from polyplens_app.window.review.times_form import TimesForm
from polyplens_app.window.widgets import Action, Bar, bind, column, key_button, plain_label, row


class CasePanel(Bar):
    changed = Signal()
    visited = Signal(object)  # A finding to go to.
    refused = Signal(str)
    noted = Signal(str)

    def __init__(
        self, screen: QWidget, review: Review, thumbnails: Thumbnails, now_s: Callable[[], float]
    ) -> None:
        super().__init__()
        self.setFixedWidth(396)
        self._review, self._now_s = review, now_s
        self.list, self.count = FindingList(thumbnails), plain_label(role="muted", wrap=True)
        self.details, self.procedure = FindingForm(), ProcedureForm()
        self.times, self.photographs = TimesForm(screen, now_s), PhotographList()
        self.list.chosen.connect(self._chosen)
        self.list.clicked.connect(self._chosen)
        self.details.edited.connect(self._save_details)
        self.procedure.edited.connect(lambda: self._change(self.procedure.entered()))
        self.photographs.entered.connect(self._change)
        self.times.entered.connect(self.set_times)
        self.times.pause_begun.connect(self.changed)
        for form in (self.procedure, self.times):
            form.refused.connect(self.refused)
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(_page(self._findings_page(screen)), "Findings")
        self.tabs.addTab(_page(self.procedure), "Procedure")
        self.tabs.addTab(_page(self.times), "Times")
        self.tabs.addTab(_page(self.photographs), "Photos")
        self.lay_out(column(self.tabs), (12, 0, 12, 8))
        self.refresh()

    def _findings_page(self, screen: QWidget) -> QWidget:
        def action(text: str, key: str, hint: str, change: Action) -> QWidget:
            return key_button(screen, text, key, hint, lambda: self.attempt(change))

        decide, review = self._decide, self._review
        merging = "Join the selected findings, or this one and the one before"
        self._for_selection = buttons = [
            action("Confirm  (Y)", "Y", "A polyp; go on", partial(decide, "confirmed")),
            action("Reject  (X)", "X", "No polyp; go on", partial(decide, "rejected")),
            action("Merge", "M", merging, self._merge),
            action("Split", "S", "Start a new finding at this frame", self._split),
        ]
        self.undo = action("Undo", "Ctrl+Z", "Undo", partial(self._travel, review.undo))
        self.redo = action("Redo", "Ctrl+Shift+Z", "Redo", partial(self._travel, review.redo))
        bind(screen, "Ctrl+Y", lambda: self.attempt(partial(self._travel, review.redo)))
        bind(screen, "U", lambda: self.attempt(partial(decide, "unreviewed")))
        bind(screen, "E", self._enter_details)
        page, others = QWidget(), row(*buttons[2:], self.undo, self.redo, spacing=6)
        deciding = row(*buttons[:2], spacing=6)
        page.setLayout(column(self.count, self.list, deciding, others, self.details, spacing=6))
        return page

    @property
    def selected(self) -> list[Finding]:
        return self.list.selected

    @property
    def the_selected(self) -> Finding:
        """The one finding that a change is for."""
        if len(self.selected) != 1:
            raise InputError("Select one finding first.")
        return self.selected[0]

    def flush(self) -> None:
        self.details.flush()
        self.procedure.flush()
        self.times.flush()

    def attempt(self, change: Action) -> None:
        """Makes a change, or says why not. `change` may return the findings to select."""
        self.flush()
        try:
            chosen = change()
        except PolyplensError as error:
            self.refused.emit(str(error))
            chosen = None
        self.refresh(chosen if isinstance(chosen, list) else None)

    def refresh(self, select: Sequence[Finding] | None = None) -> None:
        review = self._review
        chosen = map(review.findings.successor, self.selected if select is None else select)
        self.list.show_findings(review.findings, {finding.id for finding in chosen if finding})
        self.count.setText(tally_of(review))
        self.undo.setEnabled(review.history[0] > 0 or self.details.is_being_edited)
        self.redo.setEnabled(review.history[1] > 0)
        for form in (self.procedure, self.times, self.photographs):
            form.show_case(review.case, review.can_edit)
        self._show_selection()

    def _show_selection(self) -> None:
        selected = self.selected
        for each in self._for_selection:
            each.setEnabled(bool(selected))
        self.details.show_finding(
            selected[0] if len(selected) == 1 else None, self._review.can_edit
        )
        self.changed.emit()

    def _chosen(self) -> None:
        self.flush()
        self._show_selection()
        if len(self.selected) == 1:
            self.visited.emit(self.selected[0])

    def go(self, step: int) -> None:
        """To the next or previous finding: in the list, or in time if none is selected."""
        self.flush()
        if finding := self._review.findings.neighbour(self.selected, step, self._now_s()):
            self.refresh([finding])
            self.visited.emit(finding)

    def set_times(self, times: dict[str, Any]) -> None:
        review = self._review
        self.attempt(
            lambda: review.change(**checked_times(review.case, review.snapshot.length_s, times))
        )

    def _change(self, fields: dict[str, Any]) -> None:
        self.attempt(lambda: self._review.change(**fields))

    def _decide(self, decision: Decision) -> list[Finding]:
        selected = self.selected
        decided = self._review.put(
            selected, [replace(each, decision=decision) for each in selected]
        )
        if not decided or decision == "unreviewed":
            return decided
        if following := self._review.findings.undecided_after(decided[0]):
            self.visited.emit(following)
            return [following]
        self.noted.emit(none_left(self._review))
        return []  # One key too many must not overturn the last decision.

    def _travel(self, move: Callable[[], None]) -> list[Finding] | None:
        """Undoes or redoes, and goes to the finding that this changes."""
        earlier = self._review.findings
        move()
        changed = self._review.findings.changed_since(earlier)
        if changed and changed.id not in {each.id for each in self.selected}:
            self.visited.emit(changed)
        return [changed] if changed else None

    def _merge(self) -> list[Finding]:
        parts = self.selected
        if len(parts) == 1 and (before := self._review.findings.before(parts[0])):
            parts = [before, *parts]
        return self._review.put(parts, [edits.merged(parts)])

    def _split(self) -> list[Finding]:
        finding = self.the_selected
        halves = edits.split(finding, self._now_s(), self._review.findings)
        return self._review.put([finding], halves)[1:]

    def _save_details(self) -> None:
        # The list may already show another selection; the form knows whose values it holds.
        finding = self.details.finding and self._review.findings.successor(self.details.finding)
        if finding and (entered := self.details.entered(finding)) != finding:
            self.attempt(lambda: self._review.put([finding], [entered]) and None)

    def _enter_details(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.details.site.setFocus()


def _page(content: QWidget) -> QScrollArea:
    """A tab that scrolls on a small screen."""
    page = QScrollArea(widgetResizable=True)
    page.setFrameShape(QFrame.Shape.NoFrame)
    page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    page.setWidget(content)
    content.setContentsMargins(0, 8, 0, 0)
    for each in (page.viewport(), content):
        each.setAutoFillBackground(False)
    return page
