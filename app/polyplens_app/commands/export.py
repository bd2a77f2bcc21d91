"""`polyplens export`."""

import argparse
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens.base.errors import InputError
from polyplens_app.commands import options as shared
from polyplens_app.console import printable, progress, report
from polyplens_app.exports import KINDS, run_export

if TYPE_CHECKING:
    from polyplens.base.threads import Progress

_LAYERS = ("boxes", "outline", "pam", "oam")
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
    add("--case-id", help="for the report and tables (default: the one entered in review)")
    shared.add_video(parser)
    shared.add_device(parser)
    shared.add_detector(parser)
    parser.set_defaults(run=run)


def _layers(text: str) -> tuple[str, ...]:
    names = tuple(name.strip().lower() for name in text.split(","))
    if names != ("none",) and not set(names) <= set(_LAYERS):
        raise argparse.ArgumentTypeError(f"choose none, or any of {','.join(_LAYERS)}")
    return names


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


def run(options: argparse.Namespace) -> int:
    from polyplens.case.findings import Findings, Tracks
    from polyplens.case.folder import CaseFolder
    from polyplens.export.exporter import Exporter, ExportOptions
    from polyplens.export.results import results_for_export
    from polyplens.overlay.renderer import OverlayStyle
    from polyplens.privacy.field_shape import UnclearField
    from polyplens.review.session import open_for_review

    kind, stretch = _kind(options), (options.start, options.end)
    clip, results = open_for_review(options.input, options.fps)
    folder = CaseFolder(clip.fingerprint())
    case = folder.load()
    case_id = case.case_id if options.case_id is None else options.case_id
    case = replace(
        case,
        case_id=case_id,
        field=options.field or case.field,
        blackouts=(*case.blackouts, *options.black_out),
    )
    style = OverlayStyle(
        **{name: name in options.layers for name in _LAYERS}, opacity=options.opacity
    )
    exporter = Exporter(
        clip,
        case,
        Findings((), None),
        ExportOptions(style, options.full_frame, options.side_by_side),
    )
    exporter.check_target(options.output)
    earlier = signal.signal(
        signal.SIGTERM, lambda *_: sys.exit(143)
    )  # So that its files are removed.
    try:
        if KINDS[kind].has_pictures:  # A question about the field should not wait for the analysis.
            exporter.survey(options.start, lambda _: None)
        with tempfile.TemporaryDirectory(prefix="polyplens-") as scratch:
            if style.shows_anything or kind not in ("video", "still"):
                needed = (options.start, options.start + 1e-3) if kind == "still" else stretch
                stored = results or folder.analysis
                with _bar("Analysing") as show:
                    analysis = results_for_export(
                        clip,
                        stored,
                        shared.detector_choices(options),
                        case,
                        needed,
                        Path(scratch),
                        show,
                    )
                exporter.findings = Findings(case.findings, Tracks(analysis))
                exporter.damage = analysis.about.damage if kind not in ("video", "still") else None
            with _bar("Exporting") as show:
                run_export(kind, exporter, options.output, stretch, show)
    except UnclearField as error:
        raise InputError(
            f"{options.input}: {error}; give it with --field X0,Y0,X1,Y1, or use --full-frame"
        ) from error
    finally:
        signal.signal(signal.SIGTERM, earlier)
    print(printable(f"Exported to {options.output}"))
    if exporter.damage:
        report(exporter.damage)
    return int(exporter.damage is not None)
