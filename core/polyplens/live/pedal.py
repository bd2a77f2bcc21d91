"""Tells a pedal from a typist while the cursor is in a text field. Both send plain letters."""

from dataclasses import dataclass

_QUIET_BEFORE_S = 5.0
_QUIET_AFTER_INSIDE_S, _QUIET_AFTER_OUTSIDE_S = 1.5, 10.0
_STARTING = ("record", "caecum", "snapshot")  # The only pedals of use before the scope is in.


@dataclass
class PedalOrTypist:
    """A typist's keys come together, and a pedal's comes alone.

    `touched_at` is when a field was last typed or clicked in.
    """

    touched_at: float
    _in_doubt: str | None = None

    def note_key(self, action: str | None, now: float) -> None:
        """`action` is what the key does as a pedal, if anything."""
        alone = now - self.touched_at >= _QUIET_BEFORE_S
        self.touched_at, self._in_doubt = now, action if alone else None

    def pedal(self, scope_is_in: bool, now: float) -> str | None:
        """The action of the last key, once it is clear that no typist sent it."""
        needed_s = _QUIET_AFTER_INSIDE_S if scope_is_in else _QUIET_AFTER_OUTSIDE_S
        if now - self.touched_at < needed_s:
            return None
        action, self._in_doubt = self._in_doubt, None
        return action if scope_is_in or action in _STARTING else None
