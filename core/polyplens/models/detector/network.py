"""Runs a model description in torch."""

import copy
from collections.abc import Callable, Collection
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.fusion import fuse_conv_bn_eval

from polyplens.models.detector.description import PICTURE, Layer, ModelDescription
from polyplens.models.detector.transformer import Dinov2

_ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "linear": lambda values: values,
    "relu": F.relu,
    "leaky": partial(F.leaky_relu, negative_slope=0.1),
    "hardswish": F.hardswish,
    "clamp": partial(F.hardtanh, min_val=0.0, max_val=2.0),
}


class Convolution(nn.Module):
    def __init__(self, layer: Layer, in_channels: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(
            in_channels,
            layer.channels,
            layer.kernel,
            layer.stride,
            padding=layer.kernel // 2,
            groups=layer.groups,
            bias=not layer.batch_norm,
        )
        self.norm = nn.BatchNorm2d(layer.channels) if layer.batch_norm else nn.Identity()
        self.activation = _ACTIVATIONS[layer.activation]

    def forward(self, features: Tensor) -> Tensor:
        return self.activation(self.norm(self.conv(features)))


class SqueezeExcite(nn.Module):
    def __init__(self, layer: Layer, in_channels: int) -> None:
        super().__init__()
        self.reduce = nn.Conv2d(in_channels, layer.hidden, 1)
        self.expand = nn.Conv2d(layer.hidden, in_channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        summary = F.relu(self.reduce(features.mean((2, 3), keepdim=True)))
        return features * F.hardsigmoid(self.expand(summary))


class Routing(nn.Module):
    """The layers that have no weights."""

    def __init__(self, layer: Layer, in_channels: int) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, *inputs: Tensor) -> Tensor:
        kernel, stride = self.layer.kernel, self.layer.stride
        match self.layer.kind:
            case "add":
                return inputs[0] + inputs[1]
            case "concat":
                return torch.cat(inputs, dim=1)
            case "upsample":
                return F.interpolate(inputs[0], scale_factor=float(stride))
            case "shuffle":
                return F.pixel_shuffle(inputs[0], stride)
            case "avgpool":
                return F.avg_pool2d(inputs[0], stride)
            case "maxpool":
                padding = ((kernel - 1) // 2, kernel // 2) * 2
                return F.max_pool2d(F.pad(inputs[0], padding, mode="replicate"), kernel, stride)
        raise ValueError(f"unknown kind of layer: {self.layer.kind}")


_WEIGHTED = {"conv": Convolution, "excite": SqueezeExcite, "dinov2": Dinov2}


class Network(nn.Module):
    """YOLOv3. Takes RGB pictures (batch, 3, height, width) with values from 0 to 255."""

    mean: Tensor
    std: Tensor

    def __init__(self, description: ModelDescription) -> None:
        super().__init__()
        self.description = description
        self.layers = nn.ModuleList()
        for layer in description.layers:
            source = layer.inputs[0]
            in_channels = 3 if source == PICTURE else description.layers[source].channels
            self.layers.append(_WEIGHTED.get(layer.kind, Routing)(layer, in_channels))
        for name, values in (("mean", description.mean), ("std", description.std)):
            self.register_buffer(
                name, 255 * torch.tensor(values).view(1, 3, 1, 1), persistent=False
            )
        self._last_reader = {
            source: index
            for index, layer in enumerate(description.layers)
            for source in layer.inputs
        }

    def forward(
        self, pictures: Tensor, taps: Collection[int] = ()
    ) -> tuple[list[Tensor], list[Tensor]]:
        """Each scale's raw output, and the tapped activations, which gradients can reach."""
        kept = {*taps, *(scale.layer for scale in self.description.scales)}
        values = {PICTURE: (pictures - self.mean) / self.std}
        for index, layer in enumerate(self.description.layers):
            values[index] = self.layers[index](*(values[source] for source in layer.inputs))
            if index in taps and not values[index].requires_grad:
                values[index] = values[index].detach().requires_grad_()
            for source in set(layer.inputs) - kept:
                if self._last_reader[source] == index:
                    del values[source]
        return [values[scale.layer] for scale in self.description.scales], [values[t] for t in taps]

    def for_inference(self) -> "Network":
        """A frozen copy with batch norm folded into the convolutions."""
        network = copy.deepcopy(self).eval()
        for module in network.layers:
            if isinstance(module, Convolution) and isinstance(module.norm, nn.BatchNorm2d):
                module.conv = fuse_conv_bn_eval(module.conv, module.norm)
                module.norm = nn.Identity()
        return network.requires_grad_(False)
