import numpy as np
import pytest

from polyplens.analysis.analyser import FrameAnalyser, new_tracker
from polyplens.analysis.frames import analyse_frames
from polyplens.video.frame import Frame
from tests.support.fakes import FakeBackend
from tests.support.media import mucosa


def test_live_offline_and_replayed_analysis_show_the_same(any_picture_is_mucosa):
    wall, engine = mucosa(0, (400, 240)), FakeBackend().engine()
    frames = [Frame(wall[:180, 3 * i :][:, :240].copy(), i / 25) for i in range(19)]
    live, tracker = FrameAnalyser(engine, 0.5), new_tracker(engine, 0.5)
    kept = [each for _, each in FrameAnalyser(engine, 0.5).detect_all(frames)]
    runs = (
        [live.track(live.detect(frame)) for frame in frames],
        [each.result for each in analyse_frames(frames, engine, 0.5)],
        [each.tracked(tracker) for each in kept],
    )
    first, *others = ([[(d.box, d.track) for d in r.detections] for r in run] for run in runs)
    assert all(first)
    assert others == [first, first]
    assert all(each.seen.miniature.field == each.found.view for each in kept)
    assert not any(each.untracked(0.95).detections for each in kept)


@pytest.mark.parametrize(
    ("cause", "colour"),
    [("dark", (6, 3, 2)), ("red-out", (215, 70, 35)), ("blur", (150, 140, 130))],
)
def test_a_frame_that_is_hard_to_judge_is_searched_and_a_confident_polyp_shown(cause, colour):
    frame, engine = Frame(np.full((180, 240, 3), colour, np.uint8), 0), FakeBackend().engine()
    live = FrameAnalyser(engine, 0.5)
    candidates, (offline,) = live.detect(frame), analyse_frames([frame], engine, 0.5)
    assert candidates.seen.held_back == cause
    for result in (live.track(candidates), offline.result):
        assert (len(result.detections), result.held_back) == (1, None)
