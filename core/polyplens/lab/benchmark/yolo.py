"""Times Ultralytics YOLO11n on a clip: `python -m polyplens.lab.benchmark.yolo CLIP MODEL RUNTIME`.

Ultralytics is AGPL and no dependency of ours. It runs in a process of its own, offline, on random
weights: the arithmetic is the same, nothing is downloaded or unpickled, and it has no boxes to
suppress, which is in its favour. The last line printed is its frames a second once it has started.
"""

import contextlib
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from polyplens.engine.runtime import import_openvino

SIZE = 320
_WIDE = (192, SIZE)  # What it letterboxes 1080p to. An exported model must be told.
_WARM_UP_FRAMES = 10


def frames_per_second(clip: Path, name: str, runtime: str, folder: Path) -> float:
    os.environ |= {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0", "YOLO_CONFIG_DIR": str(folder)}
    import_openvino()  # Before Ultralytics does, with its telemetry.
    import torch
    from ultralytics import YOLO

    from polyplens.base.threads import usable_cores

    model = YOLO(f"{name}.yaml")
    if runtime == "OpenVINO":
        model = YOLO(_exported(model, folder / f"{name}_openvino_model"), task=model.task)
    results = model.predict(clip, imgsz=_WIDE, device="cpu", stream=True, verbose=False)
    for _ in zip(range(_WARM_UP_FRAMES), results, strict=False):
        torch.set_num_threads(usable_cores())  # It would leave one core idle.
    started = time.perf_counter()
    return sum(1 for _ in results) / (time.perf_counter() - started)


def _exported(model: Any, folder: Path) -> Path:
    """By way of ONNX, because its own route loads OpenVINO's converter, which reports usage."""
    import onnx
    from ultralytics.utils import YAML

    path = model.export(format="onnx", imgsz=_WIDE, simplify=False, device="cpu")
    folder.mkdir()
    openvino = import_openvino()
    openvino.save_model(openvino.Core().read_model(path), folder / "model.xml")
    facts = {each.key: each.value for each in onnx.load(path).metadata_props}
    YAML.save(folder / "metadata.yaml", facts)
    return folder


if __name__ == "__main__":
    source = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory(prefix="polyplens-") as scratch, contextlib.chdir(scratch):
        print(frames_per_second(source, sys.argv[2], sys.argv[3], Path(scratch)))
