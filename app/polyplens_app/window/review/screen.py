"""The screen for reviewing one recording."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from polyplens import DISCLAIMER
from polyplens.base import clock
from polyplens.base.errors import PolyplensError, describe
from polyplens.case.joined import JoinedClip
from polyplens.case.record import Finding
from polyplens.live.session import Alert, most_serious
from polyplens.review.player import Player
from polyplens.review.session import Review
from polyplens.review.status import (
    faults_of,
    inspection_of,
    status_of,
    warnings_of,
)
from polyplens.settings import Settings
from polyplens.video.display import zoomed
from polyplens_app.window.controls import AlertStrip, LayerSwitches, shrinking_label
from polyplens_app.window.inspector_dialog import InspectorDialog
from polyplens_app.window.picture_view import PictureView, Scene
from polyplens_app.window.review.analysis_menu import AnalysisMenu
from polyplens_app.window.review.box_editor import BoxEditor
from polyplens_app.window.review.box_tools import BoxTools
from polyplens_app.window.review.export_dialog import ExportDialog
from polyplens_app.window.review.panel import CasePanel
from polyplens_app.window.review.sign_dialog import AdditionsDialog, SignDialog, signature_line
from polyplens_app.window.review.thumbnails import Thumbnails
from polyplens_app.window.review.time_lane import TimeLane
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
        if isinstance(review.clip, JoinedClip):
            self.player.seek(review.clip.in_opened_part((0.0, 0.0))[0])
        self.player.start()
        self._thumbnails = Thumbnails(review.clip, self)
        self._zoom, self._centre = 1, np.zeros(2)
        self._news: tuple[float, Alert | None] = (0.0, None)
        self._waiting: Callable[[], None] | None = None
        self.sign_dialog: SignDialog | AdditionsDialog | None = None
        self.inspector: InspectorDialog | None = None
        self.export_dialog: ExportDialog | None = None
        self._build()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()
        self._show_status()
        self._refresh()

    def _build(self) -> None:
        self.layers, self.alerts = LayerSwitches(self, self._settings.layers), AlertStrip()
        self.original, self.picture = PictureView(), BoxEditor()
        self.original.hide()
        self.panel = CasePanel(self, self.review, self._thumbnails, self._now_s)
        self.timeline = Timeline(self.review, self._thumbnails, self)
        self.time_lane = TimeLane(self.review, self.timeline)
        self.transport = Transport(self, self.player, self.review, self.panel, self.timeline)
        self.beside = key_button(
            self, "Side by side", "V", "The original beside the overlay", self._refresh, True
        )
        self.zoom = key_button(self, "Zoom", "Z", "Zoom the picture", self._next_zoom, True)
        self.boxes = BoxTools(self, self.review, self.player, self.panel, self.picture)
        self.sign = key_button(
            self, "Sign…", "Ctrl+G", "Sign the record", lambda: self._once_followed(self._sign)
        )
        self.analysis_menu, more = (
            AnalysisMenu(self, self.review, self.panel, self.picture),
            button("Analysis", lambda: None),
        )
        self.analysis_menu.changed.connect(self._show_status)
        more.setMenu(self.analysis_menu)
        export = key_button(
            self,
            "Export…",
            "Ctrl+E",
            "Clips, stills, the report or data",
            lambda: self._once_followed(self._export),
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
                self.boxes.draw,
                self.boxes.more,
                inspect,
                more,
                self.sign,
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
        lower.lay_out(
            column(
                column(self.time_lane, self.timeline, spacing=0), self.transport, status, spacing=6
            )
        )
        middle = column(self.alerts, row(self.original, self.picture, spacing=0), lower, spacing=0)
        middle.setStretch(1, 1)
        layout = column(bar, row(middle, self.panel, spacing=0), spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self.layers.changed.connect(self._refresh)
        self.panel.changed.connect(self._refresh)
        self.panel.refused.connect(self.tell)
        self.panel.noted.connect(partial(self._announce, "note"))
        self.panel.visited.connect(self._visit)
        self.panel.photographs.sought.connect(self.player.stop_at)
        self.time_lane.entered.connect(self.panel.set_times)
        self.transport.toggled.connect(self._refresh)
        self.boxes.followed.connect(self._go_on)
        for each in (self.picture, self.timeline, self.time_lane):
            each.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # The keys then work again after typing.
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
        picture, times = self.picture, self.panel.times
        begun = picture.is_drawing or picture.is_held or times.pause_from_s is not None
        busy = begun or not self.panel.list.hasFocus()
        picture.ask_for_box(None)
        picture.let_go()
        times.give_up_pause()
        self.panel.tabs.setCurrentIndex(0)
        self.panel.list.setFocus()
        self._refresh()
        return busy

    def loss_on_leaving(self) -> str | None:
        self.panel.flush()
        self._poll()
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
        self.boxes.stop()
        self.panel.photographs.stop()
        self.player.stop()
        self._thumbnails.stop()
        self.review.close()

    def tell(self, text: str) -> None:
        self._announce("warning", text)

    def _announce(self, level: Literal["note", "warning"], text: str) -> None:
        self._news = clock.now() + _NEWS_S, Alert(level, text)
        self._refresh()

    def _now_s(self) -> float:
        frame = self.picture.scene.frame
        return frame.time_s if frame else self.player.time_s

    def _refresh(self) -> None:
        frame, style = self.player.frame, self.layers.overlay_style()
        recorded = self.review.snapshot.is_recorded(self.player.time_s)
        frame, plate = (frame, None) if recorded else (None, "Not recorded")
        result = region = None
        if frame:
            try:
                result = self.review.findings.marks_on(
                    frame, style.outline or style.pam or style.oam
                )
            except PolyplensError as error:
                self._news = clock.now() + _NEWS_S, Alert("warning", str(error))
            region = zoomed(frame.size, self._centre, self._zoom)
        self.alerts.show_alert(self._alert(style.shows_anything))
        self.original.setVisible(self.beside.isChecked())
        self.boxes.refresh()
        self.time_lane.update()
        self.sign.setText("Signed" if self.review.case.signature else "Sign…")
        self.picture.show_scene(Scene(frame, result, style, region, plate=plate))
        self.original.show_scene(Scene(frame, region=region))
        self.timeline.show_position(self.player.time_s, {each.id for each in self.panel.selected})
        self.transport.refresh()

    def _alert(self, marking: bool) -> Alert | None:
        news, signature = (
            self._news[1] if clock.now() < self._news[0] else None,
            self.review.case.signature,
        )
        notes = (
            self.picture.is_drawing and "Drag a box on the picture. Esc cancels.",
            self.review.is_following and "Following the box both ways…",
            self.panel.times.pause_from_s is not None
            and "Press R again where the pause ends. Esc cancels.",
            not news
            and signature
            and f"{signature_line(signature)}. Changes are kept as dated additions.",
        )
        note = next((text for text in notes if text), None)
        return most_serious(
            *(Alert("fault", text) for text in faults_of(self.review, self.player)),
            *(Alert("warning", text) for text in warnings_of(self.review, self.player, marking)),
            news,
            Alert("note", note) if note else None,
        )

    def _poll(self) -> None:
        try:
            if self.review.poll():
                self.panel.refresh()
        except (PolyplensError, OSError) as error:
            self.tell(describe(error))
        self._show_status()
        self._refresh()

    def _show_status(self) -> None:
        status, label = status_of(self.review), self.review.clip.label
        working = status.share is not None
        self.progress.setValue(round(1000 * (status.share or 0)))
        self.progress.setVisible(working)
        self.cancel.setVisible(working or status.can_continue)
        self.cancel.setText("Cancel" if working else "Continue")
        name = self.fontMetrics().elidedText(label, Qt.TextElideMode.ElideMiddle, 300)
        self.status.setText(f"{status.text}   ·   {name}")

    def _cancel_or_resume(self) -> None:
        working = status_of(self.review).share is not None
        self.panel.attempt(self.review.stop_analysis if working else self.review.resume_analysis)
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

    def _once_followed(self, action: Callable[[], None]) -> None:
        """Holds back what must have every box, such as an export, until they are all there."""
        self.player.play(False)
        self._waiting = action
        self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self.review.is_following:
            action, self._waiting = self._waiting, None
            self.panel.flush()
            action()

    def _sign(self) -> None:
        if self.sign_dialog:
            self.sign_dialog.deleteLater()
        review, signature = self.review, self.review.case.signature
        self.sign_dialog = (
            AdditionsDialog(review, signature, self) if signature else SignDialog(review, self)
        )
        self.sign_dialog.finished.connect(lambda: self.panel.refresh())
        self.sign_dialog.open()

    def _inspect(self) -> None:
        if (frame := self.picture.scene.frame) is None:
            return
        self.player.play(False)
        try:
            choices, field = inspection_of(self.review, frame.time_s)
        except PolyplensError as error:
            self.tell(str(error))
            return
        if self.inspector and self.inspector.choices != choices:
            self.inspector.deleteLater()
            self.inspector = None
        self.inspector = self.inspector or InspectorDialog(choices, self, with_classes=True)
        self.inspector.inspect(frame.picture, field)

    def _export(self) -> None:
        if self.export_dialog:
            self.export_dialog.deleteLater()
        self.export_dialog = ExportDialog(
            self.review, self.layers.overlay_style(), self._now_s(), self
        )
        self.export_dialog.finished.connect(lambda: self.panel.refresh())
        self.export_dialog.open()
