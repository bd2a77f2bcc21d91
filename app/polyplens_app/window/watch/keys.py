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

_FIXED_KEYS = (
    ("Ctrl+N", "Start procedure, or end it and go to the next"),
    ("Ctrl+E", "End procedure, with a summary"),
    ("1, 2, 3", "Low, standard or high sensitivity"),
    ("B, O, P, A", "Boxes, outline, polyp heat, attention"),
    ("[, ]", "A fainter or stronger overlay"),
    ("I", "Explain this frame"),
    ("F, Esc", "Full screen; back"),
    ("Space", "Pause a file"),
    ("Left, Right", "One frame of a file back or on"),
    ("Shift+Left, Shift+Right", "Five seconds of a file back or on"),
    ("Ctrl+W", "Back to the library"),
)


def live_keys(chosen: Mapping[str, str]) -> list[tuple[str, str]]:
    """The live screen's keys for the Help menu, as the user has set them."""
    pedals = [(key, PEDAL_ACTIONS[name][0]) for name, key in keys_in_use(chosen).items()]
    taken = {key for key, _ in pedals}
    return pedals + [
        (", ".join(key for key in keys.split(", ") if key not in taken), action)
        for keys, action in _FIXED_KEYS
    ]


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

    def press(self, name: str) -> None:
        self._shortcuts[name].activated.emit()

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
