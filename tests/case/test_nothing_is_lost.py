"""Random sessions on one case: edits, undo, analyses, full disks and kills."""

import errno
import os
import random
import shutil
from contextlib import suppress
from dataclasses import replace

import pytest

from polyplens.base.errors import InputError
from polyplens.case import edits
from polyplens.case.analysis import Analysis
from polyplens.case.record import Mark
from polyplens.review.session import Review
from polyplens.video.recording import Recording
from tests.support.cases import CHOICES, settle

STEPS = 45


def work_in(review):
    """All that the clinician has entered, as the screen shows it."""
    found = (f for f in review.findings.all if f.note or f.decision != "unreviewed")
    return review.case.case_id, sorted((f.note, f.decision, f.picture.time_s) for f in found)


class Session:
    """`done` and `undone` are the test's own account of what the case must hold."""

    def __init__(self, video, seed, scratch):
        self.random, self.clip, self.scratch = random.Random(seed), Recording(video), scratch
        self.review, self.count = settle(Review(self.clip, CHOICES)), 0
        self.done, self.undone, self.analyses = [("", [])], [], {}

    def edit(self):
        review, (case_id, work) = self.review, self.done[-1]
        self.count += 1
        found, note = review.findings.all, f"note {self.count}"
        chosen = self.random.sample(found, min(len(found), self.random.choice([1, 1, 2])))
        kind = self.random.choice(["decide", "decide", "split", "draw", "name"])
        if kind == "name" or not chosen:
            review.change(case_id=note)
            return note, work
        if kind == "draw":
            chosen, new = [], [edits.drawn(Mark(self.count / 10, (1, 2, 30, 40)))]
        elif len(chosen) == 2:
            new = [edits.merged(chosen)]
            assert all(each.note in new[0].note for each in chosen)
        else:
            new = [replace(chosen[0], decision=self.random.choice(["confirmed", "rejected"]))]
            with suppress(InputError):
                middle_s = (new[0].start_s + new[0].end_s) / 2
                new = edits.split(new[0], middle_s, review.findings) if kind == "split" else new
        new = [replace(each, note=f"{each.note} {note}.{i}") for i, each in enumerate(new)]
        gone = {each.note for each in chosen}
        review.put(chosen, new)
        added = [(each.note, each.decision, each.picture.time_s) for each in new]
        return case_id, sorted([*(row for row in work if row[0] not in gone), *added])

    def edit_and_go_on(self):
        self.done.append(self.edit())
        self.undone.clear()

    def undo(self):
        self.review.undo()
        if len(self.done) > 1:
            self.undone.append(self.done.pop())

    def redo(self):
        self.review.redo()
        if self.undone:
            self.done.append(self.undone.pop())

    def analyse(self):
        field = self.random.choice([None, (0, 0, 128, 128), (64, 0, 192, 128)])
        threshold = self.random.choice([None, 0.3, 1.0])
        self.review.analyse_again(replace(CHOICES, field=field, threshold=threshold))
        if self.random.random() < 0.5:
            self.review.stop_analysis()
        settle(self.review)

    def pick(self):
        self.review.show_analysis(self.random.choice(self.review.folder.analyses()))
        settle(self.review)

    def edit_on_a_full_disk(self):
        def fail(_):
            raise OSError(errno.ENOSPC, "No space left on device")

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "fsync", fail)
            self.edit_and_go_on()
            assert self.review.unsaved
        self.review.poll()

    def kill_during_a_change(self):
        """The folder is put back to how it stood at one instant of the change."""
        folder, images, before = self.review.folder.path, [], self.done[-1]

        def imaging(call):
            def around(*arguments):
                images.append(shutil.copytree(folder, self.scratch / str(len(images))))
                return call(*arguments)

            return around

        with pytest.MonkeyPatch.context() as patch:
            for name in ("fsync", "replace"):
                patch.setattr(os, name, imaging(getattr(os, name)))
            after = self.edit()
            if self.random.random() < 0.3:
                self.review.folder.add_analysis(
                    replace(self.review.analysis.header, complete=False)
                )
        imaging(lambda: None)()
        self.review.folder.release()
        shutil.rmtree(folder)
        image = self.random.randrange(len(images))
        images[image].rename(folder)
        shutil.rmtree(self.scratch)
        self.review = settle(Review(self.clip, CHOICES))
        # The record is replaced in the second step.
        self.done, self.undone = [after if image >= 2 else before], []

    def check(self):
        review = self.review
        assert work_in(review) == self.done[-1]
        assert (review.unsaved, review.folder.load().findings) == (None, review.case.findings)
        owned = sum(len(review.findings.rows_of(each)) for each in review.findings.all)
        assert owned == len(review.analysis.detections)
        for number in {*review.folder.analyses(), *self.analyses}:
            frames = Analysis.read(review.folder.analysis_path(number)).frames.tobytes()
            assert frames.startswith(self.analyses.get(number, b""))
            self.analyses[number] = frames


@pytest.mark.parametrize("seed", range(3))
def test_no_decision_and_no_analysis_is_ever_lost(video, detector, tmp_path, seed):
    session = Session(video, seed, tmp_path / "images")
    moves = {
        session.edit_and_go_on: 8,
        session.undo: 3,
        session.redo: 2,
        session.analyse: 1,
        session.pick: 2,
        session.edit_on_a_full_disk: 1,
        session.kill_during_a_change: 2,
    }
    for move in session.random.choices(list(moves), list(moves.values()), k=STEPS):
        move()
        session.check()
    session.review.close()
