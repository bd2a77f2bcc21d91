"""Finds polyps in colonoscopy video and shows why. Research software, not a medical device."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polyplens.classifier.explainer import FrameClassifier
    from polyplens.engine.choose import open_engine
    from polyplens.errors import PolyplensError
    from polyplens.explain.settings import ExplainSettings
    from polyplens.pipeline.offline import analyze

__version__ = "0.3.0"
DISCLAIMER = "Research software. Not a medical device."
__all__ = ["ExplainSettings", "FrameClassifier", "PolyplensError", "analyze", "open_engine"]

_HOMES = {
    "ExplainSettings": "explain.settings",
    "FrameClassifier": "classifier.explainer",
    "PolyplensError": "errors",
    "analyze": "pipeline.offline",
    "open_engine": "engine.choose",
}


def __getattr__(name: str) -> object:
    # Loaded on use, so that the engine and the trainer work where av is not installed.
    if name not in _HOMES:
        raise AttributeError(f"module 'polyplens' has no attribute '{name}'")
    return getattr(import_module(f"polyplens.{_HOMES[name]}"), name)
