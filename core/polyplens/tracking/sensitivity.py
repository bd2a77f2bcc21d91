"""The three presets, as shifts of the model's own threshold."""

from typing import Literal

Sensitivity = Literal["low", "standard", "high"]
_ODDS = {"low": 2.0, "standard": 1.0, "high": 0.5}


def threshold_at(sensitivity: Sensitivity, usual: float) -> float:
    odds = _ODDS[sensitivity]
    return usual if odds == 1 else odds * usual / (odds * usual + 1 - usual)
