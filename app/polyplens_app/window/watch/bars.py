"""The bars under the picture: a file's transport, and the status line."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from polyplens import DISCLAIMER
from polyplens.case.record import clock
from polyplens.live.session import LiveSession
from polyplens.live.watch import is_demo
from polyplens_app.window.controls import shrinking_label
from polyplens_app.window.widgets import Bar, bind, key_button, plain_label, row, slider


class TransportBar(Bar):
    def __init__(self, screen: QWidget, session: LiveSession) -> None:
        super().__init__()
        self._capture = capture = session.capture
        self._duration_s, self._time_s = session.source.duration_s, 0.0
        self.play = key_button(
            screen,
            "Pause",
            "Space",
            "Play or pause",
            lambda: capture.set_paused(not capture.paused),
        )
        self.play.setFixedWidth(80)
        self.timeline = slider("Position")
        self.timeline.setRange(0, round(1000 * (self._duration_s or 0)))
        self.timeline.setPageStep(5000)
        self.timeline.setSingleStep(1000)
        self.timeline.setEnabled(bool(self._duration_s))
        self.timeline.actionTriggered.connect(
            lambda: capture.seek(self.timeline.sliderPosition() / 1000)
        )
        self.clock = plain_label(role="muted")
        back = key_button(screen, "\u2039", "Left", "Previous frame", lambda: capture.step(False))
        on = key_button(screen, "\u203a", "Right", "Next frame", lambda: capture.step(True))
        self.lay_out(row(self.play, back, on, self.timeline, self.clock), (14, 8, 14, 0))
        bind(screen, "Shift+Left", lambda: capture.seek(self._time_s - 5), repeat=True)
        bind(screen, "Shift+Right", lambda: capture.seek(self._time_s + 5), repeat=True)

    def show_position(self, time_s: float) -> None:
        self._time_s = time_s
        self.play.setText("Play" if self._capture.paused else "Pause")
        if not self.timeline.isSliderDown():
            self.timeline.setValue(round(1000 * time_s))
        self.clock.setText(
            " / ".join(clock(t) for t in (time_s, self._duration_s) if t is not None)
        )


class StatusLine(Bar):
    def __init__(self, session: LiveSession) -> None:
        super().__init__()
        self._session = session
        self._source = "Synthetic demo" if is_demo(session.source) else session.source.label
        self.figures = shrinking_label()
        self.figures.setToolTip(
            "The delay leaves out any that is always there, such as the card's."
        )
        layout = row(self.figures, plain_label(DISCLAIMER, "muted"))
        layout.setStretch(0, 1)
        self.lay_out(layout)

    def refresh(self, problems: list[str]) -> None:
        session, engine = self._session, self._session.detector.engine
        parts = [
            self.fontMetrics().elidedText(self._source, Qt.TextElideMode.ElideMiddle, 260),
            "paused" if session.capture.paused else f"{session.frame_rate:.0f} fps",
        ]
        if engine and session.delay_s is not None:
            parts.append(f"delay {1000 * session.delay_s:.0f} ms")
        parts.append(
            f"{engine.model_name} model on {engine.name}" if engine else "detector starting"
        )
        self.figures.setText("   ·   ".join([*parts, *problems]))
