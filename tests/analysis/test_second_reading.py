"""The second reading, with a stand-in detector that sees white squares and nothing else."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from polyplens.analysis.resuming import new_header
from polyplens.analysis.second_reading import frames_to_read, read_again
from polyplens.base.errors import Cancelled
from polyplens.base.results import Detection, FrameResult
from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import AnalysisWriter, create_analysis
from polyplens.case.findings import Findings, Tracks
from polyplens.case.header import DetectorSetup
from polyplens.case.second_reading import begin_second_reading, second_reading_of
from polyplens.engine.backend import GraphOutput
from polyplens.engine.engine import Engine
from polyplens.models.detector.architectures import mobilenet_yolo
from polyplens.video.opening import open_clip
from tests.support.media import encode

RATE, SIDE, COUNT = 20, 288, 240
LEFT, RIGHT = (20, 100, 80, 160), (200, 100, 260, 160)
SETUP = DetectorSetup("first", 0.5, False, None, None, "test")
# Frames, place, and whether the first reading marks it and a square is really there.
EVENTS = {
    "false": (range(10, 14), LEFT, True, False),
    "true": (range(40, 70), LEFT, True, True),
    "lost again": (range(70, 110), LEFT, False, True),
    "missed beside it": (range(50, 80), RIGHT, False, True),
    "brief and true": (range(141, 143), RIGHT, True, True),
    "missed": (range(180, 220), LEFT, False, True),
}


class SquareFinder:
    name, seen = "squares", 0

    def run(self, pictures, fields):
        self.seen += len(pictures)
        return [GraphOutput(self._squares(each)) for each in pictures]

    def _squares(self, picture):
        parts = cv2.connectedComponentsWithStats((picture.min(2) > 200).view(np.uint8))[2][1:]
        found = [[x, y, x + w, y + h, 0.7, 1] for x, y, w, h, _ in parts]
        return np.float32([[0, 0, 9, 9, 0, 0], *found])


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    pictures = np.full((COUNT, SIDE, SIDE, 3), (150, 60, 50), np.uint8)
    for frames, (x0, y0, x1, y1), _, real in EVENTS.values():
        if real:
            pictures[frames, y0:y1, x0:x1] = 255
    return open_clip(encode(tmp_path_factory.mktemp("clip") / "a.mp4", list(pictures), rate=RATE))


@pytest.fixture
def first(clip, tmp_path):
    path, header = tmp_path / "1.polyplens", new_header(clip, SETUP)
    create_analysis(path, header)
    writer = AnalysisWriter(path)
    for index in range(COUNT):
        marks = tuple(
            Detection(box, 0.8, track=number)
            for number, (frames, box, marked, _) in enumerate(EVENTS.values(), 1)
            if marked and index in frames
        )
        writer.add(index / RATE, FrameResult(SIDE, SIDE, marks))
    writer.flush(replace(header, complete=True))
    return Analysis.read(path)


def read(clip, first, progress=lambda _: None):
    engine = Engine(SquareFinder(), mobilenet_yolo(SIDE), None, model_id="second")
    second = begin_second_reading(first, replace(SETUP, model="second"))
    read_again(clip, engine, first, second, progress)
    return engine.backend.seen


def listed(first):
    findings = Findings((), Tracks(first), second_reading_of(first)).all
    return [(int(each.start_s), each.from_second_reading, each.doubtful) for each in findings]


EXPECTED = [(2, False, False), (2, True, False), (7, False, False), (9, True, False)]
EXPECTED += [(0, False, True)]


def test_it_adds_what_was_missed_once_and_sorts_the_doubtful_last_without_deleting(clip, first):
    assert read(clip, first) <= 3.5 * COUNT / RATE
    assert listed(first) == EXPECTED
    header = second_reading_of(first).header
    assert (header.complete, header.setup.model, header.setup.engine) == (True, "second", "squares")


@pytest.mark.parametrize("stop_at", [0.05, 0.5])
def test_it_goes_on_after_a_stop_and_reads_no_frame_twice(clip, first, stop_at):
    def stop(share):
        if share > stop_at:
            raise Cancelled("cancelled")

    with pytest.raises(Cancelled):
        read(clip, first, stop)
    done = second_reading_of(first)
    assert not done.header.complete
    assert read(clip, first) == sum(map(len, frames_to_read(first))) - len(done.frames) > 0
    assert listed(first) == EXPECTED
