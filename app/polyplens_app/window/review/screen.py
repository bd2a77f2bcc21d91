"""The screen for reviewing one recording."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QProgressBar, QWidget

from polyplens import DISCLAIMER
from polyplens.base.errors import PolyplensError, without_path
from polyplens.base.results import PixelBox
from polyplens.case.record import Finding
from polyplens.live.session import Alert, most_serious
from polyplens.picture.field_tracker import checked_field
from polyplens.review.player import Player
from polyplens.review.session import Review
from polyplens.settings import Settings
from polyplens.video.display import zoomed
from polyplens_app.window.controls import AlertStrip, LayerSwitches, shrinking_label
from polyplens_app.window.inspector_dialog import InspectorDialog
from polyplens_app.window.picture_view import PictureView, Scene
from polyplens_app.window.review.export_dialog import ExportDialog
from polyplens_app.window.review.panel import CasePanel
from polyplens_app.window.review.thumbnails import Thumbnails
from polyplens_app.window.review.timeline import Timeline
from polyplens_app.window.review.transport import Transport
from polyplens_app.window.widgets import (
    Bar,
    QueuedCall,
    bind,
    button,
    column,
    key_button,
    plain_label,
    row,
)

_POLL_MS = 600
_NEWS_S = 5.0
_ZOOMS = (1, 2, 4)
_PANS = {"Left": (-50, 0), "Right": (50, 0), "Up": (0, -50), "Down": (0, 50)}


class ReviewScreen(QWidget):
    close_asked = Signal()
    full_screen_asked = Signal()

    def __init__(self, review: Review, settings: Settings) -> None:
        super().__init__()
        self.review, self._settings = review, settings
        self.player = Player(review.clip, QueuedCall(self, self._refresh))
        self.player.start()
        self._thumbnails = Thumbnails(review.clip, self)
        self._zoom, self._centre, self._news = 1, np.zeros(2), (0.0, "")
        self.inspector: InspectorDialog | None = None
        self.export_dialog: ExportDialog | None = None
        self._build()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()
        self._show_status()

    def _build(self) -> None:
        self.layers, self.alerts = LayerSwitches(self, self._settings.layers), AlertStrip()
        self.original, self.picture = PictureView(), PictureView()
        self.original.hide()
        self.panel = CasePanel(self, self.review, self._thumbnails, self._now_s)
        self.timeline = Timeline(self.review, self._thumbnails, self)
        self.transport = Transport(self, self.player, self.review, self.panel, self.timeline)
        self.beside = key_button(
            self, "Side by side", "V", "The original beside the overlay", self._refresh, True
        )
        self.zoom = key_button(self, "Zoom", "Z", "Zoom the picture", self._next_zoom, True)
        self.draw = key_button(
            self, "Draw box", "D", "Mark a polyp that was missed", self._draw, True
        )
        self.analysis_menu, more = QMenu(self), button("Analysis", lambda: None)
        self.analysis_menu.addAction("Analyse again", lambda: self._analyse_again(None))
        self.analysis_menu.addAction("Analyse with another model…", self._choose_model)
        self.analysis_menu.addAction(
            "Set the field of view by hand", lambda: self.picture.ask_for_box(self._set_field)
        )
        self.analysis_menu.addAction(
            "Find the field of view automatically", lambda: self._set_field(None)
        )
        more.setMenu(self.analysis_menu)
        export = key_button(
            self, "Export…", "Ctrl+E", "Clips, stills, the report or data", self._export
        )
        export.setObjectName("primary")
        close = key_button(
            self, "Close", "Ctrl+W", "Back to the start screen", self.close_asked.emit
        )
        inspect = key_button(self, "Inspect", "I", "Explain this frame", self._inspect)
        bar, lower = Bar(), Bar()
        bar.lay_out(
            row(
                close,
                None,
                self.layers,
                None,
                self.beside,
                self.zoom,
                self.draw,
                inspect,
                more,
                export,
                spacing=6,
            )
        )

        self.status, self.progress = (
            shrinking_label(),
            QProgressBar(textVisible=False, maximum=1000),
        )
        self.progress.setFixedWidth(140)
        self.cancel = button("Cancel", self._cancel_or_resume)
        status = row(self.progress, self.cancel, self.status, plain_label(DISCLAIMER, "muted"))
        status.setStretch(2, 1)
        lower.lay_out(column(self.timeline, self.transport, status, spacing=6))
        middle = column(self.alerts, row(self.original, self.picture, spacing=0), spacing=0)
        middle.setStretch(1, 1)
        layout = column(bar, row(middle, self.panel, spacing=0), lower, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self.layers.changed.connect(self._refresh)
        self.panel.changed.connect(self._refresh)
        self.panel.refused.connect(self.tell)
        self.panel.visited.connect(self._visit)
        for view in (self.original, self.picture):
            view.dragged.connect(lambda across, down: self._pan(-across, -down))
        for key, step in _PANS.items():
            bind(
                self,
                f"Ctrl+{key}",
                partial(self._pan, *step),
                True,
            )
        bind(self, "F", self.full_screen_asked.emit)
        QTimer.singleShot(0, self, self.panel.list.setFocus)

    def set_full_screen(self, full: bool) -> None:
        """Review is done at a desk, so nothing changes size."""

    def escape(self) -> bool:
        busy = self.picture.is_drawing or not self.panel.list.hasFocus()
        self.picture.ask_for_box(None)
        self.panel.tabs.setCurrentIndex(0)
        self.panel.list.setFocus()
        self._refresh()
        return busy

    def loss_on_leaving(self) -> str | None:
        self.panel.flush()
        self.review.poll()
        unsaved = self.review.unsaved
        return (
            f"Your last changes cannot be saved ({unsaved}). Leave and lose them?"
            if unsaved
            else None
        )

    def stop(self) -> None:
        self._timer.stop()
        if self.export_dialog:
            self.export_dialog.reject()
        self.panel.flush()
        self.player.stop()
        self._thumbnails.stop()
        self.review.close()

    def tell(self, text: str) -> None:
        self._news = time.monotonic() + _NEWS_S, text
        self._refresh()

    def _now_s(self) -> float:
        frame = self.picture.scene.frame
        return frame.time_s if frame else 0.0

    def _refresh(self) -> None:
        frame, style = self.player.frame, self.layers.overlay_style()
        result = region = None
        if frame:
            try:
                result = self.review.findings.marks_on(
                    frame, style.outline or style.pam or style.oam
                )
            except PolyplensError as error:
                self._news = time.monotonic() + _NEWS_S, str(error)
            region = zoomed(frame.size, self._centre, self._zoom)
        self.alerts.show_alert(self._alert(style.shows_anything))
        self.original.setVisible(self.beside.isChecked())
        self.draw.setChecked(self.picture.is_drawing)
        self.picture.show_scene(Scene(frame, result, style, region))
        self.original.show_scene(Scene(frame, region=region))
        self.timeline.show_position(self.player.time_s, {each.id for each in self.panel.selected})
        self.transport.refresh()

    def _alert(self, marking: bool) -> Alert | None:
        review, about = self.review, self.review.analysis and self.review.analysis.about
        damage = (about and about.damage) or self.player.reader.damage
        faults = (
            self.player.error,
            review.unsaved and f"Your changes are not saved: {review.unsaved}",
            review.job and review.job.fault and f"Analysis stopped: {review.job.fault}",
        )
        warnings = (
            damage and f"Damaged recording: {without_path(damage)}",
            not review.can_edit and "Read only: this case is open in another window",
            not marking and "Overlay off: nothing is being marked",
            time.monotonic() < self._news[0] and self._news[1],
        )
        return most_serious(
            *(Alert("fault", text) for text in faults if text),
            *(Alert("warning", text) for text in warnings if text),
            Alert("note", "Drag a box on the picture. Esc cancels.")
            if self.picture.is_drawing
            else None,
        )

    def _poll(self) -> None:
        try:
            if self.review.poll():
                self.panel.refresh()
        except PolyplensError as error:
            self.tell(str(error))
        self._show_status()
        self._refresh()

    def _show_status(self) -> None:
        review, about = self.review, self.review.analysis and self.review.analysis.about
        working, complete = review.is_analysing, bool(about and about.complete)
        if working and review.job:
            self.progress.setValue(round(1000 * review.job.share))
            state = f"{'Adding outlines' if complete else 'Analysing'}, {review.job.share:.0%}"
        elif about and complete:
            state = (
                f"{'Marks as shown live' if about.live else 'Analysed'}, model {about.method.model}"
            )
        else:
            state = "Not fully analysed"
        self.progress.setVisible(working)
        self.cancel.setVisible(review.can_edit and (working or not complete))
        self.cancel.setText("Cancel" if working else "Continue")
        name = self.fontMetrics().elidedText(review.clip.label, Qt.TextElideMode.ElideMiddle, 300)
        self.status.setText(f"{state}   ·   {name}")

    def _cancel_or_resume(self) -> None:
        self.panel.attempt(
            self.review.stop_analysis if self.review.is_analysing else self.review.resume_analysis
        )
        self._poll()

    def _visit(self, finding: Finding) -> None:
        self._centre = np.reshape(finding.picture.box, (2, 2)).mean(0)
        self.transport.visit(finding)

    def _next_zoom(self) -> None:
        frame, result = self.picture.scene.frame, self.picture.scene.result
        if self._zoom == 1 and frame:
            boxes = [each.box for each in result.detections] if result else []
            self._centre = np.reshape(
                boxes[0] if boxes else (result and result.view) or (0, 0, *frame.size), (2, 2)
            ).mean(0)
        self._zoom = _ZOOMS[(_ZOOMS.index(self._zoom) + 1) % len(_ZOOMS)]
        self.zoom.setChecked(self._zoom > 1)
        self._refresh()

    def _pan(self, across: float, down: float) -> None:
        if region := self.picture.scene.region:
            self._centre = np.reshape(region, (2, 2)).mean(0) + np.array([across, down])
            self._refresh()

    def _draw(self) -> None:
        self.player.play(False)
        self.picture.ask_for_box(
            None
            if self.picture.is_drawing
            else lambda box: self.panel.add_drawn(self._now_s(), box)
        )
        self._refresh()

    def _analyse_again(self, model: Path | None) -> None:
        choices = replace(self.review.choices, model=model or self.review.choices.model)
        self.panel.attempt(lambda: self.review.analyse_again(choices))
        self._show_status()

    def _choose_model(self) -> None:
        path, _ = QFileDialog.getOpenFileName(
            self, "Choose a model", filter="Model (*.safetensors)"
        )
        if path:
            self._analyse_again(Path(path))

    def _set_field(self, field: PixelBox | None) -> None:
        def change() -> None:
            frame = self.picture.scene.frame
            self.review.change(field=field and frame and checked_field(field, *frame.size))
            self.review.analyse_again(replace(self.review.choices, field=None))

        self.panel.attempt(change)

    def _inspect(self) -> None:
        if frame := self.picture.scene.frame:
            self.player.play(False)
            self.inspector = self.inspector or InspectorDialog(
                self.review.choices, self, with_classes=True
            )
            self.inspector.inspect(frame.picture)

    def _export(self) -> None:
        self.player.play(False)
        self.panel.flush()
        if self.export_dialog:
            self.export_dialog.deleteLater()
        self.export_dialog = ExportDialog(
            self.review, self.layers.overlay_style(), self._now_s(), self
        )
        self.export_dialog.finished.connect(lambda: self.panel.refresh())
        self.export_dialog.open()
