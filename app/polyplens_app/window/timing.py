"""Plays a clip in the real window and prints its counts as JSON. `polyplens bench` runs this."""

import json
import sys
from pathlib import Path
from typing import cast

from PySide6.QtCore import QTimer

from polyplens.engine.choose import Device
from polyplens.pipeline.live import Counts
from polyplens.video.recording import Recording
from polyplens_app.window.application import start_application
from polyplens_app.window.choices import DetectorChoices
from polyplens_app.window.main_window import MainWindow


def play_and_count(clip: Path, choices: DetectorChoices) -> dict[str, float]:
    application = start_application()
    window = MainWindow(choices)
    recording = Recording(clip)
    window.watch(recording)
    window.show()
    assert window.watching is not None
    session, playback = window.watching.session, window.watching.session.playback
    playback.set_paused(True)  # The count starts once the detector is up.
    figures: dict[str, float] = {}
    delays_s: list[float] = []

    def look() -> None:
        if session.worker.error or playback.error:
            print(session.worker.error or playback.error, file=sys.stderr)
            application.exit(1)
        elif playback.ended:
            shown = session.counts.shown
            figures.update(
                frames=(recording.frame_count or 0) - 1,
                dropped=playback.to_screen.replaced,
                fresh_share=session.counts.fresh / shown,
                analysed_share=min((session.worker.analysed - 1) / shown, 1),
                delay_ms=1000 * sorted(delays_s)[len(delays_s) // 2],
            )
            window.close()
        elif not playback.paused:
            delays_s.append(session.delay_s or 0)
        elif session.worker.analysed:
            session.counts = Counts()
            playback.set_paused(False)

    timer = QTimer(interval=200)
    timer.timeout.connect(look)
    timer.start()
    if application.exec():
        sys.exit(1)
    return figures


if __name__ == "__main__":
    clip_name, model, device = sys.argv[1:]
    print(
        json.dumps(
            play_and_count(Path(clip_name), DetectorChoices(Path(model), cast(Device, device)))
        )
    )
