"""Where the shipped weights, demo clip and icon are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a clone has them at its top level.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"

DEFAULT_MODEL = ASSETS / "fast.safetensors"
CAREFUL_MODEL = ASSETS / "careful.safetensors"
DETECTORS = {"fast": DEFAULT_MODEL, "careful": CAREFUL_MODEL}
DEFAULT_CLASSIFIER = ASSETS / "findings.safetensors"
INT8_GRAPH = ASSETS / "fast-int8.xml"  # With its `.bin`.
DEMO_CLIP = ASSETS / "demo.mp4"
CHECK_FRAME = ASSETS / "check-frame.webp"
ICON = ASSETS / "icon.svg"
SCENE_MODEL = ASSETS / "scene.onnx"
TEXT_DETECTOR = ASSETS / "text-detector.onnx"
TEXT_SCOUT = ASSETS / "text-scout.onnx"
