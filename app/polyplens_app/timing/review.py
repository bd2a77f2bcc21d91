"""Review: opening, seeking, stepping and exporting."""

from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path

import numpy as np
import psutil

from polyplens.base import clock
from polyplens.base.folders import cases_folder
from polyplens.export.exporter import Exporter, ExportOptions
from polyplens.lab.benchmark.long_case import make_long_case
from polyplens_app.timing.waiting import run_for, run_until
from polyplens_app.window.main_window import MainWindow
from polyplens_app.window.review.screen import ReviewScreen

_SEEKS, _STEPS = 40, 100


def _open(window: MainWindow, clip: Path) -> tuple[ReviewScreen, float]:
    run_for(0.3)
    started = clock.now()
    window.open_file(str(clip))
    screen = window.current
    assert isinstance(screen, ReviewScreen)
    run_until(lambda: not screen.picture.picture_rect.isEmpty(), 60)
    return screen, clock.now() - started


def _until_painted_ms(screen: ReviewScreen, move: Callable[[], None]) -> float:
    before = screen.picture.scene.frame
    move()
    return 1000 * run_until(lambda: screen.picture.scene.frame is not before, 30, every_ms=1)


def _seek_p95_ms(screen: ReviewScreen) -> float:
    run_for(0.3)
    times_s = np.random.default_rng(0).uniform(0, screen.timeline.duration_s, _SEEKS)
    return float(
        np.percentile(
            [_until_painted_ms(screen, partial(screen.player.seek, t)) for t in times_s], 95
        )
    )


def _analysed(window: MainWindow, clip: Path) -> tuple[ReviewScreen, float]:
    screen, open_s = _open(window, clip)
    run_until(lambda: screen.review.snapshot.is_complete, 3600, 100)
    return screen, open_s


def seeking_and_export(window: MainWindow, clip: Path, seconds: float) -> dict[str, float]:
    screen, open_s = _analysed(window, clip)
    figures = {"open to first picture, s": open_s, "seek, p95 ms": _seek_p95_ms(screen)}
    for name, step in (("back", -1), ("forward", 1)):
        _until_painted_ms(screen, partial(screen.player.seek, seconds * (0.5 - 0.4 * step)))
        count = min(_STEPS, int(20 * seconds))
        times_ms = [
            _until_painted_ms(screen, partial(screen.player.step, step)) for _ in range(count)
        ]
        figures[f"step {name}, p95 ms"] = float(np.percentile(times_ms, 95))
    review = screen.review
    assert review.analysis is not None
    for name, full_frame in (("export", False), ("export --full-frame", True)):
        exporter = Exporter(
            review.clip, review.case, review.findings, ExportOptions(full_frame=full_frame)
        )
        started = clock.now()
        exporter.write_video(cases_folder() / "export.mp4", [(0, inf)], lambda _: None)
        figures[f"{name}, frames a second"] = len(review.analysis.frames) / (clock.now() - started)
    return figures


def long_case(window: MainWindow, clip: Path, seconds: float) -> dict[str, float]:
    """Two hours, with the clip's own results over and over, so a polyp in every frame."""
    analysis = _analysed(window, clip)[0].review.analysis
    assert analysis is not None
    window.show_start()
    video = make_long_case(analysis, cases_folder() / "long.mp4", hours=2)
    screen, open_s = _open(window, video)
    folder = screen.review.folder.path
    return {
        "open to first picture, s": open_s,
        "findings": len(screen.review.findings.all),
        "seek, p95 ms": _seek_p95_ms(screen),
        "memory, MB": psutil.Process().memory_info().rss / 1e6,
        "on disk, MB": sum(path.stat().st_size for path in folder.iterdir()) / 1e6,
    }
