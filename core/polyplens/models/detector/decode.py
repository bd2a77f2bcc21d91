"""From a scale's raw output to boxes and scores (Eqs. 1-4)."""

import torch
from torch import Tensor, nn

from polyplens.models.detector.description import BOX_FIELDS, OBJECTNESS, ModelDescription


def by_anchor(output: Tensor, anchor_count: int) -> Tensor:
    """(batch, anchors x fields, rows, columns) as fp32 (batch, anchors, fields, rows, columns)."""
    return torch.unflatten(output.float(), 1, (anchor_count, -1))


def objectness_and_polypness(fields: Tensor) -> tuple[Tensor, Tensor]:
    """The paper's maps O and P, each (batch, anchors, rows, columns)."""
    return fields[:, :, OBJECTNESS].sigmoid(), fields[:, :, BOX_FIELDS].sigmoid()


class BoxDecoder(nn.Module):
    """Holds every prediction's cell, stride and anchor, in the order of `flatten`."""

    cells: Tensor
    strides: Tensor
    anchors: Tensor

    def __init__(self, description: ModelDescription, size: tuple[int, int] | None = None) -> None:
        super().__init__()
        width, height = size or description.input_size
        self.anchor_counts = [len(scale.anchors) for scale in description.scales]
        priors = torch.tensor(
            [
                (column, row, scale.stride, *anchor)
                for scale in description.scales
                for anchor in scale.anchors
                for row in range(height // scale.stride)
                for column in range(width // scale.stride)
            ],
            dtype=torch.float32,
        )
        parts = priors.split([2, 1, 2], dim=1)
        for name, values in zip(("cells", "strides", "anchors"), parts, strict=True):
            self.register_buffer(name, values.contiguous(), persistent=False)

    def flatten(self, outputs: list[Tensor]) -> Tensor:
        """All scales' raw outputs as (batch, predictions, fields)."""
        return torch.cat(
            [
                by_anchor(output, count).permute(0, 1, 3, 4, 2).flatten(1, 3)
                for output, count in zip(outputs, self.anchor_counts, strict=True)
            ],
            dim=1,
        )

    def forward(self, predictions: Tensor) -> Tensor:
        """Corners (batch, predictions, 4) in input pixels."""
        centres = (predictions[..., :2].sigmoid() + self.cells) * self.strides  # Eqs. 1 and 2
        # Eqs. 3 and 4. The cap keeps the exponential finite; no real box comes near it.
        sizes = self.anchors * predictions[..., 2:4].clamp(max=10).exp()
        return torch.cat([centres - sizes / 2, centres + sizes / 2], dim=-1)
