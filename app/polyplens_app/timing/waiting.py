"""Runs Qt's events until something has happened."""

from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QTimer

from polyplens.base import clock
from polyplens.base.errors import PolyplensError


def run_until(condition: Callable[[], object], timeout_s: float, every_ms: int = 2) -> float:
    """Returns the seconds that it took."""
    started, loop, timer = clock.now(), QEventLoop(), QTimer(interval=every_ms)

    def look() -> None:
        if condition() or clock.now() - started > timeout_s:
            loop.quit()

    timer.timeout.connect(look)
    timer.start()
    loop.exec()
    timer.stop()
    if clock.now() - started > timeout_s:
        raise PolyplensError("the window did not get there in time")
    return clock.now() - started


def run_for(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()
