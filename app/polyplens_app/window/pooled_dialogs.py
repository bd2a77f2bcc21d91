"""The dialogs for a teaching reel and a training set, which may each draw on several cases."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.base.threads import Job, Progress
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.export.kinds import KINDS
from polyplens.export.pooling import case_titles, export_reel, export_training_set, open_cases
from polyplens.export.reel import LONGEST_CAPTION, Excerpt, excerpts_of
from polyplens.overlay.renderer import OverlayStyle
from polyplens_app.typesetting import caption_strip
from polyplens_app.window.export_bar import ExportBar, ask_for_target
from polyplens_app.window.picture_view import as_image
from polyplens_app.window.widgets import button, column, plain_label, row, set_level

Cases = Sequence[Path] | Exporter  # To be opened, or the one that is in review.
_THUMBNAIL = (72, 54)
_FULL_FRAME = "The full frame is kept, and can show the patient's name."


class _PooledDialog(QDialog):
    """Opens the cases on a thread, and then exports on another."""

    def __init__(self, kind: str, cases: Cases, parent: QWidget, about: str) -> None:
        super().__init__(parent)
        self._kind = KINDS[kind]
        self.setWindowTitle(self._kind.title)
        self.exporters: list[Exporter] = []
        self.bar = ExportBar(self._choose_target, self.reject)
        self._body = column(
            plain_label(self._kind.title, "heading"), plain_label(about, "muted", True), spacing=10
        )
        layout = column(self._body, self.bar, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(20, 18, 20, 18)
        self.setLayout(layout)
        set_level(self.bar.message, "Opening the cases…", "note")
        self.opening: Job[list[Exporter]] | None = Job("cases", partial(_opened, cases))
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._poll)
        self._timer.start()
        self.bar.poll(ready=False)

    def _poll(self) -> None:
        if self.opening and not self.opening.is_alive():
            self.exporters = self.opening.outcome or []
            set_level(self.bar.message, self.opening.fault or "", "fault")
            self.opening = None
            self._show_cases()
        self.bar.poll(ready=self._is_ready())

    def _show_cases(self) -> None:
        """Called once the cases are open."""

    def _is_ready(self) -> bool:
        return bool(self.exporters)

    def _choose_target(self) -> None:
        if chosen := ask_for_target(self, self._kind):
            self.export_to(*chosen)

    def export_to(self, target: Path, overwrite: bool = False) -> None:
        raise NotImplementedError

    def done(self, result: int) -> None:
        self._timer.stop()
        for job in (self.opening, self.bar.job):
            if job:
                job.abandon()
        super().done(result)


def _opened(cases: Cases, progress: Progress) -> list[Exporter]:
    return [cases] if isinstance(cases, Exporter) else open_cases(cases, ExportOptions(), progress)


def _make_thumbnails(
    excerpts: list[Excerpt], made: list[Pixels | None], progress: Progress
) -> None:
    for each in excerpts:
        progress(len(made) / len(excerpts))
        try:
            made.append(each.thumbnail(*_THUMBNAIL))
        except InputError:  # The export reports damage, if this finding is chosen.
            made.append(None)


class TrainingSetDialog(_PooledDialog):
    """Pools the reviewed frames of the chosen cases."""

    def __init__(self, cases: Sequence[Path], parent: QWidget) -> None:
        about = (
            "Two frames a second of each confirmed polyp, with your corrections, and the frames "
            "that you marked as showing no polyp. About a fifth of the cases are set apart, whole, "
            "for validation. The pictures are blacked out as in any export, and no ID, date or "
            "name goes with them."
        )
        super().__init__("dataset", cases, parent, about)
        self.summary = plain_label()
        self._body.addWidget(self.summary)
        self._body.addStretch()
        self.resize(560, 280)

    def _show_cases(self) -> None:
        polyps = sum(len(each.findings.polyps) for each in self.exporters)
        if self.exporters:
            self.summary.setText(f"Cases: {len(self.exporters)}.   Confirmed polyps: {polyps}.")

    def export_to(self, target: Path, overwrite: bool = False) -> None:
        self.bar.begin(partial(export_training_set, self.exporters, target))


class ReelDialog(_PooledDialog):
    """Lists the findings of the chosen cases, with the confirmed ones ticked, to be captioned."""

    def __init__(self, cases: Cases, parent: QWidget) -> None:
        is_whole = isinstance(cases, Exporter) and cases.options.full_frame
        about = (
            "Each ticked finding is shown in turn, with its caption and with no score. "
            + (_FULL_FRAME if is_whole else "The pictures are blacked out as in any export.")
            + " Put no name in a caption."
        )
        super().__init__("reel", cases, parent, about)
        self.rows: list[tuple[QCheckBox, QLineEdit, Excerpt]] = []
        self._thumbnails: list[Pixels | None] = []  # A thread adds one for each row.
        self._drawing: Job[None] | None = None
        self._drawn = 0
        self._list = QScrollArea(widgetResizable=True)
        self._list.setFrameShape(QScrollArea.Shape.NoFrame)
        self._body.addWidget(self._list, 1)
        self.marks = QCheckBox("Mark each finding")
        self.marks.setChecked(True)
        self.marks.setVisible(not isinstance(cases, Exporter))  # Export has its own layers.
        ticks = (
            button("Tick all", lambda: self._tick(True)),
            button("Untick all", lambda: self._tick(False)),
        )
        self._body.addLayout(row(*ticks, None, self.marks))
        self.resize(860, 560)

    def _tick(self, ticked: bool) -> None:
        for box, _, _ in self.rows:
            box.setChecked(ticked)

    def _show_cases(self) -> None:
        grid = QGridLayout()
        for exporter, title in zip(self.exporters, case_titles(self.exporters), strict=True):
            self._add_case(grid, exporter, title)
        content = QWidget()
        content.setLayout(column(grid, None))
        self._list.setWidget(content)
        work = partial(_make_thumbnails, [each for _, _, each in self.rows], self._thumbnails)
        self._drawing = Job("thumbnails", work)

    def _poll(self) -> None:
        super()._poll()
        for picture in self._thumbnails[self._drawn :]:
            if picture is not None:
                self.rows[self._drawn][0].setIcon(QPixmap.fromImage(as_image(picture)))
            self._drawn += 1

    def done(self, result: int) -> None:
        if self._drawing:
            self._drawing.abandon()
        super().done(result)

    def _add_case(self, grid: QGridLayout, exporter: Exporter, title: str) -> None:
        excerpts, line = excerpts_of(exporter), grid.rowCount()
        name = plain_label(title, wrap=True)
        name.setStyleSheet("font-weight: 600; padding-top: 8px")
        grid.addWidget(name, line, 0)
        hint = plain_label("Caption" if excerpts else "No recorded finding", "muted")
        grid.addWidget(hint, line, 1, Qt.AlignmentFlag.AlignBottom)
        grid.setColumnMinimumWidth(0, 250)
        grid.setColumnStretch(1, 1)
        for place, excerpt in enumerate(excerpts, line + 1):
            box = QCheckBox(exporter.findings.title(excerpt.finding))
            box.setIconSize(QSize(*_THUMBNAIL))
            box.setMinimumHeight(_THUMBNAIL[1] + 2)
            caption = QLineEdit(excerpt.caption, maxLength=LONGEST_CAPTION)
            caption.setAccessibleName(f"Caption of {box.text()}")
            caption.setEnabled(False)
            box.toggled.connect(caption.setEnabled)
            box.setChecked(excerpt.finding.decision == "confirmed")
            grid.addWidget(box, place, 0)
            grid.addWidget(caption, place, 1)
            self.rows.append((box, caption, excerpt))

    def _is_ready(self) -> bool:
        return any(box.isChecked() for box, _, _ in self.rows)

    def export_to(self, target: Path, overwrite: bool = False) -> None:
        chosen = [
            replace(excerpt, caption=caption.text())
            for box, caption, excerpt in self.rows
            if box.isChecked()
        ]
        if not self.marks.isChecked():
            bare = ExportOptions(OverlayStyle(opacity=0))
            chosen = [replace(each, exporter=each.exporter.with_options(bare)) for each in chosen]
        self.bar.begin(
            partial(export_reel, self.exporters, chosen, caption_strip, target, overwrite=overwrite)
        )
