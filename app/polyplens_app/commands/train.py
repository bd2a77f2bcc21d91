"""`polyplens train`."""

import argparse
from pathlib import Path
from typing import get_args

from polyplens.bundled import DEFAULT_MODEL
from polyplens.detector.architectures import ARCHITECTURES
from polyplens.detector.model_file import read_description
from polyplens.training.recipe import DetectionLoss, Recipe, recipe_for
from polyplens_app.commands import options as shared
from polyplens_app.console import printable


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "train", "train a detector; repeat the command to resume")
    add, count = parser.add_argument, shared.positive_integer
    add(
        "datasets",
        nargs="+",
        type=Path,
        metavar="DATASET",
        help="pictures with masks, YOLO, COCO or VOC",
    )
    add(
        "--out",
        required=True,
        type=Path,
        metavar="DIR",
        help="gets the model, curves and checkpoint",
    )
    add(
        "--val",
        nargs="+",
        type=Path,
        metavar="DATASET",
        help="default: the last tenth of each folder",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--fine-tune",
        "--model",
        nargs="?",
        const=DEFAULT_MODEL,
        type=Path,
        metavar="FILE",
        help="start from this model, or from the shipped one",
    )
    start.add_argument(
        "--backbone",
        metavar="FILE",
        help="pretrained backbone weights, or none (default: download them from huggingface.co)",
    )
    add("--architecture", choices=ARCHITECTURES, help=f"default: {Recipe.architecture}")
    add("--size", type=count, help="the input's side, a multiple of 32 (default: the model's)")
    add("--epochs", type=count, help=f"default: {Recipe.epochs}; fewer when fine-tuning")
    add("--batch-size", type=count, help=f"default: {Recipe.batch_size}")
    add(
        "--learning-rate",
        type=float,
        help=f"default: {Recipe.learning_rate}; lower when fine-tuning",
    )
    add("--loss", choices=get_args(DetectionLoss), help="giou (default), or the paper's Eq. 5")
    add("--heatmap-weight", type=float, help="of the loss that shapes the heatmap; 0 turns it off")
    add("--boxes-only", action="store_true", help="ignore the outlines in the training labels")
    add("--seed", type=int, help="default: 0")
    shared.add_polyp_classes(parser)
    shared.add_device(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.datasets.folders import read_dataset
    from polyplens.datasets.split import training_and_validation
    from polyplens.engine.choose import resolve_device
    from polyplens.training.loop import train
    from polyplens.training.start import starting_network

    device = resolve_device(options.device)
    chosen = {name: getattr(options, name, None) for name in Recipe.__dataclass_fields__}
    recipe = recipe_for(chosen, options.fine_tune and read_description(options.fine_tune))
    given = read_dataset(options.datasets, options.polyp_class)
    held_out = read_dataset(options.val, options.polyp_class) if options.val else None
    dataset, validation = training_and_validation(given, held_out)
    print(printable(f"Training on {dataset.summary()}; validating on {len(validation)}."))
    network, origin = starting_network(recipe, dataset.classes, options.fine_tune, options.backbone)
    model = train(network.to(device), origin, dataset, validation, recipe, options.out)
    print(printable(f"The model is {model}. Use it with --model."))
    return 0
