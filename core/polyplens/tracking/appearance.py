"""What a polyp and the mucosa round it look like, to follow it and to know it again."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from polyplens.base.results import Box, Floats, as_box
from polyplens.picture.miniature import SIDE, Miniature

_PATCH = 32
_SURROUND = 0.5  # Of the box, on each side. Polyps look alike; the folds beside them do not.
_LEAST_REACH = 10  # In miniature pixels from the box's centre, so that a tiny polyp has a pattern.
_TURNS = 32
_MOST_TURN = 5  # Steps of `_TURNS` either way. A scope rolls, but seldom right over.
_SEARCH = 6  # In patch pixels.
_BORDER_LEVEL = 20
_MIDDLE = np.hypot(*(np.indices((_PATCH, _PATCH)) - (_PATCH - 1) / 2)) < _PATCH / 5


@dataclass(frozen=True, eq=False)
class Appearance:
    """A polyp's box and its surround, resampled to one size whatever the polyp's distance."""

    patch: Floats  # (_PATCH, _PATCH, 3)

    @classmethod
    def of(cls, miniature: Miniature, box: Box) -> "Appearance":
        return cls(_cut(miniature, box, 0)[0])

    @cached_property
    def _tints(self) -> np.ndarray:
        """Green and blue over red, on the polyp and round it. The light's strength cancels."""
        lit = self.patch.max(2) > _BORDER_LEVEL
        sums = np.array([self.patch[lit & part].sum(0) + 1 for part in (_MIDDLE, ~_MIDDLE)])
        return np.asarray(np.log(sums[:, 1:] / sums[:, :1]))

    @cached_property
    def _rings(self) -> np.ndarray:
        """The pattern by angle and radius, of unit length. A turn only rolls its rows."""
        centre = ((_PATCH - 1) / 2,) * 2
        flags = cv2.INTER_LINEAR | cv2.WARP_FILL_OUTLIERS
        rings = cv2.warpPolar(_detail(self.patch), (12, _TURNS), centre, _PATCH / 2 - 1, flags)
        rings -= rings.mean(0)  # Every polyp is a blob in a ring. What differs is the rest.
        return np.asarray(rings / max(float(np.linalg.norm(rings)), 1e-6))

    def pattern_likeness(self, other: "Appearance") -> float:
        """A correlation, at the best of a few turns."""
        turns = range(-_MOST_TURN, _MOST_TURN + 1)
        return max(float(np.vdot(self._rings, np.roll(other._rings, n, 0))) for n in turns)

    def tint_distance(self, other: "Appearance") -> float:
        return float(np.abs(self._tints - other._tints).mean())

    def find_near(self, miniature: Miniature, box: Box) -> tuple[Box, float]:
        """The box moved to where this pattern fits best, and the correlation there."""
        around, step = _cut(miniature, box, _SEARCH)
        fits = cv2.matchTemplate(_detail(around), _detail(self.patch), cv2.TM_CCOEFF_NORMED)
        _, best, _, place = cv2.minMaxLoc(fits)
        return as_box(box + np.tile((np.array(place) - _SEARCH) * step, 2)), best


def _cut(miniature: Miniature, box: Box, border: int) -> tuple[Floats, np.ndarray]:
    """The box's patch with `border` more pixels each side, and a pixel's size in the source."""
    origin, far = np.reshape(miniature.field, (2, 2))
    zoom = SIDE / (far - origin)
    low, high = (np.reshape(box, (2, 2)) - origin) * zoom
    reach = max((0.5 + _SURROUND) * float(np.sqrt((high - low).prod())), _LEAST_REACH)
    step, side = 2 * reach / _PATCH, _PATCH + 2 * border
    picture = miniature.picture
    if step > 1.5:  # Bilinear sampling alone would alias.
        picture = np.asarray(cv2.blur(picture, (int(step) | 1,) * 2), np.uint8)
    corner = (low + high) / 2 - 0.5 - step * (side - 1) / 2
    matrix = np.column_stack([step * np.eye(2), corner])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpAffine(
        picture, matrix, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return patch.astype(np.float32), step / zoom


def _detail(patch: Floats) -> np.ndarray:
    """Green, which shows vessels best, without the lamp's fall-off or the weight of glints."""
    level = np.log(patch[..., 1] + 30)
    return np.asarray(np.tanh(6 * (level - cv2.GaussianBlur(level, (0, 0), 4))))
