"""Drawing, correcting, pinning and deleting boxes: the menu, its keys, and what they change."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMenu, QWidget

from polyplens.base.errors import InputError
from polyplens.base.results import Box, as_box
from polyplens.case import boxes
from polyplens.case.record import Finding
from polyplens.review.player import Player
from polyplens.review.session import Review
from polyplens.video.frame import Frame
from polyplens_app.window.review.box_editor import BoxEditor
from polyplens_app.window.review.panel import CasePanel
from polyplens_app.window.widgets import Action, bind, button, key_button

_POLL_MS = 50


class BoxTools(QObject):
    followed = Signal()  # No box is being followed any more.

    def __init__(
        self, screen: QWidget, review: Review, player: Player, panel: CasePanel, picture: BoxEditor
    ) -> None:
        super().__init__(screen)
        self._review, self._player, self._panel, self._picture = review, player, panel, picture
        hint = "Mark a polyp that was missed"
        self.draw = key_button(screen, "Draw box", "D", hint, partial(self._draw, False), True)
        self.more, menu = button("Correct", lambda: None, "Or drag the box"), QMenu(screen)
        self.more.setMenu(menu)
        entries: list[tuple[str, str, Action]] = [
            ("Draw this finding's box again", "Shift+D", partial(self._draw, True)),
            ("Pin the box on this frame", "K", partial(panel.attempt, self._pin)),
            ("Delete the box on this frame", "Del", partial(self._delete, 0)),
            ("Delete it from this frame on", "Shift+Del", partial(self._delete, 1)),
            ("Delete it up to this frame", "Ctrl+Del", partial(self._delete, -1)),
        ]
        for text, key, action in entries:
            menu.addAction(f"{text}\t{key}", action)
            bind(screen, key, action)
        picture.picked.connect(self._pick)
        picture.corrected.connect(partial(self._place, True))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def refresh(self) -> None:
        """Puts the handles on the selected finding."""
        review, selected = self._review, self._panel.selected
        finding = review.findings.by_id(selected[0].id) if len(selected) == 1 else None
        editable = finding and review.can_edit and not self._player.playing
        self._picture.show_handles(
            review.findings.number(finding) if finding and editable else None
        )
        self.draw.setChecked(self._picture.is_drawing)

    def stop(self) -> None:
        self._timer.stop()

    def _hold_still(self) -> None:
        if (frame := self._picture.scene.frame) and self._player.playing:
            self._player.stop_at(frame.time_s)

    def _pick(self, track: int) -> None:
        finding = self._review.findings.all[track - 1]
        self._hold_still()
        self._panel.attempt(lambda: [finding])

    def _draw(self, again: bool) -> None:
        def drawn(box: Box) -> None:
            if frame := self._picture.scene.frame:
                self._place(again, frame, as_box(box))

        def begin() -> None:
            if self._panel.the_selected if again else not self._picture.is_drawing:
                self._hold_still()
                self._picture.ask_for_box(drawn)
            else:
                self._picture.ask_for_box(None)

        self._panel.attempt(begin)

    def _place(self, for_selected: bool, frame: Frame, box: Box) -> None:
        self._panel.attempt(
            lambda: self._follow(self._panel.the_selected if for_selected else None, frame, box)
        )

    def _follow(self, finding: Finding | None, frame: Frame, box: Box) -> list[Finding]:
        pinned = self._review.pin(finding, frame, box)
        self._timer.start()
        return [pinned]

    def _on_show(self) -> tuple[Finding, Frame, Box]:
        finding, scene = self._panel.the_selected, self._picture.scene
        track, shown = (
            self._review.findings.number(finding),
            scene.result.detections if scene.result else (),
        )
        box = next((each.box for each in shown if each.track == track), None)
        if scene.frame is None or box is None:
            raise InputError("The selected finding has no box on this frame.")
        self._hold_still()
        return finding, scene.frame, box

    def _pin(self) -> list[Finding]:
        return self._follow(*self._on_show())

    def _delete(self, direction: int) -> None:
        def delete() -> list[Finding]:
            finding, frame, _ = self._on_show()
            return self._review.put([finding], boxes.erased(finding, frame.time_s, direction))

        self._panel.attempt(delete)

    def _poll(self) -> None:
        if self._review.take_in_followed():
            self._panel.refresh()
        if not self._review.is_following:
            self._timer.stop()
            self.followed.emit()
