"""Networks to and from self-describing safetensors files."""

from pathlib import Path

from safetensors.torch import load_file, save

from polyplens.detector.model_file import read_description
from polyplens.detector.network import Network
from polyplens.errors import InputError
from polyplens.files import write_atomically


def save_network(network: Network, path: Path, compact: bool = False) -> None:
    """`compact` stores the kernels in half precision, which halves the file."""
    tensors = {
        name: (values.half() if compact and values.dim() == 4 else values).cpu().contiguous()
        for name, values in network.state_dict().items()
    }
    write_atomically(path, save(tensors, network.description.to_metadata()))


def load_network(path: Path) -> Network:
    description, tensors = read_description(path), load_file(path)
    if not all(values.isfinite().all() for values in tensors.values()):
        raise InputError(f"{path}: some of its weights are not finite numbers")
    try:
        network = Network(description)
        network.load_state_dict(tensors)
    except (RuntimeError, KeyError, IndexError) as error:
        raise InputError(f"{path}: its weights do not fit its own description") from error
    return network.eval()
