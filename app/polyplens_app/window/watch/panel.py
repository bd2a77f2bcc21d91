"""The column beside the live picture: the timer, the pedal's actions, and the polyps so far."""

import time
from collections.abc import Mapping
from functools import partial
from typing import get_args

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QButtonGroup, QLabel, QListWidget, QListWidgetItem, QWidget

from polyplens.case.record import clock
from polyplens.live.procedure import Procedure, SeenPolyp
from polyplens.live.recorder import LOW_SPACE_BYTES
from polyplens.overlay.renderer import heat_scale
from polyplens.tracking.sensitivity import Sensitivity
from polyplens_app.window.picture_view import PictureView, as_image
from polyplens_app.window.watch.keys import PEDAL_ACTIONS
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
    "timer": "Pause",
    "record": "Record",
    "snapshot": "Snapshot",
    "overlay": "Hide marks",
    "mute": "Mute",
}


class ProcedurePanel(Bar):
    sensitivity_chosen = Signal(str)
    new_asked = Signal()
    end_asked = Signal()

    def __init__(
        self, screen: QWidget, actions: Mapping[str, Action], sensitivity: Sensitivity
    ) -> None:
        super().__init__()
        self.timer, self.state = plain_label(role="timer"), plain_label(role="state", wrap=True)
        self.buttons = {
            name: button(text, actions[name], checkable=name not in ("caecum", "snapshot"))
            for name, text in _TEXTS.items()
        }
        self.buttons["record"].setObjectName("record")
        self.presets, self._group = {}, QButtonGroup(self)
        for key, name in enumerate(get_args(Sensitivity), 1):
            self.presets[name] = key_button(
                screen,
                name.title(),
                str(key),
                f"{name.title()} sensitivity",
                partial(self.sensitivity_chosen.emit, name),
                True,
            )
            self._group.addButton(self.presets[name])
        self.presets[sensitivity].setChecked(True)

        self.heat, scale, self.heat_box = PictureView(), QLabel(), QWidget()
        scale.setPixmap(QPixmap.fromImage(as_image(heat_scale(256))))
        scale.setScaledContents(True)
        scale.setFixedHeight(6)
        self.heat_box.setLayout(
            column(
                self.heat,
                row(plain_label("Score 0", "muted"), scale, plain_label("1", "muted")),
                spacing=2,
            )
        )
        self.count, self.strip = plain_label(role="heading"), QListWidget()
        self.strip.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.strip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.strip.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._listed: list[SeenPolyp] = []
        pairs = list(self.buttons.values())
        self.lay_out(
            column(
                plain_label("Withdrawal time", "muted"),
                self.timer,
                *(row(*pairs[start : start + 2]) for start in (0, 2, 4)),
                self.state,
                plain_label("Sensitivity", "muted"),
                row(*self.presets.values(), spacing=4),
                self.heat_box,
                self.count,
                self.strip,
                row(
                    key_button(
                        screen,
                        "New procedure",
                        "Ctrl+N",
                        "Start afresh for the next patient",
                        self.new_asked.emit,
                    ),
                    key_button(
                        screen,
                        "End procedure",
                        "Ctrl+E",
                        "Finish, and keep the recording",
                        self.end_asked.emit,
                    ),
                ),
            ),
            (14, 12, 14, 12),
        )

    def set_large(self, large: bool) -> None:
        width = 380 if large else 292
        self.setFixedWidth(width)
        self.heat.setFixedHeight(round(0.75 * width))
        self.strip.setIconSize(QSize(192, 144) if large else QSize(120, 90))

    def show_keys(self, keys: Mapping[str, str]) -> None:
        for name, each in self.buttons.items():
            each.setText(
                f"{_TEXTS[name]}  ({keys[name]})" if 0 < len(keys[name]) <= 3 else _TEXTS[name]
            )
            each.setToolTip(f"{PEDAL_ACTIONS[name][0]} ({keys[name] or 'no key'})")

    def show_procedure(self, procedure: Procedure) -> None:
        timer, recorder, now = procedure.timer, procedure.recorder, time.monotonic()
        elapsed_s = timer.elapsed_s(now)
        level = "idle" if elapsed_s is None else "paused" if timer.paused_at else "running"
        set_level(self.timer, clock(elapsed_s or 0), level)
        self.buttons["caecum"].setEnabled(elapsed_s is None)
        self.buttons["timer"].setEnabled(elapsed_s is not None)
        self.buttons["timer"].setChecked(timer.paused_at is not None)
        self.buttons["record"].setChecked(recorder is not None and not recorder.error)
        if recorder is None or recorder.error:
            set_level(self.state, "Not recording", "note")
        else:
            lines = [f"● Recording  {clock(now - recorder.started_at)}"]
            if recorder.dropped:
                lines.append(f"Frames not kept: {recorder.dropped}")
            if recorder.free_bytes is not None and recorder.free_bytes < LOW_SPACE_BYTES:
                lines.append(f"Disk nearly full: {recorder.free_bytes / 1e9:.1f} GB")
            set_level(self.state, "\n".join(lines), "warning" if len(lines) > 1 else "fault")
        self.count.setText(f"Polyps seen: {procedure.polyp_count}")
        self._show_polyps(list(procedure.polyps.values())[::-1])

    def _show_polyps(self, polyps: list[SeenPolyp]) -> None:
        if polyps == self._listed:
            return
        rows = {polyp: self.strip.takeItem(0) for polyp in self._listed}
        for polyp in polyps:
            item = rows.get(polyp)
            if item is None:
                icon = QIcon(QPixmap.fromImage(as_image(polyp.picture)))
                item = QListWidgetItem(icon, f" Polyp {polyp.number}\n at {clock(polyp.first_s)}")
            self.strip.addItem(item)
        self._listed = polyps
