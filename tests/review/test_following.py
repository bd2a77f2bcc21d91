import cv2
import numpy as np
import pytest

from polyplens.base.results import box_overlaps
from polyplens.case import boxes, edits
from polyplens.case.record import Mark
from polyplens.lab.datasets.clips import labelled_clips
from polyplens.lab.evaluation.following import follow_clip, following_figures
from tests.support import cases
from tests.support.cases import reviewing
from tests.support.fakes import wait_for
from tests.support.media import encode
from tests.support.reference import dice

detector = cases.detector
SIZE, SEEN = (320, 240), range(8, 38)


def texture(seed):
    noise = cv2.GaussianBlur(np.random.default_rng(seed).normal(size=(400, 520)), (0, 0), 3)
    return np.clip(1 + 0.15 * noise / noise.std(), 0.5, 1.3)[..., None] * (190, 90, 80)


def true_box(index):
    """A lesion that drifts to the right and comes nearer."""
    x, y, reach = 70 + 4 * index, 120 + 15 * np.sin(index / 5), 22 + index / 4
    return x - reach, y - 0.8 * reach, x + reach, y + 0.8 * reach


@pytest.fixture(scope="module")
def missed(tmp_path_factory):
    """Three seconds of a lesion that the detector does not see, between two other scenes."""
    wall, pictures = texture(0), []
    wall[cv2.ellipse(np.zeros((400, 520)), (260, 200), (30, 24), 0, 0, 360, 1, -1) > 0] *= 0.6
    for index in range(46):
        x0, y0, x1, _ = true_box(index)
        zoom = (x1 - x0) / 60
        matrix = np.array([[zoom, 0, x0 - 230 * zoom], [0, zoom, y0 - 176 * zoom]])
        scene = wall if index in SEEN else texture(1 + index // 20)
        picture = cv2.warpAffine(scene, matrix, SIZE, borderMode=cv2.BORDER_REFLECT)
        pictures.append(picture.astype(np.uint8))
    return encode(tmp_path_factory.mktemp("missed") / "a.mp4", pictures, rate=10)


def frame_of(review, index):
    return next(review.clip.frames(index / 10))


def finish(review):
    wait_for(lambda: review.take_in_followed() and not review.is_following, 60)
    assert review.following_fault is None


def pin(review, finding, index, box):
    pinned = review.pin(finding, frame_of(review, index), box)
    finish(review)
    return review.findings.by_id(pinned.id)


def shown(review):
    """Each frame's detections, by its number, as exports get them."""
    marked = (review.findings.marks_on(frame).detections for frame in review.clip.frames())
    return {index: each for index, each in enumerate(marked) if each}


def overlap(first, second):
    return box_overlaps(np.array([first]), np.array([second])).item()


def test_one_drag_marks_a_missed_polyp_wherever_it_is_seen_and_is_one_step_to_undo(
    missed, detector
):
    with reviewing(missed) as review:
        drawn = review.pin(None, frame_of(review, 31), true_box(31))
        review.change(case_id="Typed while it follows")
        finish(review)
        assert list(shown(review)) == list(SEEN)
        assert min(overlap(each.box, true_box(i)) for i, (each,) in shown(review).items()) > 0.75
        truth = np.zeros(SIZE[::-1], np.uint8)
        corners = np.reshape(true_box(12), (2, 2))
        cv2.ellipse(truth, (corners.mean(0), np.ptp(corners, axis=0), 0), 255, -1)
        assert dice(review.findings.marks_on(frame_of(review, 12)).mask(), truth) > 0.85
        assert review.folder.load() == review.case
        review.undo()
        assert len(review.findings.by_id(drawn.id).spans[0].marks) == len(SEEN)
        review.undo()
        assert shown(review) == {}


def test_between_two_pins_the_box_goes_smoothly_from_one_to_the_other(missed, detector):
    with reviewing(missed) as review:
        wide = tuple(np.add(true_box(10), (-12, -12, 12, 12)))
        finding = pin(review, pin(review, None, 10, wide), 30, true_box(30))
        assert [mark.time_s for mark in boxes.pins_of(finding)] == pytest.approx([1, 3])
        fits = {
            index: overlap(each.box, true_box(index)) for index, (each,) in shown(review).items()
        }
        assert fits[10] < fits[15] < fits[20] < fits[25] < fits[30] == pytest.approx(1, abs=0.01)
        assert (list(fits), fits[35] > 0.8) == (list(SEEN), True)


def test_a_deleted_box_stays_deleted_until_it_is_drawn_again(missed, detector):
    with reviewing(missed) as review:
        finding = pin(review, None, 20, true_box(20))
        for time_s, direction in ((3.0, 1), (1.2, -1), (2.0, 0)):
            (finding,) = review.put([finding], boxes.erased(finding, time_s, direction))
        finding = pin(review, finding, 25, true_box(25))
        assert list(shown(review)) == [*range(13, 20), *range(21, 30)]
        assert finding.picture.time_s == pytest.approx(2.5)
        finding = pin(review, finding, 33, true_box(33))
        assert list(shown(review)) == [*range(13, 20), *range(21, 38)]
        assert boxes.erased(edits.drawn(Mark(1, (0, 0, 9, 9))), 1) == []


def test_a_correction_takes_the_place_of_the_models_box_under_any_analysis(tmp_path, detector):
    with reviewing(cases.three_polyps(tmp_path / "a.mp4")) as review:
        finding = pin(review, review.findings.all[0], 10, (20, 20, 50, 50))
        review.put([finding], boxes.erased(finding, 1.6, 1))
        review.analyse_again(cases.CHOICES)
        first = {i: each for i, each in shown(cases.settle(review)).items() if i < 24}
        assert list(first) == list(range(6, 16))
        assert {(each.kind, each.track) for (each,) in first.values()} == {("drawn", 1)}
        assert (first[10][0].box, len(review.findings.all)) == ((20, 20, 50, 50), 3)
        last = review.findings.all[2]
        assert [f.decision for f in boxes.erased(last, last.start_s, 1)] == ["rejected"]


def test_closing_keeps_the_pin_and_what_has_been_followed(missed, detector):
    with reviewing(missed) as review:
        review.pin(None, frame_of(review, 20), true_box(20))
        wait_for(lambda: review._followings[0].marks, 60)
    assert len(review.folder.load().findings[0].spans[0].marks) > 1


def test_a_real_polyp_is_followed_for_a_second_each_way(data):
    (clip,) = labelled_clips(data / "video/polypgen-12.mp4", frozenset({".mp4"}))
    figures = following_figures(follow_clip(clip, every=40, reach_s=1), 1)
    assert figures["polyp frames marked"] > 0.8
    assert figures["boxes off it"] < 0.05
    assert figures["outline Dice"] > 0.75
