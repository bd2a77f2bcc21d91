"""Background work that gives way to the picture."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from polyplens.base.errors import Cancelled, describe
from polyplens.base.log import log_fault

LONGEST_WAIT_S = 0.2  # That a window may spend on a thread which it has told to stop.

Outcome = TypeVar("Outcome")
Progress = Callable[[float], None]  # Takes the share that is done. It raises Cancelled to stop.


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def give_way(niceness: int) -> None:
    """Lowers this thread's priority, and that of the threads it starts. Only Linux allows it."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)


class Job(threading.Thread, Generic[Outcome]):
    """Starts `work` at once. Poll `share`, and when it is no longer alive, the outcome."""

    def __init__(self, name: str, work: Callable[[Progress], Outcome]) -> None:
        super().__init__(name=f"polyplens-{name}")
        self.share, self.cancelled = 0.0, False
        self.outcome: Outcome | None = None
        self.error: Exception | None = None
        self._work = work
        self.start()

    @property
    def fault(self) -> str | None:
        return describe(self.error) if self.error else None

    def cancel(self) -> None:
        self.cancelled = True

    def abandon(self) -> None:
        """Cancels it and waits only a moment. Work that cannot be interrupted ends by itself."""
        self.cancel()
        self.join(LONGEST_WAIT_S)

    def run(self) -> None:
        give_way(15)
        try:
            self.outcome = self._work(self._report)
        except Cancelled:
            pass
        except Exception as error:  # Whatever it was, whoever polls must learn of it.
            log_fault(self.name, error)
            self.error = error

    def _report(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise Cancelled("cancelled")


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one step, which takes the whole from `start` to `end`."""
    return lambda share: progress(start + (end - start) * min(max(share, 0.0), 1.0))
