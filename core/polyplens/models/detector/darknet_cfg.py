"""Reads Darknet's .cfg files into a model description."""

from dataclasses import dataclass, field
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.files import read_text
from polyplens.models.detector.architectures import UNCALIBRATED_THRESHOLD, LayerList
from polyplens.models.detector.description import (
    BOX_FIELDS,
    PICTURE,
    Activation,
    Layer,
    ModelDescription,
    Scale,
    check_input_size,
)

_ACTIVATIONS: dict[str, Activation] = {"linear": "linear", "leaky": "leaky", "relu": "relu"}
# Later forks' options that change the arithmetic, with the value at which they do nothing.
_YOLOV3_ONLY = {
    "scale_x_y": 1,
    "new_coords": 0,
    "dilation": 1,
    "antialiasing": 0,
    "xnor": 0,
    "binary": 0,
}


@dataclass
class _Section:
    kind: str
    line: int
    options: dict[str, str] = field(default_factory=dict)

    def numbers(self, name: str, default: str | None = None) -> list[float]:
        text = self.options.get(name, default)
        if text is None:
            raise ValueError(f"[{self.kind}] needs '{name}'")
        try:
            return [float(part) for part in text.rstrip(",").split(",")]
        except ValueError:
            raise ValueError(f"{name}={text} is not a number or a list of numbers") from None

    def integer(self, name: str, default: int | None = None) -> int:
        values = self.numbers(name, None if default is None else str(default))
        if len(values) != 1 or not values[0].is_integer():
            raise ValueError(f"{name} must be one whole number")
        return int(values[0])


def read_cfg(path: Path, size: int | None = None) -> ModelDescription:
    sections = _sections(path)
    builder, section = _Builder(), sections[0]
    try:
        if section.kind not in ("net", "network") or section.integer("channels", 3) != 3:
            raise ValueError("it must start with a [net] section for 3 channels")
        input_size = (size or section.integer("width"), size or section.integer("height"))
        check_input_size(input_size)
        for section in sections[1:]:
            builder.add(section)
        return builder.describe(input_size)
    except (ValueError, IndexError) as error:
        raise InputError(f"{path}:{section.line}: {error}") from error


def _sections(path: Path) -> list[_Section]:
    sections: list[_Section] = []
    for number, written in enumerate(read_text(path).splitlines(), 1):
        line = "".join(written.partition("#")[0].partition(";")[0].split())
        name, equals, value = line.partition("=")
        if line.startswith("["):
            sections.append(_Section(line.strip("[]"), number))
        elif equals and sections:
            sections[-1].options.setdefault(name, value)  # Darknet takes the first too.
        elif line:
            raise InputError(f"{path}:{number}: expected [section] or option=value")
    if not sections:
        raise InputError(f"{path}: the file is empty")
    return sections


class _Builder:
    """Turns sections into layers. A route to one layer, or a [yolo], is no layer here."""

    def __init__(self) -> None:
        self._net = LayerList()
        self._layer_of: list[int] = []
        self._strides: dict[int, float] = {PICTURE: 1}
        self._scales: list[Scale] = []
        self._class_count = 0

    def add(self, section: _Section) -> None:
        for name, neutral in _YOLOV3_ONLY.items():
            if section.numbers(name, str(neutral)) != [neutral]:
                raise ValueError(f"{name}={section.options[name]} is not part of YOLOv3")
        net, source = self._net, self._net.head
        match section.kind:
            case "convolutional" | "conv":
                self._convolution(section)
            case "shortcut":
                other = self._layer(section.integer("from"))
                if section.options.get("activation", "linear") != "linear":
                    raise ValueError("a shortcut must be linear")
                if net.layers[other].channels != net.channels:
                    raise ValueError("a shortcut must join layers of the same width")
                net.add(other)
            case "route" if section.integer("groups", 1) == 1:
                inputs = [self._layer(int(index)) for index in section.numbers("layers")]
                source = inputs[0]
                net.head = net.concat(inputs) if len(inputs) > 1 else source
            case "upsample":
                net.upsample(section.integer("stride", 2))
            case "maxpool":
                stride = section.integer("stride", 1)
                kernel = section.integer("size", stride)
                net.append(Layer("maxpool", (source,), net.channels, kernel, stride))
            case "yolo":
                self._output(section)
            case _:
                raise ValueError(f"this [{section.kind}] is not part of YOLOv3")
        layer = net.layers[net.head]
        if net.head not in self._strides:
            if len({self._strides[index] for index in layer.inputs}) > 1 or layer.stride < 1:
                raise ValueError("it joins layers of different sizes, or has no stride")
            change = 1 / layer.stride if layer.kind == "upsample" else layer.stride
            self._strides[net.head] = self._strides[source] * change
        self._layer_of.append(net.head)

    def _layer(self, index: int) -> int:
        if not -len(self._layer_of) <= index < len(self._layer_of):
            raise ValueError(f"there is no earlier layer {index}")
        return self._layer_of[index]

    def _convolution(self, section: _Section) -> None:
        kernel, filters = section.integer("size", 1), section.integer("filters", 1)
        padding = kernel // 2 if section.integer("pad", 0) else section.integer("padding", 0)
        activation = section.options.get("activation", "logistic")
        if activation not in _ACTIVATIONS:
            raise ValueError(f"activation={activation} is not part of YOLOv3")
        if kernel % 2 == 0 or padding != kernel // 2 or min(kernel, filters) < 1:
            raise ValueError("a convolution needs filters, an odd size and pad=1")
        stride, groups = section.integer("stride", 1), section.integer("groups", 1)
        normalised = bool(section.integer("batch_normalize", 0))
        self._net.conv(filters, kernel, _ACTIVATIONS[activation], stride, groups, normalised)

    def _output(self, section: _Section) -> None:
        sides = section.numbers("anchors")
        every = ",".join(map(str, range(len(sides) // 2)))
        anchors = tuple(
            (sides[2 * int(i)], sides[2 * int(i) + 1]) for i in section.numbers("mask", every)
        )
        classes = section.integer("classes", 20)
        needed = len(anchors) * (BOX_FIELDS + classes)
        if self._net.channels != needed or (self._scales and classes != self._class_count):
            raise ValueError(f"{classes} classes need filters={needed} before every [yolo]")
        self._class_count = classes
        self._scales.append(Scale(self._net.head, int(self._strides[self._net.head]), anchors))

    def _tap_before(self, scale: Scale) -> int:
        """The layer two before the output, or a nearer one if that has another size."""
        tap = scale.layer
        for _ in range(2):
            earlier = self._net.layers[tap].inputs[0]
            if earlier == PICTURE or self._strides[earlier] != scale.stride:
                break
            tap = earlier
        return tap

    def describe(self, input_size: tuple[int, int]) -> ModelDescription:
        if not self._scales:
            raise ValueError("there is no [yolo] section")
        layers = self._net.layers
        scales = sorted(self._scales, key=lambda scale: -scale.stride)
        neck = tuple(self._tap_before(scale) for scale in scales)
        # The backbone ends with its last residual block, or where the first head begins.
        first_output = min(scale.layer for scale in scales)
        blocks = [index for index in range(first_output) if layers[index].kind == "add"]
        end = (blocks[-1] if blocks else min(neck)) + 1
        last_at_stride = {self._strides[index]: index for index in range(end)}
        # An output may have a stride that the backbone never has.
        backbone = tuple(
            last_at_stride.get(scale.stride, tap) for scale, tap in zip(scales, neck, strict=True)
        )
        return ModelDescription(
            architecture="yolov3-darknet-import",
            input_size=input_size,
            classes=("polyp", *(f"class {index}" for index in range(1, self._class_count))),
            layers=tuple(layers),
            backbone_layers=end,
            scales=tuple(scales),
            taps={"neck": neck, "backbone": backbone},
            default_taps="backbone",
            threshold=UNCALIBRATED_THRESHOLD,
        )
