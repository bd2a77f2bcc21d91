"""What passes between the live threads, and how."""

import threading
from dataclasses import dataclass
from typing import Generic, TypeVar

from polyplens.video.frame import Frame

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False)
class Captured:
    """A frame on its way from the source to the screen, the detector and the recorder.

    `serial` counts frames; `take` changes whenever the picture jumps, as at a seek. The times are
    on `base.clock`. Only a live source's next frame is due.
    """

    frame: Frame
    serial: int
    take: int
    decoded_at: float
    next_due_at: float = 0.0
    shown_at: float = 0.0

    @property
    def made_at(self) -> float:
        """When the source made it, as far as its timestamps tell."""
        return self.decoded_at - self.frame.queued_s


class Newest(Generic[Item]):
    """Holds one item. A new one replaces it, so the writer never waits and nothing queues up."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._item: Item | None = None
        self._closed = False
        self.replaced = 0

    def put(self, item: Item) -> None:
        with self._changed:
            self.replaced += self._item is not None
            self._item = item
            self._changed.notify()

    def take(self, wait: bool, timeout_s: float | None = None) -> Item | None:
        """The newest item, once. None if there is none to be had, or after `close`."""
        with self._changed:
            if wait:
                self._changed.wait_for(lambda: self._item is not None or self._closed, timeout_s)
            item, self._item = self._item, None
            return None if self._closed else item

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
