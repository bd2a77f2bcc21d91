"""The classifier that a training run starts from."""

from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from polyplens.base.errors import InputError
from polyplens.lab.training.start import download_backbone, file_digest
from polyplens.models.classifier.description import ClassifierDescription
from polyplens.models.classifier.network import Classifier
from polyplens.models.weights import load_classifier

PRETRAINED_ENCODER = "timm/densenet121.tv_in1k"


def starting_classifier(
    description: ClassifierDescription, seed: int, model: Path | None, backbone: str | None
) -> tuple[Classifier, str | None]:
    """The classifier, and the name of the pretrained weights in it.

    They are `model`'s if given. Otherwise `backbone` is a file, "none", or None to download one.
    """
    torch.manual_seed(seed)
    classifier = Classifier(description)
    if model is not None:
        source = load_classifier(model)
        classifier.features.load_state_dict(source.features.state_dict())
        if source.description.classes == description.classes:
            classifier.linear.load_state_dict(source.linear.state_dict())
        return classifier, file_digest(model)
    if backbone == "none":
        return classifier, None
    path = Path(backbone) if backbone else download_backbone(PRETRAINED_ENCODER)
    try:
        tensors = load_file(path)
        names = classifier.features.state_dict()
        classifier.features.load_state_dict({name: tensors[f"features.{name}"] for name in names})
    except (SafetensorError, KeyError, RuntimeError) as error:
        raise InputError(f"{path}: not the safetensors file of {PRETRAINED_ENCODER}") from error
    return classifier, file_digest(path) if backbone else PRETRAINED_ENCODER
