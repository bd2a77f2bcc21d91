"""The screen that shows one source as it arrives."""

import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.errors import PolyplensError, describe
from polyplens.base.folders import procedures_folder
from polyplens.base.results import PixelBox
from polyplens.case.record import clock
from polyplens.live.procedure import Procedure
from polyplens.live.session import Alert, Display, Level, LiveSession, most_serious
from polyplens.overlay.renderer import OverlayStyle
from polyplens.picture.field_tracker import checked_field
from polyplens.settings import Settings
from polyplens.tracking.sensitivity import Sensitivity
from polyplens.video.frame import Frame, Source
from polyplens_app.allocator import keep_memory_for_frames
from polyplens_app.window.controls import AlertStrip, LayerSwitches
from polyplens_app.window.inspector_dialog import InspectorDialog
from polyplens_app.window.picture_view import PictureView, Scene
from polyplens_app.window.watch.bars import StatusLine, TransportBar, is_demo
from polyplens_app.window.watch.keys import PedalKeys, keys_in_use
from polyplens_app.window.watch.panel import ProcedurePanel
from polyplens_app.window.watch.sound_and_wake import SoundAndWakeLock
from polyplens_app.window.widgets import Bar, QueuedCall, button, column, key_button, row

_WATCHDOG_MS = 50  # Silence from the threads must show too.
_NEWS_S = 4.0
_HEAT_ONLY = OverlayStyle(boxes=False, outline=False, oam=True, opacity=1.0)


class WatchScreen(QWidget):
    close_asked = Signal()
    settings_asked = Signal()
    settings_changed = Signal()
    full_screen_asked = Signal()
    review_asked = Signal(str)
    shown = Signal(object)  # Each View, once it is painted.

    def __init__(self, source: Source, choices: DetectorChoices, settings: Settings) -> None:
        super().__init__()
        self._choices, self._settings = choices, settings
        self.display, self._hidden, self._news = Display(), False, (0.0, Alert("note", ""))
        self._frame_size: tuple[int, int] | None = None
        self._ended: list[Procedure] = []
        self.inspector: InspectorDialog | None = None
        self.summary: QMessageBox | None = None
        self.session = LiveSession(
            source,
            choices.open_live_engine,
            choices.threshold,
            is_demo(source),
            QueuedCall(self, self._refresh),
        )
        self.session.detector.sensitivity = settings.sensitivity
        self.procedure, self.room = self._new_procedure(), SoundAndWakeLock()
        self._build()
        self._watchdog, self._ticks = QTimer(self, interval=_WATCHDOG_MS), 0
        self._watchdog.timeout.connect(self._tick)
        self._watchdog.start()
        self.session.start()

    def _build(self) -> None:
        actions = {
            "overlay": self._toggle_overlay,
            "mute": self._toggle_mute,
            "snapshot": self._snapshot,
            "record": self._toggle_recording,
            "caecum": lambda: self.procedure.timer.start(time.monotonic()),
            "timer": lambda: self.procedure.timer.toggle_pause(time.monotonic()),
        }
        self.layers, self.alerts, self.picture = (
            LayerSwitches(self, self._settings.layers),
            AlertStrip(),
            PictureView(),
        )
        self.layers.changed.connect(self._layers_changed)
        self.panel = ProcedurePanel(self, actions, self._settings.sensitivity)
        self.panel.sensitivity_chosen.connect(self._choose_sensitivity)
        self.panel.new_asked.connect(lambda: self.end_procedure(summarise=False))
        self.panel.end_asked.connect(lambda: self.end_procedure(summarise=True))
        self.field_menu, field_button = QMenu(self), button("Field of view", lambda: None)
        self.field_menu.addAction("Set by hand", lambda: self.picture.ask_for_box(self._set_field))
        self.field_menu.addAction("Find automatically", lambda: self._set_field(None))
        field_button.setMenu(self.field_menu)
        self.bar, self.status = Bar(), StatusLine(self.session)
        self.bar.lay_out(
            row(
                key_button(
                    self, "Close", "Ctrl+W", "Back to the start screen", self.close_asked.emit
                ),
                None,
                self.layers,
                None,
                field_button,
                key_button(self, "Inspect", "I", "Explain this frame", self._inspect),
                button("Settings", self.settings_asked.emit),
                key_button(
                    self,
                    "Full screen",
                    "F",
                    "On the monitor chosen in Settings",
                    self.full_screen_asked.emit,
                ),
            )
        )
        self.transport = None if self.session.source.is_live else TransportBar(self, self.session)
        middle = column(self.alerts, self.picture, *filter(None, [self.transport]), spacing=0)
        middle.setStretch(1, 1)
        layout = column(self.bar, row(middle, self.panel, spacing=0), self.status, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._keys = PedalKeys(self, actions)
        self.picture.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Or a button would take it.
        QTimer.singleShot(0, self, self.picture.setFocus)
        self.set_full_screen(False)
        self.apply_settings()

    def apply_settings(self) -> None:
        keys = keys_in_use(self._settings.keys)
        self._keys.assign(keys)
        self.panel.show_keys(keys)
        self.panel.heat_box.setVisible(self._settings.side_heatmap)
        self.panel.buttons["mute"].setChecked(self._settings.muted)

    def set_full_screen(self, full: bool) -> None:
        self.bar.setHidden(full)
        self.panel.set_large(full)
        self.setProperty("room", full)
        self.setStyleSheet(
            " " if full else ""
        )  # Any change makes the children read the theme again.

    def escape(self) -> bool:
        drawing = self.picture.is_drawing
        self.picture.ask_for_box(None)
        return drawing

    @property
    def is_recording(self) -> bool:
        recorder = self.procedure.recorder
        return recorder is not None and not recorder.error

    def loss_on_leaving(self) -> str | None:
        return "Stop the recording and leave?" if self.is_recording else None

    def stop(self) -> None:
        self._watchdog.stop()
        self.procedure.end()
        for procedure in (*self._ended, self.procedure):
            for thread in (*procedure.recorders, *procedure.snapshots):
                thread.join()
        self.session.close()
        self.room.close()

    def _refresh(self) -> None:
        self.display = display = self.session.display()
        if display.frame and display.frame.size != self._frame_size:
            keep_memory_for_frames(display.frame.picture.nbytes)
            self._use_field_for(display.frame)
        style, settings = self.layers.overlay_style(), self._settings
        off = self._hidden or not style.shows_anything
        alert = most_serious(
            display.alert,
            self._recording_fault(),
            Alert("warning", "Overlay off: nothing is being marked") if off else None,
            self._news[1] if time.monotonic() < self._news[0] else None,
            Alert("note", "Drag a box around the endoscope's picture")
            if self.picture.is_drawing
            else None,
        )
        style = replace(style, cue=settings.edge_cue)
        if settings.side_heatmap:
            style = replace(style, oam=False, pam=False, boxes=style.boxes or not style.outline)
        result = None if off else display.result
        plate = "No signal" if display.no_signal else None
        self.alerts.show_alert(alert)
        self.picture.show_scene(
            Scene(display.frame, result, style, None, alert.level if alert else None, plate)
        )
        self.shown.emit(display)
        # Small and secondary, it is drawn only as often as there is a new result.
        if settings.side_heatmap and result is not self.panel.heat.scene.result:
            self.panel.heat.show_scene(
                Scene(display.frame, result, _HEAT_ONLY, result.view) if result else Scene()
            )
        if self.procedure.see(display) and not (settings.muted or off):
            self.room.chime()

    def _tick(self) -> None:
        self._refresh()
        self._ticks += 1
        if self._ticks % 4 == 0:
            self.panel.show_procedure(self.procedure)
            self.status.refresh(self.room.problems)
            if self.transport:
                self.transport.show_position(
                    self.display.frame.time_s if self.display.frame else 0.0
                )
            self._report_background_work()

    def tell(self, text: str, level: Level = "warning") -> None:
        self._news = time.monotonic() + _NEWS_S, Alert(level, text)

    def _recording_fault(self) -> Alert | None:
        recorder = self.procedure.recorder
        return (
            Alert("fault", f"Recording stopped: {recorder.error}")
            if recorder and recorder.error
            else None
        )

    def _report_background_work(self) -> None:
        for procedure in (*self._ended, self.procedure):
            for job in procedure.finished_snapshots():
                if job.fault:
                    self.tell(f"Snapshot not saved: {job.fault}")
                else:
                    self.tell("Snapshot saved", "note")
        for procedure in [each for each in self._ended if not each.is_writing]:
            self._ended.remove(procedure)
            for error in filter(None, (recorder.error for recorder in procedure.recorders)):
                self.tell(f"The last procedure's recording is incomplete: {error}")

    def _layers_changed(self) -> None:
        self._settings.layers = self.layers.overlay_style()
        self._refresh()
        self.settings_changed.emit()

    def _toggle_overlay(self) -> None:
        self._hidden = not self._hidden
        self.panel.buttons["overlay"].setChecked(self._hidden)
        self._refresh()

    def _toggle_mute(self) -> None:
        self._settings.muted = not self._settings.muted
        self.panel.buttons["mute"].setChecked(self._settings.muted)
        self.settings_changed.emit()

    def _choose_sensitivity(self, sensitivity: Sensitivity) -> None:
        self._settings.sensitivity = self.session.detector.sensitivity = sensitivity
        self.settings_changed.emit()

    def _snapshot(self) -> None:
        if self.display.frame is None or self.display.no_signal:
            self.tell("Snapshot not saved: there is no picture")
            return
        try:
            self.procedure.snapshot(self.display, self.layers.overlay_style(), self._field())
        except OSError as error:
            self.tell(f"Snapshot not saved: {describe(error)}")

    def _toggle_recording(self) -> None:
        recording = self.is_recording
        self.procedure.stop_recording()
        try:
            if not recording:
                threshold = self.session.detector.threshold
                self.procedure.start_recording(
                    replace(self._choices, threshold=threshold, field=self._field()).method()
                )
        except (OSError, PolyplensError) as error:
            self.tell(f"Not recording: {describe(error)}")
        self.panel.show_procedure(self.procedure)

    def _new_procedure(self) -> Procedure:
        return Procedure(
            self.session, lambda: Path(self._settings.procedures_folder or procedures_folder())
        )

    def end_procedure(self, summarise: bool) -> None:
        ended = self.procedure
        ended.end()
        self._ended.append(ended)
        self.procedure, self._hidden = self._new_procedure(), False
        self.panel.buttons["overlay"].setChecked(False)
        self.panel.show_procedure(self.procedure)
        for dialog in filter(None, (self.inspector, self.summary)):  # They show the last patient.
            dialog.close()
            dialog.deleteLater()
        self.inspector = self.summary = None
        self.tell("New procedure", "note")
        if summarise:
            self._summarise(ended)

    def _summarise(self, ended: Procedure) -> None:
        elapsed_s = ended.timer.elapsed_s(ended.ended_at or 0)
        lines = [
            f"Polyps seen: {ended.polyp_count}",
            f"Withdrawal time: {'not timed' if elapsed_s is None else clock(elapsed_s)}",
        ]
        paths = [path for recorder in ended.recorders for path in recorder.paths]
        if paths or ended.snapshots:
            lines.append(f"Kept in {ended.folder}")
        if dropped := sum(recorder.dropped for recorder in ended.recorders):
            lines.append(f"Frames that the recording could not keep: {dropped}")
        self.summary = box = QMessageBox(self, text="\n".join(lines))
        box.setWindowTitle("Procedure ended")
        box.setModal(False)
        box.addButton(QMessageBox.StandardButton.Close)
        if paths:
            review = box.addButton("Review the recording", QMessageBox.ButtonRole.AcceptRole)
            review.clicked.connect(
                lambda: QTimer.singleShot(0, self, lambda: self.review_asked.emit(str(paths[0])))
            )
        box.show()

    def _field(self) -> PixelBox | None:
        chosen = self.session.detector.field
        return chosen[1] if chosen and chosen[0] == self._frame_size else None

    def _field_key(self, frame: Frame) -> str | None:
        """A file's field is not remembered: its name can be a patient's."""
        source = self.session.source
        return "{} {}x{}".format(source.label, *frame.size) if source.is_live else None

    def _use_field_for(self, frame: Frame) -> None:
        self._frame_size = frame.size
        self._use_field(
            self._choices.field or self._settings.fields.get(self._field_key(frame) or ""), frame
        )

    def _use_field(self, field: PixelBox | None, frame: Frame) -> bool:
        try:
            self.session.detector.field = field and (frame.size, checked_field(field, *frame.size))
        except PolyplensError as error:
            self.tell(f"Not used: {error}")
            return False
        if field:
            self.tell("Detecting only in the field that was set by hand", "note")
        return True

    def _set_field(self, field: PixelBox | None) -> None:
        frame = self.display.frame
        if frame and self._use_field(field, frame) and (key := self._field_key(frame)):
            self._settings.fields.pop(key, None)
            self._settings.fields |= {key: field} if field else {}
            self.settings_changed.emit()

    def _inspect(self) -> None:
        if self.display.frame:
            self.session.capture.set_paused(True)
            self.inspector = self.inspector or InspectorDialog(
                self._choices, self, with_classes=False
            )
            self.inspector.inspect(self.display.frame.picture)
