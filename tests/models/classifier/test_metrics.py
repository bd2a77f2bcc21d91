import numpy as np
import pytest
import torch
from captum.metrics import infidelity, sensitivity_max
from sklearn.metrics import roc_auc_score

from polyplens.lab.evaluation.classifier.predictions import auc
from polyplens.models.explain.metrics import SAMPLES, hottest, measure

WEIGHTS = torch.randn(10, 10, 3, generator=torch.Generator().manual_seed(0))


def score(pictures):
    return (pictures * WEIGHTS).sum((1, 2, 3)).div(10).sigmoid()


def heat(pictures):
    return (pictures * WEIGHTS).sum(3).sigmoid()


class Recorded:
    def scores(self, pictures):
        self.scored = torch.tensor(pictures)
        return score(self.scored).numpy()

    def maps(self, pictures):
        self.mapped = torch.tensor(pictures)
        return {"map": heat(self.mapped).numpy()}


@pytest.mark.parametrize("seed", range(4))
def test_the_four_measures_match_captum_and_the_supplement(seed):
    picture = np.random.default_rng(seed).random((10, 10, 3), np.float32)
    subject, one = Recorded(), torch.tensor(picture)[None]
    found = measure(subject, picture, np.random.default_rng(seed))["map"]
    assert found == measure(Recorded(), picture, np.random.default_rng(seed))["map"]

    noisy, nudged = subject.scored[1 : SAMPLES + 1], subject.mapped[1:]
    attribution = heat(one)[..., None].expand_as(one)
    expected = infidelity(score, lambda x: (x - noisy, noisy), one, attribution)
    assert found.infidelity == pytest.approx(expected.item(), rel=1e-4)
    assert 0.019 < (nudged - one).abs().max() <= 0.02001
    expected = sensitivity_max(lambda x: (heat(x[0]),), (one,), lambda _: (nudged,))
    assert found.sensitivity == pytest.approx(expected.item(), rel=1e-4)

    kept = torch.zeros(100).index_fill(0, heat(one).flatten().topk(40).indices, 1)
    whole, left = score(one).item(), score(one * kept.view(10, 10, 1)).item()
    assert found.average_drop == pytest.approx(100 * max(0, whole - left) / whole, abs=1e-3)
    assert found.increase == 100 * (left > whole)


@pytest.mark.parametrize("side", [0, 1, 5, 20])
def test_two_fifths_are_kept_however_much_of_a_map_is_flat(side):
    square = np.zeros((20, 20), np.float32)
    square[20 - side :, 20 - side :] = 1
    assert hottest(square).sum() == 160
    if side in (1, 5):
        assert hottest(square)[-8:, -8:].all()


@pytest.mark.parametrize("seed", range(4))
def test_auc_matches_scikit_learn_with_ties(seed):
    rng = np.random.default_rng(seed)
    scores, present = rng.integers(5, size=30) / 5, rng.integers(2, size=30)
    assert auc(scores, present) == pytest.approx(roc_auc_score(present, scores))
