"""Whether the endoscope is inside the body. `make_scene_model.py` makes the model."""

from functools import cache
from typing import Any

import numpy as np

from polyplens.base.bundled import SCENE_MODEL
from polyplens.engine.runtime import import_openvino
from polyplens.picture.miniature import Miniature


class SceneModel:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._request = _compiled().create_infer_request()

    def outside(self, miniature: Miniature) -> float:
        """From 0, for mucosa, to 1, for a room, a face or a menu."""
        batch = miniature.picture.transpose(2, 0, 1)[None].astype(np.float32, order="C")
        return float(self._request.infer(batch)[0][0, 0])


@cache
def _compiled() -> Any:
    core = import_openvino().Core()
    tuning = {
        "INFERENCE_NUM_THREADS": 1,
        "INFERENCE_PRECISION_HINT": "f32",
        "ENABLE_CPU_PINNING": False,
    }
    return core.compile_model(core.read_model(SCENE_MODEL.read_bytes()), "CPU", tuning)
