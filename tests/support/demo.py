"""Watches the demo in a real window, as a user would."""

import subprocess
import time

import numpy as np
from PIL import ImageGrab

from polyplens.base import clock
from polyplens.overlay.renderer import BOX_COLOUR
from polyplens_app.virtual_display import virtual_display
from tests.support.fakes import wait_for

_PLAYING_S = 25


def watch_the_demo(program, settings, folder):
    with virtual_display() as environment:
        started_at = clock.now()

        def press(*keys):
            command = ["xdotool", "mousemove", "400", "400", "key", *keys]
            subprocess.run(command, env=environment, check=True)

        def box_is_on_screen():
            assert running.poll() is None
            # A busy machine has no result in time to draw. A frame that is stepped to waits for it.
            if clock.now() - started_at > _PLAYING_S:
                press("Right", "Right")
            time.sleep(0.5)
            screen = np.asarray(ImageGrab.grab(xdisplay=environment["DISPLAY"]))[::2, ::2]
            return (np.abs(screen.astype(np.int16) - BOX_COLOUR).max(2) < 40).sum() > 125

        shown = {**settings, "DISPLAY": environment["DISPLAY"], "QT_QPA_PLATFORM": "xcb"}
        with subprocess.Popen([*program, "demo"], env=shown, cwd=folder) as running:
            try:
                wait_for(box_is_on_screen, timeout_s=300)
                press("ctrl+q")
                assert running.wait(60) == 0
            finally:
                running.kill()
