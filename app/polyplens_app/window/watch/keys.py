"""The keys that can be given to a foot pedal."""

from collections.abc import Mapping

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from polyplens_app.window.widgets import Action, bind

# Each action's title and usual key.
PEDAL_ACTIONS = {
    "overlay": ("Overlay off and on", "H"),
    "mute": ("Mute", "M"),
    "snapshot": ("Photograph", "S"),
    "record": ("Record, or stop recording", "R"),
    "caecum": ("Caecum reached", "C"),
    "timer": ("Pause the withdrawal timer", "T"),
    "undo": ("Undo Caecum reached", "U"),
    "label": ("Label the last photograph", "L"),
    "dismiss": ("Dismiss the last detection", "D"),
    "restore": ("Restore the last dismissed", "Shift+D"),
}


def keys_in_use(chosen: Mapping[str, str]) -> dict[str, str]:
    """Each action's key. A usual key that the user gave to another action is left to that one."""
    return {
        name: chosen.get(name, "" if usual in chosen.values() else usual)
        for name, (_, usual) in PEDAL_ACTIONS.items()
    }


class PedalKeys(QObject):
    def __init__(self, screen: QWidget, actions: Mapping[str, Action]) -> None:
        super().__init__(screen)
        self._shortcuts = {name: bind(screen, "", action) for name, action in actions.items()}

    def assign(self, keys: Mapping[str, str]) -> None:
        """Binds the keys. A pedal sends whichever it was made with, so a fixed use gives way."""
        screen = self.parent()
        assert screen is not None
        taken: list[QKeySequence] = []
        for name, shortcut in self._shortcuts.items():
            key = QKeySequence(keys[name])
            shortcut.setKey(QKeySequence() if key in taken else key)
            taken.append(key)
        for shortcut in screen.findChildren(QShortcut):
            shortcut.setEnabled(shortcut in self._shortcuts.values() or shortcut.key() not in taken)
