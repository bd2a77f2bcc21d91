import json
import os
import threading
import time
from pathlib import Path

import pytest

from polyplens import open_engine
from polyplens.bundled import ASSETS, DEFAULT_MODEL, DEMO_CLIP
from polyplens.detector.weights import load_network
from polyplens.engine.choose import cuda_available
from polyplens.video.recording import Recording
from tests.support.media import encode

os.environ["QT_QPA_PLATFORM"] = "offscreen"


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda") and not cuda_available():
        if os.environ.get("POLYPLENS_REQUIRE_CUDA"):
            pytest.fail("POLYPLENS_REQUIRE_CUDA is set, and torch finds no GPU")
        pytest.skip("NOT VERIFIED: this needs an NVIDIA GPU")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ.setdefault("POLYPLENS_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(autouse=True)
def no_leaked_threads():
    yield
    deadline = time.monotonic() + 30
    while leaked := [t.name for t in threading.enumerate() if t.name.startswith("polyplens")]:
        assert time.monotonic() < deadline, leaked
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
def data():
    if not os.environ.get("POLYPLENS_DATA"):
        pytest.skip("set POLYPLENS_DATA to run on real data")
    return Path(os.environ["POLYPLENS_DATA"])
