"""A procedure's photographs, saved on threads of their own so that the picture never waits."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens.base.files import write_atomically
from polyplens.base.results import FrameResult, PixelBox
from polyplens.base.threads import Job
from polyplens.case.record import Photograph
from polyplens.case.terms import PHOTO_LABELS
from polyplens.export.painter import paint_snapshot
from polyplens.overlay.renderer import OverlayStyle
from polyplens.video.frame import Frame
from polyplens.video.pictures import encode_png

_RECENT_FRAMES, _RECENT_EVERY_S = 8, 0.7
_MOST_UNSAVED = 20


@dataclass(eq=False)
class Shot:
    """One press of the photograph key. The outcome of `job` is its marked and its clean file."""

    number: int
    time_s: float
    job: Job[tuple[Path, Path]]
    label: str = ""
    reported: bool = False


class Photographs:
    """Takes and labels photographs. `folder` is called off the window's thread."""

    def __init__(self, folder: Callable[[], Path]) -> None:
        self.shots: tuple[Shot, ...] = ()
        self._folder = folder
        self._recent: deque[Frame] = deque(maxlen=_RECENT_FRAMES)
        self._kept_s = -_RECENT_EVERY_S

    def note(self, frame: Frame, time_s: float) -> None:
        """Keeps a few clear frames, which show the redactor where the field of view is."""
        if time_s - self._kept_s >= _RECENT_EVERY_S:
            self._recent.append(frame)
            self._kept_s = time_s

    def forget_frames(self) -> None:
        self._recent.clear()

    def take(
        self,
        frame: Frame,
        result: FrameResult | None,
        style: OverlayStyle,
        by_hand: PixelBox | None,
        time_s: float,
    ) -> None:
        """Saves the frame with its marks and without, both blacked out as an export is."""
        if sum(shot.job.is_alive() for shot in self.shots) >= _MOST_UNSAVED:
            raise InputError(f"the last {_MOST_UNSAVED} are still being saved")
        number, folder, frames = len(self.shots) + 1, self._folder, [frame, *self._recent]
        shown = result or FrameResult(*frame.size, held_back="off")

        def save(_: object) -> tuple[Path, Path]:
            try:
                return _save(folder() / f"snapshot-{number:02d}.png", frames, shown, style, by_hand)
            finally:
                frames.clear()  # They are large, and the job is kept until the procedure ends.

        self.shots = (*self.shots, Shot(number, time_s, Job("photograph", save)))

    def step_label(self) -> Shot | None:
        """Gives the newest photograph the next label, and none after the last."""
        if not self.shots:
            return None
        labels, shot = ("", *PHOTO_LABELS), self.shots[-1]
        shot.label = labels[(labels.index(shot.label) + 1) % len(labels)]
        return shot

    def newly_finished(self) -> list[Shot]:
        """The photographs that have been saved, or have failed, since the last call."""
        done = [shot for shot in self.shots if not (shot.reported or shot.job.is_alive())]
        for shot in done:
            shot.reported = True
        return done

    def saved(self) -> tuple[Photograph, ...]:
        """What the case keeps."""
        return tuple(
            Photograph(shot.time_s, clean=str(files[1]), marked=str(files[0]), label=shot.label)
            for shot in self.shots
            if (files := shot.job.outcome)
        )


def _save(
    marked: Path,
    frames: list[Frame],
    shown: FrameResult,
    style: OverlayStyle,
    by_hand: PixelBox | None,
) -> tuple[Path, Path]:
    """Writes the first of `frames` to `marked`, and without its marks beside that."""
    frame, *recent = frames
    clean = marked.with_stem(f"{marked.stem}-clean")
    for path, marks in ((marked, shown), (clean, FrameResult(*frame.size))):
        picture = paint_snapshot(frame, marks, replace(style, cue=False), recent, by_hand)
        write_atomically(path, encode_png(picture))
    return marked, clean
