"""Choosing an export, and seeing beforehand what it will show."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFileDialog,
    QLineEdit,
    QProgressBar,
    QWidget,
)

from polyplens.base.errors import PolyplensError
from polyplens.base.results import PixelBox
from polyplens.base.threads import Job, Progress
from polyplens.case.record import Correction
from polyplens.export.dispatch import run_export
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.kinds import KINDS
from polyplens.export.preview import Preview, SceneScan, preview_at
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.field_shape import UnclearField
from polyplens.privacy.survey import Surveyor
from polyplens.review.session import Review
from polyplens_app.pdf import write_pdf
from polyplens_app.window.controls import LAYERS
from polyplens_app.window.picture_view import PictureView, Scene
from polyplens_app.window.review.hidden_timeline import HiddenTimeline
from polyplens_app.window.widgets import button, column, plain_label, row, set_level


class ExportDialog(QDialog):
    """Each preview and export works on the case as it was when it began, on a thread of its own."""

    def __init__(self, review: Review, style: OverlayStyle, time_s: float, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export")
        self.resize(parent.size() * 0.8)
        self._review, self._style = review, style
        self._scan = SceneScan(Surveyor(review.clip), review.case.field)
        self._scanning: Job[SceneScan] | None = None
        self._previewing: Job[Preview] | None = None
        self.job: Job[Exporter] | None = None
        self._drawn_for: tuple[object, ...] = ()
        self._preview_wanted, self._previewed = True, False
        self._build(time_s)
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._poll)
        self._timer.start()
        self._poll()

    def _build(self, time_s: float) -> None:
        duration_s = self._review.clip.duration_s or 0.0
        self.kind = QComboBox()
        for name, kind in KINDS.items():
            self.kind.addItem(kind.title, name)
        self.start, self.end = (
            QDoubleSpinBox(suffix=" s", maximum=duration_s or 1e6) for _ in range(2)
        )
        self.end.setValue(self.end.maximum())
        self.layers = {name: QCheckBox(text) for name, (text, _, _) in LAYERS.items()}
        for name, box in self.layers.items():
            box.setChecked(getattr(self._style, name))
        self.side_by_side, self.full_frame = (
            QCheckBox("Original beside overlay"),
            QCheckBox("Keep the full frame"),
        )
        self.case_id = QLineEdit(
            self._review.case.case_id, placeholderText="Case ID, for the report", maxLength=200
        )
        self.case_id.setEnabled(self._review.can_edit)
        self.case_id.editingFinished.connect(self._save_case_id)
        self.picture, self.timeline = PictureView(), HiddenTimeline(duration_s)
        self.timeline.go_to(time_s)
        self.timeline.correct.setEnabled(self._review.can_edit)
        self.timeline.corrected.connect(self._add_correction)
        self.message, self.progress = (
            plain_label(role="state", wrap=True),
            QProgressBar(textVisible=False, maximum=1000),
        )
        self.go, self.stop = button("Export…", self._choose_target), button("Close", self._stop)
        self.go.setObjectName("primary")
        self.black_out = button(
            "Black out a region", lambda: self.picture.ask_for_box(self._add_blackout)
        )
        self.set_field = button("Set the field of view", self._ask_field)
        self._choices = QWidget()
        self._choices.setLayout(
            column(
                plain_label("Export", "heading"),
                self.kind,
                row(self.start, plain_label("to"), self.end),
                self.case_id,
                plain_label("Layers", "heading"),
                row(*self.layers.values()),
                self.side_by_side,
                plain_label("Privacy", "heading"),
                plain_label(
                    "The panel, lettering and frames outside the body are blacked out. "
                    "Look through the preview before you share anything.",
                    "muted",
                    True,
                ),
                self.black_out,
                self.set_field,
                button("Clear my changes", self._clear, "Regions, the field and black parts"),
                self.full_frame,
                spacing=10,
            )
        )
        side = QWidget()
        side.setFixedWidth(320)
        side.setLayout(
            column(self._choices, None, self.message, self.progress, row(None, self.stop, self.go))
        )
        preview = column(self.picture, self.timeline)
        preview.setStretch(0, 1)
        layout = row(side, preview, spacing=20)
        layout.setContentsMargins(20, 18, 20, 18)
        self.setLayout(layout)
        for box in (*self.layers.values(), self.full_frame):
            box.toggled.connect(self._want_preview)
        self.timeline.position.valueChanged.connect(self._want_preview)

    def _exporter(self) -> Exporter:
        snapshot = self._review.snapshot
        style = replace(self._style, **{name: box.isChecked() for name, box in self.layers.items()})
        options = ExportOptions(style, self.full_frame.isChecked(), self.side_by_side.isChecked())
        return Exporter(
            snapshot.clip, snapshot.case, snapshot.findings, options, self._scan.surveyor
        )

    def _want_preview(self) -> None:
        self._preview_wanted = True
        if self._previewing:
            self._previewing.cancel()

    def _poll(self) -> None:
        if self._previewing and not self._previewing.is_alive():
            self._show_preview(self._previewing)
            self._previewing = None
        if self._preview_wanted and not self._previewing:
            self._start_preview()
        if self.job and not self.job.is_alive():
            self._show_outcome(self.job)
            self.job = None
        self._poll_scan()
        kind = self.kind.currentData()
        ready = self._previewed and not self._preview_wanted and not self._previewing
        for box in (self.start, self.end):
            box.setEnabled(kind == "video")
        for part in (self._choices, self.timeline):
            part.setEnabled(self.job is None)
        self.progress.setVisible(self.job is not None)
        self.progress.setValue(round(1000 * self.job.share) if self.job else 0)
        self.go.setEnabled(self.job is None and (ready or not KINDS[kind].has_pictures))
        self.stop.setText("Cancel" if self.job else "Close")

    def _poll_scan(self) -> None:
        """Keeps the timeline up to date. Its scan gives way to previews and exports."""
        review = self._review
        if self._scanning and not self._scanning.is_alive():
            if self._scanning.fault:
                set_level(self.message, self._scanning.fault, "fault")
            self._scan = self._scanning.outcome or replace(self._scan, is_done=True)
            self._scanning = None
        if self._scan.by_hand != review.case.field:
            self._scan = SceneScan(self._scan.surveyor, review.case.field)
        if not (self._scan.is_done or self._scanning or self._previewing or self.job):
            self._scanning = Job("scene", self._scan.advanced)
        state = (self._scan, review.findings, review.case.corrections, self.full_frame.isChecked())
        if state != self._drawn_for:
            self._drawn_for, exporter = state, self._exporter()
            hidden = self._scan.hidden_by(exporter)
            self.timeline.show_hidden(hidden, exporter.kept, self._scan.until_s)

    def _show_outcome(self, job: Job[Exporter]) -> None:
        if job.fault:
            set_level(self.message, f"Not exported: {job.fault}", "fault")
        elif job.outcome is None:
            set_level(self.message, "Cancelled. Nothing was written.", "note")
        else:
            damage, hidden = job.outcome.damage, job.outcome.hidden_note
            text = f"Exported, but {damage}." if damage else "Exported."
            set_level(self.message, f"{text} {hidden or ''}".strip(), "fault" if damage else "note")

    def _start_preview(self) -> None:
        work = partial(preview_at, self._exporter(), self.timeline.time_s)
        self._preview_wanted, self._previewing = False, Job("preview", work)
        if not self.picture.scene.frame:
            self.picture.show_scene(Scene(plate="Preparing the preview…"))

    def _show_preview(self, job: Job[Preview]) -> None:
        self._previewed = job.outcome is not None
        if preview := job.outcome:
            plate = "This frame will be black" if preview.is_hidden else None
            self.picture.show_scene(Scene(preview.frame, region=preview.region, plate=plate))
            self._show_caution()
        elif isinstance(job.error, UnclearField):
            self._ask_field()
            set_level(
                self.message,
                f"Drag a box around the endoscope's picture, because {job.fault}.",
                "warning",
            )
        elif job.fault:
            set_level(self.message, job.fault, "fault")

    def _show_caution(self) -> None:
        cautions = (
            self.full_frame.isChecked() and "The full frame can show the patient's name and faces.",
            not self._review.snapshot.is_complete
            and "The analysis is not finished, so findings may be missing.",
        )
        set_level(self.message, " ".join(text for text in cautions if text), "warning")

    def _ask_field(self) -> None:
        try:
            self.picture.show_scene(Scene(next(self._review.clip.frames(self.timeline.time_s))))
        except PolyplensError as error:
            set_level(self.message, str(error), "fault")
        else:
            self._previewed = False
            self.picture.ask_for_box(lambda box: self._change(field=box))
            set_level(self.message, "Drag a box around the endoscope's picture.", "warning")

    def _add_blackout(self, box: PixelBox) -> None:
        self._change(blackouts=(*self._review.case.blackouts, box))

    def _add_correction(self, correction: Correction) -> None:
        with suppress(PolyplensError):  # The preview reports a frame that cannot be read.
            on_show_s = next(self._review.clip.frames(max(correction.start_s, 0))).time_s
            if correction.hidden:  # The frame on show began a little before the slider's time.
                correction = replace(correction, start_s=min(on_show_s, correction.start_s))
        self._change(corrections=(*self._review.case.corrections, correction))

    def _clear(self) -> None:
        self._change(blackouts=(), field=None, corrections=())

    def _save_case_id(self) -> None:
        if self._review.can_edit:
            self._review.change(case_id=self.case_id.text())

    def _change(self, **fields: object) -> None:
        try:
            self._review.change(**fields)
            self._want_preview()
        except PolyplensError as error:
            set_level(self.message, str(error), "fault")

    def _choose_target(self) -> None:
        kind = KINDS[self.kind.currentData()]
        # The suggestion never comes from the source's name, which can be the patient's.
        suffix = Path(kind.suggestion).suffix
        name, _ = QFileDialog.getSaveFileName(
            self, kind.title, kind.suggestion, f"*{suffix}" if suffix else ""
        )
        if not name:
            return
        target = Path(name if name.lower().endswith(suffix) else name + suffix)
        # The file dialog has asked about replacing the name that was typed, and no other.
        self.export_to(target, overwrite=target == Path(name) and target.exists())

    def export_to(self, target: Path, overwrite: bool = False) -> None:
        self._save_case_id()
        exporter, kind = self._exporter(), self.kind.currentData()
        end_s = inf if self.end.value() == self.end.maximum() else self.end.value()
        stretch = (self.timeline.time_s if kind == "still" else self.start.value(), end_s)

        def work(progress: Progress) -> Exporter:
            run_export(kind, exporter, target, stretch, progress, write_pdf, overwrite)
            return exporter

        set_level(self.message, "Exporting…", "note")
        self.job = Job("export", work)

    def _stop(self) -> None:
        if self.job:
            self.job.cancel()
        else:
            self.reject()

    def done(self, result: int) -> None:
        self._timer.stop()
        jobs = [job for job in (self.job, self._previewing, self._scanning) if job]
        for job in jobs:
            job.cancel()
        for job in jobs:
            job.abandon()
        super().done(result)
