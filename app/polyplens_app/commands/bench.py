"""`polyplens bench`."""

import argparse
import json
import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path
from typing import Literal

from polyplens.bundled import DEMO_CLIP
from polyplens.detector.model_file import model_path
from polyplens.errors import PolyplensError
from polyplens_app.commands import options as shared
from polyplens_app.console import report
from polyplens_app.virtual_display import virtual_display

_WINDOW_RUNS = {
    "card30": "Live, a 1080p card at 30 fps",
    "card60": "Live, a 1080p card at 60 fps",
    "recording": "Live and recording, a 1080p card at 30 fps",
    "review": "Review of 1080p H.264 with a 2 s GOP",
    "long": "Review of a two-hour case",
    "losses": "Live, a 1080p H.264 stream that is lost 20 times",
}
_PARTS = ("stages", "analyze", "card30", "card60", "recording", "review", "long")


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
    parser.add_argument("--only", action="append", choices=_PARTS, help="repeatable")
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
    from polyplens.benchmark.clip import make_clip
    from polyplens.engine.choose import open_engine, resolve_device
    from polyplens.engine.cpu import usable_cores

    model, device = model_path(options.model), resolve_device(options.device)
    engine = open_engine(model, device, explain=None, live=True)
    if engine.notice:
        report(engine.notice)
    print(f"{engine.name}, {usable_cores()} cores. Every frame holds a polyp.", flush=True)
    with tempfile.TemporaryDirectory(prefix="polyplens-") as folder:
        clip = Path(folder, "clip.mp4")
        if options.soak:
            make_clip(options.source, engine, clip, 6, streaming=True)
            _time_window("losses", clip, 60 * options.soak, model, device)
            return 0
        make_clip(options.source, engine, clip, options.seconds)
        for part in options.only or _PARTS:
            if part == "stages":
                _time_stages(clip, model, device)
            elif part == "analyze":
                _time_analyze(clip, options.seconds, model, device)
            else:
                _time_window(part, clip, options.seconds, model, device)
    return 0


def _time_stages(clip: Path, model: Path, device: Literal["cpu", "cuda"]) -> None:
    from polyplens.benchmark import peers, stages
    from polyplens.engine.choose import open_engine

    engine = open_engine(model, device, live=True)
    boxes_engine = open_engine(model, device, explain=None, live=True)
    print("\nStages, milliseconds a frame")
    _line("decoding 1080p H.264 to RGB", f"{stages.decoding_ms(clip):.2f}")
    for name, time_ms in stages.median_ms(stages.stage_works(clip, engine, boxes_engine)).items():
        _line(name, f"{time_ms:.2f}")

    pictures = stages.fitted_pictures(clip, engine.description.input_size)
    works, missing = peers.peer_works(model, engine, pictures, device)
    times_ms = stages.median_ms(works)
    print("\nPeers, milliseconds a picture at the network's size")
    for name, time_ms in times_ms.items():
        _line(name, f"{time_ms:.2f}", f"{time_ms / times_ms[peers.OURS]:.1f} times ours")
    if missing:
        print(f"  {missing}")


def _time_analyze(clip: Path, seconds: int, model: Path, device: str) -> None:
    from polyplens.benchmark.clip import RATE
    from polyplens.benchmark.processes import measure

    print("\nWhole commands on 1080p H.264, start-up included")
    command = ["polyplens_app", "analyze", str(clip), "--out", str(clip.parent / "results")]
    for extra in ([], ["--masks"]):
        done = measure([*command, "--model", str(model), "--device", device, *extra])
        memory = f"peak {done.peak_mb:.0f} MB, late growth {done.growth_mb:.0f} MB"
        _line(" ".join(["analyze", *extra]), f"{seconds * RATE / done.seconds:.1f} fps", memory)


def _time_window(run: str, clip: Path, seconds: int, model: Path, device: str) -> None:
    from polyplens.benchmark.processes import measure

    has_xvfb = shutil.which("Xvfb") is not None
    print(f"\n{_WINDOW_RUNS[run]}, full screen{' under Xvfb' if has_xvfb else ''}", flush=True)
    command = ["polyplens_app.timing", run, str(clip), str(seconds), str(model), device]
    try:
        with virtual_display() if has_xvfb else nullcontext(None) as environment:
            done = measure(command, environment)
    except PolyplensError as error:
        print(f"  Not timed: {error}")
        return
    for name, figure in json.loads(done.output).items():
        _line(name, f"{figure:.3g}" if figure < 100 else f"{figure:.0f}")
    _line("peak memory, MB", f"{done.peak_mb:.0f}")


def _line(title: str, figure: str, remark: str = "") -> None:
    print(f"  {title:<36}{figure:>10}   {remark}".rstrip(), flush=True)
