"""The foot of every export dialog: its buttons, its progress and how it ended."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from polyplens.base.threads import Job, Progress
from polyplens.export.kinds import Kind, Outcome
from polyplens_app.window.widgets import Action, button, column, plain_label, row, set_level


class ExportBar(QWidget):
    """Runs one export at a time on a thread. Its dialog calls `poll` on a timer."""

    def __init__(self, export: Action, close: Action) -> None:
        super().__init__()
        self.job: Job[Outcome] | None = None
        self.message = plain_label(role="state", wrap=True)
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.go = button("Export…", export)
        self.go.setObjectName("primary")
        self.stop = button("Close", lambda: self.job.cancel() if self.job else close())
        self.setLayout(column(self.message, self.progress, row(None, self.stop, self.go)))

    def begin(self, work: Callable[[Progress], Outcome]) -> None:
        set_level(self.message, "Exporting…", "note")
        self.job = Job("export", work)

    def poll(self, ready: bool) -> None:
        if self.job and not self.job.is_alive():
            self._show_outcome(self.job)
            self.job = None
        self.progress.setVisible(self.job is not None)
        self.progress.setValue(round(1000 * self.job.share) if self.job else 0)
        self.go.setEnabled(self.job is None and ready)
        self.stop.setText("Cancel" if self.job else "Close")

    def _show_outcome(self, job: Job[Outcome]) -> None:
        if job.fault:
            set_level(self.message, f"Not exported: {job.fault}", "fault")
        elif job.outcome is None:
            set_level(self.message, "Cancelled. Nothing was written.", "note")
        else:
            note, damage = job.outcome
            text = f"Exported, but {damage}." if damage else "Exported."
            set_level(self.message, f"{text} {note or ''}".strip(), "fault" if damage else "note")


def ask_for_target(parent: QWidget, kind: Kind) -> tuple[Path, bool] | None:
    """Where to write, and whether the user agreed to replace what is there."""
    # The suggestion never comes from the source's name, which can be the patient's.
    suffix = Path(kind.suggestion).suffix
    name, _ = QFileDialog.getSaveFileName(
        parent, kind.title, kind.suggestion, f"*{suffix}" if suffix else ""
    )
    if not name:
        return None
    target = Path(name if name.lower().endswith(suffix) else name + suffix)
    # The file dialog has asked about replacing the name that was typed, and no other.
    return target, target == Path(name) and target.exists()
