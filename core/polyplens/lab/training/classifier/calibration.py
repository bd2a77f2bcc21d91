"""Makes a classifier's scores mean what they say on held-out pictures."""

import torch
from torch import Tensor

from polyplens.lab.training.classifier.encoder import class_loss
from polyplens.models.classifier.description import NORMAL, POLYPS
from polyplens.models.classifier.network import Classifier

FEWEST_PICTURES = 200
_SURELY_WRONG_SHARE = 0.005
_SHRINKAGE = 0.002  # Keeps the answer finite when no held-out picture is wrong.


def calibrate(classifier: Classifier, logits: Tensor, targets: Tensor) -> Tensor:
    """Folds a fitted temperature and a shift for each class into the last layer.

    `logits` are the classifier's own, with its memory. It returns what they have become.
    """
    fitted = torch.zeros(1 + logits.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([fitted], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = class_loss(classifier, logits * fitted[0].exp() + fitted[1:], targets)
        value = value + _SHRINKAGE * fitted.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    with torch.no_grad():
        gain, readout = float(fitted[0].exp()), classifier.memory.readout
        readout.weight.mul_(gain)
        readout.bias.mul_(gain).add_(fitted[1:].to(classifier.device))
        return soften(classifier, logits * gain + fitted[1:], targets)


@torch.no_grad()
def soften(classifier: Classifier, logits: Tensor, targets: Tensor) -> Tensor:
    """Flattens all scores until hardly any polyp is surely normal, the most harmful error."""
    classes, gain = classifier.description.classes, 1.0
    if POLYPS in classes and NORMAL in classes:
        polyps = logits[targets[:, classes.index(POLYPS)] > 0]
        allowed = _SURELY_WRONG_SHARE * len(polyps)
        while (classifier.scores(gain * polyps)[:, classes.index(NORMAL)] > 0.9).sum() > allowed:
            gain *= 0.95
    for part in classifier.memory.readout.parameters():
        part.mul_(gain)
    return gain * logits
