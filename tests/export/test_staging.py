import subprocess
import sys

import pytest

from polyplens.export.staging import remove_leftovers, staged
from polyplens_app.cli import main

HALFWAY = """
import sys
from pathlib import Path
from polyplens.export.staging import staged
with staged(Path(sys.argv[1])) as path:
    path.write_bytes(b"half")
    print(flush=True)
    sys.stdin.read()
"""


def test_a_killed_export_is_cleared_up_at_the_next_start_and_a_running_one_is_not(tmp_path, home):
    command = [sys.executable, "-c", HALFWAY, tmp_path / "a.mp4"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        remove_leftovers()
        assert [path.read_bytes() for path in tmp_path.glob(".*/*")] == [b"half"]
        process.kill()
    assert main(["export", str(tmp_path / "missing.mp4"), str(tmp_path / "b.csv")]) == 1
    assert list(tmp_path.iterdir()) == list((home / "unfinished-exports").iterdir()) == []


def test_a_failed_export_leaves_the_earlier_file_and_nothing_else(tmp_path):
    def fail():
        with staged(tmp_path / "a.csv") as path:
            path.write_text("new")
            raise OSError("full")

    (tmp_path / "a.csv").write_text("old")
    with pytest.raises(OSError, match="full"):
        fail()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_export_goes_on_when_it_cannot_be_noted(tmp_path, home):
    (home / "unfinished-exports").touch()
    with staged(tmp_path / "clips") as path:
        path.mkdir()
    assert [path.name for path in tmp_path.iterdir()] == ["clips"]
