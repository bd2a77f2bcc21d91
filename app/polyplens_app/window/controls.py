"""The bars above and below the picture."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QProxyStyle,
    QPushButton,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleHintReturn,
    QStyleOption,
    QWidget,
)

from polyplens import DISCLAIMER
from polyplens.bundled import DEMO_CLIP
from polyplens.overlay.renderer import OverlayStyle
from polyplens.pipeline.live import Alert, LiveSession
from polyplens.video.frame import Source
from polyplens.video.recording import Recording
from polyplens_app.window.theme import key_button, plain_label

_LAYERS = {
    "boxes": ("Boxes", "B", "A box around each polyp"),
    "outline": ("Outline", "O", "Each polyp's outline, from PAM"),
    "pam": ("PAM", "P", "Polyp Activation Map: the heatmap inside each outline"),
    "oam": ("OAM", "A", "Object Activation Map: everything that the detector responds to"),
}


def is_demo(source: Source) -> bool:
    return isinstance(source, Recording) and source.path.resolve() == DEMO_CLIP.resolve()


class _Bar(QFrame):
    def __init__(self, bottom: int = 8) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(14, 8, 14, bottom)
        self.row.setSpacing(8)


class _JumpToClick(QProxyStyle):
    def styleHint(
        self,
        hint: QStyle.StyleHint,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
        returnData: QStyleHintReturn | None = None,
    ) -> int:
        if hint == QStyle.StyleHint.SH_Slider_AbsoluteSetButtons:
            return int(Qt.MouseButton.LeftButton.value)
        return super().styleHint(hint, option, widget, returnData)


def _slider(name: str) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setAccessibleName(name)
    slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    style = _JumpToClick("Fusion")
    style.setParent(slider)
    slider.setStyle(style)
    return slider


class OverlayBar(_Bar):
    changed = Signal()
    close_asked = Signal()
    inspect_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        default = OverlayStyle()
        self.row.addWidget(
            key_button("Close", "Ctrl+W", "Back to the start screen", self.close_asked.emit)
        )
        self.row.addStretch()
        self.layers: dict[str, QPushButton] = {}
        for name, (text, key, hint) in _LAYERS.items():
            button = self.layers[name] = key_button(
                f"{text}  ({key})", key, hint, self.changed.emit
            )
            button.setCheckable(True)
            button.setChecked(getattr(default, name))
            self.row.addWidget(button)
        self.opacity = _slider("Opacity")
        self.opacity.setRange(20, 100)  # Never so faint that a finding could pass unseen.
        self.opacity.setValue(round(100 * default.opacity))
        self.opacity.setFixedWidth(120)
        self.opacity.setToolTip("Opacity ([ and ])")
        self.opacity.valueChanged.connect(self.changed)
        QShortcut(QKeySequence("["), self, lambda: self.opacity.setValue(self.opacity.value() - 10))
        QShortcut(QKeySequence("]"), self, lambda: self.opacity.setValue(self.opacity.value() + 10))
        self.row.addSpacing(14)
        self.row.addWidget(plain_label("Opacity", "muted"))
        self.row.addWidget(self.opacity)
        self.row.addStretch()
        self.inspect = key_button(
            "Inspect  (I)", "I", "Pause, and explain this frame", self.inspect_asked.emit
        )
        self.row.addWidget(self.inspect)

    def overlay_style(self) -> OverlayStyle:
        layers = {name: button.isChecked() for name, button in self.layers.items()}
        return OverlayStyle(**layers, opacity=self.opacity.value() / 100)


class AlertStrip(_Bar):
    """Always takes its room, so that the picture does not move when an alert comes and goes."""

    def __init__(self) -> None:
        super().__init__()
        self.row.setContentsMargins(0, 0, 0, 0)
        self.label = plain_label(role="alert")
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.label.setWordWrap(True)
        self.row.addWidget(self.label)

    def show_alert(self, alert: Alert | None) -> None:
        self.label.setText(alert.text if alert else " ")
        level = alert.level if alert else "none"
        if level != self.label.property("level"):
            self.label.setProperty("level", level)
            self.label.style().polish(self.label)


class TransportBar(_Bar):
    def __init__(self, session: LiveSession) -> None:
        super().__init__(bottom=0)
        self._playback = playback = session.playback
        self._duration_s, self._time_s = session.source.duration_s, 0.0
        self.play = key_button(
            "Pause", "Space", "Play or pause", lambda: playback.set_paused(not playback.paused)
        )
        self.play.setFixedWidth(72)
        self.timeline = _slider("Position")
        self.timeline.setRange(0, round(1000 * (self._duration_s or 0)))
        self.timeline.setPageStep(5000)
        self.timeline.setSingleStep(1000)
        self.timeline.setEnabled(bool(self._duration_s))
        self.timeline.actionTriggered.connect(
            lambda: playback.seek(self.timeline.sliderPosition() / 1000)
        )
        self.clock = plain_label(role="muted")
        self.row.addWidget(self.play)
        self.row.addWidget(
            key_button("\u2039", "Left", "Previous frame", lambda: playback.step(False))
        )
        self.row.addWidget(key_button("\u203a", "Right", "Next frame", lambda: playback.step(True)))
        self.row.addSpacing(6)
        self.row.addWidget(self.timeline, 1)
        self.row.addSpacing(6)
        self.row.addWidget(self.clock)
        QShortcut(QKeySequence("Shift+Left"), self, lambda: playback.seek(self._time_s - 5))
        QShortcut(QKeySequence("Shift+Right"), self, lambda: playback.seek(self._time_s + 5))

    def show_position(self, time_s: float) -> None:
        self._time_s = time_s
        self.play.setText("Play" if self._playback.paused else "Pause")
        if not self.timeline.isSliderDown():
            self.timeline.setValue(round(1000 * time_s))
        self.clock.setText(
            " / ".join(_clock(t) for t in (time_s, self._duration_s) if t is not None)
        )


def _clock(time_s: float) -> str:
    minutes, seconds = divmod(int(time_s), 60)
    return f"{minutes}:{seconds:02d}"


class StatusLine(_Bar):
    def __init__(self, session: LiveSession) -> None:
        super().__init__()
        self._session = session
        self._source = "Synthetic demo" if is_demo(session.source) else session.source.label
        self.figures = plain_label(role="muted")
        self.figures.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.row.addWidget(self.figures, 1)
        self.row.addWidget(plain_label(DISCLAIMER, "muted"))

    def refresh(self) -> None:
        session, worker = self._session, self._session.worker
        parts = [
            self.fontMetrics().elidedText(self._source, Qt.TextElideMode.ElideMiddle, 260),
            "paused" if session.playback.paused else f"{session.frame_rate:.0f} fps",
        ]
        if worker.error or not worker.engine:
            parts.append("detector stopped" if worker.error else "detector starting")
        else:
            if session.delay_s is not None:
                parts.append(f"delay {1000 * session.delay_s:.0f} ms")
            parts.append(worker.engine.name)
        self.figures.setText("   ·   ".join(parts))
