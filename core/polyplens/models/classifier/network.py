"""The classifier: an encoder, its own linear layer, and the memory that replaces that layer."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from polyplens.base.results import Pixels
from polyplens.models.classifier.densenet import CHANNELS, densenet121
from polyplens.models.classifier.description import SIZE, ClassifierDescription
from polyplens.models.classifier.memory import Memory
from polyplens.picture.framing import field_of_view, fit_picture

_MEAN, _STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)  # ImageNet's.


class Classifier(nn.Module):
    """Pictures (batch, 3, 224, 224), RGB from 0 to 1, to class logits."""

    def __init__(self, description: ClassifierDescription) -> None:
        super().__init__()
        self.description = description
        self.features = densenet121().to(memory_format=torch.channels_last)
        self.linear = nn.Linear(CHANNELS, len(description.classes))
        self.memory = Memory(description)

    @property
    def device(self) -> torch.device:
        return self.linear.weight.device

    def forward(self, pictures: Tensor) -> Tensor:
        logits: Tensor = self.memory(self.encode(pictures))
        return logits

    def encode(self, pictures: Tensor) -> Tensor:
        pictures = pictures.to(self.device, memory_format=torch.channels_last)
        mean, std = (pictures.new_tensor(each).view(3, 1, 1) for each in (_MEAN, _STD))
        features: Tensor = self.features((pictures - mean) / std)
        return features

    def without_memory(self, features: Tensor) -> Tensor:
        logits: Tensor = self.linear(features.mean((2, 3)))
        return logits

    def scores(self, logits: Tensor) -> Tensor:
        return logits.sigmoid() if self.description.multi_label else logits.softmax(-1)


def fit_field(picture: Pixels) -> Pixels:
    """The endoscope's view in a picture, at the classifier's size."""
    return fit_picture(picture, field_of_view(picture), SIZE)


def as_input(fitted: Sequence[Pixels]) -> Tensor:
    return torch.from_numpy(np.stack(fitted)).permute(0, 3, 1, 2) / 255
