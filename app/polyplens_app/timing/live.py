"""The live view's delays, on a simulated card and on a stream that keeps failing."""

import time
from array import array
from pathlib import Path

import numpy as np
import psutil

from polyplens.base import clock
from polyplens.base.errors import PolyplensError
from polyplens.lab.benchmark.stream import LoopbackStream
from polyplens.live.session import Display
from polyplens.video.capture import generated, network_stream
from polyplens.video.frame import Source
from polyplens.video.recording import Recording
from polyplens_app.timing.waiting import run_for, run_until
from polyplens_app.window.main_window import MainWindow
from polyplens_app.window.watch.screen import WatchScreen

LOSSES = 20
_LOOPED_FRAMES = 40


class _Stopwatch:
    """Notes every paint, from the moment that the detector is up."""

    def __init__(self, window: MainWindow, source: Source) -> None:
        window.watch(source)
        assert isinstance(window.current, WatchScreen)
        self.screen = screen = window.current
        run_until(lambda: screen.session.detector.analysed > 30, 120)
        self.frame_ms, self.overlay_ms, self.marked = array("f"), array("f"), 0
        self._serial, self._result_from, self._skipped = -1, 0.0, 0
        self._dropped = screen.session.capture.to_screen.replaced
        self._started = clock.now()
        screen.shown.connect(self._note)

    def _note(self, display: Display) -> None:
        now = clock.now()
        if display.captured and display.captured.serial != self._serial:
            self._serial = display.captured.serial
            self.frame_ms.append(1000 * (now - display.captured.decoded_at))
            self._skipped += display.captured.frame.skipped
            self.marked += display.result is not None
        if display.result and display.result_from and display.result_from != self._result_from:
            self._result_from = display.result_from
            self.overlay_ms.append(1000 * (now - display.result_from))

    def figures(self) -> dict[str, float]:
        seconds = clock.now() - self._started
        if len(self.overlay_ms) < 2:
            raise PolyplensError("no result was drawn")
        replaced = self.screen.session.capture.to_screen.replaced - self._dropped
        return {
            "frames shown a second": len(self.frame_ms) / seconds,
            "frames not shown": self._skipped + replaced,
            "results drawn a second": len(self.overlay_ms) / seconds,
            "frames with a result, %": 100 * self.marked / len(self.frame_ms),
            "to frame painted, p95 ms": float(np.percentile(self.frame_ms[1:], 95)),
            "to own overlay painted, p95 ms": float(np.percentile(self.overlay_ms[1:], 95)),
        }


def _card(window: MainWindow, clip: Path, rate: int) -> _Stopwatch:
    """Uncompressed frames at a steady rate, read as a card's are."""
    name = clip.as_posix().replace(":", "\\:")
    looped = f"trim=end_frame={_LOOPED_FRAMES},loop=-1:{_LOOPED_FRAMES}"
    return _Stopwatch(window, generated(f"movie='{name}',{looped},settb=1/{rate},setpts=N"))


def card_at_30(window: MainWindow, clip: Path, seconds: float, rate: int = 30) -> dict[str, float]:
    stopwatch = _card(window, clip, rate)
    run_for(seconds)
    return stopwatch.figures()


def launch(window: MainWindow, clip: Path, _: float, launched_at: float) -> dict[str, float]:
    firsts: dict[str, float] = {}

    def note(display: Display) -> None:
        if display.captured:
            firsts.setdefault("to the first picture painted", time.time() - launched_at)
        if display.result and display.result.detections:
            firsts.setdefault("to the first overlay painted", time.time() - launched_at)

    window.watch(Recording(clip))
    assert isinstance(window.current, WatchScreen)
    window.current.shown.connect(note)
    run_until(lambda: len(firsts) == 2, 120)
    return firsts


def card_at_60(window: MainWindow, clip: Path, seconds: float) -> dict[str, float]:
    return card_at_30(window, clip, seconds, 60)


def card_while_recording(window: MainWindow, clip: Path, seconds: float) -> dict[str, float]:
    stopwatch = _card(window, clip, 30)
    procedure = stopwatch.screen.watch.start_procedure("", "", record=True)
    run_for(seconds)
    return stopwatch.figures() | {"frames not recorded": procedure.frames_dropped}


def stream_with_losses(window: MainWindow, clip: Path, seconds: float) -> dict[str, float]:
    """Half of the losses close the connection, and half only go silent."""
    process, looks, alarms_s, returns_s = psutil.Process(), [], [], []
    with LoopbackStream(clip) as stream:
        stopwatch = _Stopwatch(window, network_stream(stream.address))
        screen = stopwatch.screen
        for loss in range(LOSSES):
            ends_at, first = clock.now() + seconds / LOSSES, len(stopwatch.overlay_ms)
            stream.state = "closed" if loss % 2 else "silent"
            alarms_s.append(run_until(lambda: screen.watch.display.no_signal, 10))
            run_for(1 + loss % 3)
            stream.state = "sending"
            returns_s.append(run_until(lambda: not screen.watch.display.no_signal, 20))
            run_for(max(ends_at - clock.now(), 1))
            delay_ms = np.median(stopwatch.overlay_ms[first:])
            looks.append((process.memory_info().rss / 1e6, process.num_threads(), delay_ms))
    figures = {
        "losses recovered": len(returns_s),
        "slowest alarm, s": max(alarms_s),
        "slowest return, s": max(returns_s),
    }
    early, late = np.median(looks[:5], axis=0), np.median(looks[-5:], axis=0)
    for name, before, after in zip(
        ("memory, MB", "threads", "delay, ms"), early, late, strict=True
    ):
        figures |= {f"first quarter: {name}": float(before), f"last quarter: {name}": float(after)}
    return figures
