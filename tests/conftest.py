import json
import os
import threading
import time

import cv2
import pytest

from polyplens import open_engine
from polyplens.analysis.choices import DetectorChoices
from polyplens.base import clock
from polyplens.base.bundled import ASSETS, DEFAULT_MODEL, DEMO_CLIP
from polyplens.case.opening import open_for_review
from polyplens.engine.choose import cuda_available
from polyplens.models.weights import load_network
from polyplens.review.second_reader import SecondReader
from polyplens.review.session import Review
from polyplens.tracking.scene import SceneModel
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from tests.support.media import encode

os.environ["QT_QPA_PLATFORM"] = "offscreen"


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda") and not cuda_available():
        if os.environ.get("POLYPLENS_REQUIRE_CUDA"):
            pytest.fail("POLYPLENS_REQUIRE_CUDA is set, and torch finds no GPU")
        pytest.skip("NOT VERIFIED: this needs an NVIDIA GPU")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory, worker_id):
    run = tmp_path_factory.getbasetemp()
    shared = run if worker_id == "master" else run.parent
    os.environ.setdefault("POLYPLENS_CACHE", str(shared / "cache"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("POLYPLENS_HOME", str(folder))
    return folder


@pytest.fixture
def any_picture_is_mucosa(monkeypatch):
    monkeypatch.setattr(SceneModel, "outside", lambda *_: 0.0)


@pytest.fixture(autouse=True)
def one_reading_only(monkeypatch):
    """The careful detector takes seconds to open. Its own tests override this."""
    monkeypatch.setattr(SecondReader, "begin", lambda *_: None)


@pytest.fixture(autouse=True)
def no_leaked_threads():
    yield
    deadline = clock.now() + 30
    while leaked := [t.name for t in threading.enumerate() if t.name.startswith("polyplens")]:
        assert clock.now() < deadline, leaked
        time.sleep(0.02)


@pytest.fixture(scope="session")
def network():
    return load_network(DEFAULT_MODEL)


@pytest.fixture(scope="session")
def engine():
    return open_engine(device="cpu")


@pytest.fixture(scope="session")
def demo_truth():
    lines = (ASSETS / "demo-outlines.jsonl").read_text().splitlines()
    return [json.loads(line)["polyps"] for line in lines]


@pytest.fixture(scope="session")
def demo_picture():
    recording = Recording(DEMO_CLIP)
    return lambda index: next(recording.frames(index / 30)).picture


@pytest.fixture(scope="session")
def polyp_picture(demo_picture):
    return demo_picture(105)


@pytest.fixture(scope="session")
def polyp_clip(tmp_path_factory):
    """Twenty frames at 30 a second, with one polyp throughout."""
    frames = Recording(DEMO_CLIP).frames(95 / 30)
    pictures = [next(frames).picture for _ in range(20)]
    return encode(tmp_path_factory.mktemp("clip") / "polyp.mp4", pictures, rate=30)


@pytest.fixture(scope="session")
def procedure_clip(tmp_path_factory):
    """75 small frames of the demo at 10 a second: two polyps, one after the other."""
    wanted = {*range(90, 200, 3), *range(236, 350, 3)}
    frames = (each for index, each in enumerate(Recording(DEMO_CLIP).frames()) if index in wanted)
    pictures = [
        cv2.resize(each.picture, (640, 360), interpolation=cv2.INTER_AREA) for each in frames
    ]
    path = tmp_path_factory.mktemp("clip") / "Surname 1950.mp4"
    return encode(path, pictures, rate=10, options={"g": "20", "preset": "veryfast", "crf": "18"})


@pytest.fixture(scope="session")
def procedure_results(procedure_clip, tmp_path_factory):
    """Its folder from `analyze --masks`."""
    out = tmp_path_factory.mktemp("results")
    assert main(["analyze", str(procedure_clip), "--out", str(out), "--masks"]) == 0
    return out / procedure_clip.stem


@pytest.fixture
def review(procedure_results):
    clip, results = open_for_review(procedure_results)
    opened = Review(clip, DetectorChoices(device="cpu"), results)
    yield opened
    opened.close()
