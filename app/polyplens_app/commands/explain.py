"""`polyplens explain`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens import DISCLAIMER
from polyplens.base.errors import InputError
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens_app.commands import options as shared
from polyplens_app.console import printable

if TYPE_CHECKING:
    from polyplens.base.results import Pixels
    from polyplens.overlay.sheets import Sheet


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "explain", "draw every step of one picture's explanation")
    parser.add_argument("picture", type=Path, metavar="PICTURE")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="gets PNG sheets")
    parser.add_argument(
        "--method",
        type=str.lower,
        choices=("oam", *CLASS_METHODS, "all"),
        default="oam",
        help="oam explains the detector (default); the others explain the frame classifier, "
        "and all compares those",
    )
    parser.add_argument(
        "--class", dest="explained", metavar="NAME", help="the class to explain (default: the top)"
    )
    shared.add_detector(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.base.files import write_atomically
    from polyplens.inspector.sheet_names import claim_name
    from polyplens.video.pictures import encode_png, read_picture

    picture, name = read_picture(options.picture), claim_name(options.picture, options.out)
    if options.method == "oam":
        sheets = _explain_detector(picture, options)
    else:
        sheets = _explain_classifier(picture, options, name)
    for sheet in sheets:
        path = options.out / f"{name}-{sheet.name}.png"
        write_atomically(path, encode_png(sheet.picture))
        print(printable(path))
    return 0


def _explain_detector(picture: "Pixels", options: argparse.Namespace) -> "list[Sheet]":
    if options.explained:
        raise InputError("--class is for the frame classifier; add --method m-cam")
    from polyplens.inspector.detector_sheets import Inspector

    inspector = Inspector(options.model, shared.explain_settings(options))
    return inspector.inspect(picture, options.threshold)


def _explain_classifier(picture: "Pixels", options: argparse.Namespace, name: str) -> "list[Sheet]":
    from polyplens.base.files import write_json
    from polyplens.inspector.class_sheets import class_sheet
    from polyplens.inspector.frame_classifier import FrameClassifier
    from polyplens.models.classifier.description import NOT_A_DIAGNOSIS

    shared.refuse_options(options, ("threshold", "taps"), "classifier")
    methods = list(CLASS_METHODS) if options.method == "all" else [options.method]
    found = FrameClassifier(options.model).explain(picture, methods, options.explained)
    for label, score in found.scores.items():
        print(printable(f"{score:.3f}  {label}"))
    print(*found.doubts, NOT_A_DIAGNOSIS, sep="\n")
    path = options.out / f"{name}-classes.json"
    record = {"scores": found.scores, "explained": found.explained, "slot": found.slot}
    write_json(path, record | {"doubts": found.doubts, "note": f"{NOT_A_DIAGNOSIS} {DISCLAIMER}"})
    print(printable(path))
    return [class_sheet(picture, found)]
