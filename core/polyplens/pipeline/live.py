"""A live session: what to show now, and what is wrong with it, if anything. No Qt here."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from polyplens.engine.engine import Engine
from polyplens.pipeline.handoff import Captured
from polyplens.pipeline.inference import Analysis, InferenceWorker
from polyplens.pipeline.playback import Playback
from polyplens.results import FrameResult
from polyplens.video.frame import Frame, Source

FRESH_S = 0.12  # An overlay that has trailed the picture for longer is shown as stale.
_HIDE_S = 1.0
_NO_FRAME_S = 0.5
_SAME_FRAME_S = 1.0
_WARNING_HOLD_S = 1.0


@dataclass(frozen=True)
class Alert:
    level: Literal["note", "warning", "fault"]
    text: str


@dataclass(frozen=True, eq=False)
class View:
    frame: Frame | None
    result: FrameResult | None
    stale: bool
    alert: Alert | None


@dataclass
class Counts:
    """Frames put on the screen, and how many had a fresh result when they were first drawn."""

    shown: int = 0
    fresh: int = 0


class LiveSession:
    """`on_change` is called from the background threads when `view` has something new."""

    def __init__(
        self,
        source: Source,
        open_engine: Callable[[], Engine],
        threshold: float | None = None,
        loop: bool = False,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.source = source
        self.playback = Playback(source, loop, on_change)
        self.worker = InferenceWorker(self.playback.to_detector, open_engine, threshold, on_change)
        self.counts = Counts()
        self.delay_s: float | None = None
        self._current: Captured | None = None
        self._analysis: Analysis | None = None
        self._history: deque[tuple[int, float]] = deque(maxlen=256)  # Serial, and when shown.
        self._stale_at = -_WARNING_HOLD_S

    def start(self) -> None:
        self.playback.start()
        self.worker.start()

    def close(self) -> None:
        self.playback.stop()
        for thread in (self.playback, self.worker):
            thread.join(timeout=0.5)

    @property
    def frame_rate(self) -> float:
        recent = [at for _, at in self._history if at > time.monotonic() - 2]
        return (len(recent) - 1) / (recent[-1] - recent[0] + 1e-9) if len(recent) > 2 else 0.0

    def view(self) -> View:
        """Call this from one thread, on every change and a few times a second. It never waits."""
        now = time.monotonic()
        newer = self.playback.to_screen.take(wait=False)
        if newer:
            self._current = newer
            self._history.append((newer.serial, now))
        if self._current is None:
            waiting = Alert("note", "Waiting for the picture…")
            return View(None, None, False, self._picture_fault(now) or waiting)
        analysis = self._note_analysis(self._current)
        lag_s = self._lag_s(analysis, now)
        result = (
            analysis.result if analysis and lag_s <= _HIDE_S and not self.worker.error else None
        )
        stale = lag_s > FRESH_S
        if newer:
            self.counts.shown += 1
            self.counts.fresh += result is not None and not stale
        alerts = (self._picture_fault(now), self._detector_alert(lag_s, now), self._note())
        # A fault hides no other fault: a dead detector must show even when the signal is lost.
        faults = [alert.text for alert in alerts if alert and alert.level == "fault"]
        alert = Alert("fault", "  ·  ".join(faults)) if faults else next(filter(None, alerts), None)
        return View(self._current.frame, result, stale, alert)

    def _note_analysis(self, current: Captured) -> Analysis | None:
        analysis = self.worker.analysis_for(current)
        if analysis and analysis is not self._analysis:
            delay_s = analysis.finished_at - analysis.decoded_at
            if not self.playback.paused or self.delay_s is None:
                self.delay_s = (
                    delay_s if self.delay_s is None else 0.8 * self.delay_s + 0.2 * delay_s
                )
            self._analysis = analysis
        return analysis

    def _lag_s(self, analysis: Analysis | None, now: float) -> float:
        """How long the screen has shown frames that the overlay does not know of."""
        known = analysis or self._analysis
        serial = known.serial if known else -1
        return now - next((at for shown, at in self._history if shown > serial), now)

    def _picture_fault(self, now: float) -> Alert | None:
        playback, live = self.playback, self.source.is_live
        if playback.error:
            text = f"No signal. Reconnecting to {playback.error}" if live else playback.error
            return Alert("fault", text)
        if playback.paused or self._current is None:
            return None
        if now - playback.due_at > _NO_FRAME_S:
            return Alert("fault", f"Picture frozen: no new frame for {now - playback.due_at:.0f} s")
        if live and now - playback.changed_at > _SAME_FRAME_S:
            return Alert("fault", "Picture frozen: the source is repeating one frame")
        return None

    def _detector_alert(self, lag_s: float, now: float) -> Alert | None:
        if self.worker.error:
            return Alert("fault", f"Detector stopped. Nothing is being marked. {self.worker.error}")
        if not self.worker.analysed:
            return Alert(
                "warning",
                "Starting the detector, which is slowest the first time. Nothing is marked yet.",
            )
        if lag_s > _HIDE_S:
            return Alert("fault", "Detector not keeping up. Nothing is being marked.")
        if lag_s > FRESH_S:
            self._stale_at = now
        if (
            now - self._stale_at < _WARNING_HOLD_S
        ):  # Held, so that it can be read and does not blink.
            return Alert("warning", "The overlay is behind the picture.")
        return None

    def _note(self) -> Alert | None:
        if self.worker.engine and self.worker.engine.notice:
            state = "Paused. " if self.playback.paused else ""
            return Alert("warning", state + self.worker.engine.notice)
        if self.playback.paused:
            return Alert("note", "End of recording" if self.playback.ended else "Paused")
        return None
