"""Notices when the processor moves or resizes the endoscope's picture on its screen.

Darkness fades in and wanders. The rim of a field of view is sharp and stays put, so a layout has
changed when a rim lies where there was picture, or picture where there was a rim.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from polyplens.base.results import Pixels
from polyplens.picture.framing import THUMBNAIL, thumbnail
from polyplens.privacy.field_shape import SIDE, lit_hull, square

_RIM_CONTRAST = 40
_LEAST_RIM = THUMBNAIL // 3  # Thumbnail pixels of rim that count as evidence.
_USUAL_SHARE = 0.3
_LASTING_S, _FEWEST_FRAMES = 0.19, 3
_MOST_COPIES = 16


@dataclass(frozen=True, eq=False)
class Outline:
    """Where the lit picture lies in a thumbnail of a frame of `size`, and its sharp rim."""

    size: tuple[int, int]
    inside: np.ndarray
    rim: np.ndarray

    @classmethod
    def of(cls, picture: Pixels) -> "Outline":
        small = thumbnail(picture)
        inside = lit_hull(small)
        steps = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, square(3))
        sharp = cv2.inRange(steps, np.zeros(3), np.full(3, float(_RIM_CONTRAST))) == 0
        rim = (cv2.dilate(inside, square(3)) > inside) & sharp
        return cls((picture.shape[1], picture.shape[0]), inside > 0, rim)

    @cached_property
    def _core(self) -> np.ndarray:
        return cv2.erode(self.inside.view(np.uint8), square(5)).view(bool)

    def conflicts_with(self, other: "Outline") -> bool:
        if self.size != other.size:
            return True
        crossed = np.count_nonzero((self.rim & other._core) | (other.rim & self._core))
        # The edge of a dark lumen can be sharp too, but then the rest of the rim has not moved.
        shared = np.count_nonzero(self.rim & other.rim)
        framed = min(np.count_nonzero(each.rim) for each in (self, other)) >= _LEAST_RIM
        apart = framed and not (self._core & other._core).any()
        return bool(apart or crossed >= max(_LEAST_RIM, shared / 2))


@dataclass(frozen=True, eq=False)
class Sample:
    """A frame from inside the body, kept small, to find the field's shape from."""

    outline: Outline
    copy: Pixels

    @classmethod
    def of(cls, picture: Pixels, outline: Outline | None = None) -> "Sample":
        return cls(outline or Outline.of(picture), thumbnail(picture, SIDE))


class Layout:
    """A run of frames, from `start_s` on, with the picture in one place."""

    def __init__(self, start_s: float, size: tuple[int, int]) -> None:
        self.start_s, self.size, self.frames = start_s, size, 0
        self.samples: list[Sample] = []
        self._counts = np.zeros((2, THUMBNAIL, THUMBNAIL), np.int32)
        self._lit_frames, self._offered, self._stride = 0, 0, 1

    @property
    def outline(self) -> Outline:
        """What is usual in its frames. A rim must be in most of them."""
        inside, rim = self._counts
        return Outline(
            self.size, inside > _USUAL_SHARE * self._lit_frames, 2 * rim > self._lit_frames
        )

    def add(self, outline: Outline, inside_picture: Pixels | None) -> None:
        self.frames += 1
        self._lit_frames += bool(outline.inside.any())
        self._counts += (outline.inside, outline.rim)
        if inside_picture is not None:
            if self._offered % self._stride == 0:
                self.samples.append(Sample.of(inside_picture, outline))
            if len(self.samples) > _MOST_COPIES:
                self.samples, self._stride = self.samples[::2], 2 * self._stride
            self._offered += 1


class LayoutWatch:
    """Splits frames, given in order, into layouts. A change is dated from its first frame."""

    def __init__(self) -> None:
        self.current: Layout | None = None
        self._rival: Layout | None = None

    def add(self, time_s: float, picture: Pixels, is_inside: bool) -> Layout | None:
        """Returns the layout that this frame shows to have ended, if there is one."""
        outline, offered, earlier = (
            Outline.of(picture),
            picture if is_inside else None,
            self.current,
        )
        if self.current is None or self.current.size != outline.size:
            self.current = Layout(time_s, outline.size)
        usual, rival = self.current.outline, self._rival
        if not outline.conflicts_with(usual):
            self._rival = None
            self.current.add(outline, offered)
        else:
            if rival is None or outline.conflicts_with(rival.outline):
                rival = self._rival = Layout(time_s, outline.size)
            rival.add(outline, offered)
            lasts = rival.frames >= _FEWEST_FRAMES and time_s - rival.start_s >= _LASTING_S
            if lasts and rival.outline.conflicts_with(usual):
                self.current, self._rival = rival, None
        return None if self.current is earlier else earlier


def fitting(samples: Sequence[Sample], outline: Outline) -> list[Sample]:
    """The samples that could be from the same layout as an outline."""
    return [sample for sample in samples if not sample.outline.conflicts_with(outline)]


def commonest(samples: Sequence[Sample], size: tuple[int, int]) -> list[Sample]:
    """The samples of the layout that frames of this size have most often."""
    outlines = [sample.outline for sample in samples if sample.outline.size == size]
    # A dark frame fits every layout, so only those that show a good part of a rim may propose one.
    most_rim = max((np.count_nonzero(each.rim) for each in outlines), default=0)
    groups = [fitting(samples, o) for o in outlines if 2 * np.count_nonzero(o.rim) >= most_rim]
    return max(groups, key=len, default=[])
