"""What a weight file says about itself. Importing this does not load torch."""

from dataclasses import dataclass, field
from typing import Any, Literal

from polyplens.models.header import header_fields

PICTURE = -1  # The index by which a layer reads the input picture.
BOX_FIELDS = 5  # tx, ty, tw, th and objectness come before the class scores.
OBJECTNESS = 4
LARGEST_INPUT = 2048

LayerKind = Literal[
    "conv", "excite", "dinov2", "add", "concat", "upsample", "shuffle", "avgpool", "maxpool"
]
Activation = Literal["linear", "relu", "leaky", "hardswish", "clamp"]


@dataclass(frozen=True)
class Layer:
    """One step of the network. `inputs` are the indices of earlier layers."""

    kind: LayerKind
    inputs: tuple[int, ...]
    channels: int
    kernel: int = 1
    stride: int = 1
    groups: int = 1
    activation: Activation = "linear"
    batch_norm: bool = False
    hidden: int = 0  # Width inside a squeeze-and-excite layer.


@dataclass(frozen=True)
class Scale:
    """One YOLO output: its layer, and anchors as (width, height) in input pixels."""

    layer: int
    stride: int
    anchors: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class ModelDescription:
    """A YOLOv3 as a list of layers. Scales and taps run from coarse to fine."""

    architecture: str
    input_size: tuple[int, int]  # width, height
    classes: tuple[str, ...]  # The first is the polyp.
    layers: tuple[Layer, ...]
    backbone_layers: int
    scales: tuple[Scale, ...]
    taps: dict[str, tuple[int, ...]]
    default_taps: str
    threshold: float
    mean: tuple[float, ...] = (0.0, 0.0, 0.0)  # Of RGB in [0, 1].
    std: tuple[float, ...] = (1.0, 1.0, 1.0)
    training: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_header(cls, header: dict[str, str]) -> "ModelDescription":
        fields = header_fields(header, cls.__dataclass_fields__)
        fields["layers"] = tuple(Layer(**layer) for layer in fields["layers"])
        fields["scales"] = tuple(Scale(**scale) for scale in fields["scales"])
        check_input_size(fields["input_size"])
        return cls(**fields)


def check_input_size(size: tuple[int, int]) -> None:
    if any(side % 32 or not 32 <= side <= LARGEST_INPUT for side in size):
        raise ValueError(
            f"the input size must be a multiple of 32 up to {LARGEST_INPUT}, "
            f"not {size[0]} x {size[1]}"
        )
