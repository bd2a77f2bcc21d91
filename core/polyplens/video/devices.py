"""Capture devices: which are connected, and staying with the one that was chosen."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from av.container import InputContainer

from polyplens.base import clock
from polyplens.base.errors import InputError
from polyplens.picture.miniature import Miniature
from polyplens.video import drivers
from polyplens.video.capture import LiveSource
from polyplens.video.frame import Frame
from polyplens.video.modes import MOST_TRIALS, Mode, best_mode, ranked

DRIVER = {"win32": "dshow", "darwin": "avfoundation"}.get(sys.platform, "v4l2")
_VIDEO4LINUX = Path("/sys/class/video4linux")
_SEARCH_EVERY_S = 2.0  # DirectShow loads every camera's driver to list them.
_LONGEST_BLANK_S = 0.5
_ADVICE = {
    "avfoundation": "Camera access may be off: see System Settings > Privacy & Security > Camera",
    "dshow": "It may be in use, or camera access may be off in Settings > Privacy",
}


@dataclass(frozen=True)
class CaptureDevice:
    """A capture card or camera.

    `address` is a Video4Linux path, a DirectShow name, or an AVFoundation number. Where several
    devices have one name, `place` tells them apart; it is otherwise empty.
    """

    address: str
    name: str
    driver: str = DRIVER
    place: str = ""

    def modes(self) -> list[Mode]:
        """Most promising first. Video4Linux does not state rates, so its modes ask for 60."""
        return ranked(drivers.listed_modes(self.driver, self.address))

    def find(self) -> "CaptureDevice":
        """This device as it is connected now. Its old address may have gone to another one."""
        if self.driver == "v4l2" and self.name.startswith("/"):  # Chosen by its path alone.
            return self
        namesakes = [each for each in _connected(self.driver) if each.name == self.name]
        if self.place:
            found = [each for each in namesakes if each.place == self.place]
        elif len(namesakes) > 1:
            raise InputError(f"{self.name}: there are now several of that name; choose one again")
        else:
            found = namesakes
        if not found:
            raise InputError(f"{self.name}: it is not connected")
        return found[0]


class Card:
    """A device as a source. With no mode, the best is measured once there is a moving picture."""

    is_live, duration_s = True, None

    def __init__(
        self, device: CaptureDevice, mode: Mode | None, on_mode: Callable[[Mode], None]
    ) -> None:
        self.label, self._device, self._mode, self._on_mode = device.name, device, mode, on_mode
        self._confirmed, self._attempts = False, 0
        self._failure: tuple[float, str] | None = None  # With the time that its attempt began.
        self._opening = threading.Lock()

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        started_at = clock.now()
        if self._failure and started_at - self._failure[0] < _SEARCH_EVERY_S:
            raise InputError(self._failure[1])
        try:
            yield from self._play(self._device.find())
        except InputError as error:
            self._failure = started_at, str(error)
            raise

    def _play(self, device: CaptureDevice) -> Iterator[Frame]:
        if self._mode is None and (modes := device.modes()):
            # Some cards are silent in all but their signal's own mode, so each gets its turn.
            listening_in = modes[self._attempts % len(modes[:MOST_TRIALS])]
            self._attempts += 1
            yield from _until_it_moves(self._source(device, listening_in))
            self._mode = best_mode(modes, partial(self._source, device), listening_in)
        for frame in self._source(device, self._mode).frames():
            if self._mode and not self._confirmed:  # Only a mode that works is worth remembering.
                self._confirmed = True
                self._on_mode(self._mode)
            yield frame

    def _source(self, device: CaptureDevice, mode: Mode | None) -> LiveSource:
        def open_device() -> InputContainer:
            # AVFoundation waits for ever for a first frame, and such waits must not pile up.
            if not self._opening.acquire(blocking=False):
                raise TimeoutError
            try:
                # Its numbers shift whenever a device goes, even between two trials.
                address = (device.find() if device.driver == "avfoundation" else device).address
                return drivers.open_card(device.driver, address, mode)
            finally:
                self._opening.release()

        advice = _ADVICE.get(device.driver, "")
        return LiveSource(self.label, open_device, "card", device.driver == "v4l2", advice)


def _until_it_moves(source: LiveSource) -> Iterator[Frame]:
    """Passes on a lasting still picture, which is what many cards make when they have no signal."""
    first: Miniature | None = None
    with closing(source.frames()) as frames:
        for frame in frames:
            miniature = Miniature.at(frame.picture, (0, 0, *frame.size))
            first = first or miniature
            if not miniature.repeats(first):
                return
            if frame.time_s > _LONGEST_BLANK_S:
                yield frame


def list_devices() -> list[CaptureDevice]:
    devices = _connected(DRIVER)
    names = [each.name for each in devices]
    return [each if names.count(each.name) > 1 else replace(each, place="") for each in devices]


def device_named(name: str) -> CaptureDevice:
    """The device with this address or name, or one to wait for."""
    known = (each for each in list_devices() if name in (each.address, each.name))
    return next(known, CaptureDevice(name, name, DRIVER))


def _connected(driver: str) -> list[CaptureDevice]:
    """Every device, each with its place."""
    if driver == "v4l2":
        return _video4linux_devices()
    listed = drivers.listed_devices(driver)
    # An AVFoundation number means the same device only as long as the whole list is the same.
    among = f" among {listed}" if driver == "avfoundation" else ""
    return [CaptureDevice(address, name, driver, address + among) for address, name in listed]


def _video4linux_devices() -> list[CaptureDevice]:
    devices = []
    for node in sorted(_VIDEO4LINUX.glob("video*"), key=lambda path: (len(path.name), path.name)):
        with suppress(OSError):  # It may be unplugged just now.
            if (node / "index").read_text().strip() == "0":  # The others carry only metadata.
                name = (node / "name").read_text(errors="replace").strip()
                socket = str((node / "device").resolve())
                devices.append(CaptureDevice(f"/dev/{node.name}", name, "v4l2", socket))
    return devices
