"""The keys that can be given to a foot pedal."""

from collections.abc import Mapping

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from polyplens_app.window.widgets import Action, bind

# Each action's title and usual key.
PEDAL_ACTIONS = {
    "overlay": ("Overlay off and on", "H"),
    "mute": ("Mute", "M"),
    "snapshot": ("Snapshot", "S"),
    "record": ("Record", "R"),
    "caecum": ("Caecum reached", "C"),
    "timer": ("Pause the withdrawal timer", "T"),
}


def keys_in_use(chosen: Mapping[str, str]) -> dict[str, str]:
    return {name: chosen.get(name, usual) for name, (_, usual) in PEDAL_ACTIONS.items()}


class PedalKeys:
    def __init__(self, screen: QWidget, actions: Mapping[str, Action]) -> None:
        self._screen = screen
        self._shortcuts = {name: bind(screen, "", action) for name, action in actions.items()}

    def assign(self, keys: Mapping[str, str]) -> None:
        """A pedal sends whatever key it was made with, so it takes that key from any fixed use."""
        taken: list[QKeySequence] = []
        for name, shortcut in self._shortcuts.items():
            key = QKeySequence(keys[name])
            shortcut.setKey(QKeySequence() if key in taken else key)
            taken.append(key)
        for shortcut in self._screen.findChildren(QShortcut):
            shortcut.setEnabled(shortcut in self._shortcuts.values() or shortcut.key() not in taken)
