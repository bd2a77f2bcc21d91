"""The dark theme, and the few kinds of widget that every screen uses."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from polyplens.bundled import ICON

ALERT_COLOURS = {"warning": "#f2b84b", "fault": "#ff7b72"}

_STYLE = """
QWidget { font-size: 13px; }
#bar { background: #182028; }
#title { font-size: 34px; font-weight: 600; }
#muted { color: #96a3ad; }
#subtitle { color: #96a3ad; font-size: 15px; }
#heading { font-size: 16px; font-weight: 600; }
#error { color: #ff9a92; }
QPushButton {
    background: #212b35; border: 1px solid #2f3c48; border-radius: 6px; padding: 6px 13px;
}
QPushButton:hover { background: #2a3642; }
QPushButton:focus { border-color: #6fc7ab; outline: none; }
QPushButton:checked { background: #17443a; border-color: #2f9c79; color: #d8fff0; }
QPushButton:disabled { color: #5d6a75; background: #1b232b; border-color: #242e38; }
QPushButton#card { border-radius: 10px; background: #182028; }
QPushButton#card:hover { background: #212b35; }
QSlider::groove:horizontal { height: 4px; background: #2f3c48; border-radius: 2px; }
QSlider::sub-page:horizontal { background: #2f9c79; border-radius: 2px; }
QSlider::handle:horizontal { background: #e4eaee; width: 14px; margin: -5px 0; border-radius: 7px; }
QTabWidget::pane { border: 0; }
QTabBar::tab { padding: 10px 18px; color: #96a3ad; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: #e4eaee; border-bottom-color: #2f9c79; }
QMenu { background: #212b35; border: 1px solid #2f3c48; padding: 4px; }
QMenu::item { padding: 8px 20px; }
QMenu::item:selected { background: #17443a; }
QToolTip { background: #212b35; color: #e4eaee; border: 1px solid #2f3c48; padding: 4px; }
#alert { padding: 5px 16px; font-weight: 600; background: black; }
#alert[level="note"] { color: #c9d3da; }
#alert[level="warning"] { background: #f2b84b; color: #201600; }
#alert[level="fault"] { background: #b3261e; color: white; }
"""


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    palette = QPalette(QColor("#212b35"), QColor("#12171c"))
    role = QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText, role.HighlightedText):
        palette.setColor(text, QColor("#e4eaee"))
    palette.setColor(role.Highlight, QColor("#1f6f57"))
    application.setPalette(palette)
    application.setStyleSheet(_STYLE)
    application.setWindowIcon(QIcon(str(ICON)))


def plain_label(text: str = "", role: str = "") -> QLabel:
    """A label that never reads a file's name as markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setObjectName(role)
    return label


def key_button(text: str, key: str, hint: str, action: Callable[[], object]) -> QPushButton:
    button = QPushButton(text)
    button.setToolTip(f"{hint} ({key})")
    button.setAccessibleName(hint)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.clicked.connect(lambda: action())
    # Not setShortcut: that animates the click, which delays it and is lost when the text changes.
    QShortcut(QKeySequence(key), button, button.click)
    return button
