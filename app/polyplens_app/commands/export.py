"""`polyplens export`."""

import argparse
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens.base.errors import InputError
from polyplens.export.kinds import Outcome
from polyplens_app.commands import options as shared
from polyplens_app.console import printable, progress, report

if TYPE_CHECKING:
    from polyplens.base.results import Pixels
    from polyplens.base.threads import Progress
    from polyplens.export.report_blocks import Report
    from polyplens.export.request import ExportRequest

_LAYERS = ("boxes", "outline", "pam", "oam")
_LATEST_S = 10_000_000
_BY_SUFFIX = {".mp4": "video", ".png": "still", ".pdf": "report", ".csv": "csv", ".json": "json"}
_BY_FLAG = {
    "reel": "all findings, one after another",
    "teaching": "confirmed polyps from any cases, with captions and without scores",
    "clips": "one clip for each finding; OUTPUT is a new folder",
    "stills": "one still for each finding; OUTPUT is a new folder",
    "dataset": "a training set (COCO), split by case; OUTPUT is a new folder",
}


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands, "export", "write annotated clips, stills, a report or data"
    )
    add = parser.add_argument
    add(
        "inputs",
        nargs="+",
        type=Path,
        metavar="INPUT",
        help="a recording, or its folder from analyze; several for --teaching or --dataset",
    )
    add("output", type=Path, metavar="OUTPUT", help="an .mp4, .png, .pdf, .csv or .json file")
    kinds = parser.add_mutually_exclusive_group()
    for name, hint in _BY_FLAG.items():
        kinds.add_argument(f"--{name}", dest="kind", action="store_const", const=name, help=hint)
    add(
        "--polyp",
        type=_polyp,
        action="append",
        default=[],
        metavar="[CASE:]NUMBER[=CAPTION]",
        help="the next polyp of a teaching reel; CASE counts the inputs from 1 (default: all)",
    )
    add("--start", type=_time, default=0.0, metavar="TIME", help="of a video or still: 65 or 1:05")
    add("--end", type=_time, default=inf, metavar="TIME", help="of a video")
    add(
        "--layers",
        type=_layers,
        default=_LAYERS[:2],
        help="none, or any of boxes,outline,pam,oam (default: boxes,outline)",
    )
    add("--opacity", type=shared.share, default=0.85, help="default: 0.85")
    add("--side-by-side", action="store_true", help="the original beside the overlay")
    add("--full-frame", action="store_true", help="keep the panel, lettering and faces")
    add(
        "--black-out",
        type=shared.region,
        action="append",
        default=[],
        metavar="X0,Y0,X1,Y1",
        help="a further region to hide; repeatable",
    )
    add(
        "--case-id",
        type=_unicode,
        help="for the report and tables (default: the one entered in review)",
    )
    add("--anonymous", action="store_true", help="a report or table with no ID, date, name or note")
    add("--overwrite", action="store_true", help="replace a file that polyplens did not export")
    shared.add_video(parser)
    shared.add_device(parser)
    shared.add_detector(parser)
    parser.set_defaults(run=run)


def _layers(text: str) -> tuple[str, ...]:
    names = tuple(name.strip().lower() for name in text.split(","))
    if names != ("none",) and not set(names) <= set(_LAYERS):
        raise argparse.ArgumentTypeError(f"choose none, or any of {','.join(_LAYERS)}")
    return names


def _time(text: str) -> float:
    from polyplens.case.times import parse_clock

    try:
        return shared.seconds(str(parse_clock(text)) if ":" in text else text)
    except (InputError, ValueError):
        raise argparse.ArgumentTypeError(f"{text} is not a time such as 65 or 1:05") from None


def _polyp(text: str) -> tuple[int, int, str | None]:
    if not (
        found := re.fullmatch(r"(?:(\d{1,6}):)?(\d{1,6})(?:=(.*))?", _unicode(text), re.DOTALL)
    ):
        raise argparse.ArgumentTypeError('write it as 3, 2:3 or "2:3=A caption"')
    return int(found[1] or 1), int(found[2]), found[3]


def _unicode(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise argparse.ArgumentTypeError("it is not UTF-8 text") from None
    return text


def _kind(options: argparse.Namespace) -> str:
    suffix = options.output.suffix.lower()
    kind = options.kind or _BY_SUFFIX.get(suffix)
    if kind is None or (kind in ("reel", "teaching") and suffix != ".mp4"):
        raise InputError(
            f"{options.output}: its name must end in {'.mp4' if kind else ', '.join(_BY_SUFFIX)}"
        )
    if (options.start and kind not in ("video", "still")) or (
        options.end < inf and kind != "video"
    ):
        raise InputError("--start is for a video or a still, and --end for a video")
    if options.polyp and kind != "teaching":
        raise InputError("--polyp is for --teaching")
    if len(options.inputs) > 1 and kind not in ("teaching", "dataset"):
        raise InputError("several inputs are for --teaching or --dataset")
    if len(options.inputs) > 1 and (options.field or options.black_out):
        raise InputError("--field and --black-out are for one input; set each case's in review")
    if options.start > _LATEST_S:
        raise InputError(f"--start is past the limit of {_LATEST_S:,} seconds")
    if options.end <= options.start:
        raise InputError("--end must be later than --start")
    return str(kind)


@contextmanager
def _bar(title: str) -> Iterator["Progress"]:
    with progress(range(100), title, 100, "%") as bar:

        def show(share: float) -> None:
            bar.update(max(int(100 * share) - bar.n, 0))

        yield show
        show(1.0)


def _write_pdf(content: "Report", path: Path) -> None:
    from polyplens_app.pdf import write_pdf  # Only a report needs Qt.

    write_pdf(content, path)


def _caption_strip(text: str, width: int, height: int) -> "Pixels":
    from polyplens_app.typesetting import caption_strip

    return caption_strip(text, width, height)


def _export(request: "ExportRequest", options: argparse.Namespace) -> Outcome:
    from polyplens.case.opening import open_for_review
    from polyplens.export.reel import PolypChoice
    from polyplens.export.request import export_stored_cases, export_without_window

    if request.kind != "teaching" and len(options.inputs) == 1:
        clip, results = open_for_review(options.inputs[0], options.fps)
        return export_without_window(request, clip, results, _bar, report, _write_pdf)
    shared.refuse_options(options, ("model", "threshold", "taps"), "reviewed case's export")
    polyps = [PolypChoice(*each) for each in options.polyp]
    with _bar("Exporting") as shown:
        return export_stored_cases(
            request, options.inputs, options.fps, polyps, _caption_strip, shown
        )


def run(options: argparse.Namespace) -> int:
    from polyplens.export.exporter import ExportOptions
    from polyplens.export.request import ExportRequest
    from polyplens.overlay.renderer import OverlayStyle
    from polyplens.privacy.field_shape import UnclearField
    from polyplens.settings import load_settings

    style = OverlayStyle(
        **{name: name in options.layers for name in _LAYERS}, opacity=options.opacity
    )
    kind, heading = _kind(options), ""
    if kind == "report":
        settings, fault = load_settings()
        heading = settings.unit_heading
        if fault:
            report(fault)
    request = ExportRequest(
        kind,
        options.output,
        ExportOptions(
            style,
            options.full_frame,
            options.side_by_side,
            anonymous=options.anonymous,
            unit_heading=heading,
        ),
        shared.detector_choices(options),
        (options.start, options.end),
        options.case_id,
        tuple(options.black_out),
        options.overwrite,
    )
    # Exiting, instead of dying, removes the unfinished files.
    earlier = signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        note, damage = _export(request, options)
    except UnclearField as error:
        if len(options.inputs) > 1:
            raise
        raise InputError(
            f"{options.inputs[0]}: {error}; give it with --field X0,Y0,X1,Y1, or use --full-frame"
        ) from error
    finally:
        signal.signal(signal.SIGTERM, earlier)
    print(printable(f"Exported to {options.output}"))
    if note:
        print(note)
    if damage:
        report(damage)
    return int(damage is not None)
