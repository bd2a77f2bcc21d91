"""A classifier as the explanation metrics see it."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from polyplens.base.results import Floats, Pixels
from polyplens.lab.evaluation.classifier.predictions import BATCH
from polyplens.models.classifier.network import Classifier, as_input
from polyplens.models.explain.class_maps import class_maps
from polyplens.models.explain.class_methods import CLASS_METHODS


@dataclass(frozen=True)
class ClassSubject:
    classifier: Classifier
    chosen: int

    @classmethod
    @torch.no_grad()
    def for_top_class(cls, classifier: Classifier, fitted: Pixels) -> "ClassSubject":
        return cls(classifier, int(classifier(as_input([fitted])).argmax()))

    @torch.no_grad()
    def scores(self, pictures: Floats) -> Floats:
        logits = self.classifier.memory(self._features(pictures))
        return self.classifier.scores(logits)[:, self.chosen].cpu().numpy()

    def maps(self, pictures: Floats) -> dict[str, Floats]:
        features = self._features(pictures)
        return {
            method.title: class_maps(self.classifier, features, self.chosen, name)
            for name, method in CLASS_METHODS.items()
        }

    @torch.no_grad()
    def _features(self, pictures: Floats) -> Tensor:
        batch = torch.from_numpy(np.ascontiguousarray(pictures)).permute(0, 3, 1, 2)
        return torch.cat([self.classifier.encode(part) for part in batch.split(BATCH)])
