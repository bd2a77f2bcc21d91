"""Turns a detector that Darknet trained into a polyplens network."""

import struct
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from polyplens.base.errors import InputError
from polyplens.models.detector.darknet_cfg import read_cfg
from polyplens.models.detector.description import BOX_FIELDS
from polyplens.models.detector.network import Convolution, Network
from polyplens.models.integrity import require_written


def import_darknet(
    cfg: Path,
    weights: Path,
    names: Sequence[str] | None = None,
    polyp_class: int | None = None,
    size: int | None = None,
) -> Network:
    """The detector, with `polyp_class` (default: the one so named, or 0) as its first class."""
    description = read_cfg(cfg, size)
    count = len(description.classes)
    if names is not None and len(names) != count:
        raise InputError(f"{cfg}: it has {count} classes, but {len(names)} names were given")
    if polyp_class is None:
        folded = [name.casefold() for name in names or ()]
        polyp_class = next((i for i, name in enumerate(folded) if name in ("polyp", "polyps")), 0)
    if not 0 <= polyp_class < count:
        raise InputError(f"{cfg}: it has no class {polyp_class}")
    order = [polyp_class, *(index for index in range(count) if index != polyp_class)]
    classes = tuple(names[index] for index in order) if names else description.classes
    network = Network(replace(description, classes=classes)).eval()
    load_weights(network.layers, weights, whole_file=True)
    fields = [*range(BOX_FIELDS), *(BOX_FIELDS + index for index in order)]
    for scale in description.scales:
        for values in network.layers[scale.layer].state_dict().values():
            values.copy_(values.unflatten(0, (len(scale.anchors), -1))[:, fields].flatten(0, 1))
    return network


def load_weights(modules: nn.ModuleList, path: Path, whole_file: bool) -> None:
    """Fills the convolutions in order. Unless `whole_file`, later layers' values may follow."""
    targets: list[Tensor] = []
    for module in modules:
        if isinstance(module, Convolution):
            state = module.state_dict()
            names = (
                "norm.bias",
                "norm.weight",
                "norm.running_mean",
                "norm.running_var",
                "conv.bias",
            )
            targets += [state[name] for name in (*names, "conv.weight") if name in state]
    sizes = [target.numel() for target in targets]
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            file.seek(_header_bytes(file.read(8), size, sum(sizes) if whole_file else None))
            held = max(size - file.tell(), 0) // 4
            if held < sum(sizes) or (whole_file and held > sum(sizes)):
                raise InputError(
                    f"{path}: it holds {held:,} weights, but the network needs {sum(sizes):,}"
                )
            values = torch.from_numpy(np.fromfile(file, "<f4", sum(sizes)))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if not values.isfinite().all():
        raise InputError(f"{path}: some of its weights are not finite numbers")
    require_written(path, values.numpy())
    for target, part in zip(targets, values.split(sizes), strict=True):
        target.copy_(part.view_as(target))


def _header_bytes(version: bytes, size: int, weight_count: int | None) -> int:
    """Where the weights begin. The count of pictures seen grew to eight bytes in version 0.2."""
    major, minor = struct.unpack("<2i", version.ljust(8, b"\0"))
    stated = 20 if major * 10 + minor >= 2 and max(major, minor) < 1000 else 16
    # Some programs write the long header and leave the version at 0.0. Then the length settles it.
    if weight_count is not None and size - 4 * weight_count == 20:
        return 20
    return stated
