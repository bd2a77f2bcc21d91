import pytest
import torch
from torch import nn

from polyplens.base.bundled import DEFAULT_CLASSIFIER
from polyplens.models.classifier import network
from polyplens.models.weights import load_classifier


@pytest.fixture(scope="session")
def classifier():
    return load_classifier(DEFAULT_CLASSIFIER)


@pytest.fixture
def tiny_encoder(monkeypatch):
    """Features of the real shape at a thousandth of the cost."""

    def build():
        torch.manual_seed(0)
        return nn.Sequential(nn.AvgPool2d(32), nn.Conv2d(3, 1024, 1), nn.ReLU())

    monkeypatch.setattr(network, "densenet121", build)
