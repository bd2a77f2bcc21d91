"""The screen that plays one source."""

from contextlib import suppress

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from polyplens.pipeline.live import Alert, LiveSession
from polyplens.video.frame import Frame, Source
from polyplens_app.window.choices import DetectorChoices
from polyplens_app.window.controls import AlertStrip, OverlayBar, StatusLine, TransportBar, is_demo
from polyplens_app.window.inspector_dialog import InspectorDialog
from polyplens_app.window.picture_view import PictureView

_WATCHDOG_MS = 100  # Silence from the threads must show too.


class WatchScreen(QWidget):
    _session_changed = Signal()

    def __init__(self, source: Source, choices: DetectorChoices) -> None:
        super().__init__()
        self._choices = choices
        self._frame: Frame | None = None
        self._refresh_asked = False
        self.inspector: InspectorDialog | None = None
        self.session = LiveSession(
            source, choices.open_engine, choices.threshold, is_demo(source), self._ask_refresh
        )
        self.bar, self.alerts, self.picture = OverlayBar(), AlertStrip(), PictureView()
        self.transport, self.status = TransportBar(self.session), StatusLine(self.session)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for widget in (self.bar, self.alerts, self.picture, self.transport, self.status):
            layout.addWidget(widget, int(widget is self.picture))
        self.transport.setHidden(source.is_live)

        self._session_changed.connect(self._refresh, Qt.ConnectionType.QueuedConnection)
        self.bar.changed.connect(self._refresh)
        self.bar.inspect_asked.connect(self._inspect)
        self._watchdog = QTimer(self, interval=_WATCHDOG_MS)
        self._watchdog.timeout.connect(self._refresh_all)
        self._watchdog.start()
        self.session.start()

    def stop(self) -> None:
        self._watchdog.stop()
        self.session.close()

    def _ask_refresh(self) -> None:
        """Called from the session's threads. One request waits at most, so none pile up."""
        if not self._refresh_asked:
            self._refresh_asked = True
            with suppress(RuntimeError):  # A blocked thread can wake after its screen is gone.
                self._session_changed.emit()

    def _refresh(self) -> None:
        self._refresh_asked = False
        view, style = self.session.view(), self.bar.overlay_style()
        self._frame = view.frame
        alert = view.alert
        if not style.shows_anything and (alert is None or alert.level == "note"):
            alert = Alert("warning", "Every overlay is switched off. Nothing is being marked.")
        self.alerts.show_alert(alert)
        self.picture.show_view(view, style)

    def _refresh_all(self) -> None:
        self._refresh()
        self.status.refresh()
        self.transport.show_position(self._frame.time_s if self._frame else 0.0)

    def _inspect(self) -> None:
        if self._frame is None:
            return
        self.session.playback.set_paused(True)
        self.inspector = self.inspector or InspectorDialog(self._choices, self)
        self.inspector.inspect(self._frame.picture)
