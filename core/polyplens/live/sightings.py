"""The list of a procedure's detections, each with its best picture so far."""

from dataclasses import dataclass, replace

from polyplens.base.results import Detection, FrameResult, Pixels
from polyplens.video.display import around, fit_for_display
from polyplens.video.frame import Frame

THUMBNAIL = (256, 192)
_MOST_LISTED = 200
_WORTH_A_NEW_PICTURE = 1.15


@dataclass(frozen=True, eq=False)
class Sighting:
    """One tracked detection. `first_s` is the time since the procedure began."""

    track: int
    number: int
    first_s: float
    picture: Pixels
    merit: float


class Sightings:
    """`listed` holds the latest, oldest first. `dismissed` holds tracks, in order of dismissal."""

    def __init__(self) -> None:
        self.listed: dict[int, Sighting] = {}
        self.dismissed: tuple[int, ...] = ()
        self._tracks: set[int] = set()

    @property
    def count(self) -> int:
        """How many there have been, without those that were dismissed."""
        return len(self._tracks) - len(self.dismissed)

    def note(self, frame: Frame, result: FrameResult, time_s: float) -> None:
        for detection in result.detections:
            track, merit = detection.track or 0, detection.score * result.sharpness
            known = self.listed.get(track)
            if track not in self._tracks:
                self._tracks.add(track)
                picture = _thumbnail(frame, result, detection)
                self.listed[track] = Sighting(track, len(self._tracks), time_s, picture, merit)
            elif known and merit > _WORTH_A_NEW_PICTURE * known.merit and not detection.age_s:
                picture = _thumbnail(frame, result, detection)
                self.listed[track] = replace(known, picture=picture, merit=merit)
        while len(self.listed) > _MOST_LISTED:
            del self.listed[next(iter(self.listed))]

    def dismiss(self, track: int | None = None) -> Sighting | None:
        """Marks an entry as false: by default, the newest that still stands."""
        standing = [each for each in self.listed if each not in self.dismissed]
        if not (chosen := [each for each in standing if track in (None, each)]):
            return None
        self.dismissed = (*self.dismissed, chosen[-1])
        return self.listed[chosen[-1]]

    def restore(self, track: int | None = None) -> Sighting | None:
        """Takes a dismissal back: by default, the last."""
        dismissed = [each for each in self.dismissed if each in self.listed]
        if not (chosen := [each for each in dismissed if track in (None, each)]):
            return None
        self.dismissed = tuple(each for each in self.dismissed if each != chosen[-1])
        return self.listed[chosen[-1]]


def _thumbnail(frame: Frame, result: FrameResult, detection: Detection) -> Pixels:
    aspect = THUMBNAIL[0] / THUMBNAIL[1] / frame.pixel_aspect
    region = around(detection.box, result.view or (0, 0, *frame.size), aspect, 0.3)
    return fit_for_display(frame, *THUMBNAIL, region)
