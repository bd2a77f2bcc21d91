"""python -m polyplens_app.timing WHAT CLIP SECONDS MODEL DEVICE LAUNCHED_AT prints JSON."""

import json
import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import cast

from polyplens.analysis.choices import DetectorChoices
from polyplens.engine.choose import ComputeDevice
from polyplens_app.timing import live, review
from polyplens_app.window.application import start_application
from polyplens_app.window.main_window import MainWindow

RUNS = {
    "card30": live.card_at_30,
    "card60": live.card_at_60,
    "recording": live.card_while_recording,
    "losses": live.stream_with_losses,
    "review": review.seeking_and_export,
    "long": review.long_case,
}

if __name__ == "__main__":
    what, clip, seconds, model, device, launched_at = sys.argv[1:]
    runs = RUNS | {"launch": partial(live.launch, launched_at=float(launched_at))}
    with tempfile.TemporaryDirectory(prefix="polyplens-") as home:
        os.environ["POLYPLENS_HOME"] = home  # The user's settings and cases stay out of it.
        application = start_application()
        window = MainWindow(DetectorChoices(Path(model), cast(ComputeDevice, device)))
        window.setGeometry(window.screen().geometry())  # Xvfb has no window manager to do it.
        window.showFullScreen()
        try:
            print(json.dumps(runs[what](window, Path(clip), float(seconds))))
        finally:
            window.quit_now()
