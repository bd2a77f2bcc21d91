"""A live session: what to show now, and what is wrong with it, if anything. No Qt here."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from polyplens.base import clock
from polyplens.base.results import OLDEST_RESULT_S, FrameResult
from polyplens.live.capture_thread import CaptureThread
from polyplens.live.detector import LiveDetector, LiveResult, OpenEngine
from polyplens.live.handoff import Captured
from polyplens.video.frame import Frame, Source

OLDEST_PICTURE_S = 0.15
_FAR_BEHIND_S = 1.0
_NO_FRAME_S = 0.35
_SAME_PICTURE_S = 0.3
_DETECTION_OFF_S = 1.0
_WARNING_HOLD_S = 1.0
_NEWS_HOLD_S = 4.0

Level = Literal["note", "warning", "fault"]


@dataclass(frozen=True)
class Alert:
    level: Level
    text: str


def most_serious(*alerts: Alert | None) -> Alert | None:
    """Joins alerts into one: every fault and warning, or else the first note."""
    serious = sorted(
        (a for a in alerts if a and a.level != "note"), key=lambda a: a.level != "fault"
    )
    if serious:
        return Alert(serious[0].level, "   ·   ".join(alert.text for alert in serious))
    return next(filter(None, alerts), None)


@dataclass(frozen=True, eq=False)
class Display:
    """What the screen should show. `result_from` is when the result's own frame was received."""

    captured: Captured | None = None
    result: FrameResult | None = None
    alert: Alert | None = None
    no_signal: bool = False
    result_from: float | None = None

    @property
    def frame(self) -> Frame | None:
        return self.captured.frame if self.captured else None


def fresh_result(detected: LiveResult | None, lag_s: float) -> FrameResult | None:
    """What may be drawn of an analysis that trails the picture by `lag_s`."""
    if detected is None or lag_s > OLDEST_RESULT_S:
        return None
    result = detected.result
    young = tuple(each for each in result.detections if each.age_s + lag_s <= OLDEST_RESULT_S)
    return result if len(young) == len(result.detections) else replace(result, detections=young)


class LiveSession:
    """Plays a source beside a detector, and says at any moment what to show.

    `on_change` is called from the background threads when `display` has something new.
    """

    def __init__(
        self,
        source: Source,
        open_engine: OpenEngine,
        threshold: float | None = None,
        loop: bool = False,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.source = source
        self.capture = CaptureThread(source, loop, on_change)
        self.detector = LiveDetector(self.capture.to_detector, open_engine, threshold, on_change)
        self.delay_s: float | None = None
        self._current: Captured | None = None
        self._detected: LiveResult | None = None
        self._shown_at: deque[float] = deque(maxlen=120)
        self._marked_at, self._late_at = clock.now(), -_WARNING_HOLD_S
        self._behind = (-_WARNING_HOLD_S, 0.0)  # When the picture was last too old, and its age.
        self._news = (-_NEWS_HOLD_S, "")
        self._engine_name: str | None = None

    def start(self) -> None:
        self.capture.start()
        self.detector.start()

    def close(self) -> None:
        self.capture.stop()
        self.detector.stop()
        self.capture.join(timeout=0.5)

    def forget(self) -> None:
        """Drops all tracks and results, as for the next patient."""
        self.detector.forget()
        if self._current and self.capture.paused:  # No other frame is coming.
            self.capture.to_detector.put(self._current)
        elif self.source.is_live and self.capture.error:  # The dimmed picture is theirs too.
            self._current = None

    @property
    def frame_rate(self) -> float:
        recent = [at for at in self._shown_at if at > clock.now() - 2]
        return (len(recent) - 1) / (recent[-1] - recent[0] + 1e-9) if len(recent) > 2 else 0.0

    def display(self) -> Display:
        """What to show now. It never waits.

        Call it from one thread, on every change and a few times a second.
        """
        now = clock.now()
        self.detector.supervise()
        if newer := self.capture.to_screen.take(wait=False):
            self._arrive(newer, now)
        current, picture_fault = self._current, self._picture_fault(now)
        if current is None:
            waiting = Alert("warning", "Waiting for the picture…")
            return Display(None, None, picture_fault or waiting, picture_fault is not None)
        no_signal = picture_fault is not None and self.source.is_live
        detected = self._note_result(current)
        # A frame's own result is never out of date, however long the frame stays on screen.
        own = detected is not None and detected.serial == current.serial
        lag_s = 0.0 if own or detected is None else self._lag_s(detected, current, now)
        result = None if no_signal or self.detector.error else fresh_result(detected, lag_s)
        if result is not None or no_signal:
            self._marked_at = now
        if no_signal:
            self._late_at = -_WARNING_HOLD_S
        alert = most_serious(
            picture_fault,
            self._age_alert(current, no_signal, now) if self.source.is_live else None,
            self._detector_alert(result is None and not no_signal, now),
            None if no_signal else self._picture_note(now),
            self._engine_note(),
        )
        return Display(current, result, alert, no_signal, detected.decoded_at if detected else None)

    def _lag_s(self, detected: LiveResult, current: Captured, now: float) -> float:
        if self.source.is_live:
            return now - detected.decoded_at
        # A recording is decoded a frame ahead, so its own clock is the one that counts.
        return current.frame.time_s - detected.time_s + now - current.shown_at

    def _arrive(self, newer: Captured, now: float) -> None:
        earlier, self._current = self._current, newer
        self._shown_at.append(now)
        if earlier and earlier.frame.size != newer.frame.size:
            self._news = now, "Picture size changed to {} x {}".format(*newer.frame.size)

    def _note_result(self, current: Captured) -> LiveResult | None:
        detected = self.detector.result_for(current)
        if detected and detected is not self._detected:
            delay_s = detected.finished_at - detected.decoded_at + current.frame.queued_s
            if not self.capture.paused or self.delay_s is None:
                self.delay_s = (
                    delay_s if self.delay_s is None else 0.8 * self.delay_s + 0.2 * delay_s
                )
            self._detected = detected
        return detected

    def _picture_fault(self, now: float) -> Alert | None:
        capture, live = self.capture, self.source.is_live
        if capture.error:
            return Alert(
                "fault", f"No signal, reconnecting. {capture.error}" if live else capture.error
            )
        if not capture.paused and self._current and now - capture.due_at > _NO_FRAME_S:
            return Alert("fault", f"No signal: no new frame for {now - capture.due_at:.0f} s")
        return None

    def _age_alert(self, current: Captured, no_signal: bool, now: float) -> Alert | None:
        """Says that the live picture is old, for long enough to be read."""
        noted_at, age_s = self._behind
        if no_signal:
            # A new connection needs a moment to show that it is as slow as the last one was.
            is_slow = current.frame.queued_s > OLDEST_PICTURE_S
            self._behind = (now if is_slow else -_WARNING_HOLD_S), 0.0
            return None
        if now - current.made_at > OLDEST_PICTURE_S:
            self._behind = noted_at, age_s = now, now - current.made_at
        if now - noted_at >= _WARNING_HOLD_S:
            return None
        level: Level = "fault" if age_s > _FAR_BEHIND_S else "warning"
        if not age_s:
            return Alert(level, "Picture may be late: the connection was too slow")
        return Alert(level, f"Picture is late: {age_s:.1f} s behind")

    def _detector_alert(self, unmarked: bool, now: float) -> Alert | None:
        detector = self.detector
        if detector.error:
            return Alert("fault", f"Detection off. Restarting it. {detector.error}")
        if not detector.analysed:
            self._marked_at = now
            return Alert("warning", "Detection off while the detector starts")
        if now - self._marked_at > _DETECTION_OFF_S:
            return Alert("fault", "Detection off: the detector is not keeping up")
        if unmarked:
            # After a jump, the first result takes a moment. That needs no lasting warning.
            if self._current and self.detector.result_for(self._current):
                self._late_at = now
            return Alert("warning", "Detection is late: marks are missing")
        if now - self._late_at < _WARNING_HOLD_S:  # Held, so that it can be read.
            return Alert("warning", "Detection is late: marks are missing")
        return None

    def _picture_note(self, now: float) -> Alert | None:
        capture = self.capture
        if now - self._news[0] < _NEWS_HOLD_S:
            return Alert("warning", self._news[1])
        if capture.paused:
            return Alert("note", "End of recording" if capture.ended else "Paused")
        if capture.still_for_s > _SAME_PICTURE_S:
            return Alert("warning", "Still picture")
        return None

    def _engine_note(self) -> Alert | None:
        engine = self.detector.engine
        if engine is None:
            return None
        self._engine_name = self._engine_name or engine.name
        if engine.name != self._engine_name:
            return Alert("warning", "The GPU failed; detecting on the CPU")
        return Alert("warning", engine.notice) if engine.notice else None
