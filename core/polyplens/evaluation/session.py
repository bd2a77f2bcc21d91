"""Evaluates one model on one data set after another."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from polyplens.datasets.samples import Sample
from polyplens.detector.model_file import model_path
from polyplens.engine.choose import Device, open_engine
from polyplens.evaluation.figures import plot_by_delta, worst_case_sheet, worst_cases
from polyplens.evaluation.report import Report, build_report
from polyplens.evaluation.scoring import PictureScore, score_pictures
from polyplens.explain.settings import ExplainSettings
from polyplens.files import write_atomically
from polyplens.video.pictures import encode_png, read_picture

Progress = Callable[[Sequence[Sample]], Iterable[Sample]]
_MOST_PROBED = 100


@dataclass(frozen=True)
class Evaluated:
    report: Report
    worst: list[tuple[PictureScore, str]]
    text: str
    data: dict[str, object]


class Evaluation:
    def __init__(
        self, model: Path | None, device: Device, settings: ExplainSettings, threshold: float
    ) -> None:
        self._model, self._device, self._settings = model, device, settings
        self._threshold = threshold
        self.engine = open_engine(model, device, settings, live=True)
        self._gradcam = open_engine(
            model, device, replace(settings, weighting="gradcam"), live=True
        )
        self.done: dict[str, Evaluated] = {}

    def add(
        self, name: str, samples: Sequence[Sample], faithfulness: bool, progress: Progress
    ) -> Evaluated:
        scores = list(
            score_pictures(progress(samples), self.engine, self._threshold, self._gradcam)
        )
        shown_threshold = self.engine.description.threshold
        report = build_report(name, scores, self._threshold, shown_threshold)
        text, data = report.as_text(), report.as_json()
        if faithfulness:
            from polyplens.detector.weights import load_network
            from polyplens.evaluation.faithfulness import measure_faithfulness

            polyps = [sample for sample in samples if sample.has_polyp]
            spread = polyps[:: max(-(-len(polyps) // _MOST_PROBED), 1)]
            measured = measure_faithfulness(
                (read_picture(sample.path) for sample in progress(spread)),
                load_network(model_path(self._model)),
                open_engine(self._model, self._device, explain=None).backend,
                self._settings,
            )
            text, data = f"{text}\n{measured.as_text()}", data | {"faithfulness": asdict(measured)}
        self.done[name] = Evaluated(report, worst_cases(scores, shown_threshold), text, data)
        return self.done[name]

    def as_json(self) -> str:
        datasets = [each.data for each in self.done.values()]
        return json.dumps({"settings": asdict(self._settings), "datasets": datasets}, indent=1)

    def save(self, out: Path) -> None:
        write_atomically(out / "evaluation.json", self.as_json())
        if outlined := [each.report for each in self.done.values() if each.report.by_delta]:
            plot_by_delta(outlined, out / "by-delta.png")
        for name, each in self.done.items():
            if each.worst:
                sheet = worst_case_sheet(each.worst, self.engine, self._threshold)
                write_atomically(out / f"worst-{name}.png", encode_png(sheet))
