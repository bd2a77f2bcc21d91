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
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QWidget,
)

from polyplens.base.errors import PolyplensError
from polyplens.base.results import PixelBox
from polyplens.base.threads import Job, Progress
from polyplens.case.joined import recorded_stretches
from polyplens.case.record import Correction, Stretch
from polyplens.export.dispatch import run_export
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.identity import identity_note
from polyplens.export.kinds import KINDS, RECORD_KINDS, Outcome
from polyplens.export.preview import Preview, SceneScan, preview_at
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.field_shape import UnclearField
from polyplens.privacy.survey import Surveyor
from polyplens.review.session import Review
from polyplens.settings import load_settings
from polyplens_app.pdf import write_pdf
from polyplens_app.window.controls import LAYERS
from polyplens_app.window.export_bar import ExportBar, ask_for_target
from polyplens_app.window.picture_view import PictureView, Scene
from polyplens_app.window.pooled_dialogs import ReelDialog
from polyplens_app.window.review.hidden_timeline import HiddenTimeline
from polyplens_app.window.time_field import TimeField
from polyplens_app.window.widgets import button, column, plain_label, row, set_level

_OWN_LAYERS = ("report", "dataset")  # The choice of layers does not apply to these.


class ExportDialog(QDialog):
    """Each preview and export works on the case as it was when it began, on a thread of its own."""

    def __init__(self, review: Review, style: OverlayStyle, time_s: float, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export")
        self.resize(parent.size() * 0.88)
        self._review, self._style = review, style
        self._scan = SceneScan(Surveyor(review.clip), review.case.field)
        self._scanning: Job[SceneScan] | None = None
        self._previewing: Job[Preview] | None = None
        self.reel_dialog: ReelDialog | None = None
        self._duration_s, self._time_refused = review.clip.duration_s, False
        self._unit_heading = load_settings()[0].unit_heading
        self._drawn_for: tuple[object, ...] = ()
        self._preview_wanted, self._previewed = True, False
        self._is_recorded = bool(recorded_stretches(review.clip))
        self._build(time_s)
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._poll)
        self._timer.start()
        self._poll()

    def _build(self, time_s: float) -> None:
        self.picture, self.timeline = PictureView(), HiddenTimeline(self._duration_s or 0.0)
        self.timeline.go_to(time_s)
        self.timeline.correct.setEnabled(self._review.can_edit)
        self.timeline.corrected.connect(self._add_correction)
        self.timeline.position.valueChanged.connect(self._want_preview)
        self.bar = ExportBar(self._choose_target, self.reject)
        self.message, self.go = self.bar.message, self.bar.go
        self._choices = QWidget()
        self._choices.setLayout(
            column(self._kind_choices(), self._layer_choices(), self._privacy_choices(), spacing=14)
        )
        side = QWidget()
        side.setFixedWidth(340)
        side.setLayout(column(self._choices, None, self.bar))
        preview = column(self.picture, self.timeline)
        preview.setStretch(0, 1)
        layout = row(side, preview, spacing=20)
        layout.setContentsMargins(20, 16, 20, 16)
        self.setLayout(layout)
        if not self._is_recorded:
            self.picture.show_scene(Scene(plate="Not recorded"))
            self.timeline.hide()
        for box in (*self.layers.values(), self.full_frame):
            box.toggled.connect(self._want_preview)
        for signal in (
            self.kind.currentIndexChanged,
            self.case_id.textChanged,
            self.anonymous.toggled,
        ):
            signal.connect(self._show_choices)
        self.kind.currentIndexChanged.connect(self._want_preview)
        self._show_choices()

    def _kind_choices(self) -> QFormLayout:
        self.kind = QComboBox()
        for name, kind in KINDS.items():
            if self._is_recorded or name in RECORD_KINDS:
                self.kind.addItem(kind.title, name)
        self.start = TimeField("From", 0.0)
        self.end = TimeField("To", self._duration_s, optional=True)
        self._times = row(self.start, plain_label("to"), self.end, None)
        for each in (self.start, self.end):
            each.refused.connect(self._refuse_time)
            each.textEdited.connect(self._accept_times)
        self.case_id = QLineEdit(
            self._review.case.case_id, placeholderText="A code, not a name", maxLength=200
        )
        self.case_id.setEnabled(self._review.can_edit)
        self.case_id.editingFinished.connect(self._save_case_id)
        self.anonymous = QCheckBox("Anonymous copy")
        self.identity = plain_label(role="muted", wrap=True)
        self._form = form = QFormLayout()
        form.addRow(plain_label("Export", "heading"))
        form.addRow("What", self.kind)
        form.addRow("From", self._times)
        form.addRow("Case ID", self.case_id)
        form.addRow(self.anonymous)
        form.addRow(self.identity)
        return form

    def _layer_choices(self) -> QWidget:
        self.layers = {name: QCheckBox(text) for name, (text, _, _) in LAYERS.items()}
        self.side_by_side = QCheckBox("Original beside overlay")
        grid = QGridLayout()
        for place, (name, box) in enumerate(self.layers.items()):
            box.setChecked(getattr(self._style, name))
            grid.addWidget(box, *divmod(place, 2))
        self._layer_part = QWidget()
        self._layer_part.setLayout(
            column(plain_label("Layers", "heading"), grid, self.side_by_side)
        )
        return self._layer_part

    def _privacy_choices(self) -> QWidget:
        self.black_out = button(
            "Black out a region", lambda: self.picture.ask_for_box(self._add_blackout)
        )
        self.set_field = button("Set the field of view", self._ask_field)
        self.full_frame = QCheckBox("Keep the full frame")
        clear = button("Clear my changes", self._clear, "Regions, the field and black parts")
        about = (
            "The panel, lettering and frames outside the body are blacked out. "
            "Look through the preview before you share anything."
        )
        self._privacy_part = QWidget()
        self._privacy_part.setLayout(
            column(
                plain_label("Privacy", "heading"),
                plain_label(about, "muted", True),
                row(self.black_out, self.set_field),
                row(clear, self.full_frame),
            )
        )
        return self._privacy_part

    def _show_choices(self) -> None:
        """Shows only what applies to the chosen kind, and what its file would tell of the case."""
        kind = self.kind.currentData()
        self._form.setRowVisible(self._times, kind == "video")
        for part in (self.case_id, self.anonymous):
            self._form.setRowVisible(part, kind in RECORD_KINDS)
        self._layer_part.setVisible(KINDS[kind].has_pictures and kind not in _OWN_LAYERS)
        self._privacy_part.setVisible(KINDS[kind].has_pictures and self._is_recorded)
        self.go.setText("Choose findings…" if kind == "reel" else "Export…")
        case = replace(self._review.case, case_id=self.case_id.text())
        note = not self.anonymous.isChecked() and identity_note(kind, case)
        self.identity.setText(
            note or "No ID, date, name or note from the record goes into this export."
        )

    @property
    def job(self) -> Job[Outcome] | None:
        """The export that is running."""
        return self.bar.job

    def _exporter(self) -> Exporter:
        snapshot = self._review.snapshot
        style = replace(self._style, **{name: box.isChecked() for name, box in self.layers.items()})
        if self.kind.currentData() in _OWN_LAYERS:
            style = OverlayStyle(opacity=0)
        options = ExportOptions(
            style,
            self.full_frame.isChecked(),
            self.side_by_side.isChecked(),
            anonymous=self.anonymous.isChecked(),
            unit_heading=self._unit_heading,
        )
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
        if self._is_recorded:
            if self._preview_wanted and not self._previewing:
                self._start_preview()
            self._poll_scan()
        kind = self.kind.currentData()
        ready = self._previewed and not self._preview_wanted and not self._previewing
        self.bar.poll(ready or not (KINDS[kind].has_pictures and self._is_recorded))
        for part in (self._choices, self.timeline):
            part.setEnabled(self.job is None)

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
        is_busy = self._previewing or self.job or (self.reel_dialog and self.reel_dialog.bar.job)
        if not (self._scan.is_done or self._scanning or is_busy):
            self._scanning = Job("scene", self._scan.advanced)
        state = (self._scan, review.findings, review.case.corrections, self.full_frame.isChecked())
        if state != self._drawn_for:
            self._drawn_for, exporter = state, self._exporter()
            hidden = self._scan.hidden_by(exporter)
            self.timeline.show_hidden(hidden, exporter.kept, self._scan.until_s)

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
        if self._review.can_edit and self.case_id.text() != self._review.case.case_id:
            self._change(case_id=self.case_id.text())

    def _change(self, **fields: object) -> None:
        try:
            self._review.change(**fields)
            self._want_preview()
        except PolyplensError as error:
            set_level(self.message, str(error), "fault")

    def _refuse_time(self, reason: str) -> None:
        self._time_refused = True
        set_level(self.message, reason, "fault")

    def _accept_times(self) -> None:
        self._time_refused = False

    def _stretch(self) -> Stretch | None:
        """The times to export. None, with a message, if those typed make no stretch."""
        kind = self.kind.currentData()
        if kind != "video":
            return (self.timeline.time_s if kind == "still" else 0.0), inf
        self.start.commit()
        self.end.commit()
        # Leaving a field for the button puts its last time back, which was not what was meant.
        refused, self._time_refused = self._time_refused, False
        start_s, end_s = self.start.time_s or 0.0, self.end.time_s
        end_s = inf if end_s in (None, self._duration_s) else end_s
        if not refused and not 0 <= start_s < end_s:
            set_level(self.message, "From must be 0:00 or later, and before the end.", "fault")
        elif not refused:
            return start_s, end_s
        return None

    def _choose_target(self) -> None:
        if (kind := self.kind.currentData()) == "reel":
            self.reel_dialog = ReelDialog(self._exporter(), self)
            self.reel_dialog.open()
        elif self._stretch() and (chosen := ask_for_target(self, KINDS[kind])):
            self.export_to(*chosen)

    def export_to(self, target: Path, overwrite: bool = False) -> None:
        self._save_case_id()
        exporter, kind = self._exporter(), self.kind.currentData()
        if (stretch := self._stretch()) is None:
            return

        def work(progress: Progress) -> Outcome:
            note = run_export(kind, exporter, target, stretch, progress, write_pdf, overwrite)
            return Outcome(note, exporter.damage)

        self.bar.begin(work)

    def done(self, result: int) -> None:
        self._timer.stop()
        if self.reel_dialog:
            self.reel_dialog.reject()
        jobs = [job for job in (self.job, self._previewing, self._scanning) if job]
        for job in jobs:
            job.cancel()
        for job in jobs:
            job.abandon()
        super().done(result)
