"""The choices of how to explain a detection."""

from dataclasses import dataclass
from typing import Literal, get_args

from polyplens.base.errors import InputError
from polyplens.models.detector.description import ModelDescription

TAU = 0.1  # Eq. 11's score threshold. It is separate from the score needed to be shown.

Weighting = Literal["posigrad", "gradcam"]
Outline = Literal["grown", "paper"]


@dataclass(frozen=True)
class ExplainSettings:
    """`taps` names one of the model's tap sets, or lists layers as "74,61,36"."""

    weighting: Weighting = "posigrad"
    taps: str | None = None
    outline: Outline = "grown"

    def __post_init__(self) -> None:
        for value, choices in ((self.weighting, Weighting), (self.outline, Outline)):
            if value not in get_args(choices):
                raise InputError(f"'{value}' is not one of {', '.join(get_args(choices))}")

    def tap_layers(self, description: ModelDescription) -> tuple[int, ...]:
        name = self.taps or description.default_taps
        if name in description.taps:
            return description.taps[name]
        parts = [part.strip() for part in name.split(",")]
        if all(part.isdecimal() and int(part) < len(description.layers) for part in parts):
            return tuple(dict.fromkeys(map(int, parts)))
        raise InputError(
            f"the model has no taps '{name}': choose {', '.join(description.taps)}, "
            f"or layer numbers below {len(description.layers)}"
        )
