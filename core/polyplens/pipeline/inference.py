"""The inference worker: always analyses the newest frame."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from polyplens.engine.engine import Engine
from polyplens.errors import PolyplensError
from polyplens.pipeline.handoff import Captured, Newest
from polyplens.results import FrameResult
from polyplens.tracking.tracker import Tracker

_KEPT_RESULTS = 4  # The worker runs a frame ahead of a recording's picture.


@dataclass(frozen=True, eq=False)
class Analysis:
    serial: int
    take: int
    decoded_at: float
    finished_at: float
    result: FrameResult


class InferenceWorker(threading.Thread):
    """Opens the engine on its own thread, so that the picture plays meanwhile."""

    def __init__(
        self,
        frames: Newest[Captured],
        open_engine: Callable[[], Engine],
        threshold: float | None,
        on_change: Callable[[], None],
    ) -> None:
        super().__init__(name="polyplens-inference", daemon=True)
        self.engine: Engine | None = None
        self.error: str | None = None
        self.analysed = 0
        self._recent: tuple[Analysis, ...] = ()
        self._frames, self._open_engine = frames, open_engine
        self._threshold, self._on_change = threshold, on_change

    def analysis_for(self, captured: Captured) -> Analysis | None:
        """The frame's own analysis, or else the nearest before it in the same take."""
        earlier = (
            a for a in self._recent if a.take == captured.take and a.serial <= captured.serial
        )
        return max(earlier, key=lambda analysis: analysis.serial, default=None)

    def run(self) -> None:
        try:
            self.engine = self._open_engine()
            self._analyse_frames(self.engine)
        except PolyplensError as error:
            self.error = str(error)
        except (
            Exception
        ) as error:  # Whatever it was, the window must say that the detector is dead.
            self.error = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
        self._on_change()

    def _analyse_frames(self, engine: Engine) -> None:
        tracker = Tracker(
            engine.description.threshold if self._threshold is None else self._threshold
        )
        while captured := self._frames.take(wait=True):
            if any(analysis.serial == captured.serial for analysis in self._recent):
                continue
            if self._recent and self._recent[-1].take != captured.take:
                tracker.reset()
            (found,) = engine.detect([captured.frame.picture], tracker.candidate_threshold)
            result = tracker.update(found, captured.frame.time_s)
            done = Analysis(
                captured.serial, captured.take, captured.decoded_at, time.monotonic(), result
            )
            self._recent = (*self._recent, done)[-_KEPT_RESULTS:]
            self.analysed += 1
            self._on_change()
