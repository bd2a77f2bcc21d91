"""Play, step, speed, and moving between findings."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from polyplens.case.record import Finding, clock
from polyplens.export.exporter import stretches_of
from polyplens.review.player import SPEEDS, Player
from polyplens.review.session import Review
from polyplens_app.window.review.panel import CasePanel
from polyplens_app.window.review.timeline import Timeline
from polyplens_app.window.widgets import bind, key_button, plain_label, row

_LEAD_S = 0.5


class Transport(QWidget):
    toggled = Signal()

    def __init__(
        self, screen: QWidget, player: Player, review: Review, panel: CasePanel, timeline: Timeline
    ) -> None:
        super().__init__()
        self._player, self._review, self._panel, self._timeline = player, review, panel, timeline
        self.play = key_button(screen, "Play", "Space", "Play or pause", self._toggle)
        self.play.setFixedWidth(72)
        self.speed, self.clock = QComboBox(), plain_label()
        self.speed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.speed.setAccessibleName("Speed")
        self.speed.setToolTip("Speed (, and .)")
        self.speed.addItems([f"{speed:g}\u00d7" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.speed.currentIndexChanged.connect(lambda index: player.set_speed(SPEEDS[index]))
        self.loop = key_button(
            screen, "Loop", "L", "Repeat the selected finding", self._start_loop, True
        )
        self.findings_only = key_button(
            screen, "Findings only", "G", "Skip what has no finding", self._start_findings, True
        )
        self.setLayout(
            row(
                self.play,
                key_button(screen, "\u2039", "Left", "Previous frame", lambda: player.step(-1)),
                key_button(screen, "\u203a", "Right", "Next frame", lambda: player.step(1)),
                self.speed,
                self.clock,
                None,
                key_button(
                    screen, "Previous finding", "Shift+N", "Previous finding", lambda: panel.go(-1)
                ),
                key_button(screen, "Next finding", "N", "Next finding", lambda: panel.go(1)),
                self.loop,
                self.findings_only,
                None,
                key_button(
                    screen, "\u2212", "-", "Zoom the timeline out", lambda: timeline.zoom(0.5)
                ),
                key_button(screen, "+", "+", "Zoom the timeline in", lambda: timeline.zoom(2)),
                spacing=6,
            )
        )
        bind(screen, "=", lambda: timeline.zoom(2))
        bind(screen, ",", lambda: self.speed.setCurrentIndex(max(self.speed.currentIndex() - 1, 0)))
        bind(
            screen,
            ".",
            lambda: self.speed.setCurrentIndex(min(self.speed.currentIndex() + 1, len(SPEEDS) - 1)),
        )
        bind(screen, "Shift+Left", lambda: player.seek(player.time_s - 5), repeat=True)
        bind(
            screen,
            "Shift+Right",
            lambda: player.seek(min(player.time_s + 5, timeline.duration_s)),
            repeat=True,
        )
        bind(screen, "Home", lambda: player.seek(0))
        timeline.sought.connect(player.seek)
        panel.changed.connect(self._confine)

    def refresh(self) -> None:
        time_s = self._player.time_s
        self.play.setText("Pause" if self._player.playing else "Play")
        now = f"{clock(time_s)}.{int(100 * abs(time_s) + 1e-4) % 100:02d}"
        self.clock.setText(f"  {now} / {clock(self._timeline.duration_s)}")

    def visit(self, finding: Finding) -> None:
        """Goes to a finding: a loop moves on to it, or the player stops on its sharpest frame."""
        if self.loop.isChecked():
            self._player.confine(stretches_of([finding], _LEAD_S), looping=True)
            self._player.seek(finding.start_s)
        else:
            self._player.stop_at(finding.picture.time_s)

    def _toggle(self) -> None:
        self._player.play(not self._player.playing)
        self.toggled.emit()

    def _start_loop(self) -> None:
        self.findings_only.setChecked(False)
        if self.loop.isChecked() and not self._panel.selected:
            self._panel.go(1)
        self.loop.setChecked(self.loop.isChecked() and bool(self._panel.selected))
        self._confine()
        self._player.play(self._player.playing or self.loop.isChecked())

    def _start_findings(self) -> None:
        self.loop.setChecked(False)
        self.findings_only.setChecked(
            self.findings_only.isChecked() and bool(self._review.snapshot.kept)
        )
        self._confine()
        self._player.play(self._player.playing or self.findings_only.isChecked())

    def _confine(self) -> None:
        looping = self.loop.isChecked()
        findings = (
            self._panel.selected
            if looping
            else self._review.snapshot.kept
            if self.findings_only.isChecked()
            else []
        )
        self._player.confine(stretches_of(findings, _LEAD_S), looping)
