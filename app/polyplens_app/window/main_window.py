"""The window: the library, a source to watch, or a recording to review."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QInputDialog,
    QMainWindow,
    QMessageBox,
    QStackedWidget,
)

from polyplens import DISCLAIMER, __version__
from polyplens.analysis.choices import DetectorChoices
from polyplens.base.bundled import DEMO_CLIP
from polyplens.base.errors import PolyplensError, StorageError, describe
from polyplens.case.opening import needs_frame_rate, open_for_review
from polyplens.library.listing import case_title
from polyplens.library.videos import note_opened
from polyplens.review.session import Review
from polyplens.settings import load_settings
from polyplens.video.clip import Clip
from polyplens.video.devices import CaptureDevice, Card
from polyplens.video.frame import Source
from polyplens.video.modes import Mode
from polyplens.video.recording import Recording
from polyplens_app.window.help_dialog import KeysDialog
from polyplens_app.window.review.screen import ReviewScreen
from polyplens_app.window.settings_dialog import SettingsDialog
from polyplens_app.window.source_dialog import SourceDialog
from polyplens_app.window.start_screen import StartScreen
from polyplens_app.window.watch.screen import WatchScreen
from polyplens_app.window.widgets import Action, QueuedCall, bind

_PREFERRED_SIZE = QSize(1440, 900)
_TITLE_MS = 300


class MainWindow(QMainWindow):
    def __init__(self, choices: DetectorChoices) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() * 0.9).boundedTo(_PREFERRED_SIZE))
        self._choices = choices
        self.settings, complaint = load_settings()
        self.current: WatchScreen | ReviewScreen | None = None
        self.dialog: QDialog | None = None
        self._save_later = QueuedCall(self, self._save_settings)
        self._pages, self.start = QStackedWidget(), StartScreen(self.settings)
        self._pages.addWidget(self.start)
        self.setCentralWidget(self._pages)
        self.start.file_chosen.connect(self.open_file)
        self.start.device_asked.connect(self._choose_source)
        self.start.demo_asked.connect(lambda: self.watch(Recording(DEMO_CLIP)))
        self.start.library.dialog_asked.connect(self._open_dialog)
        self._add_menu(
            "&File",
            ("Li&brary", "", self.show_start),
            ("&Open…", "Ctrl+O", self.start.choose_file),
            ("Open a procedure's &folder, pictures or results…", "", self._choose_folder),
            ("Watch &live…", "", self._choose_source),
            ("&Settings…", "", self._edit_settings),
            ("&Quit", "Ctrl+Q", self.close),
        )
        self._add_menu("&Help", ("&Keys", "F1", self._show_keys), ("&About", "", self._show_about))
        bind(self, "Esc", self._escape)
        titles = QTimer(self, interval=_TITLE_MS)
        titles.timeout.connect(self._show_title)
        titles.start()
        self._show_title()
        if complaint:
            QTimer.singleShot(0, self, lambda: self.complain(complaint))

    def _add_menu(self, title: str, *entries: tuple[str, str, Action]) -> None:
        menu = self.menuBar().addMenu(title)
        for text, key, action in entries:
            entry = menu.addAction(text, QKeySequence(key))
            entry.triggered.connect(lambda _=False, action=action: action())
            self.addAction(entry)  # So that its key works while the menu bar is hidden.

    def _show_title(self) -> None:
        screen, name = self.current, "Library"
        if isinstance(screen, ReviewScreen):
            name = case_title(screen.review.case, screen.review.clip.label)
        elif screen:
            procedure = screen.watch.procedure
            name = case_title(procedure.log.case, "No ID") if procedure else "Live"
        # Qt reads [*] as the place for its mark of unsaved changes, unless it is doubled.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')} \u2013 polyplens")

    def _show_keys(self) -> None:
        screen = {WatchScreen: "Live", ReviewScreen: "Review"}.get(type(self.current), "Library")
        self._open_dialog(KeysDialog(self.settings, screen, self))

    def _show_about(self) -> None:
        text = f"polyplens {__version__}\n\n{DISCLAIMER}"
        box = QMessageBox(QMessageBox.Icon.NoIcon, "About polyplens", text, parent=self)
        self._open_dialog(box)

    def open_file(self, name: str) -> None:
        path, fps = Path(name), None
        if needs_frame_rate(path):
            fps, accepted = QInputDialog.getDouble(
                self, "Numbered pictures", "Frames a second", 25, 0.1, 1000, 3
            )
            if not accepted:
                return
        try:
            self.review(*open_for_review(path, fps))
        except (PolyplensError, OSError) as error:
            self.complain(describe(error))

    def review(self, clip: Clip, results: Path | None = None) -> None:
        if self.show_start():
            with suppress(StorageError):  # Review says so itself, and the video can still be seen.
                note_opened(clip)
            review = Review(clip, self._choices, results)
            self.start.library.last_opened = review.folder.name
            self._show(ReviewScreen(review, self.settings))

    def watch(self, source: Source) -> None:
        if self.show_start():
            screen = WatchScreen(source, self._choices, self.settings)
            screen.settings_asked.connect(self._edit_settings)
            screen.settings_changed.connect(self._save_later)
            screen.review_asked.connect(self.open_file)
            self._show(screen)

    def watch_device(self, device: CaptureDevice, mode: Mode | None) -> None:
        """Watches a card, and remembers its mode. With none given, the best is measured."""

        def remember(used: Mode) -> None:
            self.settings.modes[device.name] = str(used)
            self._save_later()

        self.watch(Card(device, mode, remember))

    def _show(self, screen: WatchScreen | ReviewScreen) -> None:
        self.current = screen
        screen.close_asked.connect(self.show_start)
        screen.full_screen_asked.connect(self.toggle_full_screen)
        screen.set_full_screen(self.isFullScreen())
        self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        self._show_title()

    def show_start(self, asking: bool = True) -> bool:
        """Leaves the current screen. False if the user chooses to stay."""
        if self.current and asking and (loss := self.current.loss_on_leaving()):
            answer = QMessageBox.question(
                self, "polyplens", loss, defaultButton=QMessageBox.StandardButton.No
            )
            if answer != QMessageBox.StandardButton.Yes:
                return False
        self.start.tell("")
        if self.current:
            self.current.stop()
            self._pages.removeWidget(self.current)
            self.current.deleteLater()
            self.current = None
            self._show_title()
        return True

    def complain(self, text: str) -> None:
        """Shows a fault on the current screen, since a bad file must not end a live view."""
        if self.current:
            self.current.tell(text)
        else:
            self.start.tell(text)

    def _save_settings(self) -> None:
        try:
            self.settings.save()
        except OSError as error:
            self.complain(f"The settings cannot be saved: {describe(error)}")

    def _open_dialog(self, dialog: QDialog) -> None:
        self.dialog = dialog
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Open a folder"):
            self.open_file(folder)

    def _choose_source(self) -> None:
        dialog = SourceDialog(self.settings, self)
        dialog.device_chosen.connect(self.watch_device)
        dialog.stream_chosen.connect(self.watch)
        self._open_dialog(dialog)

    def _edit_settings(self) -> None:
        dialog = SettingsDialog(self.settings, self)
        dialog.accepted.connect(self._save_settings)
        if isinstance(self.current, WatchScreen):
            dialog.accepted.connect(self.current.apply_settings)
        self._open_dialog(dialog)

    def toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
            return
        for screen in QGuiApplication.screens():
            if screen.name() == self.settings.monitor and screen is not self.screen():
                self.windowHandle().setScreen(screen)
                self.move(screen.geometry().topLeft())
        self.showFullScreen()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menuBar().setHidden(self.isFullScreen())
            if self.current:
                self.current.set_full_screen(self.isFullScreen())
        super().changeEvent(event)

    def _escape(self) -> None:
        if self.current is None:
            self.start.library.escape()
        if not (self.current and self.current.escape()) and self.isFullScreen():
            self.showNormal()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(len(urls) == 1 and urls[0].isLocalFile())

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(event.mimeData().urls()[0].toLocalFile())

    def quit_now(self) -> None:
        """Quits without asking, as a signal needs. A recording is finished properly."""
        for dialog in self.start.findChildren(QDialog):
            dialog.reject()
        self.show_start(asking=False)
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.show_start())
