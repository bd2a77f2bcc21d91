"""Starts Qt."""

import ctypes.util
import os
import signal
import sys
from collections.abc import Callable
from types import TracebackType

import cv2
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.errors import PolyplensError
from polyplens.base.log import log_fault
from polyplens_app.window.main_window import MainWindow
from polyplens_app.window.theme import apply_theme


def start_application() -> QApplication:
    # Qt aborts the process over these, with a message about plug-ins.
    if sys.platform == "linux" and not {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY"} & os.environ.keys():
        if not os.environ.get("DISPLAY"):
            raise PolyplensError("there is no display for a window; 'polyplens analyze' needs none")
        if not getattr(sys, "frozen", False) and not ctypes.util.find_library("xcb-cursor"):
            raise PolyplensError(
                "Qt needs a system library: install libxcb-cursor0 (xcb-util-cursor)"
            )
    # Three threads already share the cores, and OpenCV's own would spin while they wait.
    cv2.setNumThreads(1)
    sys.setswitchinterval(0.001)  # The picture must not wait 5 ms for another thread to yield.
    application = QApplication(["polyplens"])
    application.setDesktopFileName("polyplens")
    apply_theme(application)
    return application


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
