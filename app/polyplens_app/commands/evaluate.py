"""`polyplens evaluate`."""

import argparse
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from polyplens.base.errors import InputError
from polyplens_app.commands import options as shared
from polyplens_app.console import Item, printable, progress, report

if TYPE_CHECKING:
    from polyplens.lab.evaluation.classifier.session import ClassifierEvaluation
    from polyplens.lab.evaluation.comparison import Comparison, Measured
    from polyplens.lab.evaluation.session import Evaluation


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands, "evaluate", "measure a model on labelled pictures or clips"
    )
    parser.add_argument(
        "datasets",
        nargs="+",
        type=Path,
        metavar="DATASET",
        help="a folder or table as for train, or clips with masks",
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="write JSON, a chart and the worst cases"
    )
    parser.add_argument(
        "--unboxed", action="store_true", help="every picture shows a polyp, and has no label"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    parser.add_argument(
        "--faithfulness",
        action="store_true",
        help="also score the heatmaps; this takes minutes",
    )
    parser.add_argument(
        "--probe",
        type=shared.positive_integer,
        default=100,
        metavar="N",
        help="the most pictures whose heatmaps are scored (default: 100)",
    )
    parser.add_argument(
        "--classifier", action="store_true", help="measure the frame classifier, not the detector"
    )
    parser.add_argument(
        "--bias", action="store_true", help="also test a classifier against the green panel"
    )
    parser.add_argument(
        "--simulate",
        type=float,
        metavar="MINUTES",
        help="instead, count false alarms on video panned over the polyp-free pictures",
    )
    parser.add_argument(
        "--compare",
        type=shared.model_file,
        metavar="MODEL",
        help="measure this model too, and show the two side by side",
    )
    shared.add_polyp_classes(parser)
    shared.add_device(parser)
    shared.add_detector(parser, default_threshold="the paper's 0.1; for video, the model's")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.base.naming import distinct_names

    sources = list(dict.fromkeys(path.resolve() for path in options.datasets))
    named = dict(zip(map(printable, distinct_names(sources)), sources, strict=True))
    is_classifier = shared.wants_classifier(options, options.model)
    evaluate = _evaluate_classifier if is_classifier else _evaluate_detector
    evaluation: Comparison | Measured
    if options.compare:
        evaluation = _compare(partial(evaluate, named), options, is_classifier)
    else:
        evaluation = evaluate(named, options)
    if options.json:
        print(evaluation.as_json())
    if options.out:
        evaluation.save(options.out)
    return 0


def _compare(
    evaluate: "Callable[[argparse.Namespace], Measured]",
    options: argparse.Namespace,
    of_classifiers: bool,
) -> "Comparison":
    from polyplens.base.bundled import DEFAULT_CLASSIFIER
    from polyplens.lab.evaluation.comparison import Comparison
    from polyplens.models.model_file import is_classifier, model_id, model_path

    if is_classifier(options.compare) != of_classifiers:
        raise InputError("--compare takes two detectors or two classifiers, not one of each")
    if not options.out:  # Their results have no place in the table.
        shared.refuse_options(options, ("faithfulness", "bias"), "comparison without --out")
    own = options.model or (DEFAULT_CLASSIFIER if of_classifiers else model_path(None))
    models = (own, options.compare)
    first, second = (f"{printable(each)} ({model_id(each)})" for each in models)
    silent = (argparse.Namespace(**vars(options) | {"model": m, "json": True}) for m in models)
    comparison = Comparison(evaluate(next(silent)), evaluate(next(silent)), (first, second))
    if not options.json:
        print(comparison.as_text())
    return comparison


def _evaluate_classifier(
    sources: dict[str, Path], options: argparse.Namespace
) -> "ClassifierEvaluation":
    from polyplens.base.bundled import DEFAULT_CLASSIFIER
    from polyplens.lab.datasets.classes import read_classified
    from polyplens.lab.evaluation.classifier.session import ClassifierEvaluation
    from polyplens.lab.training.hardware import working_device
    from polyplens.models.weights import load_classifier

    shared.refuse_options(
        options, ("simulate", "unboxed", "polyp_class", "threshold", "taps"), "classifier"
    )
    datasets = {name: read_classified([path]) for name, path in sources.items()}
    classifier = load_classifier(options.model or DEFAULT_CLASSIFIER)
    classifier.to(working_device(options.device, report))
    evaluation = ClassifierEvaluation(classifier, options.faithfulness, options.bias, options.probe)
    for name, pictures in datasets.items():
        text = evaluation.add(name, pictures, _watch)
        if not options.json:
            print(*map(printable, text.split("\n")), "", sep="\n")
    return evaluation


def _evaluate_detector(sources: dict[str, Path], options: argparse.Namespace) -> "Evaluation":
    from polyplens.lab.datasets.clips import labelled_clips
    from polyplens.lab.datasets.folders import Dataset, read_dataset
    from polyplens.lab.datasets.unboxed import read_unboxed
    from polyplens.lab.evaluation.session import Evaluation
    from polyplens.video.opening import VIDEO_SUFFIXES

    shared.refuse_options(options, ["bias"], "detector")
    if options.simulate is not None and not 0 < options.simulate <= 600:
        raise InputError("--simulate takes more than 0 and at most 600 minutes")
    datasets = [
        Dataset(("polyp",), read_unboxed([each]))
        if options.unboxed
        else labelled_clips(each, VIDEO_SUFFIXES, options.polyp_class)
        or read_dataset([each], options.polyp_class)
        for each in sources.values()
    ]
    evaluation = Evaluation(
        options.model, options.device, shared.explain_settings(options), options.threshold
    )
    for name, dataset in zip(sources, datasets, strict=True):
        if isinstance(dataset, list):
            done = evaluation.add_clips(name, dataset, _watch)
        elif options.simulate:
            done = evaluation.add_simulated(name, dataset.samples, options.simulate, _watch)
        else:
            if dataset.left_out:
                report(f"{name}: {dataset.left_out} test pictures have no labels and are left out")
            if dataset.unlabelled:
                report(
                    f"{name}: {dataset.unlabelled} pictures with no label file count as polyp-free"
                )
            done = evaluation.add(
                name, dataset.samples, options.probe * options.faithfulness, _watch
            )
        if options.json:
            continue
        print(f"{done.text}\n")
        if options.out:
            for number, (score, fault) in enumerate(done.worst, 1):
                print(printable(f"  Worst case {number}: {score.sample.path.name}, {fault}"))
    if evaluation.notice:
        report(evaluation.notice)
    return evaluation


def _watch(items: Iterable[Item], total: int) -> Iterable[Item]:
    return progress(items, "Evaluating", total, "picture")
