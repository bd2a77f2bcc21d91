"""M-CAM, and the Grad-CAM and PosiGrad-CAM weights of a classifier, for a whole batch.

The supplement does not say how the dictionary weights the channels: that step is a reconstruction.
"""

import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity, relu

from polyplens.models.classifier.memory import cosines
from polyplens.models.classifier.network import Classifier


def m_cam(classifier: Classifier, features: Tensor, chosen: int) -> Tensor:
    """Maps (batch, rows, columns) for class `chosen`, from features (batch, channels, ...)."""
    remembered = classifier.memory.dictionary.detach()[decisive_slots(classifier, features, chosen)]
    likeness = cosine_similarity(features.flatten(2), remembered.flatten(2), dim=2)  # t_k
    weights = _gradients(classifier, features, chosen).mean((2, 3)) * likeness.exp()
    return _weighted(features, weights)


def posigrad_cam(classifier: Classifier, features: Tensor, chosen: int) -> Tensor:
    return _weighted(features, relu(_gradients(classifier, features, chosen)).mean((2, 3)))


@torch.no_grad()
def decisive_slots(classifier: Classifier, features: Tensor, chosen: int) -> Tensor:
    """For each picture, the slot whose key, replaced by noise, lowers the class's score most."""
    memory, query = classifier.memory, features.mean((2, 3))
    noise = torch.randn(memory.keys.shape, generator=torch.Generator().manual_seed(0))
    intact, spoilt = cosines(query, memory.keys), cosines(query, noise.to(query.device))
    slots = len(memory.keys)
    replaced = torch.eye(slots, dtype=torch.bool, device=query.device)
    # (batch, the slot that is replaced, slots)
    addresses = memory.address(torch.where(replaced, spoilt[:, None], intact[:, None]))
    logits = memory.predict(memory.read(addresses), query[:, None].expand(-1, slots, -1))
    # In single precision a sure score is exactly 1, whichever key is replaced.
    return classifier.scores(logits.cpu().double())[..., chosen].argmin(1)


def _gradients(classifier: Classifier, features: Tensor, chosen: int) -> Tensor:
    with torch.enable_grad():
        tapped = features.detach().requires_grad_()
        return torch.autograd.grad(classifier.memory(tapped)[:, chosen].sum(), tapped)[0]


def _weighted(features: Tensor, weights: Tensor) -> Tensor:
    return relu(torch.einsum("bc,bchw->bhw", weights, features))
