"""The choices that decide what a training run produces."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from polyplens.base.errors import InputError
from polyplens.models.detector.architectures import CAREFUL_SIZE, DEFAULT_SIZE
from polyplens.models.detector.description import ModelDescription, check_input_size

DetectionLoss = Literal["giou", "paper"]
VALIDATIONS = 8  # In one run.


@dataclass(frozen=True)
class Recipe:
    architecture: str = "mobilenetv3"
    size: int = DEFAULT_SIZE
    epochs: int = 48
    batch_size: int = 16
    learning_rate: float = 1.5e-3
    loss: DetectionLoss = "giou"
    heatmap_weight: float = 5.0
    boxes_only: bool = False
    grow_pictures: bool = True
    seed: int = 0

    def __post_init__(self) -> None:
        try:
            check_input_size((self.size, self.size))
        except ValueError as error:
            raise InputError(str(error)) from error
        _check_optimiser(self.learning_rate, self.seed)
        if not 0 <= self.heatmap_weight < math.inf:
            raise InputError("the heatmap weight must be 0 or more")


@dataclass(frozen=True)
class ClassifierRecipe:
    """Adam's rate and its decay are the M-CAM supplement's. Each stage runs for `epochs`."""

    epochs: int = 6
    batch_size: int = 16
    learning_rate: float = 1e-4
    decay: float = 0.7
    keep_panels: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        _check_optimiser(self.learning_rate, self.seed)
        if not 0 < self.decay <= 1:
            raise InputError("the decay must be above 0 and at most 1")

    def learning_rate_in(self, epoch: int) -> float:
        return self.learning_rate * self.decay**epoch


def _check_optimiser(learning_rate: float, seed: int) -> None:
    if not 0 < learning_rate < 1:
        raise InputError("the learning rate must be above 0 and below 1")
    if seed < 0:
        raise InputError("the seed must be 0 or more")


def recipe_for(chosen: Mapping[str, Any], start: ModelDescription | None) -> Recipe:
    """The user's choices, and where they are None, what suits the model that is trained."""
    defaults: dict[str, Any] = {}
    if start is not None:
        if chosen.get("architecture"):
            raise InputError("a fine-tuned model keeps its architecture; leave out --architecture")
        defaults = {
            "architecture": start.architecture,
            "size": start.input_size[0],
            "epochs": 12,
            "learning_rate": 3e-4,
            "grow_pictures": False,
        }
    elif chosen.get("architecture") == "dinov2":
        defaults = {"size": CAREFUL_SIZE, "epochs": 5, "batch_size": 8, "learning_rate": 1.2e-3}
    elif chosen.get("architecture") == "darknet53":
        defaults = {"size": 416, "learning_rate": 5e-4}
    if chosen.get("architecture") == "darknet53" or (start and start.default_taps != "neck"):
        defaults["heatmap_weight"] = 0.0  # An ordinary detector's backbone is left to detect.
    return Recipe(**defaults | {name: value for name, value in chosen.items() if value is not None})
