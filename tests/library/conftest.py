import pytest

from tests.support import cases

detector = cases.detector


@pytest.fixture(autouse=True)
def _stand_in_detector(detector):
    """Opening a case must not run the real one."""
