import errno
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pytest

from polyplens import PolyplensError
from polyplens.base import files
from polyplens.case import edits
from polyplens.case.numbering import polyp_numbers
from polyplens.case.record import Case, Mark
from polyplens.case.signed_version import as_signed
from polyplens.case.signing import amended, signed, wording
from tests.support import cases
from tests.support.cases import CHOICES, decide, reviewing, settle

detector = cases.detector
MONDAY = datetime(2027, 1, 4, 9, tzinfo=UTC)


@pytest.fixture
def three(tmp_path, detector):
    with reviewing(cases.three_polyps(tmp_path / "a.mp4")) as review:
        yield review


def numbers(review):
    return [review.findings.polyp_number(finding) for finding in review.findings.all]


def added(case):
    return [wording(addition) for addition in case.additions]


def test_polyps_count_from_one_in_time_until_a_pot_fixes_a_number(three):
    decide(three, 0, "rejected")
    decide(three, 2, "confirmed")
    assert numbers(three) == [None, None, 1]
    decide(three, 1, "confirmed")
    assert numbers(three) == [None, 1, 2]
    decide(three, 2, "confirmed", pot="B")
    decide(three, 0, "confirmed")
    assert numbers(three) == [1, 3, 2]
    decide(three, 2, "confirmed", pot="")
    assert numbers(three) == [1, 2, 3]


def test_a_signed_record_is_frozen_under_later_edits_and_analyses(three):
    decide(three, 1, "confirmed", size_mm=4.0)
    three.change(performed_on=date(2027, 1, 4))
    three.sign(" Dr Ng ")
    threshold = three.analysis.header.setup.threshold
    three.undo()
    assert (three.case.signature.by, three.history) == ("Dr Ng", (0, 0))
    decide(three, 0, "confirmed")
    decide(three, 1, "confirmed", size_mm=6.0, histology="Tubular adenoma")
    three.analyse_again(replace(CHOICES, threshold=1))
    settle(three).close()
    with reviewing(three.clip.path) as again:
        assert numbers(again) == [2, 1]
        assert added(again.case)[0] == "Polyp 2 added"
        assert added(again.case)[-2:] == [
            "Polyp 1, size: 6 mm (was 4 mm)",
            "Polyp 1, histology: Tubular adenoma",
        ]
        frozen = as_signed(again.snapshot)
        assert [(each.decision, each.size_mm) for each in frozen.findings.all] == [
            ("unreviewed", None),
            ("confirmed", 4),
            ("unreviewed", None),
        ]
        assert (frozen.analysis.header.setup.threshold, frozen.case.day.day) == (threshold, 4)
        frozen.analysis.path.write_bytes(b"damaged" * 100)
        assert as_signed(again.snapshot).findings.polyps[0].size_mm == 4
        with pytest.raises(PolyplensError, match="already signed"):
            again.sign("Dr Other")


def test_a_polyp_that_is_withdrawn_or_merged_after_signing_leaves_a_trace(three):
    for index in range(3):
        decide(three, index, "confirmed", site="Rectum")
    three.sign("Dr Ng")
    decide(three, 0, "rejected")
    three.undo()
    three.put(three.findings.all[1:], [edits.merged(three.findings.all[1:])])
    assert added(three.case) == ["Polyp 1 withdrawn", "Polyp 1 added", "Polyp 3 withdrawn"]


def test_a_signature_that_cannot_be_saved_does_not_count(three, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(PolyplensError, match="name"):
        three.sign(" ")
    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", fail)
        with pytest.raises(PolyplensError, match="not signed: No space"):
            three.sign("Dr Ng")
    three.poll()
    assert (three.case.signature, three.folder.load().signature) == (None, None)


def test_typing_is_one_addition_and_taking_it_back_later_is_another():
    case = signed(Case(), [], None, "Dr Ng", MONDAY)
    for seconds, text in enumerate(("R", "Rep", "Repeat")):
        case = amended(case, replace(case, follow_up=text), MONDAY + timedelta(3, seconds))
    case = amended(case, Case(), MONDAY + timedelta(5))  # As an undo to an unsigned state would.
    assert added(case) == ["Follow-up: Repeat", "Follow-up: removed (was Repeat)"]
    assert ([each.at.day for each in case.additions], case.signature.at) == ([7, 9], MONDAY)


@pytest.mark.parametrize("seed", range(20))
def test_no_edit_gives_two_polyps_one_number_or_changes_a_fixed_one(seed):
    rng, case, fixed = np.random.default_rng(seed), Case(), {}
    for step in range(40):
        old = [case.findings[rng.integers(len(case.findings))]] if case.findings else []
        move = rng.integers(4) if old else 0
        if move == 0:
            old, new = [], edits.drawn(Mark(rng.uniform(0, 100), (0, 0, 9, 9)))
        elif move == 1:
            new = replace(old[0], pot="A")
        else:
            new = replace(old[0], decision="confirmed" if move == 2 else "rejected")
        case = amended(case, edits.saved(case, old, [new])[0], MONDAY)
        if step == 25:
            case = signed(case, [], None, "Dr Ng", MONDAY)
        now = polyp_numbers(case.findings)
        if not fixed:
            assert sorted(now.values()) == list(range(1, len(now) + 1))
        assert all(now.get(name, number) == number for name, number in fixed.items())
        assert len(set((fixed | now).values())) == len(fixed | now)
        fixed |= {f.id: now[f.id] for f in case.findings if f.id in now and (f.pot or step >= 25)}
