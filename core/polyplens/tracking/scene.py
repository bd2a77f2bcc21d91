"""Whether the endoscope is inside the body. `make_scene_model.py` makes the model."""

from polyplens.base.bundled import SCENE_MODEL
from polyplens.engine.small_model import SmallModel
from polyplens.picture.miniature import Miniature


class SceneModel:
    """Tells mucosa from everything else. For one thread at a time."""

    def __init__(self) -> None:
        self._model = SmallModel(SCENE_MODEL, exact=True)

    def outside(self, miniature: Miniature) -> float:
        """From 0, for mucosa, to 1, for a room, a face or a menu."""
        return float(self._model(miniature.picture))
