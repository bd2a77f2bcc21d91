"""Looks through a recording for what an export must black out."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress

from polyplens.base.errors import InputError
from polyplens.base.prefetch import prefetch
from polyplens.base.results import PixelBox, Pixels
from polyplens.base.threads import Progress
from polyplens.picture.field_tracker import checked_field
from polyplens.privacy.covers import WINDOW_S, CoverSearch, working_copy
from polyplens.privacy.field_shape import UnclearField
from polyplens.privacy.layouts import Layout, LayoutWatch, Outline, Sample
from polyplens.privacy.outside import MAYBE_OUTSIDE, SceneLook, SceneWatch
from polyplens.privacy.redaction import Cutout, Redaction
from polyplens.video.clip import Clip, Decoded
from polyplens.video.frame import SAME_TIME_S, Frame
from polyplens.video.reader import FrameReader

_SPREAD = 24
_CONTEXT_S = 2 * WINDOW_S


class Surveyor:
    """Surveys stretches of one clip. What it learns of the whole clip, it learns once."""

    def __init__(self, clip: Clip) -> None:
        self.clip = clip
        self._samples: list[Sample] | None = None
        self._usual: PixelBox | None = None

    def check_field(self, frame: Frame, by_hand: PixelBox | None, progress: Progress) -> None:
        """Raises at once what a survey around this frame would raise about its field of view."""
        samples = self._spread(by_hand, progress)
        _lone_cutout(frame, bool(_inside_samples([frame])), samples, by_hand)

    def survey(
        self, start_s: float, end_s: float, by_hand: PixelBox | None, progress: Progress
    ) -> Redaction:
        """Sees every frame between two times, and enough on both sides to know what lasts."""
        samples = self._spread(by_hand, lambda _: progress(0.0))
        scene, layouts, search = self._scene_watch(by_hand, progress), LayoutWatch(), CoverSearch()
        length_s = max(min(end_s, self.clip.duration_s or end_s) - start_s, 0) + 2 * _CONTEXT_S
        cutouts: list[Cutout] = []

        def cut(layout: Layout | None) -> None:
            if layout and (layout.start_s <= end_s + SAME_TIME_S or not cutouts):
                cutouts.append(Cutout.of(layout, samples, by_hand))

        def watched() -> Iterator[tuple[float, Pixels, tuple[int, int]]]:
            for decoded in _between(self.clip, start_s - _CONTEXT_S, end_s + _CONTEXT_S):
                frame = decoded.frame()
                due = scene.is_due(frame.time_s) and _fits(by_hand, frame)
                inside = due and scene.look(frame.time_s, frame.picture) < MAYBE_OUTSIDE
                ended = layouts.add(frame.time_s, frame.picture, inside)
                if ended and layouts.current and layouts.current.start_s > start_s + SAME_TIME_S:
                    cut(ended)
                yield frame.time_s, working_copy(frame.picture), frame.size

        first, last = start_s // WINDOW_S - 1, min(end_s, 1e9) // WINDOW_S + 1
        with closing(prefetch(watched(), depth=24)) as copies:
            for time_s, copy, size in copies:
                progress((time_s - start_s + _CONTEXT_S) / length_s)
                if first <= time_s // WINDOW_S <= last:
                    search.add(time_s, copy, size)
        cut(layouts.current)
        return Redaction(tuple(cutouts), search.covers(), tuple(scene.looks))

    def scene_looks(
        self, start_s: float, end_s: float, by_hand: PixelBox | None, progress: Progress
    ) -> list[SceneLook]:
        """The looks that a survey would take between two times, without its other work."""
        scene = self._scene_watch(by_hand, progress)
        for decoded in _between(self.clip, start_s, end_s):
            progress((decoded.time_s - start_s) / (end_s - start_s))
            if scene.is_due(decoded.time_s) and _fits(by_hand, frame := decoded.frame()):
                scene.look(frame.time_s, frame.picture)
        return [look for look in scene.looks if start_s <= look.time_s < end_s]

    def _scene_watch(self, by_hand: PixelBox | None, progress: Progress) -> SceneWatch:
        if samples := self._spread(by_hand, lambda _: progress(0.0)):
            with suppress(UnclearField):  # Its cutout reports that, if the layout is exported.
                unlit = Layout(0.0, samples[0].outline.size)
                self._usual = self._usual or Cutout.of(unlit, samples, None).field
        return SceneWatch(by_hand, self._usual)

    def _spread(self, by_hand: PixelBox | None, progress: Progress) -> list[Sample]:
        if by_hand:
            return []
        if self._samples is None:
            self._samples = _inside_samples(_spread_frames(self.clip, progress))
        return self._samples


def survey_frame(frame: Frame, recent: Sequence[Frame], by_hand: PixelBox | None) -> Redaction:
    """The field of view of a live frame from inside the body. Its lettering is the painter's."""
    return Redaction((_lone_cutout(frame, True, _inside_samples(recent), by_hand),))


def _lone_cutout(
    frame: Frame, is_inside: bool, others: Sequence[Sample], by_hand: PixelBox | None
) -> Cutout:
    layout = Layout(frame.time_s, frame.size)
    layout.add(Outline.of(frame.picture), frame.picture if is_inside else None)
    return Cutout.of(layout, others, by_hand)


def _inside_samples(frames: Iterable[Frame]) -> list[Sample]:
    scene = SceneWatch(None)
    return [Sample.of(f.picture) for f in frames if scene.look(f.time_s, f.picture) < MAYBE_OUTSIDE]


def _fits(by_hand: PixelBox | None, frame: Frame) -> bool:
    try:
        return not by_hand or bool(checked_field(by_hand, *frame.size))
    except InputError:  # Its cutout reports that, if the frame is exported.
        return False


def _spread_frames(clip: Clip, progress: Progress) -> Iterator[Frame]:
    step_s, last_s = (clip.duration_s or 60.0) / _SPREAD, -1.0
    with closing(FrameReader(clip, kept_bytes=0)) as reader:
        for number in range(_SPREAD):
            progress(number / _SPREAD)
            with suppress(InputError):  # The export itself reports damage.
                decoded = reader.at(number * step_s, "skim")
                if decoded.time_s > last_s:
                    last_s = decoded.time_s
                    yield decoded.frame()


def _between(clip: Clip, start_s: float, end_s: float) -> Iterator[Decoded]:
    """From the frame on show at `start_s`."""
    with suppress(InputError):  # The export itself reports damage.
        for decoded in clip.decoded(max(start_s, 0.0), skip_ahead=True):
            yield decoded
            if decoded.time_s > end_s:
                return
