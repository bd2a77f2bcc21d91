"""`polyplens evaluate`."""

import argparse
from pathlib import Path

from polyplens_app.commands import options as shared
from polyplens_app.console import printable, progress, report


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "evaluate", "measure the detector on labelled pictures")
    parser.add_argument(
        "datasets", nargs="+", type=Path, metavar="DATASET", help="a folder, as for train"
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
    shared.add_polyp_classes(parser)
    shared.add_device(parser)
    shared.add_detector(parser, default_threshold="the paper's 0.1")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.datasets.folders import read_dataset
    from polyplens.evaluation.scoring import PAPER_THRESHOLD
    from polyplens.evaluation.session import Evaluation
    from polyplens.pipeline.naming import distinct_names

    folders = list(dict.fromkeys(folder.resolve() for folder in options.datasets))
    datasets = [read_dataset([folder], options.polyp_class) for folder in folders]
    threshold = PAPER_THRESHOLD if options.threshold is None else options.threshold
    evaluation = Evaluation(
        options.model, options.device, shared.explain_settings(options), threshold
    )
    if evaluation.engine.notice:
        report(evaluation.engine.notice)
    for name, dataset in zip(distinct_names(folders), datasets, strict=True):
        if dataset.unlabelled:
            report(f"{name}: {dataset.unlabelled} pictures with no label file count as polyp-free")
        done = evaluation.add(
            printable(name),
            dataset.samples,
            options.faithfulness,
            lambda samples: progress(samples, "Evaluating", len(samples), "picture"),
        )
        if options.json:
            continue
        print(f"{done.text}\n")
        if options.out:
            for number, (score, fault) in enumerate(done.worst, 1):
                print(printable(f"  Worst case {number}: {score.sample.path.name}, {fault}"))
    if options.json:
        print(evaluation.as_json())
    if options.out:
        evaluation.save(options.out)
    return 0
