"""DINOv2-small as one layer of a detector: a picture in, a grid of features out."""

import torch
from torch import Tensor, nn

from polyplens.models.detector.description import Layer

TIMM_NAME = "vit_small_patch14_dinov2"
_READ_BLOCKS = [5, 8, 10, 11]  # Early blocks know where an edge is, and late ones what it bounds.


class Dinov2(nn.Module):
    """`layer.stride` is the side of a patch, and `layer.kernel` the patches along the input."""

    def __init__(self, layer: Layer, in_channels: int) -> None:
        super().__init__()
        from timm.models import create_model  # It takes a second, which other models are spared.

        self.model = create_model(
            TIMM_NAME,
            patch_size=layer.stride,
            img_size=layer.kernel * layer.stride,
            dynamic_img_size=True,
        )

    @property
    def blocks(self) -> nn.Sequential:
        return self.model.blocks  # type: ignore[return-value]

    def forward(self, pictures: Tensor) -> Tensor:
        for block in self.blocks:  # On a CPU, torch's fused attention is half as fast.
            block.attn.fused_attn = pictures.is_cuda  # type: ignore[union-attr]
        grids = self.model.forward_intermediates(  # type: ignore[operator]
            pictures, _READ_BLOCKS, norm=True, intermediates_only=True
        )
        return torch.cat(grids, dim=1)
