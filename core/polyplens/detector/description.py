"""What a weight file says about itself. Importing this does not load torch."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

FORMAT_VERSION = 1
PICTURE = -1  # The index by which a layer reads the input picture.
BOX_FIELDS = 5  # tx, ty, tw, th and objectness come before the class scores.
OBJECTNESS = 4
LARGEST_INPUT = 2048

LayerKind = Literal["conv", "excite", "add", "concat", "upsample", "avgpool", "maxpool"]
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

    def to_metadata(self) -> dict[str, str]:
        """The safetensors header: one JSON value for each field."""
        fields = {"format_version": FORMAT_VERSION, **asdict(self)}
        return {name: json.dumps(value, separators=(",", ":")) for name, value in fields.items()}

    @classmethod
    def from_metadata(cls, metadata: dict[str, str]) -> "ModelDescription":
        if "format_version" not in metadata:
            raise ValueError("it has no polyplens description")
        if json.loads(metadata["format_version"]) != FORMAT_VERSION:
            raise ValueError(
                f"its format version is {metadata['format_version']}, "
                f"and this polyplens reads version {FORMAT_VERSION}"
            )
        fields = {name: _frozen(json.loads(metadata[name])) for name in cls.__dataclass_fields__}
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


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_frozen(item) for item in value)
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return value
