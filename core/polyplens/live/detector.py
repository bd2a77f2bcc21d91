"""The live detector: always analyses the newest frame, and starts again if it dies or hangs."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from polyplens import __version__
from polyplens.analysis.analyser import FrameAnalyser, new_tracker
from polyplens.base import clock
from polyplens.base.errors import describe
from polyplens.base.log import log, log_fault
from polyplens.base.results import FrameResult, PixelBox
from polyplens.base.threads import give_way
from polyplens.case.header import DetectorSetup
from polyplens.engine.engine import Engine
from polyplens.live.handoff import Captured, Newest
from polyplens.tracking.sensitivity import Sensitivity, threshold_at
from polyplens.tracking.tracker import Tracker

OpenEngine = Callable[[bool], Engine]  # Given whether it must be on the CPU.

HUNG_S = 3.0
_FIRST_FRAME_S = 60.0
_KEPT_RESULTS = 64  # The journal asks for each frame's a little later.
_RETRY_S = (0.0, 1.0, 2.0, 5.0, 15.0)
_HEALTHY_S = 10.0
_MOST_HUNG_THREADS = 3
_OLDEST_START_S = 0.0055


@dataclass(frozen=True, eq=False)
class LiveResult:
    """A frame's tracked result, with the model, engine and threshold that really made it."""

    procedure: int
    serial: int
    take: int
    time_s: float
    decoded_at: float
    finished_at: float
    result: FrameResult
    setup: DetectorSetup


class LiveDetector:
    """Analyses `frames` on a thread of its own, which opens and closes the engine.

    `sensitivity` and `field` may be set at any time, from any thread. `field` is the frame size
    that it was set for, and the box. `forget` drops all tracks.
    """

    def __init__(
        self,
        frames: Newest[Captured],
        open_engine: OpenEngine,
        threshold: float | None,
        on_change: Callable[[], None],
    ) -> None:
        self.sensitivity: Sensitivity = "standard"
        self.field: tuple[tuple[int, int], PixelBox] | None = None
        self.engine: Engine | None = None
        self.error: str | None = None
        self.analysed = self.procedure = 0
        self.failures = 0
        self._frames, self._open_engine, self._on_change = frames, open_engine, on_change
        self._chosen_threshold = threshold
        self._recent: tuple[LiveResult, ...] = ()
        self._tracker: tuple[int, Tracker] | None = None
        self._answer_due: float | None = None
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        # A daemon, because a failing GPU can block it for ever.
        thread = threading.Thread(target=self._run, name="polyplens-inference", daemon=True)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._frames.close()
        if self._threads:
            self._threads[-1].join(0.5 if self.engine is None else HUNG_S)

    def forget(self) -> None:
        self.procedure += 1

    def supervise(self) -> None:
        """Gives up on a thread that hangs, and starts another."""
        due = self._answer_due
        if due is not None and clock.now() > due:
            log.error("live detection stopped answering")
            self._fail("It stopped answering.")
            if sum(thread.is_alive() for thread in self._threads) <= _MOST_HUNG_THREADS:
                self.start()

    def result_for(self, captured: Captured, procedure: int | None = None) -> LiveResult | None:
        """The frame's own analysis, or the nearest before it in the same take and procedure."""
        wanted = (self.procedure if procedure is None else procedure, captured.take)
        for detected in reversed(self._recent):
            if (detected.procedure, detected.take) == wanted and detected.serial <= captured.serial:
                return detected
        return None

    def _is_current(self) -> bool:
        return threading.current_thread() is self._threads[-1] and not self._stopping.is_set()

    def _fail(self, cause: str) -> None:
        self.error, self._answer_due, self.engine = cause, None, None
        self.failures += 1
        self._on_change()

    def _run(self) -> None:
        give_way(5)
        attempt = 0
        while self._is_current():
            started_at = clock.now()
            try:
                with self._open_engine(self.failures > 0) as engine:
                    self._analyse_frames(engine)
            except Exception as error:
                # Whatever it was, the window must say that detection is off.
                if self._is_current():
                    log_fault("live detection", error)
                    self._fail(describe(error))
                    attempt = 0 if clock.now() - started_at > _HEALTHY_S else attempt
                    self._stopping.wait(_RETRY_S[min(attempt, len(_RETRY_S) - 1)])
                    attempt += 1
        if self._stopping.is_set():
            self.engine = None

    def _analyse_frames(self, engine: Engine) -> None:
        usual = self._chosen_threshold
        usual = engine.description.threshold if usual is None else usual
        analyser = FrameAnalyser(engine, usual)
        take, patience_s, self.engine = None, _FIRST_FRAME_S, engine
        while self._is_current() and (captured := self._next_frame()):
            procedure, frame = self.procedure, captured.frame
            analyser.tracker = self._tracker_for(procedure, engine, usual)
            if captured.take != take:
                analyser.tracker.reset()
                take = captured.take
            field, started_at = self.field, clock.now()
            self._answer_due = started_at + patience_s
            by_hand = field[1] if field and field[0] == frame.size else None
            candidates = analyser.detect(frame, by_hand)
            if not self._is_current():
                return
            patience_s = max(HUNG_S, 10 * (clock.now() - started_at))  # A large model is slow.
            result = analyser.track(candidates)
            done = LiveResult(
                procedure,
                captured.serial,
                take,
                frame.time_s,
                captured.decoded_at,
                clock.now(),
                result,
                _setup_of(engine, analyser.tracker.threshold, by_hand),
            )
            self._recent = (*self._recent, done)[-_KEPT_RESULTS:]
            self.analysed, self.error, self._answer_due = self.analysed + 1, None, None
            self._on_change()

    def _tracker_for(self, procedure: int, engine: Engine, usual: float) -> Tracker:
        """The procedure's tracker. It outlives an engine, so that a restart keeps the numbers."""
        if self._tracker is None or self._tracker[0] != procedure:
            self._tracker = procedure, new_tracker(engine, usual)
        self._tracker[1].threshold = threshold_at(self.sensitivity, usual)
        return self._tracker[1]

    def _next_frame(self) -> Captured | None:
        while captured := self._frames.take(wait=True):
            if (known := self.result_for(captured)) and known.serial == captured.serial:
                continue
            # If the next frame is nearly here, its result is worth more than this one's.
            due_in_s = captured.next_due_at - clock.now()
            if clock.now() - captured.decoded_at > _OLDEST_START_S and abs(due_in_s) < 0.012:
                return self._frames.take(wait=True, timeout_s=max(due_in_s, 0) + 0.006) or captured
            return captured
        return None


def _setup_of(engine: Engine, threshold: float, field: PixelBox | None) -> DetectorSetup:
    return DetectorSetup(
        engine.model_id, threshold, False, field, engine.explain, __version__, engine.name
    )
