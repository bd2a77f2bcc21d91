"""The withdrawal timer. All times are in seconds since the procedure began."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Stretches:
    """The times during which something was on, such as a pause."""

    switched_s: tuple[float, ...] = ()

    @property
    def is_on(self) -> bool:
        return len(self.switched_s) % 2 == 1

    def switched(self, on: bool, time_s: float) -> "Stretches":
        return self if on == self.is_on else Stretches((*self.switched_s, time_s))

    def until(self, time_s: float) -> tuple[tuple[float, float], ...]:
        """Each stretch's start and end. One that is still on ends at `time_s`."""
        edges = self.switched_s
        if self.is_on:
            edges = (*edges, max(time_s, edges[-1]))
        return tuple(zip(edges[::2], edges[1::2], strict=True))


@dataclass(frozen=True)
class WithdrawalTimer:
    """When the caecum was reached, and the pauses since. `undone` is the timer before an undo."""

    caecum_s: float | None = None
    pauses: Stretches = Stretches()
    undone: "WithdrawalTimer | None" = None

    def started(self, time_s: float) -> "WithdrawalTimer":
        """The timer, running. A second press changes nothing, so a slip cannot wipe the time."""
        return WithdrawalTimer(time_s) if self.caecum_s is None else self

    def with_pause_toggled(self, time_s: float) -> "WithdrawalTimer":
        if self.caecum_s is None:
            return self
        return replace(self, pauses=self.pauses.switched(not self.pauses.is_on, time_s))

    def with_undo_toggled(self) -> "WithdrawalTimer":
        """The timer as before the caecum was marked or, after a mistaken undo, as it was."""
        return (self.undone or self) if self.caecum_s is None else WithdrawalTimer(undone=self)
