"""`polyplens analyze`."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens_app.commands import options as shared
from polyplens_app.console import printable, progress, report

if TYPE_CHECKING:
    from polyplens.analysis.frames import AnalysedFrame
    from polyplens.batch.result_folder import Watch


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

    from polyplens.batch.run import analyse_inputs, batch_setup, inputs_at
    from polyplens.batch.summary import write_summary

    cv2.setNumThreads(1)  # The decoder and the engine fill every core, and its threads would spin.
    choices, outcomes = shared.detector_choices(options), []
    inputs = [each for path in options.inputs for each in inputs_at(path)]
    with choices.open_engine(maps=options.masks) as engine:
        if engine.notice:
            report(engine.notice)
        setup = batch_setup(choices, engine, options.raw)
        for outcome in analyse_inputs(inputs, options.out, options.fps, engine, setup, _bar):
            outcomes.append(outcome)
            if (count := outcome.count) is not None:
                frames = f"{count} {'frame' if count == 1 else 'frames'}"
                print(printable(f"{outcome.source}: {frames} in {outcome.folder}"))
            for fault in outcome.faults:
                report(fault)
    if inputs != options.inputs:
        print(printable(f"The summary is {write_summary(options.out, outcomes)}"))
    return int(any(outcome.faults for outcome in outcomes))


def _bar(number: int, count: int) -> "Watch":
    def watch(
        frames: "Iterable[AnalysedFrame]", done: int, total: int | None
    ) -> "Iterable[AnalysedFrame]":
        with progress(frames, f"Input {number} of {count}", total, "frame", done) as bar:
            yield from bar

    return watch
