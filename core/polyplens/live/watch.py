"""Watching one source through a list of procedures: what is shown, and what each key does."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from polyplens.analysis.choices import DetectorChoices
from polyplens.base import clock
from polyplens.base.bundled import DEMO_CLIP, DETECTORS
from polyplens.base.errors import PolyplensError, describe
from polyplens.base.results import FrameResult, PixelBox
from polyplens.live.procedure import Procedure
from polyplens.live.session import Alert, Display, Level, LiveSession, most_serious
from polyplens.overlay.renderer import OverlayStyle
from polyplens.picture.field_tracker import checked_field
from polyplens.settings import Settings
from polyplens.tracking.sensitivity import Sensitivity
from polyplens.video.clip import Clip
from polyplens.video.frame import Frame, Source

_NEWS_S = 4.0
_LONGEST_CLOSE_S = 2.0


def is_demo(source: Source) -> bool:
    return isinstance(source, Clip) and source.path.resolve() == DEMO_CLIP.resolve()


@dataclass(frozen=True, eq=False)
class Showing:
    """What to paint now. `marks` is the display's result, unless the overlay is off."""

    display: Display
    marks: FrameResult | None
    style: OverlayStyle
    alert: Alert | None


class Watch:
    """The live screen without its widgets. It is for one thread, and only `close` ever waits.

    `procedure` is None between procedures, when marks are shown but nothing is counted or kept.
    It changes `settings`, and leaves saving them to the caller.
    """

    def __init__(
        self,
        source: Source,
        choices: DetectorChoices,
        settings: Settings,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.session = LiveSession(
            source, choices.open_live_engine, choices.threshold, is_demo(source), on_change
        )
        self.session.detector.sensitivity = settings.sensitivity
        self.procedure: Procedure | None = None
        self.display, self.marks_hidden = Display(), False
        self._settings, self._choices = settings, choices
        self._frame_size: tuple[int, int] | None = None
        self._news: dict[Level, tuple[float, Alert]] = {}
        self._finishing: list[Procedure] = []
        self._sounded: set[int | None] = set()
        self.last_patient_in_view = False

    def question_before_closing(self) -> str | None:
        """What the user must agree to first, if closing would end or lose anything."""
        if any(each.journal.fault for each in filter(None, (*self._finishing, self.procedure))):
            return "A case could not be saved, and its latest times and marks will be lost. Leave?"
        if self.procedure and self.procedure.is_recording:
            return "Stop the recording, end the procedure and leave?"
        return "End the procedure and leave?" if self.procedure else None

    def close(self) -> None:
        """Ends the procedure and the session. What a slow disk still owes is written afterwards."""
        self.end_procedure()
        deadline = clock.now() + _LONGEST_CLOSE_S
        for procedure in self._finishing:
            procedure.journal.rested.wait(max(deadline - clock.now(), 0))
            procedure.journal.give_up()
        self.session.close()

    @property
    def overlay_is_off(self) -> bool:
        return self.marks_hidden or not self._settings.layers.shows_anything

    @property
    def scope_is_in(self) -> bool:
        """Whether the picture on show is of the inside of a patient."""
        result = self.display.result
        return result is not None and result.held_back not in ("outside", "dark", "off")

    def showing(self, hint: Alert | None = None) -> Showing:
        """The newest picture, marks and alerts. Paint it, then call `note_shown`."""
        self.display = display = self.session.display()
        if display.frame and display.frame.size != self._frame_size:
            self._frame_size = display.frame.size
            remembered = self._settings.fields.get(self._field_key(display.frame) or "")
            self._use_field(self._choices.field or remembered, display.frame)
        off, now = self.overlay_is_off, clock.now()
        alert = most_serious(
            display.alert,
            *self._storage_faults(),
            Alert("warning", "Overlay off: nothing is being marked") if off else None,
            hint,
            *(alert for until, alert in self._news.values() if now < until),
        )
        style = replace(self._settings.layers, cue=self._settings.edge_cue)
        if self._settings.side_heatmap:
            style = replace(style, oam=False, pam=False, boxes=style.boxes or not style.outline)
        return Showing(display, None if off else display.result, style, alert)

    def note_shown(self) -> bool:
        """Counts what was last shown, and says whether it calls for the sound."""
        if self.procedure:
            self.procedure.see(self.display, self.overlay_is_off)
        self._report_background_work()
        result = self.display.result
        if self.display.no_signal or (result and result.held_back == "outside"):
            self.last_patient_in_view = False
        new = {each.track for each in result.detections} - self._sounded if result else set()
        self._sounded |= new
        return bool(new) and not (self._settings.muted or self.overlay_is_off)

    def tell(self, text: str, level: Level = "warning") -> None:
        """Shows a message for a few seconds. A note never replaces a warning."""
        self._news[level] = clock.now() + _NEWS_S, Alert(level, text)

    def may_start_unasked(self) -> bool:
        """Whether a pedal may start a procedure. Not until the scope has left the last patient."""
        if self.last_patient_in_view:
            self.tell("The procedure has ended. Press Start procedure for the next")
        return not self.last_patient_in_view

    def start_procedure(self, case_id: str, endoscopist: str, record: bool) -> Procedure:
        self.end_procedure()
        parent = self._settings.procedures_path
        self.procedure = Procedure(self.session, parent, case_id, endoscopist)
        # The result on screen was tracked before it began.
        self.display = replace(self.display, result=None)
        self.marks_hidden, self._sounded = False, set()
        if record:
            self.procedure.start_recording()
        self.tell("Procedure started", "note")
        return self.procedure

    def end_procedure(self) -> Procedure | None:
        ended, self.procedure = self.procedure, None
        if ended:
            ended.end()
            self._finishing.append(ended)
            self.last_patient_in_view = True
            self.marks_hidden = False
            self.tell("Procedure ended", "note")
        return ended

    def take_photograph(self) -> None:
        procedure, frame = self.procedure, self.display.frame
        if procedure is None or frame is None or self.display.no_signal:
            self.tell(
                f"Photograph not saved: there is no {'picture' if procedure else 'procedure'}"
            )
            return
        try:
            procedure.photographs.take(
                frame, self.display.result, self._settings.layers, self.field, procedure.time_s
            )
        except PolyplensError as error:
            self.tell(f"Photograph not saved: {describe(error)}")

    def label_photograph(self) -> None:
        if self.procedure and (shot := self.procedure.photographs.step_label()):
            self.tell(f"Photograph {shot.number}: {shot.label or 'no label'}", "note")

    def toggle_recording(self) -> None:
        if self.procedure and self.procedure.is_recording:
            self.procedure.stop_recording()
        elif self.procedure:
            self.procedure.start_recording()

    def reach_caecum(self) -> None:
        if procedure := self.procedure:
            procedure.timer = procedure.timer.started(procedure.time_s)

    def toggle_pause(self) -> None:
        if procedure := self.procedure:
            procedure.timer = procedure.timer.with_pause_toggled(procedure.time_s)

    def undo_caecum(self) -> None:
        if procedure := self.procedure:
            procedure.timer = procedure.timer.with_undo_toggled()
            if procedure.timer.undone:
                self.tell("Caecum undone. Press again to bring the time back", "note")
            elif procedure.timer.caecum_s is not None:
                self.tell("The withdrawal time is back", "note")

    def dismiss(self, track: int | None = None) -> None:
        if self.procedure and (sighting := self.procedure.sightings.dismiss(track)):
            self.tell(f"Detection {sighting.number} dismissed", "note")

    def restore(self, track: int | None = None) -> None:
        if self.procedure and (sighting := self.procedure.sightings.restore(track)):
            self.tell(f"Detection {sighting.number} restored", "note")

    def running_choices(self) -> DetectorChoices:
        """The user's choices with the model that is running, so that it is the one explained."""
        engine = self.session.detector.engine
        shipped = DETECTORS.get(engine.model_name) if engine else None
        return replace(self._choices, model=self._choices.model or shipped)

    def choose_sensitivity(self, sensitivity: Sensitivity) -> None:
        self._settings.sensitivity = self.session.detector.sensitivity = sensitivity

    @property
    def field(self) -> PixelBox | None:
        """The field of view that was set by hand for the present picture size, if any."""
        chosen = self.session.detector.field
        return chosen[1] if chosen and chosen[0] == self._frame_size else None

    def set_field(self, field: PixelBox | None) -> None:
        """Sets the field by hand and remembers it for this card. None finds it automatically."""
        frame = self.display.frame
        if frame and self._use_field(field, frame) and (key := self._field_key(frame)):
            self._settings.fields.pop(key, None)
            self._settings.fields |= {key: field} if field else {}

    def _field_key(self, frame: Frame) -> str | None:
        source = self.session.source
        # A file's field is not remembered: its name can be a patient's.
        return "{} {}x{}".format(source.label, *frame.size) if source.is_live else None

    def _use_field(self, field: PixelBox | None, frame: Frame) -> bool:
        try:
            self.session.detector.field = field and (frame.size, checked_field(field, *frame.size))
        except PolyplensError as error:
            self.tell(f"Not used: {error}")
            return False
        if field:
            self.tell("Detecting only in the field that was set by hand", "note")
        return True

    def _storage_faults(self) -> list[Alert]:
        alerts = []
        if procedure := self.procedure:
            if procedure.recorder and procedure.recorder.error:
                alerts.append(Alert("fault", f"Recording stopped: {procedure.recorder.error}"))
            if fault := procedure.journal.fault:
                alerts.append(Alert("warning", f"Times and marks are not being saved: {fault}"))
        if fault := next(filter(None, (each.journal.fault for each in self._finishing)), None):
            alerts.append(Alert("warning", f"An earlier case is not saved: {fault}"))
        return alerts

    def _report_background_work(self) -> None:
        finished = [each for each in self._finishing if not each.is_writing]
        for procedure in filter(None, (*self._finishing, self.procedure)):
            for shot in procedure.photographs.newly_finished():
                if shot.job.fault:
                    self.tell(f"Photograph not in the case: {shot.job.fault}")
                else:
                    self.tell(f"Photograph {shot.number} saved", "note")
        for procedure in finished:
            if not procedure.journal.is_alive():
                self._finishing.remove(procedure)
                for error in filter(None, (recorder.error for recorder in procedure.recorders)):
                    self.tell(f"The last recording is incomplete: {error}")
                if procedure.journal.fault:
                    self.tell(f"The last case is incomplete: {procedure.journal.fault}")
