"""Options that several commands share."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, get_args

from polyplens.base.errors import InputError
from polyplens.models.explain.settings import ExplainSettings, Outline, Weighting

if TYPE_CHECKING:
    from polyplens.analysis.choices import DetectorChoices

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, purpose: str) -> argparse.ArgumentParser:
    return commands.add_parser(
        name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}."
    )


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device",
        choices=("auto", "cpu", "cuda"),
        default="auto",
        help="default: CUDA if it works",
    )


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        type=model_file,
        metavar="MODEL",
        help="fast, careful or a file (default: fast; live, careful where it can keep up)",
    )


def add_detector(parser: argparse.ArgumentParser, default_threshold: str = "the model's") -> None:
    add_model(parser)
    parser.add_argument(
        "--threshold",
        type=share,
        metavar="T",
        help=f"the score needed to be shown (default: {default_threshold})",
    )
    parser.add_argument(
        "--outline",
        choices=get_args(Outline),
        default="grown",
        help="grown: a wider box and a threshold for each polyp (default); paper: Eq. 16 exactly",
    )
    parser.add_argument(
        "--weighting", choices=get_args(Weighting), default="posigrad", help="default: posigrad"
    )
    parser.add_argument("--taps", help="neck, backbone or layer numbers (default: the model's)")


def add_video(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--field",
        type=region,
        metavar="X0,Y0,X1,Y1",
        help="the endoscope's field of view, in pixels (default: found in the picture)",
    )
    parser.add_argument(
        "--fps", type=frame_rate, help="read a folder of numbered pictures as a video of this rate"
    )


def add_polyp_classes(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--polyp-class",
        action="append",
        default=[],
        metavar="NAME",
        help="a class's name or number, or a mask's RRGGBB colour, that marks polyps; repeatable",
    )


def wants_classifier(options: argparse.Namespace, model: Path | None) -> bool:
    """It was asked for, or the model is one, or the labels are a table."""
    from polyplens.lab.datasets.class_table import is_class_table
    from polyplens.models.model_file import is_classifier

    return options.classifier or is_classifier(model) or any(map(is_class_table, options.datasets))


def refuse_options(options: argparse.Namespace, names: Iterable[str], kind: str) -> None:
    """An option that would be passed over in silence is an error."""
    for name in names:
        if (value := getattr(options, name)) is not None and value is not False and value != []:
            raise InputError(f"--{name.replace('_', '-')} does not apply to a {kind}")


def explain_settings(options: argparse.Namespace) -> ExplainSettings:
    return ExplainSettings(options.weighting, options.taps, options.outline)


def detector_choices(options: argparse.Namespace) -> "DetectorChoices":
    from polyplens.analysis.choices import DetectorChoices

    explain = explain_settings(options)
    return DetectorChoices(options.model, options.device, explain, options.threshold, options.field)


def model_file(text: str) -> Path:
    from polyplens.models.model_file import model_path

    return model_path(text)


def region(text: str) -> tuple[int, int, int, int]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) == 4 and all(part.isdecimal() for part in parts):
        x0, y0, x1, y1 = map(int, parts)
        if x0 < x1 and y0 < y1:
            return x0, y0, x1, y1
    raise argparse.ArgumentTypeError(f"{text} is not left,top,right,bottom in whole pixels")


def frame_rate(text: str) -> float:
    if not 0 < float(text) <= 1000:
        raise argparse.ArgumentTypeError(f"{text} is not above 0 and at most 1000")
    return float(text)


def seconds(text: str) -> float:
    if not 0 <= float(text) < float("inf"):
        raise argparse.ArgumentTypeError(f"{text} is not 0 or more")
    return float(text)


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to 1")
    return float(text)


def positive_integer(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not 1 or more")
    return int(text)
