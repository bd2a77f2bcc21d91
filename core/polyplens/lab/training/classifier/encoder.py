"""The first stage: the encoder learns with a plain linear layer on top."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from polyplens.base.errors import PolyplensError
from polyplens.lab.training.checkpoint import optimiser_state, restore_optimiser
from polyplens.lab.training.classifier.batches import ClassBatch
from polyplens.lab.training.hardware import bfloat16_if_native
from polyplens.lab.training.recipe import ClassifierRecipe
from polyplens.models.classifier.densenet import CHANNELS
from polyplens.models.classifier.network import Classifier

# These cost a third of a step, and their edges and textures need no relearning.
_STEM = ("conv0", "norm0", "denseblock1", "transition1")
_LOCATING_WEIGHT = 3.0


class EncoderLearner:
    def __init__(self, classifier: Classifier, recipe: ClassifierRecipe, pretrained: bool) -> None:
        self._classifier, self._recipe = classifier, recipe
        self._frozen = [classifier.features.get_submodule(name) for name in _STEM if pretrained]
        classifier.requires_grad_(True)
        for module in (*self._frozen, classifier.memory):
            module.requires_grad_(False)
        # Only for training. Told where polyps are, the encoder leans less on a hospital's look.
        self._locator = nn.Conv2d(CHANNELS, 1, 1, device=classifier.device)
        learning = [each for each in classifier.parameters() if each.requires_grad]
        self._optimiser = torch.optim.Adam([*learning, *self._locator.parameters()], fused=True)

    def learn(self, batch: ClassBatch, epoch: int) -> dict[str, float]:
        classifier = self._classifier.train()
        for module in self._frozen:
            module.eval()
        with bfloat16_if_native(classifier.device):
            features = classifier.encode(batch.pictures).float()
        targets, cells = (
            batch.targets.to(classifier.device),
            batch.polyp_cells.to(classifier.device),
        )
        loss = class_loss(classifier, classifier.without_memory(features), targets)
        known = ~cells.isnan()
        # A cell that a small polyp fills a quarter of is a polyp's cell.
        wanted = (4 * cells.nan_to_num()).clamp(max=1)
        locating = binary_cross_entropy_with_logits(self._locator(features)[:, 0], wanted, known)
        loss = loss + _LOCATING_WEIGHT * locating
        descend(self._optimiser, loss, self._recipe.learning_rate_in(epoch))
        return {"encoder": loss.item()}

    def state(self) -> dict[str, Tensor]:
        locator = self._locator.state_dict(prefix="locator/")
        return self._trained() | locator | optimiser_state(self._optimiser)

    def restore(self, tensors: dict[str, Tensor]) -> None:
        trained = {name: tensors[name] for name in self._trained()}
        self._classifier.load_state_dict(trained, strict=False)
        self._locator.load_state_dict({n: tensors[f"locator/{n}"] for n in ("weight", "bias")})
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
