"""The export dialog's timeline: which frames will be black, and the buttons that correct it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from polyplens.case.record import Correction, Finding, Stretch, clock
from polyplens.export.hiding import stretch_at
from polyplens_app.window.theme import DECISION_COLOURS
from polyplens_app.window.widgets import button, column, plain_label, row, slider

_INSET = 7  # Half the slider's handle, so that the two line up.
_BAND, _FINDINGS = 16, 4


class _Strip(QWidget):
    sought = Signal(float)

    def __init__(self, duration_s: float) -> None:
        super().__init__()
        self.setFixedHeight(_BAND + 2 + _FINDINGS)
        self.setAccessibleName("Frames that will be black")
        self._duration_s = max(duration_s, 0.1)
        self.hidden: Sequence[Stretch] = ()
        self.findings: Sequence[Finding] = ()
        self.checked_until_s = 0.0

    def _band(self, stretch: Stretch, top: int, height: int) -> QRectF:
        left, right = (
            _INSET + min(max(time_s / self._duration_s, 0), 1) * (self.width() - 2 * _INSET)
            for time_s in stretch
        )
        return QRectF(left, top, max(right - left, 3), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self._band((0, self._duration_s), 0, _BAND), QColor("#212b35"))
            if self.checked_until_s < self._duration_s:
                hatching = QBrush(QColor("#3a4855"), Qt.BrushStyle.BDiagPattern)
                rest = (self.checked_until_s, self._duration_s)
                painter.fillRect(self._band(rest, 0, _BAND), hatching)
            painter.setPen(QColor("#c5ced5"))
            painter.setBrush(QColor("black"))
            for stretch in self.hidden:
                painter.drawRect(self._band(stretch, 0, _BAND - 1))
            for finding in self.findings:
                for span in finding.spans:
                    bar = self._band((span.start_s, span.end_s), _BAND + 2, _FINDINGS)
                    painter.fillRect(bar, QColor(DECISION_COLOURS[finding.decision]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _INSET) / (self.width() - 2 * _INSET)
        self.sought.emit(share * self._duration_s)


class HiddenTimeline(QWidget):
    """`position` is the preview's, in milliseconds. `corrected` carries a Correction."""

    corrected = Signal(object)

    def __init__(self, duration_s: float) -> None:
        super().__init__()
        self._duration_s = duration_s
        self._strip, self.position = _Strip(duration_s), slider("Preview position")
        self.position.setRange(0, int(1000 * duration_s))
        self.summary = plain_label(role="muted")
        self.next = button("Next black part", self._go_to_next)
        self.correct = button("", self._correct)
        self._from_s: float | None = None
        controls = row(self.summary, None, self.next, self.correct)
        self.setLayout(column(self._strip, self.position, controls, spacing=4))
        self._strip.sought.connect(self.go_to)
        self.position.valueChanged.connect(self._name_the_correction)
        self._name_the_correction()

    @property
    def time_s(self) -> float:
        return self.position.value() / 1000

    def go_to(self, time_s: float) -> None:
        self.position.setValue(-int(-1000 * time_s // 1))  # Rounding down could name another frame.

    def show_hidden(
        self, hidden: Sequence[Stretch], findings: Sequence[Finding], checked_until_s: float
    ) -> None:
        strip = self._strip
        strip.hidden, strip.findings, strip.checked_until_s = hidden, findings, checked_until_s
        strip.update()
        length_s = sum(min(end, self._duration_s) - max(start, 0) for start, end in hidden)
        parts = "1 part" if len(hidden) == 1 else f"{len(hidden)} parts"
        text = f"Black: {parts}, {length_s:.1f} s in all." if hidden else "No frame will be black."
        if checked_until_s < self._duration_s:
            text = f"Checked up to {clock(checked_until_s)}…  {text if hidden else ''}"
        self.summary.setText(text)
        self.next.setEnabled(bool(hidden))
        self._name_the_correction()

    def _go_to_next(self) -> None:
        later = [each for each in self._strip.hidden if each[0] > self.time_s]
        start_s, end_s = (later or self._strip.hidden)[0]
        self.go_to((max(start_s, 0) + min(end_s, self._duration_s)) / 2)

    def _name_the_correction(self) -> None:
        if self._from_s is not None:
            self.correct.setText(f"Black out from {clock(self._from_s)} to here")
        elif stretch_at(self._strip.hidden, self.time_s):
            self.correct.setText("Show this part")
        else:
            self.correct.setText("Black out from here…")

    def _correct(self) -> None:
        from_s, self._from_s = self._from_s, None
        if from_s is not None:
            first_s, last_s = sorted((from_s, self.time_s))
            self.corrected.emit(Correction(first_s, last_s, hidden=True))
        elif stretch := stretch_at(self._strip.hidden, self.time_s):
            self.corrected.emit(Correction(*stretch, hidden=False))
        else:
            self._from_s = self.time_s
        self._name_the_correction()
