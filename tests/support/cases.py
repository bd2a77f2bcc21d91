"""Small videos whose polyps a stand-in detector finds for certain, and recordings of them."""

import sqlite3
from contextlib import contextmanager
from dataclasses import replace

import av
import numpy as np
import pytest

from polyplens.analysis import choices, resuming
from polyplens.analysis.choices import DetectorChoices
from polyplens.analysis.frames import AnalysedFrame
from polyplens.base.results import Detection, FrameResult
from polyplens.case.opening import open_for_review
from polyplens.engine.backend import GraphOutput
from polyplens.engine.engine import Engine
from polyplens.models.model_file import model_id, model_path, read_description
from polyplens.review.session import Review
from polyplens.video.frame import Frame
from polyplens.video.writing import Encoder
from tests.support.fakes import wait_for
from tests.support.media import encode, mucosa

CHOICES = DetectorChoices(device="cpu")
SIZE, RATE = (192, 128), 10
BOXES = [(16, 16, 56, 56), (76, 68, 116, 108), (136, 16, 176, 56)]
_FRAGMENTS = {"movflags": "empty_moov+default_base_moof+frag_keyframe", "frag_duration": "400000"}


def polyp_at(index):
    """Which of three polyps a frame shows: each for 1.2 s, with as long between them."""
    return index // 24 % 3 if index % 24 in range(6, 18) else None


def pictures(count=72):
    wall, shown = mucosa(0, (SIZE[0] + 4, SIZE[1])), []
    for index in range(count):
        shown.append(wall[:, index % 4 :][:, : SIZE[0]].copy())
        if (polyp := polyp_at(index)) is not None:
            x0, y0, x1, y1 = BOXES[polyp]
            shown[-1][y0:y1, x0:x1] = mucosa(polyp + 1, (40, 40))[..., [0, 0, 1]]
    return shown


def three_polyps(path):
    return encode(path, pictures(), rate=RATE, options={"preset": "ultrafast"})


class YellowFinder:
    """A detector's back end that boxes whatever is yellow. `opening` is called as it opens."""

    def __init__(self):
        self.name, self.notice, self.opening = "fake", None, lambda: None
        self.frames = self.open_engines = 0
        self.on_frame = lambda: None

    def open(self, model, device, explain):
        self.opening()
        self.open_engines += 1
        path = model_path(model)
        self._description, self._explain = replace(read_description(path), threshold=0.5), explain
        return Engine(self, self._description, explain, self.notice, model_id(path))

    def close(self):
        self.open_engines -= 1

    def run(self, pictures, fields):
        return [self._find(picture, field) for picture, field in zip(pictures, fields, strict=True)]

    def _find(self, picture, field):
        self.frames += 1
        self.on_frame()
        view, size = picture[field[1] : field[3], field[0] : field[2]], self._description.input_size
        rows, columns = np.nonzero(view[..., 1] > 0.8 * view[..., 0] + 1)
        oam, found = np.zeros(size[::-1], np.float32), [0, 0, 9, 9, 0.001, 1]
        if len(rows) > 400:
            box = np.percentile([columns, rows], [1, 99], 1) / view.shape[1::-1] * size
            (x0, y0), (x1, y1) = box.astype(int)
            oam[y0:y1, x0:x1], found = 1, [*box.ravel(), 0.97, 1]
        return GraphOutput(np.float32([found]), oam if self._explain else None)


def _numbered_by_place(frames, engine, threshold, raw, field, *_):
    """Stands in for tracking, so that the store's tests do not depend on how polyps are joined."""
    for index, frame in enumerate(frames):
        (result,) = engine.detect([frame.picture], threshold, [field or (0, 0, *frame.size)], False)
        found = (replace(each, track=1 + int(each.box[0] // 60)) for each in result.detections)
        result = replace(result, detections=tuple(found), sharpness=1.0)
        yield AnalysedFrame(index, frame.time_s, None, frame.picture, result)


@pytest.fixture
def detector(monkeypatch):
    finder = YellowFinder()
    monkeypatch.setattr(choices, "open_engine", finder.open)
    monkeypatch.setattr(resuming, "analyse_frames", _numbered_by_place)
    return finder


def settle(review):
    """Lets its analysis finish, and takes the results in."""
    wait_for(lambda: review.job is None or not review.job.is_alive(), 120)
    review.poll()
    assert review.analysis_fault is None
    return review


@contextmanager
def reviewing(path, choices=CHOICES, fps=None):
    clip, results = open_for_review(path, fps)
    review = Review(clip, choices, results)
    try:
        yield settle(review)
    finally:
        review.close()


def decide(review, index, decision, **details):
    finding = review.findings.all[index]
    return review.put([finding], [replace(finding, decision=decision, **details)])[0]


def decisions(review):
    return [finding.decision for finding in review.findings.all]


def show_live(log, indices):
    """Gives a procedure's log the marks of these frames, as the room would have shown them."""
    for index in indices:
        polyp = polyp_at(index)
        found = () if polyp is None else (Detection(BOXES[polyp], 0.8, track=polyp + 1),)
        log.add_frame(index / RATE, FrameResult(*SIZE, found, sharpness=1.0))


def record(log, path, indices):
    """Writes these frames of a procedure to a file, in the recorder's format."""
    path.parent.mkdir(parents=True, exist_ok=True)
    shown = pictures(indices.stop)
    with av.open(f"file:{path}", "w", "mp4", _FRAGMENTS) as container:
        container.metadata["comment"] = log.recording_comment(indices[0] / RATE)
        encoder = Encoder(container, {"preset": "ultrafast", "tune": "zerolatency"}, 1.0)
        for index in indices:
            encoder.add(Frame(shown[index], (index - indices[0]) / RATE))
        encoder.finish()
    log.note_recording(path, indices.stop / RATE)
    return path


@contextmanager
def full_disk():
    """No SQLite file can grow, and SQLite itself says that the disk is full."""
    connect = sqlite3.connect

    def limited(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 1")
        return database

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", limited)
        yield
