"""`polyplens export`."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens.base.errors import InputError
from polyplens.export.kinds import KINDS
from polyplens_app.commands import options as shared
from polyplens_app.console import printable, progress, report

if TYPE_CHECKING:
    from polyplens.base.threads import Progress
    from polyplens.export.report import Report

_LAYERS = ("boxes", "outline", "pam", "oam")
_LATEST_S = 10_000_000
_BY_SUFFIX = {".mp4": "video", ".png": "still", ".pdf": "report", ".csv": "csv", ".json": "json"}


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands, "export", "write annotated clips, stills, a report or data"
    )
    add = parser.add_argument
    add("input", type=Path, metavar="INPUT", help="a recording, or its folder from analyze")
    add("output", type=Path, metavar="OUTPUT", help="an .mp4, .png, .pdf, .csv or .json file")
    kinds = parser.add_mutually_exclusive_group()
    for name in ("reel", "clips", "stills", "dataset"):
        where = "" if name == "reel" else "; OUTPUT is a new folder"
        hint = KINDS[name].title[0].lower() + KINDS[name].title[1:] + where
        kinds.add_argument(f"--{name}", dest="kind", action="store_const", const=name, help=hint)
    add(
        "--start", type=shared.seconds, default=0.0, metavar="SECONDS", help="of a video or a still"
    )
    add("--end", type=shared.seconds, default=inf, metavar="SECONDS", help="of a video")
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


def _unicode(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise argparse.ArgumentTypeError("it is not UTF-8 text") from None
    return text


def _kind(options: argparse.Namespace) -> str:
    suffix = options.output.suffix.lower()
    kind = options.kind or _BY_SUFFIX.get(suffix)
    if kind is None or (kind == "reel" and suffix != ".mp4"):
        raise InputError(
            f"{options.output}: its name must end in {'.mp4' if kind else ', '.join(_BY_SUFFIX)}"
        )
    if (options.start and kind not in ("video", "still")) or (
        options.end < inf and kind != "video"
    ):
        raise InputError("--start is for a video or a still, and --end for a video")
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


def run(options: argparse.Namespace) -> int:
    from polyplens.case.opening import open_for_review
    from polyplens.export.exporter import ExportOptions
    from polyplens.export.request import ExportRequest, export_without_window
    from polyplens.overlay.renderer import OverlayStyle
    from polyplens.privacy.field_shape import UnclearField

    style = OverlayStyle(
        **{name: name in options.layers for name in _LAYERS}, opacity=options.opacity
    )
    request = ExportRequest(
        _kind(options),
        options.output,
        ExportOptions(style, options.full_frame, options.side_by_side),
        shared.detector_choices(options),
        (options.start, options.end),
        options.case_id,
        tuple(options.black_out),
        options.overwrite,
    )
    clip, results = open_for_review(options.input, options.fps)
    # Exiting, instead of dying, removes the unfinished files.
    earlier = signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        exporter = export_without_window(request, clip, results, _bar, report, _write_pdf)
    except UnclearField as error:
        raise InputError(
            f"{options.input}: {error}; give it with --field X0,Y0,X1,Y1, or use --full-frame"
        ) from error
    finally:
        signal.signal(signal.SIGTERM, earlier)
    print(printable(f"Exported to {options.output}"))
    if exporter.hidden_note:
        print(exporter.hidden_note)
    if exporter.damage:
        report(exporter.damage)
    return int(exporter.damage is not None)
