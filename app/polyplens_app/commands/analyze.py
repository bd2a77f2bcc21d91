"""`polyplens analyze`."""

import argparse
from pathlib import Path

from polyplens.errors import PolyplensError
from polyplens_app.commands import options as shared
from polyplens_app.console import printable, progress, report


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "analyze", "write every frame's detections to files")
    parser.add_argument(
        "inputs",
        nargs="+",
        type=Path,
        metavar="INPUT",
        help="a video, picture or folder of pictures",
    )
    parser.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="gets a folder per input"
    )
    parser.add_argument("--masks", action="store_true", help="also write each frame's PAM region")
    parser.add_argument("--raw", action="store_true", help="no smoothing and no tracks")
    shared.add_device(parser)
    shared.add_detector(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.engine.choose import open_engine
    from polyplens.pipeline.offline import Media, analyze
    from polyplens.pipeline.result_folder import result_folders, write_results

    explain = shared.explain_settings(options) if options.masks else None
    engine = open_engine(options.model, options.device, explain)
    if engine.notice:
        report(engine.notice)
    options.out.mkdir(parents=True, exist_ok=True)
    folders = result_folders(options.inputs, options.out)
    failed = False
    for number, (source, folder) in enumerate(folders.items(), 1):
        try:
            media = Media(source)
            frames = analyze(media, engine, threshold=options.threshold, raw=options.raw)
            with progress(frames, f"Input {number} of {len(folders)}", media.count, "frame") as bar:
                count = write_results(bar, source, folder, options.masks, media.pictures)
            print(printable(f"{source}: {count} {'frame' if count == 1 else 'frames'} in {folder}"))
        except PolyplensError as error:
            failed = True
            report(error)
        except OSError as error:
            failed = True
            report(f"{source}: its results cannot be written to {folder}: {error.strerror}")
    return int(failed)
