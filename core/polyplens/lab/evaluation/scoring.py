"""Compares the detector with the labels, picture by picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from polyplens.base.results import Floats, FrameResult, Pixels
from polyplens.engine.engine import Engine
from polyplens.lab.datasets.samples import Example, Sample, fill_boxes, fill_ellipses

PAPER_THRESHOLD = 0.1
_LOWEST_RANKED = 0.001  # Average precision ranks even the faintest boxes.


@dataclass(frozen=True, eq=False)
class PictureScore:
    """`dice` is by outline method. It is empty unless a polyp's true outline is known."""

    sample: Sample
    true_boxes: Floats
    boxes: Floats
    scores: Floats
    polyp_share: float
    dice: dict[str, float]
    shown_box_dice: float

    @property
    def top_score(self) -> float:
        return float(self.scores.max(initial=0))


def dice(found: Pixels, wanted: Pixels) -> float:
    """2 |R and R*| / (|R| + |R*|). Two empty regions agree fully."""
    total = np.count_nonzero(found) + np.count_nonzero(wanted)
    return 2 * np.count_nonzero(np.logical_and(found, wanted)) / total if total else 1.0


def score_pictures(
    samples: Iterable[Sample],
    engine: Engine,
    threshold: float = PAPER_THRESHOLD,
    gradcam: Engine | None = None,
) -> Iterator[PictureScore]:
    """`threshold` chooses the boxes that are outlined. `gradcam` adds Table 1's second column."""
    for sample in samples:
        example = sample.load()
        (ranked,) = engine.detect([example.picture], min(threshold, _LOWEST_RANKED))
        boxes = np.array([each.box for each in ranked.detections], np.float32).reshape(-1, 4)
        scores = np.array([each.score for each in ranked.detections], np.float32)
        true_boxes, shape = example.polyp_boxes, example.picture.shape
        dices = {}
        if sample.has_polyp and example.outline is not None:
            regions = {
                "pam": _at_least(ranked, threshold).mask(),
                "box": fill_boxes(boxes[scores >= threshold], shape),
                "ellipse": fill_ellipses(boxes[scores >= threshold], shape),
            }
            if gradcam:
                regions["gradcam"] = gradcam.detect([example.picture], threshold)[0].mask()
            dices = {name: dice(region, example.outline) for name, region in regions.items()}
        shown = fill_boxes(boxes[scores >= engine.description.threshold], shape)
        box_dice = dice(shown, fill_boxes(true_boxes, shape))
        yield PictureScore(sample, true_boxes, boxes, scores, _share(example), dices, box_dice)


def _at_least(result: FrameResult, threshold: float) -> FrameResult:
    kept = tuple(each for each in result.detections if each.score >= threshold)
    return replace(result, detections=kept)


def _share(example: Example) -> float:
    if example.outline is None:
        return float(fill_ellipses(example.polyp_boxes, example.picture.shape).mean())
    return float(example.outline.mean())
