"""The bias-reducing memory of Kim and Ro (BMVC 2021). Addresses are log-probabilities of slots."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from polyplens.models.classifier.densenet import CHANNELS, GRID
from polyplens.models.classifier.description import ClassifierDescription

VALUE_WIDTH = 256


class Memory(nn.Module):
    """Features (batch, CHANNELS, GRID, GRID) to class logits."""

    def __init__(self, description: ClassifierDescription) -> None:
        super().__init__()
        slots, classes = description.slots, len(description.classes)
        self.scale = description.address_scale
        self.keys = nn.Parameter(torch.zeros(slots, CHANNELS))
        self.values = nn.Parameter(torch.zeros(slots, VALUE_WIDTH))
        self.dictionary = nn.Parameter(torch.zeros(slots, CHANNELS, GRID, GRID))
        self.embed_labels = nn.Linear(classes, VALUE_WIDTH, bias=False)
        self.readout = nn.Linear(VALUE_WIDTH + CHANNELS, classes)

    def forward(self, features: Tensor) -> Tensor:
        query = features.mean((2, 3))
        return self.predict(self.read(self.key_address(query)), query)

    def key_address(self, query: Tensor) -> Tensor:
        """p"""
        return self.address(cosines(query, self.keys))

    def label_address(self, labels: Tensor) -> Tensor:
        """p', from labels (batch, classes) of 0 and 1."""
        return self.address(cosines(self.embed_labels(labels), self.values))

    def spatial_address(self, features: Tensor) -> Tensor:
        """p_s"""
        return self.address(cosines(features.flatten(1), self.dictionary.flatten(1)))

    def address(self, similarities: Tensor) -> Tensor:
        return (self.scale * similarities).log_softmax(-1)

    def read(self, address: Tensor) -> Tensor:
        return address.exp() @ self.values

    def predict(self, value: Tensor, query: Tensor) -> Tensor:
        logits: Tensor = self.readout(torch.cat([value, query], dim=-1))
        return logits


def cosines(queries: Tensor, slots: Tensor) -> Tensor:
    return normalize(queries, dim=-1) @ normalize(slots, dim=-1).T


def divergence(wanted: Tensor, found: Tensor) -> Tensor:
    """KL(wanted || found) for each pair of addresses."""
    return (wanted.exp() * (wanted - found)).sum(-1)
