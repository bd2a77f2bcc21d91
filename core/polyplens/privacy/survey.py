"""Looks through a recording for what an export must black out."""

import dataclasses
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import PixelBox, Pixels
from polyplens.base.threads import Progress
from polyplens.picture.field_tracker import checked_field
from polyplens.picture.framing import field_of_view, thumbnail
from polyplens.picture.miniature import Miniature
from polyplens.privacy import field_shape
from polyplens.privacy.anonymise import writing
from polyplens.privacy.lettering import HEIGHT, edges, lettering
from polyplens.tracking.scene import SceneModel
from polyplens.video.clip import Clip
from polyplens.video.display import resized
from polyplens.video.frame import Frame
from polyplens.video.reader import FrameReader

MAYBE_OUTSIDE = 0.5  # Showing a face is worse than blacking out a frame.
_SPREAD = 24
_STEP_S = 0.1
_CONTEXT_S = 1.5
_MOVED_LEVEL = 4.0
_WINDOW, _LEAST_IN_WINDOW = 5, 4
_OUTSIDE_MARGIN_S = 0.2
_OUTSIDE_GAP_S = 1.0


@dataclass(frozen=True)
class Cover:
    """Rectangles to black out from `start_s` to `end_s`, in source pixels."""

    boxes: tuple[PixelBox, ...]
    start_s: float = -np.inf
    end_s: float = np.inf


@dataclass(frozen=True, eq=False)
class Redaction:
    """For frames of `size`. `shape` is 255 where the `field` rectangle is kept."""

    size: tuple[int, int]
    field: PixelBox
    shape: Pixels
    covers: tuple[Cover, ...] = ()
    outside_s: tuple[tuple[float, float], ...] = ()
    inside: Pixels = dataclasses.field(init=False)

    def __post_init__(self) -> None:
        width = min(max(round(HEIGHT * self.shape.shape[1] / self.shape.shape[0]), 8), 4 * HEIGHT)
        kept = cv2.erode(cv2.resize(self.shape, (width, HEIGHT)), np.ones((7, 7), np.uint8))
        object.__setattr__(self, "inside", kept)

    def working_copy(self, frame: Frame) -> Pixels:
        x0, y0, x1, y1 = self.field
        return resized(frame.picture[y0:y1, x0:x1], self.inside.shape[::-1])

    def boxes_over(self, mask: Pixels) -> tuple[PixelBox, ...]:
        """Rectangles in source pixels that cover a mask of the working copy exactly."""
        zoom = np.array(self.shape.shape[::-1]) / mask.shape[::-1]
        changes = [0, *np.flatnonzero(np.diff(mask, axis=0).any(1)) + 1, len(mask)]
        boxes = []
        for top, bottom in pairwise(changes):
            for left, right in np.flatnonzero(np.diff(mask[top] > 0, prepend=0, append=0)).reshape(
                -1, 2
            ):
                low, high = np.floor((left, top) * zoom), np.ceil((right, bottom) * zoom)
                x0, y0, x1, y1 = (np.array([low, high]) + self.field[:2]).astype(int).flat
                boxes.append((int(x0), int(y0), int(x1), int(y1)))
        return tuple(boxes)


def survey_recording(
    clip: Clip, by_hand: PixelBox | None, progress: Progress, like_s: float = 0.0
) -> Redaction:
    """The field and lasting lettering of the frames sized like the one at `like_s`."""
    return redaction_from([next(clip.frames(like_s)), *_spread(clip, progress)], by_hand)


def _spread(clip: Clip, progress: Progress) -> Iterator[Frame]:
    step_s, last_s = (clip.duration_s or 60.0) / _SPREAD, 0.0
    reader = FrameReader(clip, kept_bytes=0)
    for number in range(1, _SPREAD):
        progress(number / _SPREAD)
        with suppress(InputError):  # The export itself reports damage.
            decoded = reader.at(number * step_s, "skim")
            if decoded.time_s > last_s:
                last_s = decoded.time_s
                yield decoded.frame()
    reader.close()


def redaction_from(frames: Sequence[Frame], by_hand: PixelBox | None) -> Redaction:
    size, scene = frames[0].size, SceneModel()
    frames = [frame for frame in frames if frame.size == size]
    if by_hand:
        checked_field(by_hand, *size)
    glances = [
        Miniature.at(each.picture, by_hand or field_of_view(each.picture)) for each in frames
    ]
    inside = [f for f, g in zip(frames, glances, strict=True) if scene.outside(g) < MAYBE_OUTSIDE]
    if by_hand:
        field, shape = (
            by_hand,
            np.full((by_hand[3] - by_hand[1], by_hand[2] - by_hand[0]), 255, np.uint8),
        )
    else:
        square = field_shape.view_shape(
            [thumbnail(each.picture, field_shape.SIDE) for each in inside]
        )
        whole = (cv2.resize(square, size) > 250).view(np.uint8) * np.uint8(255)
        x, y, width, height = cv2.boundingRect(whole)
        field, shape = (x, y, x + width, y + height), whole[y : y + height, x : x + width].copy()
    redaction = Redaction(size, field, shape)

    moved: list[tuple[Miniature, Frame]] = []
    for frame in inside:
        miniature = Miniature.at(frame.picture, field)
        if all(miniature.difference(other) > _MOVED_LEVEL for other, _ in moved):
            moved.append((miniature, frame))
    copies = [redaction.working_copy(frame) for _, frame in moved]
    found = np.zeros_like(redaction.inside)
    if len(copies) >= _LEAST_IN_WINDOW:
        least = max(_LEAST_IN_WINDOW, round(0.45 * len(copies)))
        found = lettering([edges(each) for each in copies], least, redaction.inside)
    else:  # With nothing moving, only its looks give lettering away.
        found = np.max([found, *map(writing, copies)], axis=0)
    return replace(redaction, covers=(Cover(redaction.boxes_over(found)),))


def survey_stretch(
    clip: Clip, whole: Redaction, start_s: float, end_s: float, progress: Progress
) -> Redaction:
    """Adds what comes and goes between two times: lettering, and frames outside the body."""
    scene, covers, outside_s = SceneModel(), list(whole.covers), list[tuple[float, float]]()
    window: deque[tuple[float, Miniature, Pixels]] = deque(maxlen=_WINDOW)
    # The frames before a window may show its lettering too, and so may those after it.
    times_s, open_covers = deque([-np.inf] * (_WINDOW + 1), _WINDOW + 1), list[Cover]()
    length_s, last = min(end_s, clip.duration_s or end_s) - start_s + 2 * _CONTEXT_S, None
    for frame in _samples(clip, start_s - _CONTEXT_S, end_s + _CONTEXT_S, whole.size):
        progress((frame.time_s - start_s + _CONTEXT_S) / length_s)
        miniature, time_s = Miniature.at(frame.picture, whole.field), frame.time_s
        if is_outside(miniature, scene):
            joins = outside_s and time_s - outside_s[-1][1] < _OUTSIDE_GAP_S
            first_s = outside_s.pop()[0] if joins else time_s - _OUTSIDE_MARGIN_S
            outside_s.append((first_s, time_s + _OUTSIDE_MARGIN_S))
            continue
        last = frame
        if window and miniature.difference(window[-1][1]) <= _MOVED_LEVEL:
            continue
        window.append((time_s, miniature, edges(whole.working_copy(frame))))
        times_s.append(time_s)
        covers += [replace(cover, end_s=time_s) for cover in open_covers]
        open_covers = []
        if len(window) >= _LEAST_IN_WINDOW:
            found = lettering([each[2] for each in window], _LEAST_IN_WINDOW, whole.inside)
            open_covers = [Cover(whole.boxes_over(found), times_s[0])] if found.any() else []
    if last and len(window) < _LEAST_IN_WINDOW:
        open_covers = [Cover(whole.boxes_over(writing(whole.working_copy(last))))]
    return replace(whole, covers=(*covers, *open_covers), outside_s=tuple(outside_s))


def is_outside(miniature: Miniature, scene: SceneModel) -> bool:
    return miniature.obscured_by() != "dark" and scene.outside(miniature) > MAYBE_OUTSIDE


def _samples(clip: Clip, start_s: float, end_s: float, size: tuple[int, int]) -> Iterator[Frame]:
    next_s = start_s
    with suppress(InputError):  # The export itself reports damage.
        for decoded in clip.decoded(max(start_s, 0.0), skip_ahead=True):
            if decoded.time_s > end_s:
                return
            if decoded.time_s >= next_s:
                next_s = decoded.time_s + 0.95 * _STEP_S
                if (frame := decoded.frame()).size == size:
                    yield frame
