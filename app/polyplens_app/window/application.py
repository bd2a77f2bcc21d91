"""Starts Qt."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from types import TracebackType

import cv2
from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.errors import PolyplensError
from polyplens.base.log import log_fault
from polyplens_app.console import report
from polyplens_app.window.main_window import MainWindow
from polyplens_app.window.theme import apply_theme

_NO_DISPLAY = "there is no display for a window; 'polyplens analyze' needs none"
_NO_LIBRARY = "Qt needs a system library: install libxcb-cursor0 (xcb-util-cursor)"


def start_application() -> QApplication:
    places = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
    if sys.platform == "linux" and not any(map(os.environ.get, places)):
        raise PolyplensError(_NO_DISPLAY)
    # Three threads already share the cores, and OpenCV's own would spin while they wait.
    cv2.setNumThreads(1)
    sys.setswitchinterval(0.001)  # The picture must not wait 5 ms for another thread to yield.
    with _plain_failure() if sys.platform == "linux" else nullcontext():
        application = QApplication(["polyplens"])
    application.setDesktopFileName("polyplens")
    apply_theme(application)
    return application


@contextmanager
def _plain_failure() -> Iterator[None]:
    """Ends with one clear line where Qt would abort, with a message about plug-ins."""
    said: list[str] = []

    def hear(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        said.append(text)
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts once this returns, so nothing can be raised.
            heard = " ".join(said)
            lacks_library = "xcb-cursor" in heard and "could not connect to display" not in heard
            report(_NO_LIBRARY if lacks_library and os.environ.get("DISPLAY") else _NO_DISPLAY)
            sys.stderr.flush()
            os._exit(1)

    qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(None)


def _note_fault(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    log_fault("the window", error)
    sys.__excepthook__(kind, error, trace)


def run_window(
    choices: DetectorChoices, begin: Callable[[MainWindow], None], full_screen: bool
) -> int:
    sys.excepthook = _note_fault  # Qt reports an error in a slot there, and goes on.
    application = start_application()
    window = MainWindow(choices)
    window.show()
    begin(window)
    if full_screen:
        window.toggle_full_screen()
    window.activateWindow()  # With no window manager, as on a cart, nothing else gives it the keys.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: QTimer.singleShot(0, window.quit_now))
    heartbeat = QTimer(interval=200)  # Python hears signals only while its own code runs.
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    return application.exec()
