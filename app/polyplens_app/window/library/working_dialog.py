"""A dialog whose work on the disk is done in the background."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QWidget

from polyplens.base.threads import Job, Progress
from polyplens_app.window.widgets import plain_label

_POLL_MS = 30


class WorkingDialog(QDialog):
    """One piece of work at a time. A fault goes to `message`, and closing cancels the work."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.job: Job[None] | None = None
        self.message = plain_label(role="error", wrap=True)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def begin(self, work: Callable[[Progress], None]) -> None:
        self.stop()
        self.message.clear()
        self.job = Job("library", work)
        self._timer.start()

    def work_ended(self, failed: bool) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        self._timer.stop()
        if self.job:
            self.job.abandon()
        self.job = None

    def done(self, result: int) -> None:
        self.stop()
        super().done(result)

    def _poll(self) -> None:
        if (job := self.job) and not job.is_alive():
            self.stop()
            self.message.setText(job.fault or "")
            self.work_ended(job.error is not None)
