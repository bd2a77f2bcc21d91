"""`polyplens live` and `polyplens demo`: the window."""

import argparse
import sys

from polyplens.bundled import DEMO_CLIP
from polyplens.detector.model_file import model_path, read_description
from polyplens_app.commands import options as shared


def register(commands: shared.Commands) -> None:
    live = shared.add_command(commands, "live", "watch a recording, capture device or stream")
    live.add_argument(
        "source", nargs="?", metavar="SOURCE", help="a file, a device number, or an rtsp:// address"
    )
    demo = shared.add_command(commands, "demo", "watch the synthetic demo clip")
    demo.set_defaults(source=str(DEMO_CLIP))
    for parser in (live, demo):
        shared.add_device(parser)
        shared.add_detector(parser)
        parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.engine.choose import resolve_device
    from polyplens.video.capture import open_source

    explain = shared.explain_settings(options)
    explain.tap_layers(read_description(model_path(options.model)))
    device = resolve_device(options.device)
    if sys.platform == "win32":
        import torch  # noqa: F401 (the Inspector needs it, and there it cannot load after Qt)
    source = open_source(options.source) if options.source else None

    from polyplens_app.window.application import run_window
    from polyplens_app.window.choices import DetectorChoices

    return run_window(DetectorChoices(options.model, device, explain, options.threshold), source)
