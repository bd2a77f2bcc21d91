import errno
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from polyplens import PolyplensError
from polyplens.base import files
from polyplens.case import edits
from polyplens.case.opening import open_for_review
from polyplens.case.record import Mark
from polyplens.review.session import Review
from polyplens.video.recording import Recording
from polyplens_app.cli import main
from tests.support.cases import CHOICES, decide, settle
from tests.support.fakes import wait_for
from tests.support.reference import dice


def summary(review):
    return [
        (f.decision, f.note, round(f.start_s, 1), round(f.end_s, 1)) for f in review.findings.all
    ]


def test_results_open_with_one_finding_for_each_polyp_and_their_outlines(review, procedure_results):
    assert (review.is_analysing, len(review.findings.all)) == (False, 2)
    for finding in review.findings.all:
        frame = next(review.clip.frames(finding.picture.time_s))
        mask = np.asarray(
            Image.open(procedure_results / f"masks/{round(10 * frame.time_s):06d}.png")
        )
        result = review.findings.marks_on(frame)
        assert result.detections[0].box == pytest.approx(finding.picture.box, abs=0.06)
        assert dice(result.mask(), mask) > 0.96


def test_results_without_maps_get_their_outlines_in_review(polyp_clip, tmp_path):
    main(["analyze", str(polyp_clip), "--out", str(tmp_path)])
    clip, results = open_for_review(tmp_path / "polyp/frames.jsonl")
    review = Review(clip, CHOICES, results)
    assert len(review.findings.all) == 1
    assert all(settle(review).findings.marks_on(frame).mask().any() for frame in clip.frames())
    review.close()
    again = Review(clip, CHOICES, results)
    assert again.job is None
    again.close()


def test_the_case_follows_a_moved_video_and_holds_no_name(review, tmp_path, home):
    decide(review, 0, "confirmed", note="Sessile")
    before = summary(review)
    review.close()
    moved = shutil.copy(review.clip.path, tmp_path / "other.mp4")
    again = Review(Recording(moved), CHOICES)
    assert (summary(again), again.job) == (before, None)
    again.close()
    assert list(tmp_path.iterdir()) == [moved]
    assert not any(b"Surname" in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_a_cancelled_analysis_says_what_it_has_not_seen_and_goes_on_later(procedure_clip):
    review = Review(Recording(procedure_clip), CHOICES)
    wait_for(lambda: review.job.share > 0.2, 60)
    review.stop_analysis()
    review.poll()
    assert review.findings.marks_on(next(review.clip.frames(7.4))).held_back == "off"
    review.close()
    again = settle(Review(Recording(procedure_clip), CHOICES))
    assert (len(again.analysis.frames), len(again.findings.all)) == (75, 2)
    again.close()


def test_analysing_again_keeps_the_clinicians_work(review):
    decide(review, 0, "confirmed", note="Sessile")
    decide(review, 1, "rejected")
    review.put([], [edits.drawn(Mark(4.2, (200, 50, 260, 110)))])
    before = [row[:2] for row in summary(review)]
    # Another field gives other boxes and track numbers, and a threshold of 1 gives none.
    for choices in (
        replace(CHOICES, field=(150, 0, 640, 360), threshold=0.6),
        replace(CHOICES, threshold=1),
    ):
        review.analyse_again(choices)
        assert [row[:2] for row in summary(settle(review))] == before
        for finding in review.findings.all:
            (marked,) = review.findings.marks_on(
                next(review.clip.frames(finding.picture.time_s))
            ).detections
            assert marked.track == review.findings.number(finding)


def test_a_rejection_does_not_cover_frames_that_nobody_saw(review):
    first = review.findings.all[0]
    (span,) = first.spans
    review.put(
        [first], [replace(first, spans=(replace(span, marks=span.marks[:2]),), decision="rejected")]
    )
    assert [row[0] for row in summary(review)] == ["rejected", "unreviewed", "unreviewed"]


def test_splitting_is_exact_and_merging_loses_no_detail(review):
    whole = decide(review, 0, "confirmed", site="Rectum", note="One")
    cut_s = round(whole.start_s + 1.3, 1)
    first, second = review.put([whole], edits.split(whole, cut_s, review.findings))
    assert (first.end_s, second.start_s) == pytest.approx((cut_s - 0.1, cut_s))
    second = decide(review, 1, "confirmed", site="Caecum", size_mm=4.0, note="Two")
    (joined,) = review.put([first, second], [edits.merged([first, second])])
    assert (joined.site, joined.size_mm, joined.note) == (
        "Rectum",
        4,
        "One\nTwo\nAlso entered: Caecum",
    )
    assert (joined.start_s, joined.end_s, len(review.findings.all)) == (
        whole.start_s,
        whole.end_s,
        2,
    )


@pytest.mark.parametrize("seed", range(6))
def test_any_edits_are_saved_undone_and_redone_and_never_change_what_the_model_said(review, seed):
    rng, states = np.random.default_rng(seed), [summary(review)]
    analysis = review.analysis.path.read_bytes()
    for step in range(15):
        findings = review.findings.all
        chosen, move = findings[rng.integers(len(findings))], rng.integers(4)
        if move == 0 and len(findings) > 1:
            review.put(findings[:2], [edits.merged(findings[:2])])
        elif move == 1 and chosen.end_s - chosen.start_s > 0.3:
            review.put(
                [chosen],
                edits.split(
                    chosen, rng.uniform(chosen.start_s + 0.1, chosen.end_s), review.findings
                ),
            )
        elif move == 2:
            review.put([], [edits.drawn(Mark(step / 10, (1, 2, 30, 40)))])
        else:
            review.put(
                [chosen],
                [
                    replace(
                        chosen, decision=str(rng.choice(["confirmed", "rejected"])), note=str(step)
                    )
                ],
            )
        states.append(summary(review))
        assert review.folder.load() == review.case
        assert sum(len(review.findings.rows_of(f)) for f in review.findings.all) == len(
            review.analysis.detections
        )
    for move, expected in ((review.undo, states[-2::-1]), (review.redo, states[1:])):
        for state in expected:
            move()
            assert summary(review) == state
    assert review.analysis.path.read_bytes() == analysis


def test_a_second_window_only_reads_until_the_first_is_closed(review):
    second = Review(review.clip, CHOICES)
    with pytest.raises(PolyplensError, match="another window"):
        second.change(case_id="B")
    review.change(case_id="A")
    assert (second.poll(), second.case.case_id) == (True, "A")
    review.close()
    second.poll()
    second.change(caecum_s=3.0)
    assert (second.folder.load().case_id, second.folder.load().caecum_s) == ("A", 3)
    second.close()


def test_a_failed_save_keeps_the_old_file_and_is_tried_again(review, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    review.change(case_id="A")
    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", fail)
        review.change(case_id="B")
        assert (review.unsaved, review.folder.load().case_id) == ("No space left on device", "A")
    review.poll()
    assert (review.unsaved, review.folder.load().case_id) == (None, "B")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 3}', "newer polyplens"),
        ('{"boston": [4, 1, 1]}', "boston"),
        ("{", "case.json:1"),
    ],
)
def test_a_case_that_cannot_be_read_is_refused_and_left_alone(review, content, cause):
    review.close()
    (review.folder.path / "case.json").write_text(content)
    with pytest.raises(PolyplensError, match=cause):
        Review(review.clip, CHOICES)
    assert (review.folder.path / "case.json").read_text() == content


def test_version_1_of_the_case_format_opens(review):
    mark = {"time_s": 0.1, "box": [1, 2, 30, 40]}
    finding = {
        "id": "a",
        "spans": [{"marks": [mark], "score": None, "model": None}],
        "picture": mark,
    }
    details = {
        "decision": "confirmed",
        "site": "Rectum",
        "size_mm": 6,
        "paris": "0-Is",
        "note": "é",
        "polyp_free": False,
    }
    case = {
        "version": 1,
        "case_id": "7",
        "caecum_s": 1,
        "withdrawal_end_s": 9,
        "paused_s": 2,
        "boston": [3, 2, 3],
        "field": None,
        "blackouts": [[0, 0, 9, 9]],
        "findings": [finding | details],
    }
    (review.folder.path / "case.json").write_text(json.dumps(case), encoding="utf-8-sig")
    loaded = review.folder.load()
    assert (loaded.withdrawal_s, loaded.boston_total) == (6, 8)
    review.folder.save(loaded)
    saved = json.loads((review.folder.path / "case.json").read_bytes())
    unchanged = case | {"version": 2, "findings": saved["findings"]}
    assert saved.items() >= unchanged.items()
    assert saved["findings"][0].items() >= (finding | details).items()
