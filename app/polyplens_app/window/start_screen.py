"""The first screen: open a recording, choose a device, or try the demo."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from polyplens import DISCLAIMER
from polyplens.bundled import DEMO_CLIP, ICON
from polyplens.video.capture import list_devices
from polyplens_app.window.theme import plain_label

_VIDEO_FILTER = (
    "Video (*.mp4 *.mov *.m4v *.mkv *.avi *.mpg *.mpeg *.ts *.mts *.m2ts *.wmv *.webm *.mxf);;"
    "All files (*)"
)


class StartScreen(QWidget):
    file_chosen = Signal(str)
    device_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(QIcon(str(ICON)).pixmap(84, 84))
        self.open_card = _card(
            "Open a recording", "Choose a video file, or drop one here.", self.choose_file
        )
        self.device_card = _card(
            "Choose a device", "Watch a capture card's live feed.", self._choose_device
        )
        self.demo_card = _card(
            "Try the demo",
            "A synthetic colon, with the real detector.",
            lambda: self.file_chosen.emit(str(DEMO_CLIP)),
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

    def _choose_device(self) -> None:
        try:
            devices = list_devices()
        except (OSError, ValueError) as error:
            self.message.setText(f"Capture devices cannot be listed: {error}")
            return
        self.message.setText(
            "" if devices else "No capture device was found. Plug one in and try again."
        )
        if devices:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for device in devices:
                menu.addAction(
                    device.label.replace("&", "&&"), partial(self.device_chosen.emit, device)
                )
            menu.popup(self.device_card.mapToGlobal(self.device_card.rect().bottomLeft()))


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
