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
    from polyplens.base.files import json_bytes
    from polyplens.inspector.sheet_files import SCORES, save_sheets
    from polyplens.video.pictures import encode_png, read_picture

    picture, contents = read_picture(options.picture), {}
    if options.method == "oam":
        sheets = _explain_detector(picture, options)
    else:
        sheets, scores = _explain_classifier(picture, options)
        contents[SCORES] = json_bytes(scores)
    contents |= {f"{sheet.name}.png": encode_png(sheet.picture) for sheet in sheets}
    for path in save_sheets(options.picture, options.out, contents):
        print(printable(path))
    return 0


def _explain_detector(picture: "Pixels", options: argparse.Namespace) -> "list[Sheet]":
    if options.explained:
        raise InputError("--class is for the frame classifier; add --method m-cam")
    from polyplens.inspector.detector_sheets import Inspector

    inspector = Inspector(options.model, shared.explain_settings(options))
    return inspector.inspect(picture, options.threshold)


def _explain_classifier(
    picture: "Pixels", options: argparse.Namespace
) -> "tuple[list[Sheet], dict[str, object]]":
    from polyplens.inspector.class_sheets import class_sheet
    from polyplens.inspector.frame_classifier import FrameClassifier
    from polyplens.models.classifier.description import NOT_A_DIAGNOSIS

    shared.refuse_options(options, ("threshold", "taps"), "classifier")
    methods = list(CLASS_METHODS) if options.method == "all" else [options.method]
    found = FrameClassifier(options.model).explain(picture, methods, options.explained)
    for label, score in found.scores.items():
        print(printable(f"{score:.3f}  {label}"))
    print(*found.doubts, NOT_A_DIAGNOSIS, sep="\n")
    record = {"scores": found.scores, "explained": found.explained, "slot": found.slot}
    remarks = {"doubts": found.doubts, "note": f"{NOT_A_DIAGNOSIS} {DISCLAIMER}"}
    return [class_sheet(picture, found)], {**record, **remarks}
