"""The column beside the picture, and every change that is made to the case from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from polyplens.base.errors import PolyplensError
from polyplens.base.results import PixelBox, as_box
from polyplens.case import edits
from polyplens.case.record import Decision, Finding, Mark
from polyplens.review.session import Review
from polyplens_app.window.review.finding_list import FindingList
from polyplens_app.window.review.forms import FindingForm, ProcedureForm
from polyplens_app.window.review.thumbnails import Thumbnails
from polyplens_app.window.widgets import Action, Bar, bind, column, key_button, plain_label, row


class CasePanel(Bar):
    changed = Signal()
    visited = Signal(object)  # A finding to go to.
    refused = Signal(str)

    def __init__(
        self, screen: QWidget, review: Review, thumbnails: Thumbnails, now_s: Callable[[], float]
    ) -> None:
        super().__init__()
        self.setFixedWidth(336)
        self._review, self._now_s = review, now_s
        self.list, self.count = FindingList(thumbnails), plain_label(role="muted", wrap=True)
        self.details, self.procedure = FindingForm(), ProcedureForm(screen, self._set_time)
        self.list.chosen.connect(self._chosen)
        self.list.clicked.connect(self._chosen)
        self.details.edited.connect(self._save_details)
        self.procedure.edited.connect(
            lambda: self.attempt(lambda: review.change(**self.procedure.entered()))
        )

        def action(text: str, key: str, hint: str, change: Action) -> QWidget:
            return key_button(screen, text, key, hint, lambda: self.attempt(change))

        self._for_selection = [
            action(
                "Confirm  (Y)",
                "Y",
                "A polyp; go on to the next finding",
                lambda: self._decide("confirmed"),
            ),
            action(
                "Reject  (X)",
                "X",
                "No polyp; go on to the next finding",
                lambda: self._decide("rejected"),
            ),
            action(
                "Merge",
                "M",
                "Join the selected findings, or this one and the one before",
                self._merge,
            ),
            action("Split", "S", "Start a new finding at this frame", self._split),
        ]
        self.undo = action("Undo", "Ctrl+Z", "Undo", review.undo)
        self.redo = action("Redo", "Ctrl+Shift+Z", "Redo", review.redo)
        bind(screen, "Ctrl+Y", lambda: self.attempt(review.redo))
        bind(screen, "U", lambda: self.attempt(lambda: self._decide("unreviewed")))
        bind(screen, "E", self._enter_details)
        findings, self.tabs = QWidget(), QTabWidget()
        buttons = self._for_selection
        findings.setLayout(
            column(
                self.count,
                self.list,
                row(*buttons[:2]),
                row(*buttons[2:], self.undo, self.redo),
                self.details,
            )
        )
        findings.setContentsMargins(0, 8, 0, 0)
        self.tabs.addTab(findings, "Findings")
        self.tabs.addTab(self.procedure, "Procedure")
        self.lay_out(column(self.tabs), (12, 0, 12, 8))
        self.refresh()

    @property
    def selected(self) -> list[Finding]:
        return self.list.selected

    def flush(self) -> None:
        self.details.flush()
        self.procedure.flush()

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
        review, findings = self._review, self._review.findings.all
        chosen = map(review.findings.successor, self.selected if select is None else select)
        self.list.show_findings(findings, {finding.id for finding in chosen if finding})
        waiting = sum(finding.decision == "unreviewed" for finding in findings)
        if findings:
            self.count.setText(f"{len(findings)} in all, {waiting or 'none'} to review")
        else:
            self.count.setText("Nothing found so far. Press D to draw a box on a polyp.")
        self.undo.setEnabled(review.history[0] > 0 or self.details.is_being_edited)
        self.redo.setEnabled(review.history[1] > 0)
        self.procedure.show_case(review.case, review.can_edit)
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

    def add_drawn(self, time_s: float, box: PixelBox) -> None:
        self.attempt(lambda: self._review.put([], [edits.drawn(Mark(time_s, as_box(box)))]))

    def _decide(self, decision: Decision) -> list[Finding]:
        selected = self.selected
        decided = self._review.put(
            selected, [replace(each, decision=decision) for each in selected]
        )
        moving_on = decided and decision != "unreviewed"
        following = self._review.findings.undecided_after(decided[0]) if moving_on else None
        if following is None:
            return decided
        self.visited.emit(following)
        return [following]

    def _merge(self) -> list[Finding]:
        parts, findings = self.selected, self._review.findings.all
        if len(parts) == 1 and (index := findings.index(parts[0])):
            parts = findings[index - 1 : index + 1]
        return self._review.put(parts, [edits.merged(parts)])

    def _split(self) -> list[Finding]:
        finding = self.selected[0]
        return self._review.put(
            [finding], edits.split(finding, self._now_s(), self._review.findings)
        )[1:]

    def _save_details(self) -> None:
        # The list may already show another selection; the form knows whose values it holds.
        finding = self.details.finding and self._review.findings.successor(self.details.finding)
        if finding and (entered := self.details.entered(finding)) != finding:
            self.attempt(lambda: self._review.put([finding], [entered]) and None)

    def _enter_details(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.details.site.setFocus()

    def _set_time(self, name: str, now: bool) -> None:
        self.attempt(
            lambda: self._review.change(**{name: round(self._now_s(), 3) if now else None})
        )
