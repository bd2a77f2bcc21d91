"""The dark theme."""

from pathlib import Path

from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from polyplens.base.bundled import ICON

ALERT_COLOURS = {"warning": "#f2b84b", "fault": "#ff7b72"}
DECISION_COLOURS = {"unreviewed": "#f2b84b", "confirmed": "#1ee1ff", "rejected": "#6b7782"}
STAGE_COLOURS = {"unreadable": "#ff9a92", "analysed": "#f2b84b", "signed": "#6fc7ab"}
MUTED = "#96a3ad"

_ARROW = Path(__file__).with_name("arrow.svg")
_STYLE = """
QWidget { font-size: 13px; }
#bar { background: #182028; }
#title { font-size: 24px; font-weight: 600; }
#muted { color: #96a3ad; }
#subtitle { color: #96a3ad; font-size: 15px; }
#key { color: #6fc7ab; font-weight: 600; }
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
QPushButton#primary { background: #1f6f57; border-color: #2f9c79; color: white; }
QPushButton#primary:disabled { color: #5d6a75; background: #1b232b; border-color: #242e38; }
QPushButton#record:checked, QPushButton#danger:enabled {
    background: #6e1a16; border-color: #e5534b; color: white;
}
QPushButton::menu-indicator { width: 0; }
QMenuBar { background: #12171c; }
QMenuBar::item:selected { background: #212b35; }
QLineEdit, QPlainTextEdit, QKeySequenceEdit QLineEdit {
    background: #12171c; border: 1px solid #2f3c48; border-radius: 5px; padding: 4px 6px;
}
QLineEdit:focus, QPlainTextEdit:focus { border-color: #6fc7ab; }
QAbstractSpinBox { min-height: 26px; }
QComboBox { background: #212b35; border: 1px solid #2f3c48; border-radius: 5px; padding: 5px 8px; }
QComboBox:focus { border-color: #6fc7ab; }
QComboBox:disabled { background: #1b232b; }
QComboBox::drop-down { border: 0; width: 22px; }
QComboBox::down-arrow { image: url("ARROW"); width: 10px; }
QComboBox QAbstractItemView { background: #212b35; selection-background-color: #17443a; }
QDialog { border: 1px solid #2f3c48; }
QCheckBox::indicator { width: 13px; height: 13px; border: 1px solid #6b7782; border-radius: 3px; }
QCheckBox::indicator:checked { background: #2f9c79; border-color: #6fc7ab; }
QListView { background: transparent; border: 0; outline: 0; }
QListView::item { padding: 4px; border-radius: 6px; }
QListView::item:selected { background: #24413c; color: #e4eaee; }
QTableView { background: #182028; border: 1px solid #242e38; border-radius: 6px; outline: 0; }
QTableView::item { padding: 0 8px; border: 0; border-bottom: 1px solid #212b35; }
QTableView::item:selected { background: #24413c; }
QHeaderView::section {
    background: #212b35; color: #96a3ad; border: 0; padding: 7px 11px; font-weight: 600;
}
QScrollBar:vertical { background: transparent; width: 8px; }
QScrollBar::handle:vertical { background: #2f3c48; border-radius: 4px; min-height: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QProgressBar { background: #2f3c48; border: 0; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: #2f9c79; border-radius: 3px; }
#timer { font-size: 40px; font-weight: 600; }
#timer[level="idle"] { color: #5d6a75; }
#timer[level="paused"] { color: #f2b84b; }
#state[level="note"] { color: #96a3ad; }
#state[level="warning"] { color: #f2b84b; }
#state[level="fault"] { color: #ff9a92; }
[room="true"] #alert { font-size: 32px; }
[large="true"] #timer { font-size: 76px; }
[large="true"] #state, [large="true"] #heading { font-size: 24px; }
[large="true"] QListView { font-size: 24px; }
[large="true"] QPushButton, [large="true"] QComboBox { font-size: 16px; }
[large="true"] QLineEdit, [large="true"] QCheckBox { font-size: 20px; }
#alert { padding: 5px 16px; font-size: 15px; font-weight: 600; background: black; }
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
    palette.setColor(role.Base, QColor("#12171c"))
    palette.setColor(role.PlaceholderText, QColor("#6b7782"))
    for text in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, text, QColor("#5d6a75"))
    palette.setColor(role.Highlight, QColor("#1f6f57"))
    application.setPalette(palette)
    application.setStyleSheet(_STYLE.replace("ARROW", _ARROW.as_posix()))
    application.setWindowIcon(QIcon(str(ICON)))
