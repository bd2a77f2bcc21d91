"""The list of cases agrees with the cases, whatever happens to them or to the index."""

import json
import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date

import pytest

from polyplens.base.errors import InputError
from polyplens.base.folders import cases_folder, library_index, procedures_folder
from polyplens.case.folder import CaseFolder
from polyplens.case.opening import open_for_review
from polyplens.library import catalogue as catalogue_module
from polyplens.library.catalogue import Catalogue
from polyplens.library.entry import Entry
from polyplens.library.listing import COLUMNS, Query, endoscopists, listed, next_unreviewed
from polyplens.library.videos import find_videos, likely_places, needs_finding, note_opened
from tests.case.test_released import SAMPLES
from tests.support.cases import decide, decisions, full_disk, pictures, reviewing, three_polyps
from tests.support.dicom_files import raw_dicom
from tests.support.procedures import finished_procedure


def go_on(share):
    pass


def entries():
    catalogue = Catalogue()
    catalogue.keep_up(procedures_folder(), go_on)
    return catalogue.entries


def only():
    (entry,) = entries().values()
    return entry


def cells(entry):
    return [column.text(entry) for column in COLUMNS]


@contextmanager
def opened(path, fps=None):
    """As the window opens it."""
    note_opened(open_for_review(path, fps)[0])
    with reviewing(path, fps=fps) as review:
        yield review


@pytest.mark.parametrize("parts", [(range(72),), (range(20, 40), range(50, 72)), ()])
def test_a_case_goes_from_analysed_to_signed_with_the_counts_that_review_has(parts):
    folder, _ = finished_procedure(
        parts=parts,
        case_id="A7",
        endoscopist="Dr Ünal",
        caecum_s=2.0,
        withdrawal_end_s=7.2,
        dismissed_tracks=(2,),
    )
    start = ["2026-03-02 09:15", "A7", "Dr Ünal", "0:07", "0:05"]
    video = "Recorded" if parts else "Not recorded"
    assert cells(only()) == [*start, "", "Analysed, 2 to decide", video]
    with opened(folder.path) as review:
        assert (decisions(review).count("unreviewed"), len(review.clip.parts)) == (2, len(parts))
        decide(review, 0, "confirmed", pot="1")
        decide(review, 2, "rejected")
        assert cells(only()) == [*start, "1", "Reviewed, histology awaited", video]
        review.sign("Dr Ünal")
        decide(review, 0, "confirmed", histology="Tubular adenoma")
        review.change(performed_on=date(2026, 3, 1))
    assert cells(only()) == ["2026-03-01", *start[1:], "1", "Signed", video]


def test_a_case_with_nothing_to_decide_is_not_reviewed_until_it_has_been_opened():
    folder, _ = finished_procedure(dismissed_tracks=(1, 2, 3))
    assert cells(only())[5:7] == ["", "Analysed"]
    with opened(folder.path):
        assert cells(only())[5:7] == ["0", "Reviewed"]


def test_decisions_count_after_a_dicom_file_is_opened_at_another_rate(tmp_path):
    path = raw_dicom(tmp_path / "a.dcm", pictures(24), CineRate=10)
    with opened(path):
        pass
    with opened(path, fps=2) as review:
        decide(review, 0, "confirmed")
    assert (only().polyps, only().undecided) == (1, 0)
    assert open_for_review(review.folder.path)[0].fps == 2


def test_cases_of_the_released_version_appear_unchanged_and_find_their_videos(home, tmp_path):
    shutil.copytree(SAMPLES / "home/cases", cases_folder())
    (kept_in := procedures_folder() / "2025-11-30 14.05").mkdir(parents=True)
    shutil.copy(SAMPLES / "recording.mp4", kept_in)
    before = {path: path.read_bytes() for path in cases_folder().glob("*/*")}
    clip, live = sorted(entries().values())
    assert (clip.stage, clip.polyps, clip.withdrawal_s) == ("reviewed", 2, 2)
    assert (clip.date, clip.video_state, needs_finding(clip)) == ("", "missing", True)
    assert (live.date, live.time, live.withdrawal_s) == ("2025-11-30", "14:05", 1.68)
    assert (live.video_state, needs_finding(live)) == ("recorded", False)
    shutil.copy(SAMPLES / "clip.mp4", tmp_path / "a.mp4")
    assert find_videos(tmp_path, go_on) == {clip.name}
    assert all(path.read_bytes() == content for path, content in before.items())
    with opened(cases_folder() / clip.name) as review:
        assert decisions(review) == ["confirmed", "rejected", "confirmed"]


def write_case(name, **fields):
    (cases_folder() / name).mkdir(parents=True, exist_ok=True)
    (cases_folder() / name / "case.json").write_text(json.dumps({"version": 2, **fields}))


def damage_index(how):
    if how == "deleted" or not library_index().exists():
        library_index().unlink(missing_ok=True)
    elif how == "garbled":
        library_index().write_bytes(b"not a database" * 99)
    elif how == "cut":
        os.truncate(library_index(), 5000)
    else:
        with closing(sqlite3.connect(library_index())) as database:
            database.executescript(how)


@pytest.mark.parametrize("seed", range(3))
def test_it_keeps_up_with_any_change_to_the_cases_and_any_damage_to_the_index(seed):
    chance, truth, catalogue = random.Random(seed), {}, Catalogue()
    damages = ["deleted", "garbled", "cut", "PRAGMA user_version = 9", "DROP TABLE cases"]
    damages.append("UPDATE cases SET polyps = 'many'")
    for step in range(40):
        name = f"{chance.randrange(6):032x}"
        if name in truth and chance.random() < 0.3:
            shutil.rmtree(cases_folder() / name)
            del truth[name]
        else:  # In place, and under an old time, as restoring a backup does.
            truth[name] = "x" * step
            write_case(name, case_id=truth[name])
            os.utime(cases_folder() / name / "case.json", (1e9, 1e9))
        if chance.random() < 0.3:
            damage_index(chance.choice(damages))
        catalogue = Catalogue() if chance.random() < 0.5 else catalogue
        catalogue.refresh()
        assert {name: each.case_id for name, each in catalogue.entries.items()} == truth
    Catalogue().refresh()
    assert {name: each.case_id for name, each in Catalogue().entries.items()} == truth


def test_only_the_cases_that_changed_are_read_again(monkeypatch):
    for number in range(50):
        write_case(f"{number:032x}")
    entries()
    read, read_entry = [], catalogue_module.read_entry
    monkeypatch.setattr(
        catalogue_module, "read_entry", lambda f, s: read.append(f.name) or read_entry(f, s)
    )
    assert len(Catalogue().entries) == 50
    write_case(f"{7:032x}", case_id="new")
    assert (entries()[f"{7:032x}"].case_id, read) == ("new", [f"{7:032x}"])


def test_a_full_disk_loses_only_the_index_and_says_so():
    write_case("a" * 32, case_id="A")
    catalogue = Catalogue()
    with full_disk():
        catalogue.refresh()
    assert (catalogue.entries["a" * 32].case_id, "full" in catalogue.fault) == ("A", True)
    catalogue.refresh()
    assert (catalogue.fault, Catalogue().entries) == (None, catalogue.entries)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "not valid JSON"), ('{"version": 99}', "newer polyplens"), ('{"boston": 1}', "boston")],
)
def test_a_case_that_cannot_be_read_is_listed_with_the_cause(content, cause):
    write_case("a" * 32)
    (cases_folder() / ("a" * 32) / "case.json").write_text(content)
    (cases_folder() / ("a" * 32) / "whereabouts.json").write_text("[")
    assert (only().stage, cause in cells(only())[6]) == ("unreadable", True)


def test_a_moved_procedure_is_found_with_its_photographs_and_its_signature_holds(tmp_path):
    folder, kept_in = finished_procedure(parts=(range(30), range(40, 72)))
    with opened(folder.path) as review:
        review.sign("Dr Rees")
    (tmp_path / "archive").mkdir()
    moved = shutil.move(kept_in, tmp_path / "archive/March")
    assert (only().video_state, needs_finding(only())) == ("missing", True)
    assert find_videos(tmp_path, go_on) == {folder.name}
    with opened(folder.path) as review:
        assert (review.clip.missing, review.case.additions) == (0, ())
        for case in (review.case, review.case.signature.case):
            assert case.photographs[0].clean == str(moved / "snapshot-01-clean.png")


def test_a_recording_put_in_another_procedures_folder_does_not_take_its_photographs():
    (folder, kept_in), (_, other) = finished_procedure(), finished_procedure("2026-03-02 10:00")
    shutil.move(kept_in / "recording.mp4", other / "stray.mp4")
    shutil.rmtree(kept_in)
    assert folder.name in find_videos(other, go_on)
    assert folder.load().photographs[0].clean.startswith(str(kept_in))


@pytest.mark.parametrize(
    "name", ["Müller 50%41.mp4", "\udce9.mp4"][: 1 + (sys.platform == "linux")]
)
def test_a_video_is_known_by_its_content_and_never_by_its_place(tmp_path, name):
    (tmp_path / "usb/a").mkdir(parents=True)
    video = three_polyps(tmp_path / "three.mp4").rename(tmp_path / "usb/a" / name)
    with opened(video) as review:
        case = review.folder
    assert cells(only())[7] == name.replace("\udce9", "\ufffd")
    moved = video.rename(tmp_path / "usb/renamed.mov")
    shutil.copy(SAMPLES / "clip.mp4", video)  # The recorder has used the name again.
    assert needs_finding(only())
    with pytest.raises(InputError, match="video was not found"):
        open_for_review(case.path)
    assert find_videos(video, go_on, case.name) == set()
    for place in likely_places(case.name, procedures_folder()):
        find_videos(place, go_on, case.name)
    assert open_for_review(case.path)[0].path == moved


def test_a_search_does_not_take_a_backup_for_a_video_that_is_still_there(tmp_path):
    _, kept_in = finished_procedure()
    shutil.copytree(kept_in, tmp_path / kept_in.name)
    assert find_videos(tmp_path, go_on) == set()


def test_a_copy_of_a_case_elsewhere_does_not_open_as_the_librarys_own(tmp_path):
    folder, _ = finished_procedure(case_id="here")
    copy = CaseFolder(folder.name, tmp_path)
    shutil.copytree(folder.path, copy.path)
    assert open_for_review(copy.path)[0].case_path == copy.path


ROWS = [
    Entry("a", "", "2026-01-01", "signed", "room", "P10", "Müller", "2026-03-09", "09:00", 60),
    Entry("b", "", "2026-01-02", "analysed", "room", "P2", "MULLER", "2026-03-03", "10:00", 5),
    Entry("c", "", "2026-01-03", "reviewed", "room", "q7", "Rees", "2026-03-02", "11:00", 600),
    Entry("d", "", "2026-03-05 12:00:00", "not analysed", video_state="missing", video="/x/Li.mp4"),
]


@pytest.mark.parametrize(
    ("asked", "names"),
    [
        ({}, "adbc"),
        ({"search": "muller p1"}, "a"),
        ({"search": "2"}, "b"),
        ({"search": "2026-03-0 REES"}, "c"),
        ({"search": "li.mp"}, "d"),
        ({"search": "%"}, ""),
        ({"status": "Not yet reviewed"}, "db"),
        ({"status": "Video not found"}, "d"),
        ({"period": "Last 7 days"}, "ab"),
        ({"period": "Today"}, "a"),
        ({"endoscopist": "Müller"}, "ab"),
        ({"column": 1, "descending": False}, "bacd"),
        ({"column": 3}, "cabd"),
        ({"column": 3, "descending": False}, "bacd"),
        ({"column": 6, "descending": False}, "dbca"),
    ],
)
def test_search_filters_and_order(asked, names):
    rows = listed(ROWS, replace(Query(), **asked), date(2026, 3, 9))
    assert "".join(each.name for each in rows) == names


def test_the_next_unreviewed_case_goes_round_and_each_endoscopist_is_offered_once():
    assert [next_unreviewed(ROWS, after).name for after in (None, "b", "d")] == ["b", "d", "b"]
    assert (next_unreviewed(ROWS[:1], None), len(endoscopists(ROWS))) == (None, 2)
