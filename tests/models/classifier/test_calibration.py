import copy

import pytest
import torch
from torch.nn.functional import one_hot

from polyplens.lab.training.classifier.calibration import calibrate


def overconfident(classifier, spread):
    """Labels drawn from known chances, with logits that are three times too sure and biased."""
    generator = torch.manual_seed(0)
    classifier, count = copy.deepcopy(classifier), len(classifier.description.classes)
    readout = classifier.memory.readout
    inputs = torch.randn(4000, readout.in_features, generator=generator)
    true = spread * torch.randn(count, readout.in_features, generator=generator) / 36
    readout.weight.copy_(3 * true)
    readout.bias.copy_(torch.arange(count) / 2)
    chances = (inputs @ true.T).softmax(1)
    labels = torch.multinomial(chances, 1, generator=generator)[:, 0]
    calibrated = calibrate(classifier, readout(inputs), one_hot(labels, count).float())
    torch.testing.assert_close(calibrated, readout(inputs), atol=1e-4, rtol=1e-4)
    return calibrated.softmax(1), chances, labels


def test_calibration_recovers_the_true_chances(classifier):
    scores, chances, _ = overconfident(classifier, 1)
    assert (scores - chances).abs().mean() == pytest.approx(0, abs=0.015)


def test_hardly_any_polyp_is_left_surely_normal(classifier):
    scores, chances, labels = overconfident(classifier, 4)
    polyps, normal = map(classifier.description.classes.index, ("polyps", "normal"))
    assert (scores[labels == polyps, normal] > 0.9).float().mean() <= 0.005
    assert (scores.argmax(1) == chances.argmax(1)).float().mean() > 0.95
