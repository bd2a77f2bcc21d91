"""The second reading in review, with the real careful detector."""

import pytest

from polyplens.analysis.choices import DetectorChoices
from polyplens.base.bundled import CAREFUL_MODEL
from polyplens.review.session import Review
from polyplens.review.status import status_of
from polyplens.video.opening import open_clip
from tests.support.fakes import wait_for


@pytest.fixture(autouse=True)
def one_reading_only():
    """Here the second reading runs."""


def poll_until(review, words):
    wait_for(lambda: review.poll() is not None and words in status_of(review).text, 600)


def test_it_adds_the_polyp_that_the_first_pass_missed_and_can_be_stopped(polyp_clip):
    review = Review(open_clip(polyp_clip), DetectorChoices(device="cpu", threshold=1.0))
    try:
        poll_until(review, "Second reading")
        review.stop_analysis()
        review.second_reader.job.join()
        review.poll()
        assert status_of(review).can_continue
        assert not review.findings.all
        review.resume_analysis()
        poll_until(review, "Read twice")
        (finding,) = review.findings.all
        assert finding.from_second_reading
        marked = review.findings.marks_on(next(review.clip.frames(finding.picture.time_s)))
        assert marked.mask().any()
    finally:
        review.close()


def test_careful_does_not_read_its_own_work_again(polyp_clip):
    review = Review(open_clip(polyp_clip), DetectorChoices(CAREFUL_MODEL, "cpu"))
    try:
        poll_until(review, "Analysed, model careful")
        review.job.join()
        review.poll()
        review.poll()
        assert review.second_reader.job is None
        assert len(review.findings.all) == 1
    finally:
        review.close()
