"""Starts Qt."""

import ctypes.util
import os
import signal
import sys

import cv2
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from polyplens.errors import PolyplensError
from polyplens.video.frame import Source
from polyplens_app.window.choices import DetectorChoices
from polyplens_app.window.main_window import MainWindow
from polyplens_app.window.theme import apply_theme


def start_application() -> QApplication:
    # Qt aborts the process over these, with a message about plug-ins.
    if sys.platform == "linux" and not {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY"} & os.environ.keys():
        if not os.environ.get("DISPLAY"):
            raise PolyplensError("there is no display for a window; 'polyplens analyze' needs none")
        if not ctypes.util.find_library("xcb-cursor"):
            raise PolyplensError(
                "Qt needs a system library: install libxcb-cursor0 (xcb-util-cursor)"
            )
    # Three threads already share the cores, and OpenCV's own would spin while they wait.
    cv2.setNumThreads(1)
    application = QApplication(["polyplens"])
    apply_theme(application)
    return application


def run_window(choices: DetectorChoices, source: Source | None) -> int:
    application = start_application()
    window = MainWindow(choices)
    if source:
        window.watch(source)
    window.show()
    window.activateWindow()  # With no window manager, as on a cart, nothing else gives it the keys.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: QTimer.singleShot(0, window.close))
    heartbeat = QTimer(interval=200)  # Python hears signals only while its own code runs.
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    return application.exec()
