"""What a whole frame shows, and which region says so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch

from polyplens.base.bundled import DEFAULT_CLASSIFIER
from polyplens.base.errors import InputError
from polyplens.base.results import Heatmap, PixelBox, Pixels, as_box
from polyplens.engine.choose import open_engine
from polyplens.engine.engine import Engine
from polyplens.models.classifier.description import POLYPS, SIZE
from polyplens.models.classifier.network import as_input
from polyplens.models.explain.class_maps import class_maps
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens.models.explain.mcam import decisive_slots
from polyplens.models.weights import load_classifier
from polyplens.picture.framing import field_of_view, fit_picture, require_rgb

_SURE = 0.8


@dataclass(frozen=True, eq=False)
class Explained:
    """`scores` are by class, highest first. `maps` are by method, for the class `explained`.

    `doubts` are sentences that say why the top class should not be relied on.
    """

    scores: dict[str, float]
    explained: str
    maps: dict[str, Heatmap]
    slot: int
    field: PixelBox
    doubts: tuple[str, ...] = ()


class FrameClassifier:
    """The shipped classifier, or `model`. Its scores are not a diagnosis."""

    def __init__(self, model: str | Path | None = None) -> None:
        self._classifier = load_classifier(Path(model or DEFAULT_CLASSIFIER))
        self.description = self._classifier.description

    @torch.no_grad()
    def explain(
        self, picture: Pixels, methods: Sequence[str] = ("m-cam",), explained: str | None = None
    ) -> Explained:
        """Explains the class that is named, or the top one, in an RGB picture."""
        require_rgb([picture])
        classifier, classes = self._classifier, self.description.classes
        wanted = [(each, tuple(CLASS_METHODS)) for each in methods]
        for name, known in [*wanted, *([(explained.casefold(), classes)] if explained else [])]:
            if name not in known:
                raise InputError(f"'{name}' is not one of {', '.join(known)}")
        field = field_of_view(picture)
        features = classifier.encode(as_input([fit_picture(picture, field, SIZE)]))
        scores = classifier.scores(classifier.memory(features))[0]
        chosen = classes.index(explained.casefold()) if explained else int(scores.argmax())
        maps = {
            method: Heatmap(class_maps(classifier, features, chosen, method)[0], as_box(field))
            for method in methods
        }
        ranked = sorted(zip(classes, scores.tolist(), strict=True), key=lambda pair: -pair[1])
        slot = int(decisive_slots(classifier, features, chosen))
        doubts = tuple(self._doubts(picture, field, dict(ranked)))
        return Explained(dict(ranked), classes[chosen], maps, slot, field, doubts)

    def _doubts(self, picture: Pixels, field: PixelBox, scores: dict[str, float]) -> Iterator[str]:
        top, best = next(iter(scores.items()))
        if best < _SURE:
            yield f"The classifier is unsure: its best score is {best:.2f}."
        if POLYPS in scores:
            called_polyp = scores[POLYPS] >= 0.5 if self.description.multi_label else top == POLYPS
            marked = bool(self._detector.detect([picture], fields=[field])[0].detections)
            if marked and not called_polyp:
                yield "The detector disagrees: it marks a polyp here."
            elif called_polyp and not marked:
                yield "The detector disagrees: it marks no polyp here."

    @cached_property
    def _detector(self) -> Engine:
        return open_engine(device="cpu", explain=None, live=True)
