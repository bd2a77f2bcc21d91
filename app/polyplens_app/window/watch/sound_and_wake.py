"""The room's speaker and screen: a soft sound, and no sleep."""

import ctypes
import threading
from collections.abc import Generator
from contextlib import ExitStack, suppress

import miniaudio
import numpy as np
from wakepy import keep

_RATE = 44_100
_NOTES_HZ = (660, 880)
_ALSA = "libasound.so.2"  # Named in the call, PyInstaller would bundle it without its plug-ins.


def chime_samples() -> np.ndarray:
    """Two quiet rising notes, unlike the single beeps of a patient monitor."""
    times_s = np.arange(round(0.16 * _RATE)) / _RATE
    envelope = np.minimum(times_s / 0.015, 1) * (1 - times_s / times_s[-1]) ** 2
    notes = [np.sin(2 * np.pi * pitch * times_s) * envelope for pitch in _NOTES_HZ]
    return np.asarray(0.3 * 32767 * np.concatenate(notes), np.int16)


def _silence_alsa() -> None:
    """Stops ALSA from printing a dozen lines on a computer with no sound card."""
    with suppress(OSError):  # Then there is no ALSA.
        alsa = ctypes.CDLL(_ALSA)
        # Any harmless C function will do. One in Python could be called after Python has ended.
        alsa.snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


class SoundAndWakeLock:
    """Plays the chime and keeps the screen awake. `problems` says what does not work.

    It has its own thread, since both can be slow to set up.
    """

    def __init__(self) -> None:
        self.problems: list[str] = []
        self._samples = chime_samples()
        self._played = len(self._samples)
        self._closing = threading.Event()
        # Windows and wakepy both tie the request to stay awake to the thread that made it.
        self._thread = threading.Thread(target=self._hold, name="polyplens-room", daemon=True)
        self._thread.start()

    def chime(self) -> None:
        self._played = 0

    def close(self) -> None:
        self._closing.set()
        self._thread.join(1)

    def _hold(self) -> None:
        _silence_alsa()
        with ExitStack() as resources:
            try:
                speaker = miniaudio.PlaybackDevice(
                    nchannels=1, sample_rate=_RATE, buffersize_msec=40
                )
                resources.callback(speaker.close)
                if speaker.backend == "Null":
                    raise miniaudio.MiniaudioError("there is no speaker")
                sound = self._sound()
                next(sound)
                speaker.start(sound)
            except miniaudio.MiniaudioError:
                self.problems.append("no sound device")
            if not resources.enter_context(keep.presenting(on_fail="pass")).active:
                self.problems.append("the screen may sleep")
            self._closing.wait()

    def _sound(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            part = self._samples[self._played :][:count]
            self._played += len(part)
            count = yield np.pad(part, (0, count - len(part))).tobytes()
