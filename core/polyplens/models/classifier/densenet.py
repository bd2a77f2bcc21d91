"""DenseNet-121 (Huang et al. 2017), with its tensors named as in timm and torchvision.

Neither is imported, because torchvision loads only beside the one build of torch it was made for.
"""

from collections import OrderedDict

import torch
from torch import Tensor, nn

CHANNELS, GRID = 1024, 7
_GROWTH = 32
_BLOCK_DEPTHS = (6, 12, 24, 16)


def _named(**modules: nn.Module) -> nn.Sequential:
    return nn.Sequential(OrderedDict(modules))


class _DenseBlock(nn.ModuleDict):
    def __init__(self, channels: int, depth: int) -> None:
        super().__init__()
        for number in range(depth):
            self[f"denselayer{number + 1}"] = _named(
                norm1=nn.BatchNorm2d(channels + number * _GROWTH),
                relu1=nn.ReLU(inplace=True),
                conv1=nn.Conv2d(channels + number * _GROWTH, 4 * _GROWTH, 1, bias=False),
                norm2=nn.BatchNorm2d(4 * _GROWTH),
                relu2=nn.ReLU(inplace=True),
                conv2=nn.Conv2d(4 * _GROWTH, _GROWTH, 3, padding=1, bias=False),
            )

    def forward(self, features: Tensor) -> Tensor:
        for layer in self.values():
            features = torch.cat([features, layer(features)], dim=1)
        return features


def densenet121() -> nn.Sequential:
    """Normalised pictures (batch, 3, 224, 224) to features (batch, CHANNELS, GRID, GRID)."""
    channels = 2 * _GROWTH
    network = _named(
        conv0=nn.Conv2d(3, channels, 7, stride=2, padding=3, bias=False),
        norm0=nn.BatchNorm2d(channels),
        relu0=nn.ReLU(inplace=True),
        pool0=nn.MaxPool2d(3, stride=2, padding=1),
    )
    for number, depth in enumerate(_BLOCK_DEPTHS, 1):
        network.add_module(f"denseblock{number}", _DenseBlock(channels, depth))
        channels += depth * _GROWTH
        if number < len(_BLOCK_DEPTHS):
            # Pooling and a 1 x 1 convolution commute, and this order is four times as cheap.
            transition = _named(
                norm=nn.BatchNorm2d(channels),
                relu=nn.ReLU(inplace=True),
                pool=nn.AvgPool2d(2),
                conv=nn.Conv2d(channels, channels // 2, 1, bias=False),
            )
            network.add_module(f"transition{number}", transition)
            channels //= 2
    network.add_module("norm5", nn.BatchNorm2d(channels))
    network.add_module("relu5", nn.ReLU(inplace=True))
    return network
