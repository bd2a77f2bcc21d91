"""`polyplens explain`."""

import argparse
from pathlib import Path

from polyplens_app.commands import options as shared
from polyplens_app.console import printable


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "explain", "draw every step of one picture's explanation")
    parser.add_argument("picture", type=Path, metavar="PICTURE")
    parser.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="gets three PNG sheets"
    )
    shared.add_detector(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.files import write_atomically
    from polyplens.pipeline.inspector import Inspector
    from polyplens.video.pictures import encode_png, read_picture

    picture = read_picture(options.picture)
    inspector = Inspector(options.model, shared.explain_settings(options))
    for sheet in inspector.inspect(picture, options.threshold):
        path = options.out / f"{options.picture.stem}-{sheet.name}.png"
        write_atomically(path, encode_png(sheet.picture))
        print(printable(f"{path}: {sheet.title}"))
    return 0
