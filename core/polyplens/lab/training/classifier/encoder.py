"""The first stage: the encoder learns with a plain linear layer on top."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from polyplens.base.errors import PolyplensError
from polyplens.lab.training.checkpoint import optimiser_state, restore_optimiser
from polyplens.lab.training.hardware import bfloat16_if_native
from polyplens.lab.training.recipe import ClassifierRecipe
from polyplens.models.classifier.network import Classifier

# These cost a third of a step, and their edges and textures need no relearning.
_STEM = ("conv0", "norm0", "denseblock1", "transition1")


class EncoderLearner:
    def __init__(self, classifier: Classifier, recipe: ClassifierRecipe, pretrained: bool) -> None:
        self._classifier, self._recipe = classifier, recipe
        self._frozen = [classifier.features.get_submodule(name) for name in _STEM if pretrained]
        classifier.requires_grad_(True)
        for module in (*self._frozen, classifier.memory):
            module.requires_grad_(False)
        learning = [each for each in classifier.parameters() if each.requires_grad]
        self._optimiser = torch.optim.Adam(learning, fused=True)

    def learn(self, pictures: Tensor, targets: Tensor, epoch: int) -> dict[str, float]:
        classifier = self._classifier.train()
        for module in self._frozen:
            module.eval()
        with bfloat16_if_native(classifier.device):
            logits = classifier.without_memory(classifier.encode(pictures))
        loss = class_loss(classifier, logits.float(), targets.to(classifier.device))
        descend(self._optimiser, loss, self._recipe.learning_rate_in(epoch))
        return {"encoder": loss.item()}

    def state(self) -> dict[str, Tensor]:
        return self._trained() | optimiser_state(self._optimiser)

    def restore(self, tensors: dict[str, Tensor]) -> None:
        trained = {name: tensors[name] for name in self._trained()}
        self._classifier.load_state_dict(trained, strict=False)
        restore_optimiser(self._optimiser, tensors)

    def _trained(self) -> dict[str, Tensor]:
        tensors = self._classifier.state_dict()
        return {name: each for name, each in tensors.items() if not name.startswith("memory.")}


def class_loss(classifier: Classifier, logits: Tensor, targets: Tensor) -> Tensor:
    multi_label = classifier.description.multi_label
    return (binary_cross_entropy_with_logits if multi_label else cross_entropy)(logits, targets)


def descend(optimiser: torch.optim.Optimizer, loss: Tensor, learning_rate: float) -> None:
    if not loss.isfinite():
        raise PolyplensError("training diverged; try a lower --learning-rate")
    optimiser.zero_grad()
    loss.backward()
    optimiser.param_groups[0]["lr"] = learning_rate
    optimiser.step()
