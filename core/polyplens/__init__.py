"""Finds polyps in colonoscopy video and shows why. Research software, not a medical device."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polyplens.analysis.frames import analyze
    from polyplens.base.errors import PolyplensError
    from polyplens.engine.choose import open_engine
    from polyplens.inspector.frame_classifier import FrameClassifier
    from polyplens.models.explain.settings import ExplainSettings

__version__ = "0.4.0"
DISCLAIMER = "Research software. Not a medical device."
__all__ = ["ExplainSettings", "FrameClassifier", "PolyplensError", "analyze", "open_engine"]

_HOMES = {
    "ExplainSettings": "models.explain.settings",
    "FrameClassifier": "inspector.frame_classifier",
    "PolyplensError": "base.errors",
    "analyze": "analysis.frames",
    "open_engine": "engine.choose",
}


def __getattr__(name: str) -> object:
    # Loaded on use, so that the engine and the trainer work where av is not installed.
    if name not in _HOMES:
        raise AttributeError(f"module 'polyplens' has no attribute '{name}'")
    return getattr(import_module(f"polyplens.{_HOMES[name]}"), name)
