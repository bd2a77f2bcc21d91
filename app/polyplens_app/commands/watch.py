"""`polyplens live`, `demo` and `review`: the window."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens.base.bundled import DEMO_CLIP
from polyplens.base.errors import InputError
from polyplens.models.model_file import model_path, read_description
from polyplens_app.commands import options as shared

if TYPE_CHECKING:
    from polyplens_app.window.main_window import MainWindow


def register(commands: shared.Commands) -> None:
    live = shared.add_command(commands, "live", "watch a capture device, a stream or a file")
    live.add_argument(
        "source",
        nargs="?",
        metavar="SOURCE",
        help="a device's number, an rtsp:// address, or a file",
    )
    live.add_argument("--mode", help="a device's mode, such as 1920x1080@60/mjpeg, or best")
    demo = shared.add_command(commands, "demo", "watch the synthetic demo clip")
    demo.set_defaults(source=str(DEMO_CLIP), mode=None)
    review = shared.add_command(commands, "review", "check a recording's findings, and export them")
    review.add_argument(
        "file", type=Path, metavar="FILE", help="a recording, or its folder from analyze"
    )
    for parser, run in ((live, run_live), (demo, run_live), (review, run_review)):
        parser.add_argument("--full-screen", action="store_true")
        shared.add_video(parser)
        shared.add_device(parser)
        shared.add_detector(parser)
        parser.set_defaults(run=run)


def run_live(options: argparse.Namespace) -> int:
    from polyplens.video.devices import CaptureDevice
    from polyplens.video.modes import Mode
    from polyplens.video.opening import open_source

    source = open_source(options.source, options.fps) if options.source else None
    if options.mode and not isinstance(source, CaptureDevice):
        raise InputError("--mode is for a capture device")
    chosen = Mode.parse(options.mode) if options.mode not in (None, "best") else None

    def begin(window: "MainWindow") -> None:
        if isinstance(source, CaptureDevice):
            remembered = None if options.mode else window.settings.modes.get(source.name)
            window.watch_device(source, Mode.parse(remembered) if remembered else chosen)
        elif source:
            window.watch(source)

    return _run_window(options, begin)


def run_review(options: argparse.Namespace) -> int:
    from polyplens.case.opening import open_for_review

    clip, results = open_for_review(options.file, options.fps)
    return _run_window(options, lambda window: window.review(clip, results))


def _run_window(options: argparse.Namespace, begin: Callable[["MainWindow"], None]) -> int:
    from polyplens.engine.choose import resolve_device

    choices = shared.detector_choices(options)
    choices.explain.tap_layers(read_description(model_path(options.model)))
    choices = replace(choices, device=resolve_device(options.device))
    if sys.platform == "win32":
        import torch  # noqa: F401 (the Inspector needs it, and there it cannot load after Qt)

    from polyplens_app.window.application import run_window

    return run_window(choices, begin, options.full_screen)
