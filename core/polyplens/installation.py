"""What a bug report should say of an installation. Nothing here comes from a patient's data."""

import platform
from collections.abc import Callable, Iterator
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from polyplens import __version__
from polyplens.base.bundled import DEFAULT_CLASSIFIER
from polyplens.base.errors import describe
from polyplens.base.folders import cache_folder, log_file, settings_file
from polyplens.base.threads import usable_cores
from polyplens.engine.choose import ComputeDevice, cuda_available, open_engine
from polyplens.engine.cpu import has_bf16
from polyplens.engine.runtime import import_openvino
from polyplens.models.model_file import model_id, model_path, read_any_description

_LIBRARIES = (
    "av",
    "grad-cam",
    "numpy",
    "opencv-python-headless",
    "opencv-python",
    "openvino",
    "PySide6-Essentials",
    "torch",
    "torchvision",
)


def installation_report(model: Path | None, device: ComputeDevice) -> Iterator[tuple[str, str]]:
    """The report's titles and lines. A part that fails says why, and the rest are still given."""
    parts: dict[str, Callable[[], object]] = {
        "polyplens": lambda: __version__,
        "Python": platform.python_version,
        "System": platform.platform,
        "Libraries": lambda: ", ".join(filter(None, map(_library, _LIBRARIES))),
        "Processor": _processor,
        "GPU": _gpu,
        "Engine": lambda: _engine(model, device),
        "Detector": lambda: _model(model_path(model)),
        "Frame classifier": lambda: _model(DEFAULT_CLASSIFIER),
        "Capture devices": _capture_devices,
        "Settings": settings_file,
        "Cache": cache_folder,
        "Log": log_file,
    }
    for title, find in parts.items():
        try:
            text = str(find())
        except Exception as error:  # A broken installation is what this is for.
            text = f"failed: {describe(error)}"
        text = text.replace(str(model), "the model") if model else text
        yield title, text.replace(str(Path.home()), "~")


def _library(name: str) -> str | None:
    try:
        return f"{name} {version(name)}"
    except PackageNotFoundError:
        return None


def _processor() -> str:
    name = import_openvino().Core().get_property("CPU", "FULL_DEVICE_NAME").strip()
    return f"{name}, {usable_cores()} cores, {'with' if has_bf16() else 'no'} bf16"


def _gpu() -> str:
    if not cuda_available():
        return "none that torch can use"
    import torch

    return f"{torch.cuda.get_device_name()}, CUDA {torch.version.cuda}"


def _engine(model: Path | None, device: ComputeDevice) -> str:
    with open_engine(model, device, live=True) as engine:
        return "; ".join(filter(None, (engine.name, engine.notice)))


def _model(path: Path) -> str:
    return f"{read_any_description(path).architecture}, {model_id(path)}"


def _capture_devices() -> str:
    from polyplens.video.devices import list_devices

    return ", ".join(device.name for device in list_devices()) or "none"
