"""What teaches the boxes and scores: a GIoU loss, or the paper's Eq. 5."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from polyplens.lab.training.batches import NO_OBJECT
from polyplens.lab.training.recipe import DetectionLoss
from polyplens.models.detector.decode import BoxDecoder
from polyplens.models.detector.description import BOX_FIELDS, OBJECTNESS

IGNORED_OVERLAP = 0.6  # The paper's eta: a box this close to an object is no false alarm.
_ANCHOR_RATIO = 2.2
_NEIGHBOUR_REACH = 0.8  # In cells, from a cell's middle to the object's centre.


class DetectionTerms(NamedTuple):
    loss: Tensor
    positive: Tensor  # (batch, predictions): those that answer for a polyp.


def detection_loss(
    predictions: Tensor,
    decoder: BoxDecoder,
    boxes: Tensor,
    classes: Tensor,
    kind: DetectionLoss,
    boxed: Tensor | None = None,
) -> DetectionTerms:
    """`predictions` are raw (batch, predictions, fields); `boxes` and `classes` as in a Batch.

    Pictures that are not `boxed` are left out.
    """
    real = classes != NO_OBJECT
    predicted = decoder(predictions)
    with torch.no_grad():
        owner, positive = _assign(decoder, boxes, real, kind)
        overlaps, _ = _overlap(predicted[:, :, None], boxes[:, None])
        counted = positive | ((overlaps * real[:, None]).amax(2) <= IGNORED_OVERLAP)
        if boxed is not None:
            counted &= boxed[:, None]
    owner_classes = classes.gather(1, owner)
    frames, places = positive.nonzero(as_tuple=True)
    chosen, truth = predictions[frames, places], boxes[frames, owner[frames, places]]
    wanted = F.one_hot(owner_classes[frames, places], chosen.shape[1] - BOX_FIELDS).float()
    class_loss = F.binary_cross_entropy_with_logits(chosen[:, BOX_FIELDS:], wanted, reduction="sum")

    objectness = positive.float()
    if kind == "paper":
        box_loss = ((chosen[:, :4] - _encode(truth, decoder, places)) ** 2).sum()
        divisor = len(predictions)  # Eq. 6's mean over pictures.
    else:
        overlap, generalised = _overlap(predicted[frames, places], truth)
        box_loss = 3 * (1 - generalised).sum()
        # The best-placed box should be the one that survives suppression.
        objectness[frames, places] = 0.6 + 0.4 * overlap.detach()
        divisor = max(len(frames), len(predictions))
    object_loss = F.binary_cross_entropy_with_logits(
        predictions[..., OBJECTNESS], objectness, counted.float(), reduction="sum"
    )
    loss = (box_loss + object_loss + class_loss) / divisor
    return DetectionTerms(loss, positive & (owner_classes == 0))


def frame_loss(
    predictions: Tensor, decoder: BoxDecoder, positive: Tensor, boxes: Tensor, unboxed: Tensor
) -> Tensor:
    """Raises each picture's best score on a polyp, and lowers its best away from every object.

    A clinician sees only those two, and the sum over thousands of cells gives them little weight.
    In an `unboxed` picture, any place may be the polyp.
    """
    logits = predictions[..., OBJECTNESS]
    with torch.no_grad():
        corners = decoder(predictions)
        centres = (corners[..., None, :2] + corners[..., None, 2:]) / 2
        on_object = ((centres > boxes[:, None, :, :2]) & (centres < boxes[:, None, :, 2:])).all(-1)
        away = ~(on_object.any(2) | positive | unboxed[:, None])
    best_true = logits.masked_fill(~(positive | unboxed[:, None]), -torch.inf).amax(1)
    best_false = logits.masked_fill(~away, -torch.inf).amax(1)
    missed = F.softplus(-best_true[best_true.isfinite()])
    return (missed.sum() + F.softplus(best_false).sum()) / len(logits)


def _assign(
    decoder: BoxDecoder, boxes: Tensor, real: Tensor, kind: DetectionLoss
) -> tuple[Tensor, Tensor]:
    """For each prediction, which object it answers for, and whether it answers for any."""
    centres = (boxes[:, None, :, :2] + boxes[:, None, :, 2:]) / 2
    sizes = boxes[:, None, :, 2:] - boxes[:, None, :, :2]
    anchors = decoder.anchors[:, None]
    offsets = centres / decoder.strides[:, None] - decoder.cells[:, None]
    in_cell = ((offsets >= 0) & (offsets < 1)).all(-1)
    shared = torch.minimum(sizes, anchors).prod(-1)
    fit = shared / (sizes.prod(-1) + anchors.prod(-1) - shared)
    matched = in_cell & (fit == fit.amax(1, keepdim=True))
    if kind == "giou":
        similar = (sizes / anchors).log().abs().exp().amax(-1) < _ANCHOR_RATIO
        matched |= similar & ((offsets - 0.5).norm(dim=-1) < _NEIGHBOUR_REACH)
    best_fit, owner = (fit * (matched & real[:, None])).max(2)
    return owner, best_fit > 0


def _encode(boxes: Tensor, decoder: BoxDecoder, places: Tensor) -> Tensor:
    """The inverse of Eqs. 1-4. A centre on a cell's edge would need an infinite t."""
    offsets = (boxes[:, :2] + boxes[:, 2:]) / 2 / decoder.strides[places] - decoder.cells[places]
    sizes = (boxes[:, 2:] - boxes[:, :2]) / decoder.anchors[places]
    return torch.cat([offsets.logit(eps=0.02), sizes.log()], dim=1)


def _overlap(first: Tensor, second: Tensor) -> tuple[Tensor, Tensor]:
    """IoU and generalised IoU of boxes that broadcast together."""
    lows, highs = (first[..., :2], second[..., :2]), (first[..., 2:], second[..., 2:])
    shared = _area((torch.minimum(*highs) - torch.maximum(*lows)).clamp_min(0))
    union = _area(highs[0] - lows[0]) + _area(highs[1] - lows[1]) - shared
    hull = _area(torch.maximum(*highs) - torch.minimum(*lows))
    return shared / union, shared / union - (hull - union) / hull


def _area(sides: Tensor) -> Tensor:
    return sides[..., 0] * sides[..., 1]
