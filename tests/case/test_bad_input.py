"""Records and options that cannot be used, and files that must not be replaced."""

import os
import shutil

import pytest

from polyplens.case.opening import case_folder_of
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from tests.case.test_procedures import procedure, run
from tests.support.cases import decide, pictures, reviewing
from tests.support.media import encode

pytestmark = pytest.mark.usefixtures("detector")
MARK = '{"time_s": %s, "box": [1, 2, %s, 4]}'
FINDING = '{"findings": [{"id": "a", "spans": [{"marks": [%s]}], "picture": %s}]}'


def only_error(capsys):
    (line,) = [each for each in capsys.readouterr().err.splitlines() if "polyplens" in each]
    return line


@pytest.mark.parametrize(
    "content",
    [
        '{"caecum_s": NaN}',
        '{"paused_s": -Infinity}',
        '{"withdrawal_end_s": 1e999}',
        '{"caecum_s": 1e300}',
        '{"fps": 0}',
        '{"case_id": "\\ud800"}',
        '{"version": [1]}',
        "[" * 100_000,
        FINDING % ((MARK % ("NaN", 3),) * 2),
        FINDING % ((MARK % (1, "1e300"),) * 2),
    ],
    ids=lambda content: content[:30],
)
def test_a_record_with_an_impossible_value_gets_one_line(video, tmp_path, capsys, content):
    (folder := case_folder_of(Recording(video)).path).mkdir(parents=True)
    (folder / "case.json").write_text(content)
    assert run("export", video, tmp_path / "a.csv") == 1
    assert "case.json" in only_error(capsys)
    assert (folder / "case.json").read_text() == content


@pytest.mark.parametrize("name", ["a.mp4", "a.png"])
@pytest.mark.parametrize("start", ["1e300", "1e18", "9e6", "8"])
def test_a_start_past_the_end_gets_one_line(video, tmp_path, capsys, name, start):
    assert run("export", video, tmp_path / name, "--start", start) == 1
    assert ("past the limit" if float(start) > 1e7 else "no frame") in only_error(capsys)
    assert not list(tmp_path.iterdir())


def test_a_case_id_that_is_not_text_is_refused(video, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["export", str(video), str(tmp_path / "a.json"), "--case-id", os.fsdecode(b"\xff")])
    assert "not UTF-8" in capsys.readouterr().err


def test_a_recording_is_never_replaced(video, tmp_path, capsys):
    _, (first, second) = procedure(tmp_path / "p", range(10), range(20, 30))
    reviewed = encode(tmp_path / "reviewed.mp4", pictures(12))
    with reviewing(reviewed) as review:
        decide(review, 0, "confirmed")
    (link := tmp_path / "link.mp4").symlink_to(second)
    for source, target in ((first, second), (video, first), (video, reviewed), (first, link)):
        content = target.read_bytes()
        for more in ([], ["--overwrite"]):
            assert run("export", source, target, "--full-frame", *more) == 1
            assert "is a recording" in only_error(capsys)
        assert target.read_bytes() == content


@pytest.mark.parametrize("name", ["a.mp4", "a.png", "a.csv", "a.json"])
def test_only_an_unchanged_export_is_replaced_without_asking(video, tmp_path, capsys, name):
    target = shutil.copy(encode(tmp_path / "other.mp4", pictures(2)), tmp_path / name)
    stretch = ["--end", 0.3] if name == "a.mp4" else []

    def export(*more):
        content = target.read_bytes()
        status = run("export", video, target, "--full-frame", *stretch, *more)
        assert status == 0 or target.read_bytes() == content
        return status

    assert [export(), export("--overwrite"), export()] == [1, 0, 0]
    assert "--overwrite" in only_error(capsys)
    target.write_bytes(target.read_bytes() + b"my own remark")
    assert export() == 1
    assert sorted(os.listdir(tmp_path)) == [name, "other.mp4"]
