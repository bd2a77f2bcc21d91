"""`polyplens bench`."""

import argparse
import tempfile
from pathlib import Path

from polyplens.base.bundled import DEMO_CLIP
from polyplens.models.model_file import model_path
from polyplens_app.commands import options as shared
from polyplens_app.console import report

_PARTS = ("stages", "analyze", "launch", "card30", "card60", "recording", "review", "long")
_ON_REQUEST = ("inputs", "pictures", "classifier", "train", "gpu")


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "bench", "time the stages, the peers and the window")
    parser.add_argument(
        "source", nargs="?", type=Path, default=DEMO_CLIP, metavar="VIDEO", help="default: the demo"
    )
    parser.add_argument(
        "--seconds",
        type=shared.positive_integer,
        default=30,
        help="the timed clip's length (default: 30)",
    )
    parser.add_argument(
        "--only",
        action="append",
        choices=_PARTS + _ON_REQUEST,
        help=f"repeatable (default: those before {_ON_REQUEST[0]})",
    )
    parser.add_argument(
        "--soak",
        type=shared.positive_integer,
        metavar="MINUTES",
        help="instead, watch a stream that is lost 20 times",
    )
    shared.add_model(parser)
    shared.add_device(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.base.threads import usable_cores
    from polyplens.engine.choose import open_engine, resolve_device
    from polyplens.lab.benchmark.clip import polyp_pictures, write_clip
    from polyplens_app.timing.parts import Bench

    model, device = model_path(options.model), resolve_device(options.device)
    engine = open_engine(model, device, explain=None, live=True)
    if engine.notice:
        report(engine.notice)
    print(f"{engine.name}, {usable_cores()} cores. Every frame holds a polyp.", flush=True)
    pictures, soaking = polyp_pictures(options.source, engine), options.soak is not None
    with tempfile.TemporaryDirectory(prefix="polyplens-") as folder:
        clip = Path(folder, "clip.mp4")
        write_clip(pictures, clip, 6 if soaking else options.seconds, streaming=soaking)
        seconds = 60 * options.soak if soaking else options.seconds
        bench = Bench(options.source, pictures, clip, seconds, model, device, engine)
        for part in ["losses"] if soaking else options.only or _PARTS:
            bench.run(part)
    return 0
