"""`polyplens analyze`."""

import argparse
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens import __version__
from polyplens.base.errors import PolyplensError
from polyplens_app.commands import options as shared
from polyplens_app.console import printable, progress, report

if TYPE_CHECKING:
    from polyplens.analysis.frames import AnalysedFrame
    from polyplens.case.analysis import Method
    from polyplens.engine.engine import Engine


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "analyze", "write every frame's detections to files")
    parser.add_argument(
        "inputs",
        nargs="+",
        type=Path,
        metavar="INPUT",
        help="a video, a picture, or a folder of either",
    )
    parser.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="gets a folder per input"
    )
    parser.add_argument("--masks", action="store_true", help="also write each frame's PAM region")
    parser.add_argument("--raw", action="store_true", help="no smoothing and no tracks")
    shared.add_video(parser)
    shared.add_device(parser)
    shared.add_detector(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    import cv2

    from polyplens.batch.result_folder import result_folders
    from polyplens.batch.summary import write_summary
    from polyplens.engine.choose import open_engine

    cv2.setNumThreads(1)  # The decoder and the engine fill every core, and its threads would spin.
    choices = shared.detector_choices(options)
    explain = choices.explain if options.masks else None
    engine = open_engine(options.model, options.device, explain)
    # Results from another back end or precision differ slightly, and must not be taken for these.
    program = f"{__version__} on {engine.name}"
    method = replace(choices.method(), raw=options.raw, explain=explain, program=program)
    if engine.notice:
        report(engine.notice)
    options.out.mkdir(parents=True, exist_ok=True)
    inputs = [each for path in options.inputs for each in _inputs_at(path)]
    folders = result_folders(inputs, options.out)
    failures, in_part = {}, False
    for number, (source, folder) in enumerate(folders.items(), 1):
        title = f"Input {number} of {len(folders)}"
        try:
            in_part |= not _analyse(source, folder, options.fps, engine, method, title)
        except PolyplensError as error:
            failures[folder.name] = str(error.args[0]).removeprefix(f"{source}: ")
            report(error)
        except OSError as error:
            failures[folder.name] = f"its results cannot be written to {folder}: {error.strerror}"
            report(f"{source}: {failures[folder.name]}")
    if inputs != options.inputs:
        print(printable(f"The summary is {write_summary(options.out, failures)}"))
    return int(in_part or bool(failures))


def _inputs_at(path: Path) -> list[Path]:
    """A folder's recordings are inputs of their own. Its pictures are one more."""
    from polyplens.analysis.frames import pictures_in
    from polyplens.video.opening import is_recording

    if not (os.path.isdir(path) and os.access(path, os.R_OK)):
        return [path]
    recordings = sorted(filter(is_recording, path.iterdir()))
    return recordings + ([path] if pictures_in(path) or not recordings else [])


def _analyse(
    source: Path, folder: Path, fps: float | None, engine: "Engine", method: "Method", title: str
) -> bool:
    """Says whether the whole input could be read."""
    from polyplens.analysis.frames import stills_at
    from polyplens.batch.result_folder import write_picture_results, write_video_results
    from polyplens.video.opening import open_clip

    def watch(
        frames: "Iterable[AnalysedFrame]", done: int, total: int | None
    ) -> "Iterable[AnalysedFrame]":
        with progress(frames, title, total, "frame", done) as bar:
            yield from bar

    damage = None
    if pictures := stills_at(source, fps):
        count = write_picture_results(pictures, source, folder, engine, method, watch)
    else:
        analysis = write_video_results(open_clip(source, fps), fps, folder, engine, method, watch)
        count, damage = len(analysis.frames), analysis.about.damage
    print(printable(f"{source}: {count} {'frame' if count == 1 else 'frames'} in {folder}"))
    if damage:
        report(f"{source}: {damage}")
    return not damage
