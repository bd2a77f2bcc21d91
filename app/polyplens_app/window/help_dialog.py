"""The Help menu's list of every screen's keys."""

import textwrap
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QTabWidget, QWidget

from polyplens.settings import Settings
from polyplens_app.window.library.panel import LIBRARY_KEYS
from polyplens_app.window.review.keys import REVIEW_KEYS
from polyplens_app.window.watch.keys import live_keys
from polyplens_app.window.widgets import button, column, plain_label, row

Keys = Sequence[tuple[str, str]]  # Qt's names of keys, joined by ", ", and what they do.

_EVERYWHERE = (("Ctrl+O", "Open a recording"), ("F1", "These keys"), ("Ctrl+Q", "Quit"))


def keys_by_screen(settings: Settings) -> dict[str, Keys]:
    screens = {"Library": LIBRARY_KEYS, "Live": live_keys(settings.keys), "Review": REVIEW_KEYS}
    return {title: (*keys, *_EVERYWHERE) for title, keys in screens.items()}


class KeysDialog(QDialog):
    def __init__(self, settings: Settings, screen: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keys")
        self.tabs = QTabWidget()
        for title, keys in keys_by_screen(settings).items():
            index = self.tabs.addTab(_page(keys), title)
            if title == screen:
                self.tabs.setCurrentIndex(index)
        layout = column(self.tabs, row(None, button("Close", self.reject)))
        layout.setContentsMargins(22, 10, 22, 18)
        self.setLayout(layout)


def _page(keys: Keys) -> QWidget:
    page = QWidget()
    grid, lines = QGridLayout(page), max((len(keys) + 1) // 2, 12)
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(7)
    for place, (names, action) in enumerate(keys):
        half, line = divmod(place, lines)
        label = plain_label(_as_on_the_keyboard(names), "key")
        grid.addWidget(label, line, 2 * half, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(plain_label(action), line, 2 * half + 1, Qt.AlignmentFlag.AlignTop)
    grid.setRowStretch(lines, 1)
    grid.setColumnStretch(3, 1)
    return page


def _as_on_the_keyboard(names: str) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    keys = [QKeySequence(name).toString(native) for name in names.split(", ")]
    return textwrap.fill("   ".join(keys), 24, break_on_hyphens=False) or "No key"
