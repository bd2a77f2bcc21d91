"""The network that a training run starts from."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from polyplens.base.errors import InputError
from polyplens.lab.training.recipe import Recipe
from polyplens.models.detector.architectures import ARCHITECTURES, MOBILENET_STAGES
from polyplens.models.detector.darknet import load_weights
from polyplens.models.detector.description import BOX_FIELDS, OBJECTNESS
from polyplens.models.detector.network import Convolution, Network, SqueezeExcite
from polyplens.models.detector.transformer import TIMM_NAME, Dinov2
from polyplens.models.weights import load_network

PRETRAINED_BACKBONE = "timm/mobilenetv3_large_100.ra_in1k"
PRETRAINED_TRANSFORMER = f"timm/{TIMM_NAME}.lvd142m"


def starting_network(
    recipe: Recipe, classes: Sequence[str], model: Path | None, backbone: str | None
) -> tuple[Network, str | None]:
    """The network, and the name of the pretrained weights in it.

    It is `model` if given. Otherwise `backbone` is a file, "none", or None to download one.
    """
    torch.manual_seed(recipe.seed)
    if model is not None:
        return fine_tuned_network(model, classes, recipe.size), file_digest(model)
    network = new_network(recipe, classes)
    if backbone == "none":
        return network, None
    if recipe.architecture == "dinov2":
        load_backbone(network, download_backbone())
        weights = Path(backbone) if backbone else download_backbone(PRETRAINED_TRANSFORMER)
        load_transformer(network, weights)
        return network, file_digest(weights) if backbone else PRETRAINED_TRANSFORMER
    if recipe.architecture == "darknet53":
        if backbone is None:
            raise InputError("Darknet-53 needs --backbone darknet53.conv.74, or --backbone none")
        layers = network.layers[: network.description.backbone_layers]
        load_weights(layers, Path(backbone), whole_file=False)
    else:
        load_backbone(network, Path(backbone) if backbone else download_backbone())
    return network, file_digest(Path(backbone)) if backbone else PRETRAINED_BACKBONE


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"


def new_network(recipe: Recipe, classes: Sequence[str]) -> Network:
    """Random weights, with scores that start near "nothing here"."""
    network = Network(ARCHITECTURES[recipe.architecture](recipe.size, classes))
    for module in network.layers:
        if isinstance(module, Convolution) and module.conv.bias is not None:
            nn.init.kaiming_normal_(module.conv.weight, a=0.1)
            nn.init.zeros_(module.conv.bias)
    _reset_outputs(network)
    return network


def fine_tuned_network(path: Path, classes: Sequence[str], size: int) -> Network:
    """The model at `path`. If the classes differ, its boxes and polyp score are kept."""
    source = load_network(path)
    description = source.description
    if size != description.input_size[0]:
        zoom = size / description.input_size[0]
        scales = tuple(
            replace(scale, anchors=tuple((w * zoom, h * zoom) for w, h in scale.anchors))
            for scale in description.scales
        )
        source.description = description = replace(
            description, input_size=(size, size), scales=scales
        )
    if tuple(classes) == description.classes:
        return source
    layers = list(description.layers)
    for scale in description.scales:
        channels = len(scale.anchors) * (BOX_FIELDS + len(classes))
        layers[scale.layer] = replace(layers[scale.layer], channels=channels)
    network = Network(replace(description, classes=tuple(classes), layers=tuple(layers)))
    _reset_outputs(network)
    tensors, kept = source.state_dict(), BOX_FIELDS + 1
    for scale in description.scales:
        for name in (f"layers.{scale.layer}.conv.{part}" for part in ("weight", "bias")):
            old, new = (
                values.unflatten(0, (len(scale.anchors), -1))
                for values in (tensors[name], network.state_dict()[name])
            )
            new[:, :kept] = old[:, :kept]
            tensors[name] = new.flatten(0, 1)
    network.load_state_dict(tensors)
    return network


@torch.no_grad()
def _reset_outputs(network: Network) -> None:
    for scale in network.description.scales:
        weight, bias = network.layers[scale.layer].parameters()
        weight.normal_(std=0.01)
        fields = bias.zero_().view(len(scale.anchors), -1)
        fields[:, OBJECTNESS], fields[:, BOX_FIELDS] = -6.0, 2.0


def download_backbone(name: str = PRETRAINED_BACKBONE) -> Path:
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        return Path(hf_hub_download(name, "model.safetensors"))
    except OSError as error:
        raise InputError(
            f"cannot download {name}; fetch its model.safetensors elsewhere "
            f"and pass it as --backbone: {error}"
        ) from error


def load_backbone(network: Network, path: Path) -> None:
    """Fills the MobileNetV3 backbone from a file in timm's naming."""
    modules: list[nn.Module] = []
    for module in network.layers[: network.description.backbone_layers]:
        if isinstance(module, Convolution | SqueezeExcite):
            modules.extend(module.children())
    try:
        tensors = load_file(path)
        for module, prefix in zip(modules, _timm_names(), strict=False):
            module.load_state_dict({key: tensors[f"{prefix}.{key}"] for key in module.state_dict()})
    except (SafetensorError, KeyError, RuntimeError) as error:
        raise InputError(f"{path}: not the safetensors file of {PRETRAINED_BACKBONE}") from error


def load_transformer(network: Network, path: Path) -> None:
    """Fills DINOv2 from timm's file, resampling its patches and positions to the detector's."""
    from timm.models.vision_transformer import checkpoint_filter_fn

    (model,) = (module.model for module in network.layers if isinstance(module, Dinov2))
    try:
        model.load_state_dict(checkpoint_filter_fn(load_file(path), model))  # type: ignore[arg-type]
    except (SafetensorError, OSError, RuntimeError) as error:
        raise InputError(f"{path}: not the safetensors file of {PRETRAINED_TRANSFORMER}") from error


def _timm_names() -> Iterator[str]:
    yield from ("conv_stem", "bn1")
    for stage_number, stage in enumerate(MOBILENET_STAGES):
        for block_number, (_, _, excite, _, _) in enumerate(stage):
            parts = ["conv_pw", "bn1", "conv_dw", "bn2", "conv_pwl", "bn3"]
            if stage_number == 0:
                parts = ["conv_dw", "bn1", "conv_pw", "bn2"]
            if excite:
                parts[4:4] = ["se.conv_reduce", "se.conv_expand"]
            yield from (f"blocks.{stage_number}.{block_number}.{part}" for part in parts)
