"""Stand-ins at the two hardware seams: the detector's device and the source of frames."""

import threading
import time

import numpy as np

from polyplens.base import clock
from polyplens.base.errors import InputError
from polyplens.engine.backend import GraphOutput
from polyplens.engine.engine import Engine
from polyplens.models.detector.architectures import mobilenet_yolo
from polyplens.models.explain.settings import ExplainSettings
from polyplens.video.frame import Frame
from tests.support.media import mucosa


class FakeBackend:
    """Always finds one polyp. It blocks while `running` is clear, and fails once `broken`."""

    name = "fake"

    def __init__(self):
        self.running, self.broken = threading.Event(), False
        self.running.set()

    def open(self, on_cpu):
        return self.engine()

    def engine(self, notice=None):
        return Engine(self, mobilenet_yolo(), ExplainSettings(), notice)

    def close(self):
        pass

    def run(self, pictures, fields):
        self.running.wait(120)
        if self.broken:
            raise RuntimeError("device lost")
        y, x = np.indices((288, 288))
        oam = np.clip(1.5 - np.hypot(x - 144, y - 144) / 45, 0, 1).astype(np.float32)
        return [GraphOutput(np.float32([[99, 99, 189, 189, 0.9, 1]]), oam) for _ in pictures]


class FakeCard:
    """A live source. Set `state` to "ok", "repeating", "blocked" or "unplugged"."""

    label, is_live, duration_s = "Card", True, None

    def __init__(self):
        self.state, self.size, self.sent = "ok", (320, 180), 0
        self.queued_s = 0.0

    def frames(self, start_s=0.0):
        wall, shift, started = mucosa(0, (400, 240)), 0, clock.now()
        while self.state != "unplugged":
            time.sleep(0.02)
            shift += self.state == "ok"
            picture = wall[: self.size[1], abs(shift % 80 - 40) :][:, : self.size[0]].copy()
            if self.state != "blocked":
                self.sent += 1
                yield Frame(picture, clock.now() - started, queued_s=self.queued_s)
        raise InputError("Card: no such device")


def wait_for(condition, timeout_s=60):
    deadline = clock.now() + timeout_s
    while not (value := condition()):
        assert clock.now() < deadline, "timed out"
        time.sleep(0.005)
    return value


def wait_until_sources_close():
    wait_for(lambda: not any(each.name == "polyplens-receiver" for each in threading.enumerate()))
