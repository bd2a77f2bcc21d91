"""All that belongs to one patient. The next gets a new Procedure, so nothing carries over."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from polyplens.base.files import write_atomically
from polyplens.base.results import FrameResult, PixelBox, Pixels
from polyplens.base.threads import Job
from polyplens.case.analysis import Method
from polyplens.case.record import Case
from polyplens.export.painter import Painter
from polyplens.live.recorder import Recorder
from polyplens.live.session import Display, LiveSession
from polyplens.overlay.renderer import OverlayStyle
from polyplens.privacy.survey import redaction_from
from polyplens.video.display import around, fit_for_display
from polyplens.video.frame import Frame
from polyplens.video.pictures import encode_png

THUMBNAIL = (256, 192)
_MOST_THUMBNAILS = 200
_RECENT_FRAMES, _RECENT_EVERY_S = 8, 0.7


class WithdrawalTimer:
    """Times are on the monotonic clock."""

    def __init__(self) -> None:
        self.started_at: float | None = None
        self.paused_at: float | None = None
        self._paused_s = 0.0

    def start(self, now: float) -> None:
        """A second press changes nothing, so a slip of the foot cannot wipe the time."""
        if self.started_at is None:
            self.started_at = now

    def toggle_pause(self, now: float) -> None:
        if self.paused_at is not None:
            self._paused_s, self.paused_at = self.paused_s(now), None
        elif self.started_at is not None:
            self.paused_at = now

    def paused_s(self, now: float) -> float:
        return self._paused_s + (0.0 if self.paused_at is None else now - self.paused_at)

    def elapsed_s(self, now: float) -> float | None:
        return None if self.started_at is None else now - self.started_at - self.paused_s(now)


@dataclass(frozen=True, eq=False)
class SeenPolyp:
    number: int
    first_s: float  # Since the procedure began.
    picture: Pixels
    merit: float


class Procedure:
    """For one thread. Its folder is made when there is something to keep."""

    def __init__(self, session: LiveSession, parent: Callable[[], Path]) -> None:
        self.started_at, self.timer = time.monotonic(), WithdrawalTimer()
        self.ended_at: float | None = None
        self.polyps: dict[int, SeenPolyp] = {}
        self._tracks: set[int] = set()
        self.recorders: list[Recorder] = []
        self.snapshots: list[Job[Path]] = []
        self._session, self._parent, self._begun = session, parent, datetime.now()
        self._folder: Path | None = None
        self._reported: list[Job[Path]] = []
        self._recent: deque[Frame] = deque(maxlen=_RECENT_FRAMES)
        self._kept_at = 0.0
        session.forget()

    @property
    def polyp_count(self) -> int:
        return len(self._tracks)

    @property
    def folder(self) -> Path:
        if self._folder is None:
            parent = self._parent()
            parent.mkdir(parents=True, exist_ok=True)
            for number in count(1):
                name = f"{self._begun:%Y-%m-%d %H.%M}{f' ({number})' if number > 1 else ''}"
                if not (parent / name).exists():
                    (parent / name).mkdir(mode=0o700)
                    self._folder = parent / name
                    break
        assert self._folder is not None
        return self._folder

    @property
    def recorder(self) -> Recorder | None:
        """The one that was started and not stopped. It may have failed."""
        return self.recorders[-1] if self.recorders and self._session.capture.on_frame else None

    def see(self, display: Display) -> bool:
        """Notes what is on screen, and says whether it shows a new polyp."""
        frame, result, now = display.frame, display.result, time.monotonic()
        if frame is None or result is None:
            return False
        if now - self._kept_at > _RECENT_EVERY_S and not result.held_back:
            self._recent.append(frame)
            self._kept_at = now
        earlier_count = self.polyp_count
        for detection in result.detections:
            track, merit = detection.track or 0, detection.score * result.sharpness
            known = self.polyps.get(track)
            if track not in self._tracks:
                self._tracks.add(track)
                known = SeenPolyp(self.polyp_count, now - self.started_at, frame.picture, -1.0)
            if known and merit > 1.15 * known.merit and not (detection.age_s and known.merit >= 0):
                aspect = THUMBNAIL[0] / THUMBNAIL[1] / frame.pixel_aspect
                region = around(detection.box, result.view or (0, 0, *frame.size), aspect, 0.3)
                picture = fit_for_display(frame, *THUMBNAIL, region)
                self.polyps[track] = replace(known, picture=picture, merit=merit)
        if len(self.polyps) > _MOST_THUMBNAILS:
            del self.polyps[next(iter(self.polyps))]
        return self.polyp_count > earlier_count

    def start_recording(self, method: Method) -> None:
        detector = self._session.detector
        result_for = partial(detector.result_for, procedure=detector.procedure)
        recorder = Recorder(self.folder, method, result_for, self._case_at)
        self.recorders.append(recorder)
        self._session.capture.on_frame = recorder.offer

    def stop_recording(self) -> None:
        if self.recorder:
            self.recorder.stop()
        self._session.capture.on_frame = None

    def snapshot(self, display: Display, style: OverlayStyle, field: PixelBox | None) -> None:
        """Saves the frame on screen as an export would be: the view only, with no lettering."""
        frame = display.frame
        assert frame is not None
        result = display.result or FrameResult(*frame.size, held_back="off")
        recent = [each for each in self._recent if each.size == frame.size]
        path = self.folder / f"snapshot-{len(self.snapshots) + 1:02d}.png"

        def save(_: object) -> Path:
            painter = Painter(redaction_from([*recent, frame], field), replace(style, cue=False))
            write_atomically(path, encode_png(painter.paint(frame, result)))
            return path

        self.snapshots.append(Job("snapshot", save))

    def finished_snapshots(self) -> list[Job[Path]]:
        """Each of them once."""
        done = [job for job in self.snapshots if not job.is_alive() and job not in self._reported]
        self._reported += done
        return done

    @property
    def is_writing(self) -> bool:
        return any(thread.is_alive() for thread in (*self.recorders, *self.snapshots))

    def end(self) -> None:
        self.ended_at = self.ended_at or time.monotonic()
        self.stop_recording()
        self._recent.clear()

    def _case_at(self, origin: float) -> Case:
        timer, ended_at = self.timer, self.ended_at
        if timer.started_at is None:
            return Case()
        return Case(
            caecum_s=round(timer.started_at - origin, 2),
            withdrawal_end_s=None if ended_at is None else round(ended_at - origin, 2),
            paused_s=round(timer.paused_s(ended_at or time.monotonic()), 0),
        )
