"""Evaluates one model on one data set after another."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from polyplens.base.files import write_atomically
from polyplens.base.results import Pixels
from polyplens.engine.choose import ComputeDevice, open_engine
from polyplens.engine.engine import Engine
from polyplens.lab.datasets.clips import LabelledClip
from polyplens.lab.datasets.samples import Sample
from polyplens.lab.evaluation import video
from polyplens.lab.evaluation.comparison import Measure, fixed, picture_measures
from polyplens.lab.evaluation.explanations import DetectorSubject, score_explanations, spread
from polyplens.lab.evaluation.figures import plot_by_delta, worst_case_sheet, worst_cases
from polyplens.lab.evaluation.report import Report, build_report
from polyplens.lab.evaluation.scoring import PAPER_THRESHOLD, PictureScore, score_pictures
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.model_file import model_path
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.video.pictures import encode_png, read_picture

Watch = Callable[[Iterable[Any], int], Iterable[Any]]  # Shows progress through so many items.


@dataclass(frozen=True)
class Evaluated:
    """One data set's results, as a report, its worst cases, text and JSON."""

    report: Report | None
    worst: list[tuple[PictureScore, str]]
    text: str
    data: dict[str, object]


class Evaluation:
    """One detector's results, gathered by data set for printing, saving or comparing."""

    def __init__(
        self,
        model: Path | None,
        device: ComputeDevice,
        settings: ExplainSettings,
        threshold: float | None,
    ) -> None:
        self._model, self._device, self._settings = model, device, settings
        self._chosen_threshold = threshold
        self._threshold = PAPER_THRESHOLD if threshold is None else threshold
        self.notice: str | None = None
        self.done: dict[str, Evaluated] = {}
        self.measures: dict[str, dict[str, Measure]] = {}

    def _open(self, settings: ExplainSettings | None, live: bool) -> Engine:
        engine = open_engine(self._model, self._device, settings, live)
        self.notice = engine.notice
        return engine

    @cached_property
    def engine(self) -> Engine:
        return self._open(self._settings, live=True)

    @cached_property
    def _gradcam(self) -> Engine:
        return self._open(replace(self._settings, weighting="gradcam"), live=True)

    def _video_engine(self, settings: ExplainSettings | None) -> tuple[Engine, float]:
        engine, chosen = self._open(settings, live=False), self._chosen_threshold
        return engine, engine.description.threshold if chosen is None else chosen

    def add_clips(self, name: str, clips: Sequence[LabelledClip], watch: Watch) -> Evaluated:
        engine, threshold = self._video_engine(self._settings)
        each = {
            clip.path.name: video.compare(
                watch(video.detect_clip(clip, engine, threshold), len(clip.masks)),
                threshold,
                self._settings.outline,
            )
            for clip in clips
        }
        pooled = video.Compared.pooled(each.values())
        lines = [pooled.as_text(f"{name}, {len(clips)} clips"), "", "  Each clip, raw > smoothed"]
        lines += [compared.as_line(ascii(clip)[1:-1]) for clip, compared in each.items()]
        by_clip = {clip: compared.as_json() for clip, compared in each.items()}
        data = {"dataset": name, "threshold": threshold, **pooled.as_json(), "clips": by_clip}
        self.measures[name] = _video_measures(pooled)
        self.done[name] = Evaluated(None, [], "\n".join(lines), data)
        return self.done[name]

    def add_simulated(
        self, name: str, samples: Sequence[Sample], minutes: float, watch: Watch
    ) -> Evaluated:
        engine, threshold = self._video_engine(None)
        frames = video.detect_simulated(samples, minutes, engine, threshold)
        count = round(60 * minutes * video.SIMULATED_RATE)
        compared = video.compare(watch(frames, count), threshold, self._settings.outline)
        data = {"dataset": name, "simulated": True, "threshold": threshold, **compared.as_json()}
        self.measures[name] = _video_measures(compared)
        self.done[name] = Evaluated(
            None, [], compared.as_text(f"{name}, SIMULATED from panned stills"), data
        )
        return self.done[name]

    def add(
        self, name: str, samples: Sequence[Sample], most_probed: int, watch: Watch
    ) -> Evaluated:
        """The heatmaps of up to `most_probed` polyp pictures are tested too."""
        gradcam = self._gradcam if any(sample.read_outline for sample in samples) else None
        scores = list(
            score_pictures(watch(samples, len(samples)), self.engine, self._threshold, gradcam)
        )
        shown_threshold = self.engine.description.threshold
        report = build_report(name, scores, self._threshold, shown_threshold)
        text, data = report.as_text(), report.as_json()
        if most_probed:
            polyps = [sample for sample in samples if sample.has_polyp]
            for key, part in self._probe(spread(polyps, most_probed), watch).items():
                text, data = f"{text}\n\n{part.as_text().lstrip()}", data | {key: asdict(part)}
        self.measures[name] = picture_measures(scores, shown_threshold)
        located = [score for score in scores if not score.sample.unboxed]
        self.done[name] = Evaluated(report, worst_cases(located, shown_threshold), text, data)
        return self.done[name]

    def _probe(self, samples: Sequence[Sample], watch: Watch) -> dict[str, Any]:
        from polyplens.lab.evaluation.faithfulness import measure_faithfulness
        from polyplens.models.weights import load_network

        def pictures() -> Iterable[Pixels]:
            return (read_picture(sample.path) for sample in watch(samples, len(samples)))

        network, scorer = load_network(model_path(self._model)), self._open(None, live=False)
        explainers = {"OAM": self.engine.backend, "OAM, Grad-CAM weights": self._gradcam.backend}
        subject, size = DetectorSubject(scorer.backend, explainers), network.description.input_size
        shown = (each for each in pictures() if scorer.detect([each])[0].detections)
        return {
            "faithfulness": measure_faithfulness(
                pictures(), network, scorer.backend, self._settings
            ),
            "explanations": score_explanations(
                (subject, fit_picture(each, field_of_view(each), size)) for each in shown
            ),
        }

    def as_json(self) -> str:
        datasets = [each.data for each in self.done.values()]
        return json.dumps({"settings": asdict(self._settings), "datasets": datasets}, indent=1)

    def save(self, out: Path) -> None:
        write_atomically(out / "evaluation.json", self.as_json())
        if outlined := [
            each.report for each in self.done.values() if each.report and each.report.by_delta
        ]:
            plot_by_delta(outlined, out / "by-delta.png")
        for name, each in self.done.items():
            if each.worst:
                sheet = worst_case_sheet(each.worst, self.engine, self._threshold)
                write_atomically(out / f"worst-{name}.png", encode_png(sheet))


def _video_measures(compared: video.Compared) -> dict[str, Measure]:
    """The smoothed figures, which are what a clinician sees."""
    figures = compared.smoothed.figures()
    return {name: fixed(title, figures[name]) for name, (title, _) in video.ROWS.items()}
