"""Networks to and from self-describing safetensors files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from safetensors.torch import load_file, save

from polyplens.base.errors import InputError
from polyplens.base.files import write_atomically
from polyplens.models.classifier.network import Classifier
from polyplens.models.detector.network import Network
from polyplens.models.header import to_header
from polyplens.models.integrity import checksum_field
from polyplens.models.model_file import read_classifier_description, read_description

Model = TypeVar("Model", Network, Classifier)


def save_network(network: Network | Classifier, path: Path, compact: bool = False) -> None:
    """Writes the model with its checksum. `compact` halves it, with kernels in fp16."""
    tensors = {
        name: (values.half() if compact and values.dim() > 1 else values).cpu().contiguous()
        for name, values in network.state_dict().items()
    }
    header = to_header(network.description) | checksum_field(save(tensors))
    write_atomically(path, save(tensors, header))


def load_network(path: Path) -> Network:
    return _load(path, partial(Network, read_description(path)))


def load_classifier(path: Path) -> Classifier:
    return _load(path, partial(Classifier, read_classifier_description(path))).requires_grad_(False)


def _load(path: Path, build: Callable[[], Model]) -> Model:
    tensors = load_file(path)
    if not all(values.isfinite().all() for values in tensors.values()):
        raise InputError(f"{path}: some of its weights are not finite numbers")
    try:
        network = build()
        network.load_state_dict(tensors)
    except (RuntimeError, KeyError, IndexError) as error:
        raise InputError(f"{path}: its weights do not fit its own description") from error
    return network.eval()
