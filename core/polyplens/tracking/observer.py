"""All that is known of a video's frame before the detector has seen it."""

from dataclasses import dataclass, field

from polyplens.results import HeldBack, PixelBox, Pixels
from polyplens.tracking.field import FieldTracker, checked_field
from polyplens.tracking.glance import Glance
from polyplens.tracking.motion import Motion, MotionEstimator
from polyplens.tracking.scene import SceneModel

_SCENE_LOOKS_PER_S = 5
_SURELY_OUTSIDE = 0.9  # Holding back a polyp is worse than marking a room.


@dataclass(frozen=True, eq=False)
class Observation:
    view: PixelBox
    motion: Motion = field(default_factory=Motion)
    held_back: HeldBack | None = None
    sharpness: float = 0.0


class Observer:
    """Give it a video's frames in order. `known_view` is where an earlier run left the field."""

    def __init__(self, known_view: PixelBox | None = None) -> None:
        self._field = FieldTracker(known_view)
        self._shape: tuple[int, ...] = ()
        self._estimator, self._scene = MotionEstimator(), SceneModel()
        self._last_clear: Glance | None = None
        self._scene_tick: int | None = None
        self._time_s, self._resized = 0.0, False

    def observe(
        self, picture: Pixels, time_s: float, by_hand: PixelBox | None = None
    ) -> Observation:
        return self.look(picture, time_s, self.find_view(picture, time_s, by_hand))

    def find_view(self, picture: Pixels, time_s: float, by_hand: PixelBox | None) -> PixelBox:
        """The first half of `observe`, and all that the detector must wait for."""
        self._resized = bool(self._shape) and picture.shape != self._shape
        if self._resized:
            self._field, self._last_clear = FieldTracker(), None
        self._shape = picture.shape
        if by_hand:
            return checked_field(by_hand, picture.shape[1], picture.shape[0])
        return self._field.view(picture, time_s)

    def look(self, picture: Pixels, time_s: float, view: PixelBox) -> Observation:
        glance, earlier = Glance.at(picture, view), self._last_clear
        held_back, motion = glance.obscured_by(), Motion(cut=self._resized)
        if earlier and not held_back:
            motion = self._estimator.between(earlier, glance, time_s - self._time_s)
        tick = int(time_s * _SCENE_LOOKS_PER_S + 1e-6)
        if not held_back and (tick != self._scene_tick or not motion.known):
            self._scene_tick = tick
            if self._scene.outside(glance) > _SURELY_OUTSIDE:
                held_back, motion = (
                    "outside",
                    Motion(cut=self._resized),
                )  # It may be only a lens wash.
        self._last_clear, self._time_s = None if held_back else glance, time_s
        return Observation(view, motion, held_back, glance.sharpness)
