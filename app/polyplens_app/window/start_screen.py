"""The first screen: the library of cases, under the ways to watch live, open a file or try it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton, QWidget

from polyplens import DISCLAIMER
from polyplens.base.bundled import ICON
from polyplens.settings import Settings
from polyplens.video.opening import VIDEO_SUFFIXES
from polyplens_app.window.library.panel import LibraryPanel
from polyplens_app.window.widgets import column, plain_label, row

_VIDEO_FILTER = f"Video (*{' *'.join(sorted(VIDEO_SUFFIXES))} *.polyplens);;All files (*)"


class StartScreen(QWidget):
    file_chosen = Signal(str)
    device_asked = Signal()
    demo_asked = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(QIcon(str(ICON)).pixmap(52, 52))
        self.device_card = _card("Watch live", "A capture card or a stream", self.device_asked.emit)
        self.open_card = _card("Open a recording", "Choose or drop a video", self.choose_file)
        self.demo_card = _card("Try the demo", "A synthetic colon", self.demo_asked.emit)
        self.library, self.message = LibraryPanel(settings), plain_label(role="error", wrap=True)
        self.library.case_chosen.connect(self.file_chosen)
        self.library.complained.connect(self.tell)
        name = column(
            plain_label("polyplens", "title"),
            plain_label("Finds polyps in colonoscopy video, and shows why.", "muted"),
            spacing=0,
        )
        cards = (self.device_card, self.open_card, self.demo_card)
        footer = plain_label(f"{DISCLAIMER} Video never leaves this computer.", "muted")
        footer.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(
            row(logo, name, None, *cards, spacing=12),
            self.message,
            self.library,
            footer,
            spacing=14,
        )
        layout.setStretchFactor(self.library, 1)
        layout.setContentsMargins(24, 16, 24, 12)
        self.setLayout(layout)
        self.tell("")

    def tell(self, text: str) -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))

    def choose_file(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, "Open a recording", filter=_VIDEO_FILTER)
        if path:
            self.file_chosen.emit(path)


def _card(title: str, detail: str, action: Callable[[], object]) -> QPushButton:
    card = QPushButton()
    card.setObjectName("card")
    card.setAccessibleName(title)
    card.setFixedSize(204, 64)
    card.setCursor(Qt.CursorShape.PointingHandCursor)
    card.clicked.connect(lambda: action())
    layout = column(plain_label(title, "heading"), plain_label(detail, "muted"), spacing=0)
    layout.setContentsMargins(14, 10, 8, 10)
    card.setLayout(layout)
    return card
