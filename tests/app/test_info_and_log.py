import pytest

from polyplens import __version__
from polyplens.base import log
from polyplens.base.bundled import DEFAULT_MODEL
from polyplens.base.threads import Job
from polyplens.models.model_file import model_id
from polyplens_app.cli import main


def test_info_names_the_versions_engine_and_model(capsys):
    assert main(["info", "--device", "cpu"]) == 0
    printed = capsys.readouterr().out
    assert all(each in printed for each in (__version__, "OpenVINO", model_id(DEFAULT_MODEL)))
    assert "failed" not in printed


def test_info_goes_on_past_a_broken_model_and_does_not_name_it(tmp_path, capsys):
    (tmp_path / "Surname.safetensors").write_text("x")
    assert main(["info", "--model", str(tmp_path / "Surname.safetensors")]) == 0
    printed = capsys.readouterr().out
    assert "not a polyplens model" in printed
    assert "Capture devices" in printed
    assert "Surname" not in printed


@pytest.mark.parametrize("command", ["analyze", "explain", "evaluate", "train"])
def test_the_log_notes_a_command_and_none_of_its_file_names(command, home, tmp_path):
    (tmp_path / "Surname 1950.png").write_text("x")
    assert main([command, str(tmp_path / "Surname 1950.png"), "--out", str(tmp_path / "Surname")])
    text = (home / "polyplens.log").read_text()
    assert f"{__version__}: {command}" in text
    assert "Surname" not in text


def test_a_fault_is_logged_by_kind_and_place_without_its_message(home):
    log.start_log()
    Job("export", lambda _: open("/Surname/1950.mp4")).join()  # noqa: SIM115
    text = (home / "polyplens.log").read_text()
    assert "export failed: FileNotFoundError at threads.py" in text
    assert "Surname" not in text


def test_the_log_rotates_and_is_optional(home, monkeypatch):
    monkeypatch.setattr(log, "_LARGEST_BYTES", 1000)
    log.start_log()
    for number in range(500):
        log.log.info("line %d", number)
    assert [path.stat().st_size <= 1000 for path in home.iterdir()] == [True] * 4
    assert "line 499" in (home / "polyplens.log").read_text()
    monkeypatch.setenv("POLYPLENS_HOME", str(home / "polyplens.log" / "impossible"))
    assert main(["devices"]) == 0
