"""The wheel, installed as a user would: into an empty environment, with no constraints."""

import os
import subprocess
import venv
from importlib.metadata import distributions
from pathlib import Path

import pytest

from polyplens.video.recording import Recording
from tests.support.demo import watch_the_demo
from tests.test_package import ROOT, build

pytestmark = pytest.mark.skipif(
    not os.environ.get("POLYPLENS_TEST_INSTALL"), reason="set POLYPLENS_TEST_INSTALL to download"
)


def lend_torch(folder, site):
    """Lets the new environment see our torch, which is gigabytes, and nothing else of ours."""
    folder.mkdir()
    for package in distributions():
        if package.name.startswith(("torch", "triton", "nvidia", "cuda")):
            for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (folder / name).exists():
                    (folder / name).symlink_to(package.locate_file(name))
    (site / "torch.pth").write_text(str(folder))


def test_a_fresh_install_plays_analyses_and_exports(tmp_path, polyp_clip):
    build("wheel", ROOT, tmp_path)
    venv.create(tmp_path / "env", with_pip=True, symlinks=True)
    lend_torch(tmp_path / "torch", next(tmp_path.glob("env/lib/*/site-packages")))
    ours = ("PYTHONPATH", "PIP_CONSTRAINT", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in ours}
    environment["POLYPLENS_CACHE"] = str(tmp_path / "cache")
    (work := tmp_path / "work").mkdir()

    def run(program, *arguments):
        command = [tmp_path / "env/bin" / program, *arguments]
        subprocess.run(command, cwd=work, env=environment, check=True)

    run("pip", "install", "-q", "--no-compile", next(tmp_path.glob("*.whl")))
    run("pip", "check")
    # The second weighting needs a graph of its own, so it tries torch's exporter too.
    for weighting in ("posigrad", "gradcam"):
        run("polyplens", "analyze", polyp_clip, "--out", weighting, "--weighting", weighting)
        assert '"track": 1' in (work / weighting / "polyp/frames.jsonl").read_text()
    if folder := os.environ.get("POLYPLENS_DATA"):
        run("polyplens", "analyze", Path(folder, "video/polypgen-02.mp4"), "--out", "real")
        assert '"track": 1' in (work / "real/polypgen-02/frames.jsonl").read_text()
    for name in ("clip.mp4", "report.pdf"):
        run("polyplens", "export", polyp_clip, name)
    assert len(list(Recording(work / "clip.mp4").frames())) >= 20
    assert "Research software" in subprocess.check_output(
        ["pdftotext", work / "report.pdf", "-"], text=True
    )
    watch_the_demo([tmp_path / "env/bin/polyplens"], environment, work)
