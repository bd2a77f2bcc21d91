"""The shipped model on real pictures and clips. The `test` sets are kept for the model card."""

import numpy as np

import polyplens
from polyplens.datasets.folders import read_dataset
from polyplens.engine.framing import field_of_view, fit_picture
from polyplens.evaluation.metrics import dices, frame_figures, outline_figures
from polyplens.evaluation.scoring import score_pictures
from polyplens.video.pictures import read_mask, read_picture
from tests.support import reference


def test_accuracy_at_a_hospital_that_training_never_saw(data, engine):
    scores = list(score_pictures(read_dataset([data / "val/polypgen-c6"]).samples, engine))
    pam, ellipse = (outline_figures(dices(scores, method)) for method in ("pam", "ellipse"))
    frames = frame_figures(scores, engine.description.threshold)
    assert pam["detection_rate"].value > 0.88
    assert pam["dice_detected"].value > max(0.82, ellipse["dice_detected"].value)
    assert frames["polyp_frames_found"].value > 0.75
    assert frames["specificity"].value > 0.9


def test_the_compiled_graph_matches_the_paper_on_real_pictures(data, engine, network):
    for path in sorted((data / "val/polypgen-c6/images").iterdir())[::130]:
        picture = read_picture(path)
        fitted = fit_picture(picture, field_of_view(picture), (288, 288))
        _, oam = reference.explain(network, fitted, network.description.taps["neck"])
        assert np.abs(engine.detect([picture])[0].oam.values - oam).max() <= 2e-3 * oam.max()


def test_clips_are_marked_where_the_polyps_are(data, engine):
    right = []
    for clip in sorted((data / "video").glob("*.mp4")):
        masks = sorted(clip.with_suffix("").iterdir())
        for frame, path in zip(polyplens.analyze(clip, engine), masks, strict=True):
            found, truth = frame.result.mask(), read_mask(path)
            right.append(reference.dice(found, truth) > 0.3 if truth.any() else not found.any())
    assert np.mean(right) > 0.72


def test_smoothing_calms_full_rate_video(data, engine):
    def switches(raw):
        frames = polyplens.analyze(data / "video/polypgen-11.mp4", engine, raw=raw)
        return np.count_nonzero(np.diff([bool(frame.result.detections) for frame in frames]))

    assert 0 < switches(raw=False) < switches(raw=True) / 2
