"""The window: the start screen, or one source playing."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from polyplens.errors import PolyplensError
from polyplens.video.frame import Source
from polyplens.video.recording import Recording
from polyplens_app.window.choices import DetectorChoices
from polyplens_app.window.start_screen import StartScreen
from polyplens_app.window.watch_screen import WatchScreen

_PREFERRED_SIZE = QSize(1286, 880)


class MainWindow(QStackedWidget):
    def __init__(self, choices: DetectorChoices) -> None:
        super().__init__()
        self.setWindowTitle("polyplens")
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() * 0.9).boundedTo(_PREFERRED_SIZE))
        self._choices = choices
        self.watching: WatchScreen | None = None
        self.start = StartScreen()
        self.start.file_chosen.connect(self.open_file)
        self.start.device_chosen.connect(self.watch)
        self.addWidget(self.start)
        QShortcut(QKeySequence.StandardKey.Open, self, self.start.choose_file)
        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)
        QShortcut(QKeySequence("F"), self, self._toggle_full_screen)
        QShortcut(QKeySequence("Esc"), self, self._leave_full_screen)

    def open_file(self, path: str) -> None:
        try:
            self.watch(Recording(Path(path)))
        except PolyplensError as error:
            self.show_start()
            self.start.message.setText(str(error))

    def watch(self, source: Source) -> None:
        self.show_start()
        self.watching = WatchScreen(source, self._choices)
        self.watching.bar.close_asked.connect(self.show_start)
        self.addWidget(self.watching)
        self.setCurrentWidget(self.watching)

    def show_start(self) -> None:
        self.start.message.clear()
        if self.watching:
            self.watching.stop()
            self.removeWidget(self.watching)
            self.watching.deleteLater()
            self.watching = None

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _leave_full_screen(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(len(urls) == 1 and urls[0].isLocalFile())

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(event.mimeData().urls()[0].toLocalFile())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.show_start()
        super().closeEvent(event)
