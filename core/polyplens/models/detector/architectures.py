"""The YOLOv3 layouts that polyplens trains: fast, careful, and the paper's Darknet-53."""

from collections.abc import Sequence

from polyplens.models.detector.description import (
    BOX_FIELDS,
    PICTURE,
    Activation,
    Layer,
    ModelDescription,
    Scale,
)

STRIDES = (32, 16, 8)
ANCHORS_PER_SCALE = 3
UNCALIBRATED_THRESHOLD = 0.5

DEFAULT_SIZE = 288  # The largest that analyses 1080p at 60 frames a second on two AVX2 cores.
CAREFUL_SIZE = 320

# In pixels at the default size, coarse scale first. Polyps are roughly round, so size matters most.
_ANCHORS = (
    ((134.4, 166.4), (198.4, 176.0), (240.0, 272.0)),
    ((57.6, 80.0), (89.6, 70.4), (96.0, 115.2)),
    ((16.0, 19.2), (28.8, 32.0), (44.8, 51.2)),
)

# MobileNetV3-Large (Howard et al. 2019): kernel, expanded width, excite width, output, stride.
MOBILENET_STAGES = (
    ((3, 16, 0, 16, 1),),
    ((3, 64, 0, 24, 2), (3, 72, 0, 24, 1)),
    ((5, 72, 24, 40, 2), (5, 120, 32, 40, 1), (5, 120, 32, 40, 1)),
    ((3, 240, 0, 80, 2), (3, 200, 0, 80, 1), (3, 184, 0, 80, 1), (3, 184, 0, 80, 1)),
    ((3, 480, 120, 112, 1), (3, 672, 168, 112, 1)),
    ((5, 672, 168, 160, 2), (5, 960, 240, 160, 1), (5, 960, 240, 160, 1)),
)


class LayerList:
    """Builds a list of layers. Each call reads `head`, moves it on, and returns the new index."""

    def __init__(self) -> None:
        self.layers: list[Layer] = []
        self.head = PICTURE

    @property
    def channels(self) -> int:
        return 3 if self.head == PICTURE else self.layers[self.head].channels

    def append(self, layer: Layer) -> int:
        self.layers.append(layer)
        self.head = len(self.layers) - 1
        return self.head

    def conv(
        self,
        channels: int,
        kernel: int,
        activation: Activation,
        stride: int = 1,
        groups: int = 1,
        batch_norm: bool = True,
    ) -> int:
        return self.append(
            Layer("conv", (self.head,), channels, kernel, stride, groups, activation, batch_norm)
        )

    def add(self, other: int) -> int:
        return self.append(Layer("add", (self.head, other), self.channels))

    def concat(self, inputs: Sequence[int]) -> int:
        channels = sum(self.layers[index].channels for index in inputs)
        return self.append(Layer("concat", tuple(inputs), channels))

    def upsample(self, factor: int = 2) -> int:
        return self.append(Layer("upsample", (self.head,), self.channels, stride=factor))


def mobilenet_yolo(
    size: int = DEFAULT_SIZE, classes: Sequence[str] = ("polyp",)
) -> ModelDescription:
    """YOLOv3 on MobileNetV3-Large, the fast detector."""
    net = LayerList()
    stage_ends = _mobilenet(net, len(MOBILENET_STAGES))
    features = (stage_ends[5], stage_ends[4], stage_ends[2])
    return _with_shaped_neck("yolov3-mobilenetv3", net, len(net.layers), features, size, classes)


def dinov2_yolo(size: int = CAREFUL_SIZE, classes: Sequence[str] = ("polyp",)) -> ModelDescription:
    """YOLOv3 on DINOv2-small, the careful detector.

    A transformer's grid is too coarse for small polyps and outlines, so MobileNetV3's first stages
    run beside it as a fine branch, which gives the neck a fourth tap at stride 4.
    """
    net = LayerList()
    _, finest, fine = _mobilenet(net, 3)
    # Patches of 16 pixels in place of DINOv2's 14 put its grid on YOLO's.
    patches = net.append(Layer("dinov2", (PICTURE,), 1536, kernel=size // 16, stride=16))
    backbone_layers = len(net.layers)
    middle = net.conv(256, 1, "relu")
    coarse = net.append(Layer("avgpool", (middle,), 256, stride=2))
    net.head = patches
    net.conv(128, 1, "relu")
    quarters = net.append(Layer("shuffle", (net.head,), 32, stride=2))
    features = (coarse, middle, net.concat((quarters, fine)), finest)
    return _with_shaped_neck("yolov3-dinov2", net, backbone_layers, features, size, classes)


def _mobilenet(net: LayerList, stages: int) -> list[int]:
    """Adds MobileNetV3-Large's first `stages`, and returns the last layer of each."""
    net.conv(16, 3, "hardswish", stride=2)
    stage_ends = []
    for number, stage in enumerate(MOBILENET_STAGES[:stages]):
        activation: Activation = "relu" if number < 3 else "hardswish"
        for kernel, expanded, excite, channels, stride in stage:
            start, start_channels = net.head, net.channels
            if expanded != start_channels:
                net.conv(expanded, 1, activation)
            net.conv(expanded, kernel, activation, stride, groups=expanded)
            if excite:
                net.append(Layer("excite", (net.head,), expanded, hidden=excite))
            net.conv(channels, 1, "linear")
            if stride == 1 and channels == start_channels:
                net.add(start)
        stage_ends.append(net.head)
    return stage_ends


def _with_shaped_neck(
    architecture: str,
    net: LayerList,
    backbone_layers: int,
    features: tuple[int, ...],
    size: int,
    classes: Sequence[str],
) -> ModelDescription:
    """Adds a neck whose taps are bounded, so that training can shape them, and three heads."""
    widths = (128, 64, 32, 16)[: len(features)]
    taps, coarser = [], None
    for width, feature in zip(widths, features, strict=True):
        _join_coarser_scale(net, feature, coarser, width, "relu")
        net.conv(width, 1, "relu")
        coarser = net.conv(2 * width, 3, "relu")
        taps.append(net.conv(width, 1, "clamp"))

    # Each head also reads the finer taps. Otherwise a large polyp, which only the coarse head
    # finds, would have no gradient on the fine tap, and its heatmap would be a blurred dome.
    outputs: list[int] = []
    finer = None
    for width, tap in zip(reversed(widths), reversed(taps), strict=True):
        net.head = tap
        if finer is not None:
            pooled = net.append(Layer("avgpool", (finer,), net.layers[finer].channels, stride=2))
            net.concat((tap, pooled))
        finer = net.head
        if tap in taps[: len(STRIDES)]:
            # Without batch norm here, training sees the same gradients as inference.
            net.conv(width, 3, "leaky", batch_norm=False)
            net.conv(width, 3, "leaky", batch_norm=False)
            outputs.insert(0, _output(net, len(classes)))
    return ModelDescription(
        architecture=architecture,
        input_size=(size, size),
        classes=tuple(classes),
        layers=tuple(net.layers),
        backbone_layers=backbone_layers,
        scales=_scales(outputs, size),
        taps={"neck": tuple(taps), "backbone": features},
        default_taps="neck",
        threshold=UNCALIBRATED_THRESHOLD,
        mean=(0.485, 0.456, 0.406),
        std=(0.229, 0.224, 0.225),
    )


def darknet53_yolo(size: int = 416, classes: Sequence[str] = ("polyp",)) -> ModelDescription:
    """The full YOLOv3 of Redmon and Farhadi (2018), which the paper explains."""
    net = LayerList()
    net.conv(32, 3, "leaky")
    stage_ends = []
    for width, blocks in ((64, 1), (128, 2), (256, 8), (512, 8), (1024, 4)):
        net.conv(width, 3, "leaky", stride=2)
        for _ in range(blocks):
            start = net.head
            net.conv(width // 2, 1, "leaky")
            net.conv(width, 3, "leaky")
            net.add(start)
        stage_ends.append(net.head)
    features = (stage_ends[4], stage_ends[3], stage_ends[2])
    backbone_layers = len(net.layers)

    taps: list[int] = []
    outputs = []
    for width, feature in zip((512, 256, 128), features, strict=True):
        _join_coarser_scale(net, feature, taps[-1] if taps else None, width, "leaky")
        for _ in range(2):
            net.conv(width, 1, "leaky")
            net.conv(2 * width, 3, "leaky")
        taps.append(net.conv(width, 1, "leaky"))
        net.conv(2 * width, 3, "leaky")
        outputs.append(_output(net, len(classes)))
    return ModelDescription(
        architecture="yolov3-darknet53",
        input_size=(size, size),
        classes=tuple(classes),
        layers=tuple(net.layers),
        backbone_layers=backbone_layers,
        scales=_scales(outputs, size),
        taps={"neck": tuple(taps), "backbone": features},
        default_taps="backbone",
        threshold=UNCALIBRATED_THRESHOLD,
    )


ARCHITECTURES = {"mobilenetv3": mobilenet_yolo, "dinov2": dinov2_yolo, "darknet53": darknet53_yolo}


def _join_coarser_scale(
    net: LayerList, feature: int, coarser: int | None, width: int, activation: Activation
) -> None:
    if coarser is None:
        net.head = feature
        return
    net.head = coarser
    net.conv(width, 1, activation)
    net.concat((net.upsample(), feature))


def _output(net: LayerList, class_count: int) -> int:
    return net.conv(ANCHORS_PER_SCALE * (BOX_FIELDS + class_count), 1, "linear", batch_norm=False)


def _scales(outputs: Sequence[int], size: int) -> tuple[Scale, ...]:
    zoom = size / DEFAULT_SIZE
    return tuple(
        Scale(layer, stride, tuple((round(w * zoom, 1), round(h * zoom, 1)) for w, h in anchors))
        for layer, stride, anchors in zip(outputs, STRIDES, _ANCHORS, strict=True)
    )
