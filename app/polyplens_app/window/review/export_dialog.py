"""Choosing an export, and seeing beforehand what it will show."""

from dataclasses import replace
from pathlib import Path

import numpy as np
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
from polyplens.export.dispatch import run_export
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.kinds import KINDS
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.field_shape import UnclearField
from polyplens.privacy.survey import Redaction
from polyplens.review.session import Review
from polyplens.video.display import resized
from polyplens.video.frame import Frame
from polyplens_app.pdf import write_pdf
from polyplens_app.window.controls import LAYERS
from polyplens_app.window.picture_view import PictureView, Scene
from polyplens_app.window.widgets import button, column, plain_label, row, set_level, slider


class ExportDialog(QDialog):
    def __init__(self, review: Review, style: OverlayStyle, time_s: float, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export")
        self.resize(parent.size() * 0.8)
        self._review, self._style = review, style
        self._whole: tuple[PixelBox | None, Redaction | None] = (None, None)
        self._previewing: Job[tuple[Frame, PixelBox, Redaction | None]] | None = None
        self.job: Job[str] | None = None  # Its outcome is the damage that it met.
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
        self.picture, self.position = PictureView(), slider("Preview position")
        self.position.setRange(0, int(1000 * duration_s))
        self.position.setValue(int(np.ceil(1000 * time_s)))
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
                button("Clear regions and field", lambda: self._change(blackouts=(), field=None)),
                self.full_frame,
                spacing=10,
            )
        )
        side = QWidget()
        side.setFixedWidth(320)
        side.setLayout(
            column(self._choices, None, self.message, self.progress, row(None, self.stop, self.go))
        )
        preview = column(self.picture, self.position)
        preview.setStretch(0, 1)
        layout = row(side, preview, spacing=20)
        layout.setContentsMargins(20, 18, 20, 18)
        self.setLayout(layout)
        for box in (*self.layers.values(), self.full_frame):
            box.toggled.connect(self._want_preview)
        self.position.valueChanged.connect(self._want_preview)

    def _exporter(self) -> Exporter:
        review = self._review
        style = replace(self._style, **{name: box.isChecked() for name, box in self.layers.items()})
        options = ExportOptions(style, self.full_frame.isChecked(), self.side_by_side.isChecked())
        whole = self._whole[1] if self._whole[0] == review.case.field else None
        return Exporter(review.clip, review.case, review.findings, options, whole)

    def _want_preview(self) -> None:
        self._preview_wanted = True

    def _poll(self) -> None:
        if self._previewing and not self._previewing.is_alive():
            self._show_preview(self._previewing)
            self._previewing = None
        if self._preview_wanted and not self._previewing:
            self._start_preview()
        if self.job and not self.job.is_alive():
            job, self.job = self.job, None
            if job.fault or job.outcome:
                set_level(
                    self.message,
                    f"Not exported: {job.fault}" if job.fault else f"Exported, but {job.outcome}",
                    "fault",
                )
            else:
                set_level(
                    self.message,
                    "Cancelled. Nothing was written." if job.outcome is None else "Exported.",
                    "note",
                )
        kind, ready = (
            self.kind.currentData(),
            self._previewed and not self._preview_wanted and not self._previewing,
        )
        for box in (self.start, self.end):
            box.setEnabled(kind == "video")
        self._choices.setEnabled(self.job is None)
        self.progress.setVisible(self.job is not None)
        self.progress.setValue(round(1000 * self.job.share) if self.job else 0)
        self.go.setEnabled(self.job is None and (ready or not KINDS[kind].has_pictures))
        self.stop.setText("Cancel" if self.job else "Close")

    def _start_preview(self) -> None:
        exporter, time_s = self._exporter(), self.position.value() / 1000
        exporter = exporter.with_options(replace(exporter.options, side_by_side=False))

        def work(progress: Progress) -> tuple[Frame, PixelBox, Redaction | None]:
            """The export in its place in the frame, so that a drawn box is in source pixels."""
            painter, frame = (
                exporter.painter(time_s, time_s, progress),
                next(exporter.clip.frames(time_s)),
            )
            x0, y0, x1, y1 = region = painter.region(frame)
            placed = np.zeros_like(frame.picture)
            placed[y0:y1, x0:x1] = resized(exporter.paint(painter, frame), (x1 - x0, y1 - y0))
            return replace(frame, picture=placed), region, exporter.whole

        self._preview_wanted, self._previewing = False, Job("preview", work)
        self._whole = (exporter.case.field, exporter.whole)
        if not self.picture.scene.frame:
            self.picture.show_scene(Scene(plate="Preparing the preview…"))

    def _show_preview(self, job: Job[tuple[Frame, PixelBox, Redaction | None]]) -> None:
        self._previewed = job.outcome is not None
        if job.outcome:
            frame, region, whole = job.outcome
            self._whole = (self._whole[0], whole)
            self.picture.show_scene(Scene(frame, region=region))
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
            self.picture.show_scene(
                Scene(next(self._review.clip.frames(self.position.value() / 1000)))
            )
        except PolyplensError as error:
            set_level(self.message, str(error), "fault")
        else:
            self._previewed = False
            self.picture.ask_for_box(lambda box: self._change(field=box))
            set_level(self.message, "Drag a box around the endoscope's picture.", "warning")

    def _add_blackout(self, box: PixelBox) -> None:
        self._change(blackouts=(*self._review.case.blackouts, box))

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
        if (
            target != Path(name) and target.exists()
        ):  # The file dialog has not asked about this one.
            set_level(self.message, f"{target.name} already exists.", "fault")
        else:
            self.export_to(target)

    def export_to(self, target: Path) -> None:
        self._save_case_id()
        exporter, kind = self._exporter(), self.kind.currentData()
        end_s = np.inf if self.end.value() == self.end.maximum() else self.end.value()
        stretch = (self.position.value() / 1000 if kind == "still" else self.start.value(), end_s)

        def work(progress: Progress) -> str:
            run_export(kind, exporter, target, stretch, progress, write_pdf, overwrite=True)
            return exporter.damage or ""

        set_level(self.message, "Exporting…", "note")
        self.job = Job("export", work)

    def _stop(self) -> None:
        if self.job:
            self.job.cancel()
        else:
            self.reject()

    def done(self, result: int) -> None:
        self._timer.stop()
        for job in (self.job, self._previewing):
            if job:
                job.abandon()
        super().done(result)
