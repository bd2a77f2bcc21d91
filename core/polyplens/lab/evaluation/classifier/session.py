"""Evaluates one classifier on one data set after another."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from polyplens.base.files import write_atomically
from polyplens.base.results import Floats
from polyplens.lab.datasets.classes import ClassifiedPictures
from polyplens.lab.evaluation.classifier.accuracy import HEADINGS, Confusion, by_class, paired
from polyplens.lab.evaluation.classifier.addresses import plot_addresses, study_addresses
from polyplens.lab.evaluation.classifier.bias import measure_panel_bias
from polyplens.lab.evaluation.classifier.predictions import Predictions, headline, predict
from polyplens.lab.evaluation.classifier.subject import ClassSubject
from polyplens.lab.evaluation.comparison import Measure
from polyplens.lab.evaluation.explanations import score_explanations, spread
from polyplens.lab.evaluation.session import Watch
from polyplens.lab.evaluation.tables import INTERVALS, row
from polyplens.models.classifier.description import NOT_A_DIAGNOSIS
from polyplens.models.classifier.network import Classifier, fit_field
from polyplens.models.explain.baselines import grad_cam_package
from polyplens.video.pictures import read_picture


class ClassifierEvaluation:
    """`most_probed` limits the pictures whose explanations are scored."""

    def __init__(
        self, classifier: Classifier, faithfulness: bool, bias: bool, most_probed: int
    ) -> None:
        if faithfulness or bias:
            grad_cam_package()  # If it is missing, say so before minutes of other work.
        self._classifier, self._most_probed = classifier, most_probed
        self._faithfulness, self._bias = faithfulness, bias
        self._data: list[dict[str, Any]] = []
        self._found: dict[str, tuple[Predictions, Floats]] = {}
        self.measures: dict[str, dict[str, Measure]] = {}

    def add(self, name: str, pictures: ClassifiedPictures, watch: Watch) -> str:
        """Returns the data set's tables."""
        classifier, paths = self._classifier, list(pictures.labels)
        classes, multi_label = classifier.description.classes, classifier.description.multi_label
        targets = pictures.targets(classes, multi_label)
        found = predict(classifier, map(read_picture, watch(paths, len(paths))))
        self._found[name] = found, targets

        measure = "AUC" if multi_label else "Accuracy"
        self.measures[name] = {
            measure.lower(): Measure(
                measure,
                lambda chosen: headline(found.with_memory[chosen], targets[chosen], multi_label),
                len(paths),
            )
        }
        overall = paired(found, targets, multi_label)
        each = dict(zip(classes, by_class(found, targets, multi_label), strict=True))
        rows = [overall.as_row("All classes"), *(v.as_row(k) for k, v in each.items())]
        parts: dict[str, Any] = {"addresses": study_addresses(classifier, found, targets)}
        if not multi_label:
            parts["confusion"] = Confusion.of(found.with_memory, targets, classes)
        if self._bias:
            parts["bias"] = measure_panel_bias(
                classifier, paths, targets, found, self._most_probed, watch
            )
        if self._faithfulness:
            probed = spread(paths, self._most_probed)
            fields = (fit_field(read_picture(path)) for path in watch(probed, len(probed)))
            parts["explanations"] = score_explanations(
                (ClassSubject.for_top_class(classifier, field), field) for field in fields
            )
        self._data.append(
            {"dataset": name, "pictures": len(paths), "measure": measure.lower()}
            | asdict(overall)
            | {"by_class": {key: asdict(figures) for key, figures in each.items()}}
            | {key: asdict(part) for key, part in parts.items()}
        )
        table = "\n".join([f"{name}: {pictures.summary()}", row(measure, *HEADINGS), *rows])
        texts = [table, *(part.as_text() for part in parts.values())]
        return "\n\n".join([*texts, f"{INTERVALS} {NOT_A_DIAGNOSIS}"])

    def as_json(self) -> str:
        return json.dumps({"datasets": self._data}, indent=1)

    def save(self, out: Path) -> None:
        write_atomically(out / "evaluation.json", self.as_json())
        for name, (found, targets) in self._found.items():
            plot_addresses(self._classifier, found, targets, out / f"addresses-{name}.png")
