import itertools
import math

import numpy as np
import pytest
import torch

from polyplens.lab.datasets.samples import Example, fill_ellipses
from polyplens.lab.training.batches import Regions, collate
from polyplens.lab.training.detection_loss import detection_loss
from polyplens.lab.training.heatmap_loss import heatmap_loss
from polyplens.models.detector.architectures import mobilenet_yolo
from polyplens.models.detector.decode import BoxDecoder
from tests.support.reference import overlap, sigma


def equation_5(outputs, description, objects):
    best = {}
    for (x0, y0, x1, y1), label in objects:
        w, h = x1 - x0, y1 - y0
        pairs = [(i, k) for i in range(3) for k in range(3)]
        i, k = max(
            pairs,
            key=lambda p: overlap((0, 0, w, h), (0, 0, *description.scales[p[0]].anchors[p[1]])),
        )
        scale = description.scales[i]
        (u, dx), (v, dy) = (divmod(c / 2 / scale.stride, 1) for c in (x0 + x1, y0 + y1))
        offsets = [math.log(d / (1 - d)) for d in (dx, dy)]
        sizes = [math.log(w / scale.anchors[k][0]), math.log(h / scale.anchors[k][1])]
        best[i, k, int(v), int(u)] = (offsets + sizes, label)
    total = 0
    for i, (output, scale) in enumerate(zip(outputs, description.scales, strict=True)):
        t = output[0].reshape(3, -1, *output.shape[2:]).double().numpy()
        for k, v, u in itertools.product(*map(range, t[:, 0].shape)):
            t_x, t_y, t_w, t_h, t_o, *t_c = t[k, :, v, u]
            if (i, k, v, u) in best:
                wanted, label = best[i, k, v, u]
                total += ((t[k, :4, v, u] - wanted) ** 2).sum() - math.log(sigma(t_o))
                total -= sum(math.log(sigma(c if n == label else -c)) for n, c in enumerate(t_c))
                continue
            centre = np.array([sigma(t_x) + u, sigma(t_y) + v]) * scale.stride
            half = np.exp([t_w, t_h]) * scale.anchors[k] / 2
            if all(overlap((*(centre - half), *(centre + half)), box) <= 0.6 for box, _ in objects):
                total -= math.log(1 - sigma(t_o))
    return total


@pytest.mark.parametrize("seed", range(3))
def test_the_papers_loss_is_equation_5(seed):
    torch.manual_seed(seed)
    description = mobilenet_yolo(96, "abc")
    outputs = [0.5 * torch.randn(1, 24, 96 // s.stride, 96 // s.stride) for s in description.scales]
    objects = [((10.0, 13.0, 71.0, 66.0), 0), ((60.0, 70.0, 74.0, 83.0), 2)]
    boxes, classes = (torch.tensor([column]) for column in zip(*objects, strict=True))
    decoder = BoxDecoder(description)
    loss, positive = detection_loss(decoder.flatten(outputs), decoder, boxes, classes, "paper")
    assert loss.item() == pytest.approx(equation_5(outputs, description, objects), rel=1e-4)
    assert positive.sum() == 1


@pytest.mark.parametrize("kind", ["giou", "paper"])
def test_a_batch_with_no_polyp_only_pushes_scores_down(kind):
    decoder = BoxDecoder(mobilenet_yolo(64))
    batch = collate([Example(np.zeros((64, 64, 3), np.uint8), np.zeros((0, 4)), np.zeros(0), None)])
    predictions = torch.zeros(1, len(decoder.cells), 6, requires_grad=True)
    detection_loss(predictions, decoder, batch.boxes, batch.classes, kind).loss.backward()
    assert (predictions.grad[..., 4] > 0).all()
    assert not predictions.grad[..., [0, 1, 2, 3, 5]].any()


@pytest.mark.parametrize("outlined", [True, False])
def test_the_heatmap_loss_prefers_the_polyp_at_any_brightness(outlined):
    boxes = np.float32([[32, 40, 96, 88]])
    outline = fill_ellipses(boxes, (128, 128)) if outlined else None
    batch = collate([Example(np.zeros((128, 128, 3), np.uint8), boxes, np.zeros(1), outline)])
    regions = Regions(*batch.regions.unbind(1))

    def loss(oam):
        return heatmap_loss(oam, regions, batch.outlined).item()

    right = loss(regions.shape)
    assert loss(7 * regions.shape) == pytest.approx(right, abs=0.01)
    for wrong in (regions.core, regions.grown, regions.shape.roll(4, 2), 0 * regions.shape):
        assert loss(wrong) > right + 0.1
