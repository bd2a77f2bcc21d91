"""Looks for a case's video: by itself at first, and then wherever the user says."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from polyplens.base.threads import Progress
from polyplens.library.entry import Entry
from polyplens.library.listing import entry_title, last_seen_text
from polyplens.library.videos import find_videos, likely_places
from polyplens_app.window.library.working_dialog import WorkingDialog
from polyplens_app.window.widgets import button, column, plain_label, row


class FindVideoDialog(WorkingDialog):
    """It is accepted when the case can be opened."""

    def __init__(self, entry: Entry, procedures: Path, parent: QWidget) -> None:
        super().__init__("Find the video", parent)
        self.setMinimumWidth(600)
        self._name, self._found = entry.name, set[str]()
        self.state = plain_label(wrap=True)
        self.choose = button("Choose the file…", self._choose_file)
        self.search = button("Search a folder…", self._choose_folder)
        self.search.setObjectName("primary")
        self.without = button("Open without it", self.accept)
        note = "A video is known by its content, whatever it is now called. Other cases' videos "
        layout = column(
            plain_label(entry_title(entry), "heading", wrap=True),
            plain_label(last_seen_text(entry), wrap=True),
            self.state,
            plain_label(f"{note}that turn up in the search are remembered too.", "muted", True),
            self.message,
            row(self.without, None, button("Cancel", self.reject), self.choose, self.search),
            spacing=10,
        )
        layout.setContentsMargins(22, 20, 22, 18)
        self.setLayout(layout)
        self.without.setVisible(entry.origin == "room")
        self.search.setFocus()
        self._look_in(likely_places(entry.name, procedures), "nearby")

    def _choose_file(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Choose this case's video")[0]:
            self._look_in([Path(path)], "there")

    def _choose_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, "Search a folder, and those in it"):
            self._look_in([Path(path)], "there")

    def _look_in(self, places: Sequence[Path], where: str) -> None:
        self._where = where
        self.state.setText(f"Looking {where}…")
        self.begin(partial(self._look, places))

    def _look(self, places: Sequence[Path], progress: Progress) -> None:
        for place in places:
            if self._name not in self._found:
                self._found |= find_videos(place, progress, self._name)

    def work_ended(self, failed: bool) -> None:
        if self._name in self._found:
            self.accept()
        else:
            self.state.setText(f"It is not {self._where}. If it is on a drive, plug that in.")
