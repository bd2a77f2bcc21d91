import csv
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import polyplens
from polyplens.analysis.choices import DetectorChoices
from polyplens.batch import result_folder
from polyplens.engine import choose
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from tests.support.media import encode, numbered_pictures, save
from tests.support.reference import box_mask, overlap


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def analyze(out):
    return lambda *arguments: main(["analyze", *map(str, arguments), "--out", str(out)])


def lines(folder):
    return [json.loads(line) for line in (folder / "frames.jsonl").read_text().splitlines()]


def names(folder):
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def errors(capsys):
    return [line for line in capsys.readouterr().err.splitlines() if "polyplens: " in line]


def test_a_video_gets_a_line_and_a_mask_for_every_frame(analyze, out, polyp_clip):
    assert analyze(polyp_clip, "--masks") == 0
    records = lines(out / "polyp")
    assert names(out / "polyp/masks") == [f"{index:06d}.png" for index in range(20)]
    for index, record in enumerate(records):
        assert list(record) == ["index", "time_s", "detections"]
        assert (record["index"], record["time_s"]) == (index, pytest.approx(index / 30, abs=1e-5))
        best = record["detections"][0]
        assert (list(best), best["track"]) == (["box", "score", "track"], 1)
        mask = np.asarray(Image.open(out / f"polyp/masks/{index:06d}.png"))
        assert (mask.shape, np.unique(mask).tolist()) == ((720, 1280), [0, 255])
        assert (mask[box_mask(best["box"], mask.shape)] > 0).mean() > 0.5


def test_masks_and_python_do_not_change_the_detections(analyze, out, polyp_clip):
    analyze(polyp_clip, "--masks")
    with_masks = [record["detections"][0]["box"] for record in lines(out / "polyp")]
    analyze(polyp_clip)
    assert names(out / "polyp") == ["analysis.polyplens", "frames.jsonl"]
    plain = [record["detections"][0]["box"] for record in lines(out / "polyp")]
    python = [frame.result.detections[0].box for frame in polyplens.analyze(polyp_clip)]
    assert np.allclose(with_masks, plain, atol=0.05)
    assert np.allclose(with_masks, python, atol=0.05)


def test_the_readme_example_runs(polyp_clip, capsys):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
    exec(code.replace('"recording.mp4"', repr(str(polyp_clip))), {})
    assert len(capsys.readouterr().out.splitlines()) >= 20


def test_raw_gives_each_frame_its_own_boxes(analyze, out, polyp_clip, engine):
    analyze(polyp_clip, "--raw", "--field", "335,0,1225,720")
    for record, frame in zip(lines(out / "polyp"), Recording(polyp_clip).frames(), strict=True):
        own = engine.detect([frame.picture], fields=[(335, 0, 1225, 720)])[0].detections[0]
        assert record["detections"][0] == {
            "box": pytest.approx(own.box, abs=0.05),
            "score": pytest.approx(own.score, abs=1e-3),
        }


def test_the_threshold_hides_boxes_and_leaves_the_map_alone(analyze, out, polyp_clip, engine):
    analyze(polyp_clip, "--masks", "--threshold", 1)
    assert not any(record["detections"] for record in lines(out / "polyp"))
    assert not np.asarray(Image.open(out / "polyp/masks/000005.png")).any()
    picture = next(Recording(polyp_clip).frames()).picture
    low, high = (engine.detect([picture], threshold)[0].oam.values for threshold in (0.01, 1))
    assert np.array_equal(low, high)


def test_boxes_are_in_upright_source_pixels(analyze, out, tmp_path, polyp_picture, engine):
    sideways = np.rot90(polyp_picture, -1)
    analyze(encode(tmp_path / "a.mp4", [sideways], prepare=lambda s: s.set_display_rotation(90)))
    upright = engine.detect([polyp_picture])[0].detections[0].box
    assert overlap(lines(out / "a")[0]["detections"][0]["box"], upright) > 0.85


def test_a_folder_gets_a_named_line_for_each_picture(analyze, out, tmp_path, polyp_picture):
    folder = tmp_path / "set.v2"
    for name in ("a.jpg", "a.png", "b.JPG"):
        save(folder / name, polyp_picture)
    (folder / "._a.jpg").write_bytes(b"left by a Mac")
    (folder / "Thumbs.db").write_bytes(b"left by Windows")
    assert analyze(folder, folder / "b.JPG", "--masks") == 0
    records = lines(out / "set.v2")
    assert [list(record) for record in records] == [["index", "name", "detections"]] * 3
    assert [record["name"] for record in records] == ["a.jpg", "a.png", "b.JPG"]
    assert list(records[2]["detections"][0]) == ["box", "score"]
    assert names(out / "set.v2/masks") == ["a.jpg.png", "a.png.png", "b.png"]
    assert names(out / "b/masks") == ["b.png"]


def test_no_input_overwrites_another_in_one_run_or_across_runs(analyze, out, tmp_path):
    paths = [save(tmp_path / name, numbered_pictures(1)[0]) for name in ("x/a.png", "y/a.png")]
    analyze(*paths, paths[0])
    assert names(out) == ["x_a.png", "y_a.png"]
    shutil.rmtree(out)
    for path in (*paths, *paths):
        analyze(path)
    assert names(out) == ["a", "a.png"]


def test_a_run_beside_another_keeps_out_of_its_folder(out, tmp_path, engine):
    first, second = (
        save(tmp_path / name, numbered_pictures(1)[0]) for name in ("x/a.png", "a.png")
    )

    def run(source, watch):
        setup = DetectorChoices().setup()
        return result_folder.write_picture_results(
            [source], source, out / "a", engine, setup, watch
        )

    def meanwhile(frames, *_):
        assert result_folder.result_folders([second], out) == {second: out / "a.png"}
        for source in (first, second):
            with pytest.raises(polyplens.PolyplensError, match="another run"):
                run(source, None)
        return frames

    assert run(first, meanwhile) == 1


def test_a_users_own_masks_are_never_replaced(tmp_path):
    save(tmp_path / "case/a.png", numbered_pictures(1)[0])
    label = save(tmp_path / "case/masks/a.png", numbered_pictures(1)[0])
    before = label.read_bytes()
    assert main(["analyze", str(tmp_path / "case"), "--out", str(tmp_path), "--masks"]) == 0
    assert label.read_bytes() == before


def test_each_bad_input_gets_one_line_and_the_rest_are_done(analyze, out, tmp_path, capsys):
    cut = encode(tmp_path / "cut.mkv", numbered_pictures(40))
    cut.write_bytes(cut.read_bytes()[: cut.stat().st_size // 2])
    (tmp_path / "no\nvideo.mp4").write_text("hello")
    (tmp_path / "bare").mkdir()
    good = save(tmp_path / "mixed/good.png", numbered_pictures(1)[0])
    (tmp_path / "mixed/bad.png").write_bytes(good.read_bytes()[:200])
    inputs = ["cut.mkv", "no\nvideo.mp4", "gone.avi", "bare", "mixed", "mixed/good.png"]
    assert analyze(*(tmp_path / name for name in inputs)) == 1
    expected = ["cut.mkv", "no\\nvideo.mp4", "gone.avi", "bare", "bad.png"]
    assert all(name in line for name, line in zip(expected, errors(capsys), strict=True))
    assert names(out) == ["cut", "good", "mixed"]
    assert 10 < len(lines(out / "cut")) < 40
    assert [record["name"] for record in lines(out / "mixed")] == ["good.png"]


def test_an_interrupted_run_leaves_the_earlier_results(analyze, out, polyp_clip, monkeypatch):
    analyze(polyp_clip, "--masks")

    def results():
        paths = [*(out / "polyp").glob("[!.]*"), *(out / "polyp/masks").iterdir()]
        return sorted((path, path.stat().st_mtime_ns) for path in paths)

    before = results()

    def interrupt(picture):
        raise KeyboardInterrupt

    monkeypatch.setattr(result_folder, "encode_png", interrupt)
    assert analyze(polyp_clip, "--masks", "--raw") == 130
    assert results() == before


def test_cuda_without_a_gpu_is_an_error(analyze, out, polyp_clip, monkeypatch, capsys):
    monkeypatch.setattr(choose, "cuda_available", lambda: False)
    assert analyze(polyp_clip, "--device", "cuda") == 1
    assert "no NVIDIA GPU" in errors(capsys)[0]
    assert not out.exists()


@pytest.mark.parametrize("threshold", ["1.5", "-1", "nan", "high"])
def test_a_threshold_must_be_a_score(analyze, polyp_clip, threshold):
    with pytest.raises(SystemExit, match="2"):
        analyze(polyp_clip, "--threshold", threshold)


def test_a_folders_recordings_are_inputs_of_their_own_with_a_summary(
    analyze, out, tmp_path, polyp_clip
):
    folder = tmp_path / "monday"
    save(folder / "still.png", numbered_pictures(1)[0])
    shutil.copy(polyp_clip, folder / "=1+1 é.MP4")
    (folder / "broken.avi").write_text("hello")
    out.mkdir()
    (out / "summary.csv").write_text("my own table")
    assert analyze(folder) == 1
    assert names(out) == ["=1+1 é", "monday", "summary-2.csv", "summary.csv"]
    assert (out / "summary.csv").read_text() == "my own table"
    with (out / "summary-2.csv").open(encoding="utf-8-sig", newline="") as table:
        good, bad = csv.DictReader(table)
    assert (good["results"], good["frames"], good["findings"]) == ("'=1+1 é", "20", "1")
    assert (bad["status"], bad["problem"]) == ("failed", "not a video, or damaged")


def test_an_interrupted_run_goes_on_where_it_stopped(
    analyze, out, procedure_clip, procedure_results, monkeypatch
):
    stop_at, written, write = 62, [], result_folder._write_mask

    def write_until_stopped(staging, name, result):
        written.append(int(name))
        if len(written) == stop_at + 1:
            raise KeyboardInterrupt
        write(staging, name, result)

    monkeypatch.setattr(result_folder, "_write_mask", write_until_stopped)
    assert [analyze(procedure_clip, "--masks") for _ in range(3)] == [130, 0, 0]
    assert written == [*range(stop_at + 1), *range(stop_at, 75)]
    for resumed, whole in zip(
        lines(out / procedure_clip.stem), lines(procedure_results), strict=True
    ):
        assert resumed["time_s"] == whole["time_s"]
        for found, expected in zip(resumed["detections"], whole["detections"], strict=True):
            assert (found["track"], found["box"]) == (
                expected["track"],
                pytest.approx(expected["box"], abs=0.5),
            )


def test_a_changed_source_or_option_is_analysed_again(analyze, out, tmp_path, polyp_clip):
    source = Path(shutil.copy(polyp_clip, tmp_path / "a.mp4"))
    analyze(source)
    analyze(source, "--threshold", 1)
    assert not any(record["detections"] for record in lines(out / "a"))
    encode(source, numbered_pictures(7))
    analyze(source, "--threshold", 1)
    assert len(lines(out / "a")) == 7


def test_another_precision_is_analysed_again(analyze, out, polyp_clip, monkeypatch):
    results = []
    for precision in ("auto", "fp32", "auto"):
        monkeypatch.setenv("POLYPLENS_PRECISION", precision)
        analyze(polyp_clip, "--device", "cpu")
        results.append(lines(out / polyp_clip.stem))
    assert results[0] == results[2] != results[1]
