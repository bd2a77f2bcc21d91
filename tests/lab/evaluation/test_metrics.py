from pathlib import Path

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from polyplens.lab.datasets.samples import Sample
from polyplens.lab.evaluation.metrics import average_precision, estimate
from polyplens.lab.evaluation.report import build_report
from polyplens.lab.evaluation.scoring import PictureScore


def score(truth=(), boxes=(), scores=(), dice=None, share=0.1, box_dice=0.0):
    truth, boxes = (np.float32(each).reshape(-1, 4) for each in (truth, boxes))
    sample = Sample(Path("a.png"), truth, np.zeros(len(truth), int))
    dices = {} if dice is None else {"pam": dice}
    return PictureScore(sample, truth, boxes, np.float32(scores), share, dices, box_dice)


@pytest.mark.parametrize("seed", range(8))
def test_ap50_matches_pycocotools(seed):
    rng = np.random.default_rng(seed)
    pictures, labels, found = [], [], []
    for index in range(30):
        corners = rng.uniform(0, 80, (rng.integers(4), 2))
        truth = np.hstack([corners, corners + rng.uniform(40, 90, corners.shape)])
        boxes = np.vstack([truth, truth, [[0, 0, 60, 60]]])[: rng.integers(8)]
        boxes = boxes + rng.uniform(-17, 17, boxes.shape)
        pictures.append(score(truth, boxes, rng.random(len(boxes)).round(2)))

        def entry(box, index=index):
            return {"image_id": index, "category_id": 1, "bbox": [*box[:2], *(box[2:] - box[:2])]}

        labels += [entry(box) | {"area": 1, "iscrowd": 0} for box in truth]
        found += [entry(b) | {"score": s} for b, s in zip(boxes, pictures[-1].scores, strict=True)]
    coco = COCO()
    coco.dataset = {
        "images": [{"id": index} for index in range(30)],
        "categories": [{"id": 1}],
        "annotations": [label | {"id": number} for number, label in enumerate(labels, 1)],
    }
    coco.createIndex()
    theirs = COCOeval(coco, coco.loadRes(found), "bbox")
    theirs.evaluate()
    theirs.accumulate()
    theirs.summarize()
    assert average_precision(pictures) == pytest.approx(theirs.stats[1], abs=1e-6)


def test_the_figures_of_a_worked_example():
    box = [0, 0, 9, 9]
    pictures = [
        score(box, box, [0.9], dice=0.9, share=0.01, box_dice=0.8),
        score(box, box, [0.6], dice=0.5, share=0.3, box_dice=0.2),
        score(box, box, [0.2], dice=0.1, share=0.3),
        score(box, dice=0.0, share=0.01),
        score([], box, [0.7]),
        score([], box, [0.4]),
    ]
    report = build_report("set", pictures, 0.1, 0.5)
    values = [
        figure.value for figure in (*report.outlines["pam"].values(), *report.frames.values())
    ]
    assert values == pytest.approx([0.75, 0.5, 0.375, 0.25, 0.5, 0.5])
    assert report.by_size["small, under 2%"]["dice_all"].value == pytest.approx(0.45)
    assert report.by_delta[4] == pytest.approx(
        {"delta": 0.5, "detection_rate": 0.5, "dice_detected": 0.7}
    )
    assert "Detection rate 0.750, Dice 0.500" in report.as_text()


def test_the_bootstrap_interval_matches_the_normal_one():
    values = np.random.default_rng(0).normal(0.8, 0.1, 400)
    figure, half = estimate(values), 1.96 * values.std() / 20
    assert (figure.low, figure.high) == pytest.approx(
        (values.mean() - half, values.mean() + half), abs=0.1 * half
    )
