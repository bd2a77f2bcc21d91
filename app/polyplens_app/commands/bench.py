"""`polyplens bench`."""

import argparse
import json
import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path

from polyplens.bundled import DEMO_CLIP
from polyplens.detector.model_file import model_path
from polyplens.errors import PolyplensError
from polyplens_app.commands import options as shared
from polyplens_app.console import report
from polyplens_app.virtual_display import virtual_display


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
    shared.add_model(parser)
    shared.add_device(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.benchmark import peers, stages
    from polyplens.benchmark.clip import make_clip
    from polyplens.engine.choose import open_engine, resolve_device
    from polyplens.engine.cpu import usable_cores

    model, device = model_path(options.model), resolve_device(options.device)
    engine = open_engine(model, device, live=True)
    boxes_engine = open_engine(model, device, explain=None, live=True)
    if engine.notice:
        report(engine.notice)
    print(f"{engine.name}, {usable_cores()} cores. Every frame holds a polyp.", flush=True)
    with tempfile.TemporaryDirectory(prefix="polyplens-") as folder:
        clip = Path(folder, "clip.mp4")
        make_clip(options.source, boxes_engine, clip, options.seconds)

        print("\nStages, milliseconds a frame")
        _line("decoding 1080p H.264 to RGB", f"{stages.decoding_ms(clip):.2f}")
        for name, time_ms in stages.median_ms(
            stages.stage_works(clip, engine, boxes_engine)
        ).items():
            _line(name, f"{time_ms:.2f}")

        pictures = stages.fitted_pictures(clip, engine.description.input_size)
        works, missing = peers.peer_works(model, engine, pictures, device)
        times_ms = stages.median_ms(works)
        print("\nPeers, milliseconds a picture at the network's size")
        for name, time_ms in times_ms.items():
            _line(name, f"{time_ms:.2f}", f"{time_ms / times_ms[peers.OURS]:.1f} times ours")
        if missing:
            print(f"  {missing}")

        _time_analyze(clip, options.seconds, model, device)
        _time_window(clip, model, device)
    return 0


def _time_analyze(clip: Path, seconds: int, model: Path, device: str) -> None:
    from polyplens.benchmark.clip import RATE
    from polyplens.benchmark.processes import measure

    print("\nWhole commands on 1080p H.264, start-up included")
    command = ["polyplens_app", "analyze", str(clip), "--out", str(clip.parent / "results")]
    for extra in ([], ["--masks"]):
        done = measure([*command, "--model", str(model), "--device", device, *extra])
        memory = f"peak {done.peak_mb:.0f} MB, late growth {done.growth_mb:.0f} MB"
        _line(" ".join(["analyze", *extra]), f"{seconds * RATE / done.seconds:.1f} fps", memory)


def _time_window(clip: Path, model: Path, device: str) -> None:
    from polyplens.benchmark.processes import measure

    has_xvfb = shutil.which("Xvfb") is not None
    print(f"\nThe window on 1080p at 30 fps{', under Xvfb' if has_xvfb else ''}")
    try:
        with virtual_display() if has_xvfb else nullcontext(None) as environment:
            done = measure(
                ["polyplens_app.window.timing", str(clip), str(model), device], environment
            )
    except PolyplensError as error:
        print(f"  Not timed: {error}")
        return
    counts = json.loads(done.output)
    _line("dropped frames", str(counts["dropped"]), f"of {counts['frames']}")
    _line("frames drawn with a fresh result", f"{counts['fresh_share']:.1%}")
    _line("frames analysed", f"{counts['analysed_share']:.1%}")
    _line("delay from decoding to result", f"{counts['delay_ms']:.0f} ms")
    _line("memory", f"{done.peak_mb:.0f} MB", f"late growth {done.growth_mb:.0f} MB")


def _line(title: str, figure: str, remark: str = "") -> None:
    print(f"  {title:<36}{figure:>10}   {remark}".rstrip(), flush=True)
