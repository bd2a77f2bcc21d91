"""All that is known of a video's frame before the detector has seen it."""

from dataclasses import dataclass

from polyplens.base.results import HeldBack, PixelBox, Pixels
from polyplens.picture.field_tracker import FieldTracker, checked_field
from polyplens.picture.miniature import Miniature
from polyplens.tracking.motion import Motion, MotionEstimator
from polyplens.tracking.scene import SceneModel

_SCENE_LOOKS_PER_S = 5
_SURELY_OUTSIDE = 0.9  # Holding back a polyp is worse than marking a room.


@dataclass(frozen=True, eq=False)
class Observation:
    """Where a frame's field is, how the camera moved, and why the frame may be hard to judge."""

    field: PixelBox
    motion: Motion = Motion()  # noqa: RUF009 (it is immutable)
    held_back: HeldBack | None = None
    sharpness: float = 0.0
    miniature: Miniature | None = None


class Observer:
    """Observes a video's frames, in order. `known_field` is where an earlier run left the field."""

    def __init__(self, known_field: PixelBox | None = None) -> None:
        self._field = FieldTracker(known_field)
        self._shape: tuple[int, ...] = ()
        self._estimator, self._scene = MotionEstimator(), SceneModel()
        self._last_clear: Miniature | None = None
        self._scene_tick: int | None = None
        self._time_s, self._resized = 0.0, False

    def observe(
        self, picture: Pixels, time_s: float, by_hand: PixelBox | None = None
    ) -> Observation:
        return self.look(picture, time_s, self.find_field(picture, time_s, by_hand))

    def find_field(self, picture: Pixels, time_s: float, by_hand: PixelBox | None) -> PixelBox:
        """The part to search: the first half of `observe`, and all that the detector waits for."""
        self._resized = bool(self._shape) and picture.shape != self._shape
        if self._resized:
            self._field, self._last_clear = FieldTracker(), None
        self._shape = picture.shape
        if by_hand:
            return checked_field(by_hand, picture.shape[1], picture.shape[0])
        return self._field.follow(picture, time_s)

    def look(self, picture: Pixels, time_s: float, field: PixelBox) -> Observation:
        """The second half of `observe`."""
        miniature, earlier = Miniature.at(picture, field), self._last_clear
        held_back, motion = miniature.obscured_by(), Motion(cut=self._resized)
        if earlier and not held_back:
            motion = self._estimator.between(earlier, miniature, time_s - self._time_s)
        tick = int(time_s * _SCENE_LOOKS_PER_S + 1e-6)
        if not held_back and (tick != self._scene_tick or not motion.known):
            self._scene_tick = tick
            if self._scene.outside(miniature) > _SURELY_OUTSIDE:
                # No cut: it may be only a lens wash.
                held_back, motion = "outside", Motion(cut=self._resized)
        self._last_clear, self._time_s = None if held_back else miniature, time_s
        return Observation(field, motion, held_back, miniature.sharpness, miniature)
