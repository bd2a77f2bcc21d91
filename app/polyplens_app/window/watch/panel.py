"""The column beside the live picture: the start form, or the running procedure and its keys."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QButtonGroup, QLabel, QSizePolicy, QWidget

from polyplens.base.clock import now
from polyplens.case.record import clock
from polyplens.live.procedure import Procedure
from polyplens.live.recorder import LOW_SPACE_BYTES
from polyplens.live.sightings import Sightings
from polyplens.overlay.renderer import heat_scale
from polyplens.tracking.sensitivity import Sensitivity
from polyplens_app.window.controls import shrinking_label
from polyplens_app.window.picture_view import PictureView, as_image
from polyplens_app.window.watch.keys import PEDAL_ACTIONS
from polyplens_app.window.watch.lists import DetectionStrip, PhotographLabels
from polyplens_app.window.watch.start_form import StartForm
from polyplens_app.window.widgets import (
    Action,
    Bar,
    button,
    column,
    key_button,
    plain_label,
    row,
    set_level,
)

_TEXTS = {
    "caecum": "Caecum",
    "undo": "Undo",
    "timer": "Pause",
    "record": "Record",
    "snapshot": "Photo",
    "overlay": "Hide marks",
    "mute": "Mute",
    "dismiss": "Dismiss",
    "restore": "Restore",
}
_SWITCHES = ("timer", "record", "overlay", "mute")
_SPACING = 6


class ProcedurePanel(Bar):
    sensitivity_chosen = Signal(str)

    def __init__(
        self, screen: QWidget, actions: Mapping[str, Action], sensitivity: Sensitivity
    ) -> None:
        super().__init__()
        self._keys: Mapping[str, str] = {}
        self.form, self.patient = StartForm(), shrinking_label("heading")
        self.timer, self.state = plain_label(role="timer"), plain_label(role="state", wrap=True)
        self.buttons = buttons = {
            name: button(text, actions[name], checkable=name in _SWITCHES)
            for name, text in _TEXTS.items()
        }
        buttons["record"].setObjectName("record")
        self.presets, self._group = {}, QButtonGroup(self)
        for key, name in enumerate(get_args(Sensitivity), 1):
            chosen = partial(self.sensitivity_chosen.emit, name)
            hint = f"{name.title()} sensitivity"
            self.presets[name] = key_button(screen, name.title(), str(key), hint, chosen, True)
            self._group.addButton(self.presets[name])
        self.presets[sensitivity].setChecked(True)
        self.heat, self.heat_box = PictureView(), QWidget()
        self.heat.setMinimumHeight(60)
        self.heat.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.heat_box.setLayout(column(self.heat, _heat_key(), spacing=2))
        self.count, self.strip = plain_label(role="heading"), DetectionStrip()
        self.photographs = PhotographLabels()
        self.new = button("New procedure", actions["new"], "End it and begin the next (Ctrl+N)")
        self.end = button("End procedure", actions["end"], "End it, with a summary (Ctrl+E)")
        self._controls, self._lists = QWidget(), QWidget()
        self._controls.setLayout(
            column(
                self.patient,
                plain_label("Withdrawal time", "muted"),
                self.timer,
                row(buttons["caecum"], buttons["undo"], buttons["timer"]),
                row(buttons["record"], buttons["snapshot"]),
                self.photographs,
                self.state,
                spacing=_SPACING,
            )
        )
        self._lists.setLayout(
            column(
                row(self.count, None, buttons["dismiss"], buttons["restore"], spacing=4),
                self.strip,
                row(self.new, self.end),
                spacing=_SPACING,
            )
        )
        layout = column(
            self.form,
            self._controls,
            row(buttons["overlay"], buttons["mute"]),
            plain_label("Sensitivity", "muted"),
            row(*self.presets.values(), spacing=4),
            self.heat_box,
            self._lists,
            None,
            spacing=_SPACING,
        )
        layout.setStretchFactor(self.heat_box, 2)
        layout.setStretchFactor(self._lists, 3)
        self.lay_out(layout, (14, 10, 14, 10))

    def set_large(self, large: bool) -> None:
        width = 380 if large else 292
        self.setFixedWidth(width)
        self.heat_box.setMaximumHeight(round(0.8 * width))
        self.strip.setIconSize(QSize(168, 126) if large else QSize(112, 84))

    def show_keys(self, keys: Mapping[str, str]) -> None:
        self._keys = keys
        for name, each in self.buttons.items():
            self._set_text(name, _TEXTS[name])
            each.setToolTip(f"{PEDAL_ACTIONS[name][0]} ({keys[name] or 'no key'})")

    def _set_text(self, name: str, text: str) -> None:
        key = self._keys.get(name, "")
        self.buttons[name].setText(f"{text}  ({key})" if 0 < len(key) <= 3 else text)

    def show_procedure(self, procedure: Procedure | None) -> None:
        shown = {self.form: not procedure, self._controls: procedure, self._lists: procedure}
        # Hiding comes first: with both showing for a moment, the window would grow for good.
        for part in sorted(shown, key=lambda part: bool(shown[part])):
            part.setVisible(bool(shown[part]))
        self._show_sightings(procedure.sightings if procedure else Sightings())
        self.photographs.show_shots(procedure.photographs.shots if procedure else ())
        names = (procedure.case_id, procedure.endoscopist) if procedure else ()
        self.patient.setText("  ·  ".join(filter(None, names)))
        self.patient.setVisible(any(names))
        if procedure:
            self._show_timer(procedure)
            self._show_recording(procedure)

    def _show_timer(self, procedure: Procedure) -> None:
        timed, paused = procedure.timer.caecum_s is not None, procedure.timer.pauses.is_on
        level = "paused" if paused else "running" if timed else "idle"
        set_level(self.timer, clock(procedure.withdrawal_s or 0), level)
        self.buttons["caecum"].setVisible(not timed)
        self.buttons["undo"].setVisible(timed)
        self.buttons["timer"].setEnabled(timed)
        self.buttons["timer"].setChecked(paused)

    def _show_recording(self, procedure: Procedure) -> None:
        recorder = procedure.recorder if procedure.is_recording else None
        self.buttons["record"].setChecked(recorder is not None)
        self._set_text("record", "Stop" if recorder else "Record")
        if recorder is None:
            set_level(self.state, "Not recording", "note")
            return
        lines = [f"● Recording  {clock(now() - recorder.started_at)}"]
        if procedure.frames_dropped:
            lines.append(f"Frames not kept: {procedure.frames_dropped}")
        if recorder.free_bytes is not None and recorder.free_bytes < LOW_SPACE_BYTES:
            lines.append(f"Disk nearly full: {recorder.free_bytes / 1e9:.1f} GB")
        set_level(self.state, "\n".join(lines), "warning" if len(lines) > 1 else "fault")

    def _show_sightings(self, sightings: Sightings) -> None:
        self.count.setText(f"Detections: {sightings.count}")
        self.strip.show_sightings(sightings)
        chosen = self.strip.chosen
        restoring = chosen in sightings.dismissed or bool(
            sightings.dismissed and not sightings.count
        )
        self.buttons["restore"].setVisible(restoring)
        self.buttons["dismiss"].setVisible(not restoring)
        self.buttons["dismiss"].setEnabled(sightings.count > 0)


def _heat_key() -> QWidget:
    scale, key = QLabel(), QWidget()
    # Qt would shrink a single row to no height at all.
    scale.setPixmap(QPixmap.fromImage(as_image(heat_scale(256)).scaled(256, 6)))
    scale.setScaledContents(True)
    scale.setFixedHeight(6)
    scale.setMinimumWidth(40)
    key.setLayout(row(plain_label("Score 0", "muted"), scale, plain_label("1", "muted")))
    return key
