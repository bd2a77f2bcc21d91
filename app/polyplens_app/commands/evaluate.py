"""`polyplens evaluate`."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from polyplens.errors import InputError
from polyplens_app.commands import options as shared
from polyplens_app.console import Item, printable, progress, report


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands, "evaluate", "measure the detector on labelled pictures or clips"
    )
    parser.add_argument(
        "datasets",
        nargs="+",
        type=Path,
        metavar="DATASET",
        help="a folder as for train, or clips with masks",
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="write JSON, a chart and the worst cases"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    parser.add_argument(
        "--faithfulness",
        action="store_true",
        help="also test that the heatmap reflects the detector",
    )
    parser.add_argument(
        "--simulate",
        type=float,
        metavar="MINUTES",
        help="instead, count false alarms on video panned over the polyp-free pictures",
    )
    shared.add_polyp_classes(parser)
    shared.add_device(parser)
    shared.add_detector(parser, default_threshold="the paper's 0.1; for video, the model's")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.datasets.clips import labelled_clips
    from polyplens.datasets.folders import read_dataset
    from polyplens.evaluation.session import Evaluation
    from polyplens.pipeline.naming import distinct_names
    from polyplens.video.opening import VIDEO_SUFFIXES

    if options.simulate is not None and not 0 < options.simulate <= 600:
        raise InputError("--simulate takes more than 0 and at most 600 minutes")
    folders = list(dict.fromkeys(folder.resolve() for folder in options.datasets))
    datasets = [
        labelled_clips(each, VIDEO_SUFFIXES) or read_dataset([each], options.polyp_class)
        for each in folders
    ]
    evaluation = Evaluation(
        options.model, options.device, shared.explain_settings(options), options.threshold
    )
    for name, dataset in zip(map(printable, distinct_names(folders)), datasets, strict=True):
        if isinstance(dataset, list):
            done = evaluation.add_clips(name, dataset, _watch)
        elif options.simulate:
            done = evaluation.add_simulated(name, dataset.samples, options.simulate, _watch)
        else:
            if dataset.unlabelled:
                report(
                    f"{name}: {dataset.unlabelled} pictures with no label file count as polyp-free"
                )
            done = evaluation.add(name, dataset.samples, options.faithfulness, _watch)
        if options.json:
            continue
        print(f"{done.text}\n")
        if options.out:
            for number, (score, fault) in enumerate(done.worst, 1):
                print(printable(f"  Worst case {number}: {score.sample.path.name}, {fault}"))
    if evaluation.notice:
        report(evaluation.notice)
    if options.json:
        print(evaluation.as_json())
    if options.out:
        evaluation.save(options.out)
    return 0


def _watch(items: Iterable[Item], total: int) -> Iterable[Item]:
    return progress(items, "Evaluating", total, "picture")
