"""Erasing takes exactly what it said it would, and nothing of any other case."""

import random
import shutil
from pathlib import Path

import pytest

from polyplens.base.errors import InputError
from polyplens.base.folders import cases_folder, library_index, procedures_folder
from polyplens.library.catalogue import Catalogue
from polyplens.library.erasing import erase_all, erasure_text, plan_erasures
from polyplens.library.videos import find_videos
from tests.case.test_procedures import cut
from tests.case.test_released import SAMPLES
from tests.library.test_catalogue import go_on, opened
from tests.support.cases import three_polyps
from tests.support.procedures import finished_procedure


def planned(*names):
    return plan_erasures(names, Catalogue(), go_on)


def erase(plans, with_brought_in=False):
    erase_all(plans, with_brought_in, Catalogue(), go_on)


def files(*folders):
    found = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path for path in found if path.name not in ("lock", "analysing", "library.sqlite")}


def test_a_procedure_goes_whole_and_leaves_no_trace_of_its_id(home):
    other = finished_procedure("2026-03-02 08:00", case_id="stays")
    folder, kept_in = finished_procedure(parts=(range(30), range(40, 72)), case_id="Surname")
    (kept_in / "snapshot-02-clean.png").touch()
    theirs, ours = files(other[0].path, other[1]), files(kept_in)
    plans = planned(folder.name)
    assert all(str(path) in erasure_text(plans, False) for path in (*ours, folder.path))
    assert "not be erased" not in erasure_text(plans, False)
    assert b"Surname" in library_index().read_bytes()
    erase(plans)
    assert (files(home), kept_in.exists(), folder.path.exists()) == (theirs, False, False)
    assert b"Surname" not in library_index().read_bytes()


@pytest.mark.parametrize("seed", range(6))
def test_however_files_were_shuffled_no_other_case_loses_one(home, seed):
    chance = random.Random(seed)
    made = [finished_procedure(f"2026-03-02 0{hour}:00", (range(12),)) for hour in range(3)]
    places = [place for pair in made for place in (pair[0].path, pair[1])]
    theirs = set()
    for index, (folder, kept_in) in enumerate(made):
        video = kept_in / "recording.mp4"
        # A name that another procedure's recording had, if that is free by now.
        target = chance.choice(places) / "recording.mp4"
        video = video.rename(target.with_stem(f"moved-{index}") if target.exists() else target)
        (kept_in / "notes.txt").touch()
        theirs.add(kept_in / "notes.txt")
        if index:
            theirs |= {video, folder.path / "case.json", *kept_in.glob("*.png")}
    if seed % 2:
        find_videos(home, go_on)
    before, plans = files(home), planned(made[0][0].name)
    going = erasure_text(plans, True).partition("Will not be erased")[0]
    erase(plans, True)
    assert theirs <= files(home)
    assert all(str(p) in going or p.parent == made[0][0].path for p in before - files(home))
    assert set(Catalogue().entries) == {made[1][0].name, made[2][0].name}


def test_a_case_from_another_computer_cannot_take_photographs_at_the_same_path():
    ours, kept_in = finished_procedure(parts=())
    shutil.copytree(ours.path, cases_folder() / ("f" * 32))
    plans = planned("f" * 32)
    assert "another case has files there" in erasure_text(plans, False)
    erase(plans)
    assert len(list(kept_in.iterdir())) == 2
    erase(planned(ours.name))
    assert not kept_in.exists()


def test_cases_that_share_a_folder_take_its_photographs_when_they_go_together():
    (first, kept_in), (second, _) = finished_procedure(), finished_procedure(parts=())
    with opened(first.path), pytest.raises(InputError, match="shares its photographs"):
        erase(planned(first.name, second.name))
    assert len(files(kept_in)) == 3
    erase(planned(first.name, second.name))
    assert not kept_in.exists()


def test_a_cut_of_a_recording_is_not_its_to_erase():
    folder, kept_in = finished_procedure()
    clip = cut(kept_in / "recording.mp4", kept_in / "for teaching.mp4", 2, 4)
    erase(planned(folder.name), True)
    assert list(kept_in.iterdir()) == [clip]


@pytest.mark.parametrize("asked", [False, True])
def test_a_video_that_polyplens_did_not_record_goes_only_if_asked(tmp_path, asked):
    with opened(video := three_polyps(tmp_path / "a.mp4")) as review:
        plans = planned(review.folder.name)
    going, _, staying = erasure_text(plans, asked).partition("Will not be erased")
    assert (str(video) in going, str(video) in staying) == (asked, not asked)
    erase(plans, asked)
    assert (video.exists(), tmp_path.exists(), Catalogue().entries) == (not asked, True, {})


def test_a_video_that_took_its_place_stays_even_if_it_came_after_the_question(tmp_path):
    with opened(video := three_polyps(tmp_path / "a.mp4")) as review:
        plans = planned(review.folder.name)
    shutil.copy(SAMPLES / "clip.mp4", video)
    with pytest.raises(InputError, match="has changed since you were asked"):
        erase(plans, True)
    erase(planned(review.folder.name), True)
    assert (video.exists(), review.folder.path.exists()) == (True, False)


def test_an_open_case_is_refused_and_the_rest_are_erased():
    (busy, kept_in), (idle, _) = finished_procedure(), finished_procedure("2026-03-02 10:00")
    with opened(busy.path), pytest.raises(InputError, match="open in another window"):
        erase(planned(busy.name, idle.name))
    assert (list(Catalogue().entries), len(files(kept_in))) == ([busy.name], 3)


def test_a_file_that_cannot_be_erased_keeps_its_case_listed(monkeypatch):
    folder, _ = finished_procedure(case_id="A")
    unlink = Path.unlink

    def refusing(path, missing_ok=False):
        if path.suffix == ".mp4":
            raise PermissionError(13, "Permission denied")
        unlink(path, missing_ok)

    monkeypatch.setattr(Path, "unlink", refusing)
    with pytest.raises(InputError, match=r"recording\.mp4 cannot be erased: Permission denied"):
        erase(planned(folder.name))
    assert Catalogue().entries[folder.name].case_id == "A"


def test_a_damaged_case_goes_with_its_recording_and_a_lost_recording_is_owned_up_to():
    folder, kept_in = finished_procedure(parts=(range(30), range(40, 72)))
    (kept_in / "recording-2.mp4").unlink()
    assert "1 of its recordings: not found" in erasure_text(planned(folder.name), False)
    (folder.path / "case.json").write_text("{")
    erase(planned(folder.name))
    assert (folder.path.exists(), kept_in.exists()) == (False, False)


def test_a_released_recording_goes_with_the_snapshots_beside_it():
    shutil.copytree(SAMPLES / "home/cases", cases_folder())
    (kept_in := procedures_folder() / "2025-11-30 14.05").mkdir(parents=True)
    shutil.copy(SAMPLES / "recording.mp4", kept_in)
    (kept_in / "snapshot-01.png").touch()
    erase(planned(*find_videos(kept_in, go_on)))
    assert (kept_in.exists(), len(list(cases_folder().iterdir()))) == (False, 1)
