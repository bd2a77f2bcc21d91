"""The summary that End procedure shows. It does not stop the picture."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QWidget

from polyplens.case.record import clock
from polyplens.live.procedure import Procedure
from polyplens_app.window.widgets import button, column, plain_label, row

_REFRESH_MS = 100


class ProcedureSummary(QDialog):
    """It follows the procedure until its last file is written, and only then offers review."""

    review_asked = Signal(str)

    def __init__(self, ended: Procedure, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Tool)  # Clicked, it still leaves the pedals working.
        self.setWindowTitle("Procedure ended")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumWidth(420)
        self._ended, self.text = ended, plain_label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.review = button("Review", self._ask_for_review)
        self.review.setObjectName("primary")
        layout = column(
            plain_label("Procedure ended", "heading"),
            self.text,
            row(None, button("Close", self.reject), self.review),
            spacing=14,
        )
        layout.setContentsMargins(22, 20, 22, 18)
        self.setLayout(layout)
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)
        self._timer.start()
        self._refresh()

    def _refresh(self) -> None:
        ended, writing = self._ended, self._ended.is_writing
        withdrawal_s = ended.withdrawal_s
        lines = [
            f"Withdrawal time: {'not timed' if withdrawal_s is None else clock(withdrawal_s)}",
            f"Detections: {ended.sightings.count}",
            f"Photographs: {len(ended.photographs.shots)}",
        ]
        if ended.frames_dropped:
            lines.append(f"Frames that the recording could not keep: {ended.frames_dropped}")
        if fault := ended.journal.fault:
            lines.append(f"Times and marks are not saved: {fault}")
        if writing:
            lines.append("Saving…")
        elif ended.folder.path:
            lines.append(f"Kept in {ended.folder.path}")
        if (text := "\n".join(lines)) != self.text.text():
            self.text.setText(text)
            self.adjustSize()
        self.review.setEnabled(not writing and bool(ended.recordings or not fault))

    def _ask_for_review(self) -> None:
        recordings = self._ended.recordings
        self.review_asked.emit(str(recordings[0] if recordings else self._ended.log.folder.path))
