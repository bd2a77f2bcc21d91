"""The second stage: the memory learns on the frozen encoder's features."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import mse_loss

from polyplens.lab.training.classifier.batches import ClassBatch
from polyplens.lab.training.classifier.encoder import class_loss, descend
from polyplens.lab.training.hardware import bfloat16_if_native
from polyplens.lab.training.recipe import ClassifierRecipe
from polyplens.models.classifier.densenet import CHANNELS, GRID
from polyplens.models.classifier.memory import VALUE_WIDTH, divergence
from polyplens.models.classifier.network import Classifier

# Adam moves a weight by about its rate a step, and cosines ignore length. Slots that start this
# short can therefore turn all the way round at the supplement's rate.
_STARTING_SIZE = 1e-3


class Encoded(NamedTuple):
    features: np.ndarray  # (pictures, CHANNELS, GRID, GRID), in half precision
    targets: Tensor


@contextmanager
def encode_batches(
    classifier: Classifier, batches: Iterable[ClassBatch], folder: Path
) -> Iterator[Encoded]:
    """The features lie in a temporary file, 100 KB a picture, so that memory stays flat."""
    with tempfile.TemporaryFile(dir=folder) as file:
        all_targets = []
        for pictures, targets, _ in batches:
            with torch.no_grad(), bfloat16_if_native(classifier.device):
                file.write(classifier.encode(pictures).half().cpu().numpy().tobytes())
            all_targets.append(targets)
        file.flush()
        features = np.memmap(file, np.float16, "r").reshape(-1, CHANNELS, GRID, GRID)
        yield Encoded(features, torch.cat(all_targets))


class MemoryLearner:
    def __init__(self, classifier: Classifier, recipe: ClassifierRecipe) -> None:
        self._classifier, self._recipe = classifier, recipe
        torch.manual_seed(recipe.seed)
        _start_memory(classifier)
        self._optimiser = torch.optim.Adam(classifier.memory.requires_grad_().parameters())

    def learn_epoch(self, encoded: Encoded, epoch: int) -> list[dict[str, float]]:
        count, device = len(encoded.targets), self._classifier.device
        order = np.random.default_rng([self._recipe.seed, 2, epoch]).permutation(count)
        history = []
        for chosen in np.array_split(order, max(count // self._recipe.batch_size, 1)):
            features = torch.tensor(encoded.features[chosen], device=device).float()
            losses = memory_losses(self._classifier, features, encoded.targets[chosen].to(device))
            total = torch.stack(list(losses.values())).sum()
            descend(self._optimiser, total, self._recipe.learning_rate_in(epoch))
            history.append({name: loss.item() for name, loss in losses.items()})
        return history


def memory_losses(classifier: Classifier, features: Tensor, targets: Tensor) -> dict[str, Tensor]:
    memory, query = classifier.memory, features.mean((2, 3))
    by_key, by_label = memory.key_address(query), memory.label_address(targets)
    reads = memory.read(by_key), memory.read(by_label)
    first, second = (class_loss(classifier, memory.predict(read, query), targets) for read in reads)
    # The label's address is the teacher. Pulled toward its pupils, all three would go flat.
    taught = by_label.detach()
    return {
        "class": first + second,
        "value": mse_loss(*reads),
        "key_address": divergence(taught, by_key).mean(),
        "spatial_address": divergence(taught, memory.spatial_address(features)).mean(),
    }


@torch.no_grad()
def _start_memory(classifier: Classifier) -> None:
    """Each label points at slots of its own, and the prediction starts as the encoder's."""
    memory = classifier.memory
    nn.init.normal_(memory.keys, std=_STARTING_SIZE)
    nn.init.normal_(memory.dictionary, std=_STARTING_SIZE)
    nn.init.normal_(memory.values)
    own_values = memory.values.unflatten(0, (len(classifier.description.classes), -1))
    memory.embed_labels.weight.copy_(own_values.mean(1).T)
    memory.readout.weight[:, :VALUE_WIDTH] = 0
    memory.readout.weight[:, VALUE_WIDTH:] = classifier.linear.weight
    memory.readout.bias.copy_(classifier.linear.bias)
