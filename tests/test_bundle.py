import os
import subprocess
from pathlib import Path

import pytest

from tests.support.demo import watch_the_demo
from tests.support.media import save

FOLDER = Path(os.environ.get("POLYPLENS_BUNDLE", "")).resolve()
pytestmark = pytest.mark.skipif(
    "POLYPLENS_BUNDLE" not in os.environ, reason="set POLYPLENS_BUNDLE to a standalone folder"
)


@pytest.fixture
def bare(tmp_path):
    """A user with an empty home, and no program to be found, Python included."""
    return {"HOME": str(tmp_path / "home"), "PATH": str(tmp_path / "nothing")}


@pytest.fixture
def run(bare, tmp_path):
    return lambda *arguments: subprocess.check_output(
        [FOLDER / "polyplens", *arguments], env=bare, cwd=tmp_path, text=True
    )


def test_it_shows_the_demo(bare, tmp_path):
    watch_the_demo([FOLDER / "polyplens"], bare, tmp_path)


@pytest.mark.parametrize("weighting", ["posigrad", "gradcam"])  # The second must be exported.
def test_it_analyses(run, polyp_clip, tmp_path, weighting):
    run("analyze", polyp_clip, "--out", "out", "--masks", "--weighting", weighting)
    assert '"track": 1' in (tmp_path / "out/polyp/frames.jsonl").read_text()


def test_it_explains_exports_and_reports(run, polyp_clip, polyp_picture, tmp_path):
    run("explain", save(tmp_path / "a.png", polyp_picture), "--method", "all", "--out", ".")
    for name in ("clip.mp4", "report.pdf"):
        run("export", polyp_clip, name)
    for name in ("a-comparison.png", "clip.mp4", "report.pdf"):
        assert (tmp_path / name).stat().st_size > 5000
    assert "failed" not in run("info")


def test_it_has_licences_and_no_telemetry():
    index = (FOLDER / "licences/INDEX.txt").read_text().splitlines()
    names = [line.partition(":")[0] for line in index]
    assert all(any(name.startswith(each) for name in names) for each in ("av-", "PySide6", "torch"))
    assert all(any((FOLDER / "licences" / name).iterdir()) for name in names)
    assert not any("telemetry" in name for name in names)
