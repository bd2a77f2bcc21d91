"""Tells a pedal from a typist while the cursor is in a text field. Both send plain letters."""

from dataclasses import dataclass

_QUIET_BEFORE_S, _QUIET_AFTER_S = 5.0, 10.0
_STARTING = ("record", "caecum", "snapshot")


@dataclass
class PedalOrTypist:
    """A typist's keys come together, and a pedal's comes alone.

    `touched_at` is when a field was last typed or clicked in.
    """

    touched_at: float
    _in_doubt: str | None = None

    def is_pedal(self, action: str | None, scope_is_in: bool, now: float) -> bool:
        """Judges a key as it is pressed. `action` is what it does as a pedal, if anything."""
        alone = now - self.touched_at >= _QUIET_BEFORE_S
        if action and alone and scope_is_in:
            return True
        self.touched_at, self._in_doubt = now, action if alone and action in _STARTING else None
        return False

    def late_pedal(self, scope_is_in: bool, now: float) -> str | None:
        """The action of the last letter typed, once it is clear that no typist sent it."""
        action, quiet_s = self._in_doubt, now - self.touched_at
        if quiet_s < (_QUIET_BEFORE_S if scope_is_in else _QUIET_AFTER_S):
            return None
        self._in_doubt = None
        return action
