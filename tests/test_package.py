import os
import subprocess
import sys
import zipfile
from pathlib import Path

import cv2
import numpy as np

import polyplens
from polyplens.bundled import CHECK_FRAME, DEMO_CLIP
from polyplens.video.pictures import read_picture
from tests.support.reference import overlap

ROOT = Path(__file__).parents[1]


def test_the_wheel_works_from_any_folder_with_its_own_weights(tmp_path, polyp_clip):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    (info,) = site.glob("*.dist-info")
    assert {path.name for path in site.iterdir()} == {"polyplens", "polyplens_app", info.name}
    assert "polyplens = polyplens_app.cli:main" in (info / "entry_points.txt").read_text()

    code = (
        "import sys; from polyplens import bundled as b; from polyplens_app.cli import main;"
        "print(b.DEFAULT_MODEL, all(p.exists() for p in (b.DEMO_CLIP, b.CHECK_FRAME, b.ICON)));"
        "sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", code, "analyze", polyp_clip, "--out", "out"]
    environment = os.environ | {"PYTHONPATH": str(site)}
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert printed.startswith(f"{site / 'polyplens/assets/polyplens.safetensors'} True")
    assert '"track": 1' in (tmp_path / "out/polyp/frames.jsonl").read_text()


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
