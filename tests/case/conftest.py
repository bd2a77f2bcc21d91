import pytest

from tests.support import cases

detector = cases.detector


@pytest.fixture(scope="session")
def video(tmp_path_factory):
    return cases.three_polyps(tmp_path_factory.mktemp("three") / "three.mp4")
