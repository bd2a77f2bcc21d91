"""Small pictures of a recording, made on a thread of their own."""

import threading
from collections import OrderedDict, deque
from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from polyplens.base.errors import InputError
from polyplens.base.results import Box
from polyplens.base.threads import LONGEST_WAIT_S, give_way
from polyplens.case.joined import is_recorded
from polyplens.video.clip import Clip
from polyplens.video.display import around, fit_for_display
from polyplens_app.window.picture_view import as_image

SIZE = (208, 156)
_MOST_KEPT = 400
_Key = tuple[float, Box | None]


class Thumbnails(QObject):
    ready = Signal()

    def __init__(self, clip: Clip, parent: QObject) -> None:
        super().__init__(parent)
        self._clip = clip
        self._made: OrderedDict[_Key, QImage] = OrderedDict()
        self._wanted: deque[_Key] = deque(
            maxlen=12
        )  # What was asked for long ago has scrolled away.
        self._changed, self._stopping = threading.Condition(), False
        self._thread = threading.Thread(target=self._work, name="polyplens-thumbnails")
        self._thread.start()

    def get(self, time_s: float, box: Box | None = None) -> QImage | None:
        """The frame, or the part around `box`. If it is not made yet, `ready` will follow."""
        with self._changed:
            key = (time_s, box)
            if key not in self._made and key not in self._wanted:
                if box is None:  # The pointer has moved on from earlier places.
                    self._wanted = deque((k for k in self._wanted if k[1]), self._wanted.maxlen)
                self._wanted.append(key)
                self._changed.notify()
            return self._made.get(key)

    def stop(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join(LONGEST_WAIT_S)

    def _work(self) -> None:
        give_way(10)
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._stopping or self._wanted)
                if self._stopping:
                    return
                time_s, box = key = self._wanted.pop()
                if key in self._made:
                    continue
            image = QImage()
            with suppress(InputError, StopIteration):  # The player reports damage.
                image = self._make(time_s, box) if is_recorded(self._clip, time_s) else image
            with self._changed:
                self._made[key] = image
                if len(self._made) > _MOST_KEPT:
                    self._made.popitem(last=False)
                if not self._stopping:  # Otherwise Qt may have deleted this object.
                    self.ready.emit()

    def _make(self, time_s: float, box: Box | None) -> QImage:
        frame = next(self._clip.frames(time_s))
        region = box and around(box, (0, 0, *frame.size), 4 / 3 / frame.pixel_aspect, 0.3)
        return as_image(fit_for_display(frame, *SIZE, region)).copy()
