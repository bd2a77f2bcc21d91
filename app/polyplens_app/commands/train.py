"""`polyplens train`."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import get_args

from polyplens.base.bundled import DEFAULT_CLASSIFIER, DEFAULT_MODEL
from polyplens.lab.training.recipe import (
    VALIDATIONS,
    ClassifierRecipe,
    DetectionLoss,
    Recipe,
    recipe_for,
)
from polyplens.models.detector.architectures import ARCHITECTURES
from polyplens.models.model_file import read_description
from polyplens_app.commands import options as shared
from polyplens_app.console import printable, report

_SHIPPED = object()  # Which shipped model is meant depends on the other options.
_DETECTOR_ONLY = (
    "architecture",
    "size",
    "loss",
    "heatmap_weight",
    "boxes_only",
    "polyp_class",
    "validations",
    "teacher",
    "mine",
)


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "train", "train a model; repeat the command to resume")
    add, count = parser.add_argument, shared.positive_integer
    add(
        "datasets",
        nargs="+",
        type=Path,
        metavar="DATASET",
        help="pictures with masks, YOLO, COCO or VOC; for a classifier, class folders or a CSV",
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
    add(
        "--unboxed",
        nargs="+",
        type=Path,
        metavar="FOLDER",
        help="more training pictures, each of which shows a polyp and has no label",
    )
    add("--validations", type=count, help=f"in the whole run (default: {VALIDATIONS})")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--fine-tune",
        "--model",
        nargs="?",
        const=_SHIPPED,
        type=shared.model_file,
        metavar="MODEL",
        help="start from fast, careful or a file (default: the shipped model, fast)",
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
    add(
        "--teacher",
        type=shared.model_file,
        metavar="MODEL",
        help="learn this detector's features too, and let it outline the unboxed pictures",
    )
    add(
        "--mine",
        type=shared.model_file,
        metavar="MODEL",
        help="dwell on the polyp-free pictures that this detector gets wrong",
    )
    add("--seed", type=int, help="default: 0")
    shared.add_polyp_classes(parser)
    add = parser.add_argument_group(
        "frame classifier",
        f"Its defaults are {ClassifierRecipe.epochs} epochs for each of its two stages, "
        f"and a learning rate of {ClassifierRecipe.learning_rate}.",
    ).add_argument
    add("--classifier", action="store_true", help="train one, with M-CAM's memory")
    add("--decay", type=float, help=f"of the rate, each epoch (default: {ClassifierRecipe.decay})")
    add("--keep-panels", action="store_true", help="do not harden it against corner panels")
    shared.add_device(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    shipped = options.fine_tune is _SHIPPED
    is_classifier = shared.wants_classifier(options, None if shipped else options.fine_tune)
    if shipped:
        options.fine_tune = DEFAULT_CLASSIFIER if is_classifier else DEFAULT_MODEL
    model = (_train_classifier if is_classifier else _train_detector)(options)
    print(printable(f"The model is {model}. Use it with --model."))
    return 0


def _train_classifier(options: argparse.Namespace) -> Path:
    from polyplens.lab.datasets.classes import read_classified, split_classified
    from polyplens.lab.datasets.unboxed import read_unboxed
    from polyplens.lab.training.classifier.loop import train_classifier
    from polyplens.lab.training.classifier.start import starting_classifier
    from polyplens.lab.training.hardware import working_device
    from polyplens.models.classifier.description import ClassifierDescription

    shared.refuse_options(options, _DETECTOR_ONLY, "classifier")
    device = working_device(options.device, report)
    chosen = {name: getattr(options, name) for name in ClassifierRecipe.__dataclass_fields__}
    recipe = ClassifierRecipe(**{key: value for key, value in chosen.items() if value is not None})
    given = read_classified(options.datasets, read_unboxed(options.unboxed or ()))
    training, validation = split_classified(given, options.val and read_classified(options.val))
    print(printable(f"Training on {training.summary()}; validating on {len(validation.labels)}."))
    description = ClassifierDescription(training.classes, given.multi_label)
    classifier, origin = starting_classifier(
        description, recipe.seed, options.fine_tune, options.backbone
    )
    classifier.to(device)
    return train_classifier(classifier, origin, training, validation, recipe, options.out)


def _train_detector(options: argparse.Namespace) -> Path:
    from polyplens.lab.datasets.folders import read_dataset
    from polyplens.lab.datasets.split import shared_case_warning, training_and_validation
    from polyplens.lab.datasets.unboxed import read_unboxed
    from polyplens.lab.training.hardware import working_device
    from polyplens.lab.training.loop import train
    from polyplens.lab.training.start import starting_network

    shared.refuse_options(options, ("decay", "keep_panels"), "detector")
    device = working_device(options.device, report)
    chosen = {name: getattr(options, name, None) for name in Recipe.__dataclass_fields__}
    recipe = recipe_for(chosen, options.fine_tune and read_description(options.fine_tune))
    given = read_dataset(options.datasets, options.polyp_class)
    held_out = read_dataset(options.val, options.polyp_class) if options.val else None
    dataset, validation = training_and_validation(given, held_out)
    dataset = replace(dataset, samples=dataset.samples + read_unboxed(options.unboxed or ()))
    print(printable(f"Training on {dataset.summary()}; validating on {len(validation)}."))
    if warning := shared_case_warning(dataset.samples, validation):
        report(warning)
    network, origin = starting_network(recipe, dataset.classes, options.fine_tune, options.backbone)
    network.to(device)
    checks = options.validations or VALIDATIONS
    return train(
        network,
        origin,
        dataset,
        validation,
        recipe,
        options.out,
        checks,
        options.teacher,
        options.mine,
    )
