"""FFmpeg's real Video4Linux code, reading the card in `fake_v4l2.c`.

A library can be preloaded only into a new process, so one test runs the others in one.
"""

import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import pytest

from polyplens import PolyplensError
from polyplens.base import clock
from polyplens.video import capture, devices
from polyplens.video.decoding import FrameConverter
from polyplens.video.devices import Card, device_named
from polyplens.video.modes import Mode
from tests.support.fakes import wait_until_sources_close

CARD = os.environ.get("FAKE_CARD")
FAST = Mode(1280, 720, 60, "yuyv422")
UNPLUGGED, NO_SIGNAL, MOVING, STILL = -1, 0, 1, 2


@pytest.mark.skipif(sys.platform != "linux" or bool(CARD), reason="Video4Linux")
def test_with_a_preloaded_card(tmp_path):
    library, source = tmp_path / "card.so", Path(__file__).parents[1] / "support/fake_v4l2.c"
    subprocess.run(["cc", "-shared", "-fPIC", "-O2", "-o", library, source, "-ldl"], check=True)
    environment = os.environ | {"LD_PRELOAD": str(library), "FAKE_CARD": str(tmp_path / "video0")}
    command = [sys.executable, "-m", "pytest", "-q", "--noconftest", f"{__file__}::TestCard"]
    done = subprocess.run([*command, "-sp", "no:pytest-qt"], env=environment, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()


def set_card(signal, space=8, encoding=0, quantization=0):
    with open(os.open(CARD, os.O_WRONLY | os.O_CREAT), "w") as file:  # Never empty for a moment.
        file.write(f"{signal:2} {space:2} {encoding} {quantization}")


def number_in(frame):
    stripes = frame.picture[-9, frame.size[0] // 64 :: frame.size[0] // 32, 1]
    return sum(int(level > 128) << bit for bit, level in enumerate(np.roll(stripes, 16)))


def card(mode=FAST, on_mode=lambda mode: None):
    return Card(device_named(CARD), mode, on_mode)


class TestCard:
    __test__ = bool(CARD)

    @pytest.fixture(autouse=True)
    def plugged_in(self, monkeypatch):
        monkeypatch.setattr(capture, "_READ_TIMEOUT_S", 30)
        monkeypatch.setattr(devices, "_SEARCH_EVERY_S", 0)
        set_card(MOVING)
        yield
        wait_until_sources_close()

    def test_a_slow_reader_gets_the_newest_frame_and_a_count_of_the_rest(self):
        frames, behind = card().frames(), []
        last = next(frames)
        for _ in range(15):
            time.sleep(0.1)
            newest = int(60 * clock.now())
            frame = next(frames)
            behind.append(newest - number_in(frame))
            assert number_in(frame) == number_in(last) + 1 + frame.skipped
            made_at = frame.received_at - frame.queued_s
            assert made_at == pytest.approx(number_in(frame) / 60, abs=1e-3)
            last = frame
        assert min(behind[5:]) <= 1  # Without draining, it would be 25 or more.

    def test_mjpeg_that_has_grown_old_is_not_even_decoded(self, monkeypatch, tmp_path):
        cv2.imwrite(tmp_path / "a.jpg", np.full((720, 1280, 3), (40, 80, 200), np.uint8))
        monkeypatch.setenv("FAKE_JPEG", str(tmp_path / "a.jpg"))
        decode, sizes = capture._decoded, []
        monkeypatch.setattr(capture, "_decoded", lambda it: sizes.append(it.size) or decode(it))
        frames, skipped = card(Mode(1280, 720, 60, "mjpeg")).frames(), 0
        for frame in itertools.islice(frames, 8):
            assert frame.picture[9, 9] == pytest.approx((200, 80, 40), abs=3)
            skipped += frame.skipped
            time.sleep(0.1)
        frames.close()
        assert (len(sizes), skipped > 8) == (8, True)

    def test_frames_that_the_driver_dropped_are_counted(self):
        frames = card().frames()
        last = next(frame for frame in frames if frame.time_s > 0.3)
        set_card(NO_SIGNAL)
        time.sleep(0.3)
        set_card(MOVING)
        later = list(itertools.islice(frames, 5))
        lost = sum(frame.skipped for frame in later)
        assert lost == number_in(later[-1]) - number_in(last) - 5
        assert lost > 10

    @pytest.mark.parametrize(
        ("stated", "red", "blue", "is_full"),
        [
            ((0, 0, 0), 0.299, 0.114, False),
            ((8, 0, 0), 0.299, 0.114, False),  # sRGB, which most USB cards state.
            ((8, 2, 0), 0.2126, 0.0722, False),
            ((3, 0, 0), 0.2126, 0.0722, False),
            ((3, 1, 1), 0.299, 0.114, True),
            ((7, 0, 0), 0.299, 0.114, True),
            ((2, 0, 0), 0.212, 0.087, False),
        ],
    )
    def test_hd_has_the_colours_that_the_driver_states(self, stated, red, blue, is_full):
        set_card(MOVING, *stated)
        y = 110 if is_full else (110 - 16) * 255 / 219
        u, v = (np.array([105, 190]) - 128) * (1 if is_full else 255 / 224)
        r, b = y + 2 * (1 - red) * v, y + 2 * (1 - blue) * u
        expected = r, (y - red * r - blue * b) / (1 - red - blue), b
        assert next(card().frames()).picture[9, 9] == pytest.approx(expected, abs=3)

    def test_the_mode_is_measured_only_once_a_picture_moves(self, monkeypatch):
        remembered = []
        source = card(None, remembered.append)
        set_card(NO_SIGNAL)
        with monkeypatch.context() as impatient:
            impatient.setattr(capture, "_OPEN_TIMEOUT_S", 0.2)
            with pytest.raises(PolyplensError, match="sends nothing"):
                next(source.frames())
        wait_until_sources_close()
        set_card(STILL)
        frames = source.frames()
        assert (number_in(next(frames)), remembered) == (0, [])
        set_card(MOVING)
        assert next(frame for frame in frames if number_in(frame)).size == (1280, 720)
        assert remembered == [FAST]

    def test_an_unplugged_card_says_so_and_comes_back(self):
        source = card()
        frames = source.frames()
        next(frames)
        set_card(UNPLUGGED)
        with pytest.raises(PolyplensError, match="No such device"):
            list(frames)
        set_card(MOVING)
        assert next(source.frames()).size == (1280, 720)

    def test_an_error_holds_none_of_the_cards_buffers(self, monkeypatch):
        monkeypatch.setattr(FrameConverter, "__call__", lambda self, decoded, time_s: 1 / 0)
        with pytest.raises(ZeroDivisionError):  # The card aborts if it is closed too soon.
            next(card().frames())
