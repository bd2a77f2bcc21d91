"""The first screen: open a recording, choose a device, or try the demo."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from polyplens import DISCLAIMER
from polyplens.base.bundled import ICON
from polyplens.video.opening import VIDEO_SUFFIXES
from polyplens_app.window.widgets import plain_label

_VIDEO_FILTER = f"Video (*{' *'.join(sorted(VIDEO_SUFFIXES))} *.polyplens);;All files (*)"


class StartScreen(QWidget):
    file_chosen = Signal(str)
    device_asked = Signal()
    demo_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(QIcon(str(ICON)).pixmap(84, 84))
        self.open_card = _card(
            "Review a recording", "Choose a video file, or drop one here.", self.choose_file
        )
        self.device_card = _card(
            "Watch live", "Choose a capture card or a stream.", self.device_asked.emit
        )
        self.demo_card = _card(
            "Try the demo",
            "A synthetic colon, with the real detector.",
            self.demo_asked.emit,
        )
        cards = QHBoxLayout()
        cards.setSpacing(16)
        cards.addStretch()
        for card in (self.open_card, self.device_card, self.demo_card):
            cards.addWidget(card)
        cards.addStretch()
        self.message = plain_label(role="error")
        self.message.setWordWrap(True)
        self.message.setMinimumHeight(64)
        title = plain_label("polyplens", "title")
        subtitle = plain_label("Finds polyps in colonoscopy video, and shows why.", "subtitle")
        footer = plain_label(f"{DISCLAIMER} Video never leaves this computer.", "muted")
        for label in (logo, title, subtitle, self.message, footer):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(24, 24, 24, 20)
        layout.addStretch()
        for label in (logo, title, subtitle):
            layout.addWidget(label)
        layout.addSpacing(36)
        layout.addLayout(cards)
        layout.addWidget(self.message)
        layout.addStretch()
        layout.addWidget(footer)

    def choose_file(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, "Open a recording", filter=_VIDEO_FILTER)
        if path:
            self.file_chosen.emit(path)


def _card(title: str, detail: str, action: Callable[[], object]) -> QPushButton:
    card = QPushButton()
    card.setObjectName("card")
    card.setAccessibleName(title)
    card.setFixedSize(240, 116)
    card.setCursor(Qt.CursorShape.PointingHandCursor)
    card.clicked.connect(lambda: action())
    layout = QVBoxLayout(card)
    layout.setContentsMargins(20, 20, 20, 16)
    for label in (plain_label(title, "heading"), plain_label(detail, "muted")):
        label.setWordWrap(True)
        layout.addWidget(label)
    layout.addStretch()
    return card
