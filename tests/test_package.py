import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import cv2
import numpy as np

import polyplens
from polyplens.base.bundled import CHECK_FRAME, DEMO_CLIP
from polyplens.video.pictures import read_picture
from polyplens_app.cli import _EXTRAS
from tests.support.reference import overlap

ROOT = Path(__file__).parents[1]


def build(kind, source, out):
    command = [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", out]
    subprocess.run(command, cwd=source, check=True, capture_output=True)


def test_a_wheel_from_the_sdist_works_from_any_folder_with_no_extras(tmp_path, polyp_clip):
    build("sdist", ROOT, tmp_path)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "source", filter="data")
    build("wheel", next((tmp_path / "source").iterdir()), tmp_path)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    (info,) = site.glob("*.dist-info")
    assert {path.name for path in site.iterdir()} == {"polyplens", "polyplens_app", info.name}
    assert "polyplens = polyplens_app.cli:main" in (info / "entry_points.txt").read_text()

    code = (
        f"import sys; sys.modules.update(dict.fromkeys({list(_EXTRAS)}));"
        "from polyplens.base import bundled as b; from polyplens_app.cli import main;"
        "import polyplens_app.window.application, polyplens.export.dispatch;"
        "assets = [each for each in vars(b).values() if isinstance(each, b.Path)];"
        "print(b.DEFAULT_MODEL, all(each.exists() for each in assets));"
        "sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", code, "analyze", polyp_clip, "--out", "out"]
    environment = os.environ | {"PYTHONPATH": str(site)}
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert printed.startswith(f"{site / 'polyplens/assets/fast.safetensors'} True")
    assert '"track": 1' in (tmp_path / "out/polyp/frames.jsonl").read_text()

    command[3:] = ["evaluate", "."]
    refused = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert refused.returncode == 1
    assert refused.stderr.endswith('pip install ".[train]"\n')


def test_the_menu_entry_starts_the_program_from_a_folder_of_any_name(tmp_path):
    folder = shutil.copytree(ROOT / "packaging/bundle", tmp_path / 'St Olav\'s "$5" 100%')
    shutil.copy(ROOT / "assets/icon.svg", folder / "polyplens.svg")
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "data")}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True, capture_output=True)
    entry = (tmp_path / "data/applications/polyplens.desktop").read_text().splitlines()
    (line,) = (each.removeprefix("Exec=") for each in entry if each.startswith("Exec="))
    # After its own escapes, the specification quotes as a shell does.
    quoted = line.replace("\\\\", "\\").replace("%%", "%")
    found = subprocess.check_output(f"printf %s {quoted}", shell=True, text=True)
    assert found == str(folder / "polyplens")
    assert (tmp_path / "data/icons/hicolor/scalable/apps/polyplens.svg").exists()


def test_the_demo_is_small_and_its_polyps_come_and_go_under_the_real_detector(demo_truth, engine):
    assert DEMO_CLIP.stat().st_size < 3_000_000
    marked, quiet = {1: [], 2: []}, []
    for frame, polyps in zip(polyplens.analyze(DEMO_CLIP, engine), demo_truth, strict=True):
        boxes = [detection.box for detection in frame.result.detections]
        if not polyps:
            quiet.append(not boxes)
        for polyp in polyps:
            x, y, width, height = cv2.boundingRect(np.array(polyp["outline"]))
            true_box = (x, y, x + width, y + height)
            marked[polyp["polyp"]].append(any(overlap(box, true_box) > 0.5 for box in boxes))
    assert all(sum(frames) > 60 for frames in marked.values())
    assert sum(quiet) > 20


def test_the_check_frame_gives_the_gpu_something_to_get_wrong(engine):
    assert engine.detect([read_picture(CHECK_FRAME)])[0].detections
