"""Keeps a procedure's case up to date, on a thread of its own, whether or not it is recorded."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from polyplens.base import clock
from polyplens.base.errors import describe
from polyplens.base.log import log_fault
from polyplens.base.results import OLDEST_RESULT_S, FrameResult
from polyplens.base.threads import give_way
from polyplens.case.header import DetectorSetup
from polyplens.case.procedure_log import ProcedureLog
from polyplens.live.detector import LiveResult
from polyplens.live.handoff import Captured
from polyplens.live.session import fresh_result

Facts = Callable[[], dict[str, Any]]  # Gives the fields of the case, as they are now.

_SAVE_S = 0.4
_RETRY_S = 2.0
_MOST_WAITING = 600  # Frames: ten seconds of a disk that does not answer, at 60 a second.


@dataclass(frozen=True, eq=False)
class _Shown:
    time_s: float
    result: FrameResult
    setup: DetectorSetup | None


class Journal(threading.Thread):
    """Writes what was shown on each frame, and the case's `facts`, to `log`.

    After `stop` it goes on until nothing else `is_saving`, closes the case and sets `rested`.
    If the case cannot be saved, it sets `rested` all the same, and tries again until `give_up`.
    """

    def __init__(
        self,
        log: ProcedureLog,
        result_for: Callable[[Captured], LiveResult | None],
        facts: Facts,
        is_saving: Callable[[], bool],
    ) -> None:
        # A thread lets go of its arguments when it ends, so the procedure is not held in a cycle.
        super().__init__(name="polyplens-journal", target=self._keep, args=(facts, is_saving))
        self.rested = threading.Event()
        self._log, self._result_for = log, result_for
        self._awaiting_results: deque[tuple[Captured, tuple[int, int], float]] = deque()
        self._shown: deque[_Shown] = deque(maxlen=_MOST_WAITING)
        self._lock = threading.Lock()
        self._stopping, self._giving_up = threading.Event(), threading.Event()
        self._setup: DetectorSetup | None = None
        self._error: str | None = None

    @property
    def fault(self) -> str | None:
        return self._error or self._log.fault

    def offer(self, captured: Captured, time_s: float) -> None:
        """Notes a frame that was shown. The capture thread calls it, so it touches no disk."""
        frame = captured.frame
        bare = replace(captured, frame=replace(frame, picture=frame.picture[:0].copy()))
        self._awaiting_results.append((bare, frame.size, time_s))
        self._settle(clock.now() - OLDEST_RESULT_S)

    def stop(self) -> None:
        self._stopping.set()

    def give_up(self) -> None:
        self._giving_up.set()

    def _keep(self, facts: Facts, is_saving: Callable[[], bool]) -> None:
        give_way(10)
        try:
            while not self._stopping.wait(_SAVE_S):
                self._save(facts)
            self._giving_up.wait(OLDEST_RESULT_S)  # The last frames' results are on their way.
            self._settle(float("inf"))
            while is_saving():
                self._save(facts)
                time.sleep(_SAVE_S / 4)
            self._save(facts)
            while self._log.fault and not self._giving_up.is_set():
                self.rested.set()
                self._giving_up.wait(_RETRY_S)
                self._save(facts)
        except (
            Exception
        ) as error:  # Whatever it was, the window must say that the case is not kept.
            log_fault("keeping the case", error)
            self._error = describe(error)
        finally:
            self._log.close()
            self.rested.set()

    def _settle(self, until: float) -> None:
        """Pairs frames with their results, while the detector still remembers those."""
        with self._lock:
            while self._awaiting_results and self._awaiting_results[0][0].shown_at <= until:
                captured, size, time_s = self._awaiting_results.popleft()
                detected = self._result_for(captured)
                lag_s = captured.frame.time_s - detected.time_s if detected else 0
                result = fresh_result(detected, lag_s) or FrameResult(*size, held_back="off")
                self._shown.append(_Shown(time_s, result, detected.setup if detected else None))

    def _save(self, facts: Facts) -> None:
        self._settle(clock.now() - OLDEST_RESULT_S)
        for _ in range(len(self._shown)):
            shown = self._shown.popleft()
            if shown.setup and shown.setup != self._setup:
                self._setup = shown.setup
                self._log.use_setup(shown.time_s, shown.setup)
            if self._setup:  # Until the detector first answers, there is no model to name.
                self._log.add_frame(shown.time_s, shown.result)
        self._log.change(**facts())
        self._log.flush()
