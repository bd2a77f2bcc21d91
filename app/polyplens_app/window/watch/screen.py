"""The screen that shows one source as it arrives."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.results import PixelBox
from polyplens.live.session import Alert, Level
from polyplens.live.watch import Watch
from polyplens.overlay.renderer import OverlayStyle
from polyplens.settings import Settings
from polyplens.tracking.sensitivity import Sensitivity
from polyplens.video.frame import Source
from polyplens_app.allocator import keep_memory_for_frames
from polyplens_app.window.controls import AlertStrip, LayerSwitches
from polyplens_app.window.inspector_dialog import InspectorDialog
from polyplens_app.window.picture_view import PictureView, Scene
from polyplens_app.window.watch.bars import StatusLine, TransportBar
from polyplens_app.window.watch.keys import PedalKeys, keys_in_use
from polyplens_app.window.watch.panel import ProcedurePanel
from polyplens_app.window.watch.sound_and_wake import SoundAndWakeLock
from polyplens_app.window.watch.summary import ProcedureSummary
from polyplens_app.window.watch.typing_guard import TypingGuard
from polyplens_app.window.widgets import (
    Action,
    Bar,
    QueuedCall,
    bind,
    button,
    column,
    key_button,
    row,
)

_WATCHDOG_MS = 50  # Silence from the threads must show too.
_ROOMY_HEIGHT = 1000  # A shorter screen has no room for large text.
_HEAT_ONLY = OverlayStyle(boxes=False, outline=False, oam=True, opacity=1.0)
_DRAWING_HINT = Alert("note", "Drag a box around the endoscope's picture")


class WatchScreen(QWidget):
    close_asked = Signal()
    settings_asked = Signal()
    settings_changed = Signal()
    full_screen_asked = Signal()
    review_asked = Signal(str)
    shown = Signal(object)  # Each Display, once it is painted.

    def __init__(self, source: Source, choices: DetectorChoices, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._frame_bytes = 0
        self.inspector: InspectorDialog | None = None
        self.summary: ProcedureSummary | None = None
        self.watch = Watch(source, choices, settings, QueuedCall(self, self._refresh))
        self.session, self.room = self.watch.session, SoundAndWakeLock()
        self._build()
        self._watchdog, self._ticks = QTimer(self, interval=_WATCHDOG_MS), 0
        self._watchdog.timeout.connect(self._tick)
        self._watchdog.start()
        self.session.start()

    def _build(self) -> None:
        actions = self._actions()
        self.layers, self.alerts, self.picture = (
            LayerSwitches(self, self._settings.layers),
            AlertStrip(),
            PictureView(),
        )
        self.layers.changed.connect(self._layers_changed)
        self.panel = ProcedurePanel(self, actions, self._settings.sensitivity)
        self.panel.sensitivity_chosen.connect(self._choose_sensitivity)
        self.panel.form.start_asked.connect(self.start_procedure)
        self.panel.strip.itemClicked.connect(self._show_panel)
        bind(self, "Ctrl+N", actions.pop("new"))
        bind(self, "Ctrl+E", actions.pop("end"))
        self.field_menu, field_button = QMenu(self), button("Field of view", lambda: None)
        self.field_menu.addAction("Set by hand", lambda: self.picture.ask_for_box(self._set_field))
        self.field_menu.addAction("Find automatically", lambda: self._set_field(None))
        field_button.setMenu(self.field_menu)
        self.bar, self.status = Bar(), StatusLine(self.session)
        self.bar.lay_out(
            row(
                key_button(self, "Close", "Ctrl+W", "Back to the library", self.close_asked.emit),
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
        self._keys, form = PedalKeys(self, actions), self.panel.form
        self._typing = TypingGuard(self, (form.case_id, form.endoscopist))
        self._typing.pressed.connect(self._keys.press)
        self.picture.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Or a button would take it.
        QTimer.singleShot(0, self, self.picture.setFocus)
        self.set_full_screen(False)
        self.apply_settings()

    def _actions(self) -> dict[str, Action]:
        watch = self.watch

        def shown_at_once(action: Action, starts: bool = False) -> Callable[[], None]:
            def act() -> None:
                # A forgotten Start must not cost the caecum's time or a photograph.
                if starts and not watch.procedure and watch.may_start_unasked():
                    self.start_procedure()
                if watch.procedure or not starts:
                    action()
                self.panel.strip.clearSelection()
                self._show_panel()
                self._refresh()

            return act

        return {
            "overlay": shown_at_once(self._toggle_overlay),
            "mute": shown_at_once(self._toggle_mute),
            "snapshot": shown_at_once(watch.take_photograph, starts=True),
            "record": shown_at_once(self._toggle_recording),
            "caecum": shown_at_once(watch.reach_caecum, starts=True),
            "timer": shown_at_once(watch.toggle_pause),
            "undo": shown_at_once(watch.undo_caecum),
            "label": shown_at_once(watch.label_photograph),
            "dismiss": shown_at_once(lambda: watch.dismiss(self.panel.strip.chosen)),
            "restore": shown_at_once(lambda: watch.restore(self.panel.strip.chosen)),
            "new": shown_at_once(self._new_procedure),
            "end": shown_at_once(self._end_procedure),
        }

    def apply_settings(self) -> None:
        keys = keys_in_use(self._settings.keys)
        self._keys.assign(keys)
        self._typing.keys = keys
        self.panel.show_keys(keys)
        self.panel.heat_box.setVisible(self._settings.side_heatmap)
        self._show_panel()

    def set_full_screen(self, full: bool) -> None:
        self.bar.setHidden(full)
        large = full and self.screen().size().height() >= _ROOMY_HEIGHT
        self.panel.set_large(large)
        self.setProperty("room", full)
        self.setProperty("large", large)
        self.setStyleSheet(" " * full)  # Any change makes the children read the theme again.

    def escape(self) -> bool:
        drawing = self.picture.is_drawing
        self.picture.ask_for_box(None)
        return drawing or bool(self.summary and self.summary.isVisible() and self.summary.close())

    def loss_on_leaving(self) -> str | None:
        return self.watch.question_before_closing()

    def stop(self) -> None:
        self._watchdog.stop()
        self._close_dialogs()
        self.watch.close()
        self.room.close()

    def tell(self, text: str, level: Level = "warning") -> None:
        self.watch.tell(text, level)

    def _refresh(self) -> None:
        if not self._watchdog.isActive():  # A call was queued just before `stop`.
            return
        showing = self.watch.showing(_DRAWING_HINT if self.picture.is_drawing else None)
        frame, marks, alert = showing.display.frame, showing.marks, showing.alert
        if frame and frame.picture.nbytes != self._frame_bytes:
            self._frame_bytes = frame.picture.nbytes
            keep_memory_for_frames(self._frame_bytes)
        plate = "No signal" if showing.display.no_signal else None
        self.alerts.show_alert(alert)
        self.picture.show_scene(
            Scene(frame, marks, showing.style, None, alert.level if alert else None, plate)
        )
        self.shown.emit(showing.display)
        # Small and secondary, it is drawn only as often as there is a new result.
        if self._settings.side_heatmap and marks is not self.panel.heat.scene.result:
            self.panel.heat.show_scene(
                Scene(frame, marks, _HEAT_ONLY, marks.view) if marks else Scene()
            )
        if self.watch.note_shown():
            self.room.chime()

    def _tick(self) -> None:
        self._refresh()
        self._ticks += 1
        if self._ticks % 4 == 0:
            self._typing.tick(self.watch)
            self._show_panel()
            self.status.refresh(self.room.problems)
            if self.transport:
                frame = self.watch.display.frame
                self.transport.show_position(frame.time_s if frame else 0.0)

    def _show_panel(self) -> None:
        self.panel.buttons["overlay"].setChecked(self.watch.marks_hidden)
        self.panel.buttons["mute"].setChecked(self._settings.muted)
        self.panel.show_procedure(self.watch.procedure)

    def _layers_changed(self) -> None:
        self._settings.layers = self.layers.overlay_style()
        self._refresh()
        self.settings_changed.emit()

    def _toggle_overlay(self) -> None:
        self.watch.marks_hidden = not self.watch.marks_hidden

    def _toggle_mute(self) -> None:
        self._settings.muted = not self._settings.muted
        self.settings_changed.emit()

    def _choose_sensitivity(self, sensitivity: Sensitivity) -> None:
        self.watch.choose_sensitivity(sensitivity)
        self.settings_changed.emit()

    def _toggle_recording(self) -> None:
        if self.watch.procedure:
            self.watch.toggle_recording()
        elif self.watch.may_start_unasked():
            self.panel.form.record.setChecked(True)
            self.start_procedure()

    def start_procedure(self) -> None:
        self._close_dialogs()
        self.watch.start_procedure(*self.panel.form.take_entries())
        self.picture.setFocus()
        self._show_panel()

    def _new_procedure(self) -> None:
        if not (procedure := self.watch.procedure):
            self.start_procedure()
        elif not procedure.is_recording or self._agrees(
            "Stop the recording and end this procedure?"
        ):
            self._close_dialogs()
            self.watch.end_procedure()
            self._show_panel()
            self.panel.form.case_id.setFocus()

    def _agrees(self, question: str) -> bool:
        buttons = QMessageBox.StandardButton
        answer = QMessageBox.question(self, "New procedure", question, defaultButton=buttons.No)
        return answer == buttons.Yes

    def _end_procedure(self) -> None:
        if ended := self.watch.end_procedure():
            self._close_dialogs()
            self.summary = ProcedureSummary(ended, self)
            self.summary.review_asked.connect(self.review_asked, Qt.ConnectionType.QueuedConnection)
            self.summary.show()

    def _close_dialogs(self) -> None:
        """Closes whatever shows the last patient."""
        for dialog in filter(None, (self.inspector, self.summary)):
            dialog.close()
            dialog.deleteLater()
        self.inspector = self.summary = None

    def _set_field(self, field: PixelBox | None) -> None:
        self.watch.set_field(field)
        self.settings_changed.emit()

    def _inspect(self) -> None:
        frame, result = self.watch.display.frame, self.watch.display.result
        if frame is None:
            return
        self.session.capture.set_paused(True)
        choices = self.watch.running_choices()
        if self.inspector and self.inspector.choices != choices:
            self._close_dialogs()
        self.inspector = self.inspector or InspectorDialog(choices, self, with_classes=False)
        self.inspector.inspect(frame.picture, result.view if result else self.watch.field)
