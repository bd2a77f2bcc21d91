"""The M-CAM supplement's four measures of an explanation (its Eqs. 1-4), for any model.

Pictures are RGB from 0 to 1, (batch, height, width, 3). Every method meets the same noise.
"""

from typing import NamedTuple, Protocol

import cv2
import numpy as np

from polyplens.base.results import Floats, Pixels

KEPT_SHARE = 0.4
INFIDELITY_NOISE = 0.1  # The supplement says only that it is Gaussian and significant.
SENSITIVITY_RADIUS = 0.02
SAMPLES = 10


class Subject(Protocol):
    """A model, with one class chosen."""

    def scores(self, pictures: Floats) -> Floats:
        """(batch,)"""

    def maps(self, pictures: Floats) -> dict[str, Floats]:
        """By method, (batch, height, width) from 0 to 1."""


class Measures(NamedTuple):
    """One picture's. The first two are in per cent. Lower is better, except for `increase`."""

    average_drop: float
    increase: float
    infidelity: float
    sensitivity: float


def as_shares(pictures: Pixels) -> Floats:
    return np.asarray(pictures / np.float32(255), np.float32)


def measure(subject: Subject, picture: Floats, rng: np.random.Generator) -> dict[str, Measures]:
    shape = (SAMPLES, *picture.shape)
    noise = INFIDELITY_NOISE * rng.standard_normal(shape, np.float32)
    nudges = SENSITIVITY_RADIUS * (2 * rng.random(shape, np.float32) - 1)
    maps = subject.maps(np.concatenate([picture[None], picture + nudges]))
    kept = [picture * hottest(each[0])[..., None] for each in maps.values()]
    scores = subject.scores(np.concatenate([picture[None], picture - noise, kept])).astype(float)
    whole, noisy, masked = scores[0], scores[1 : SAMPLES + 1], scores[SAMPLES + 1 :]
    return {
        method: Measures(
            100 * max(whole - left, 0) / max(whole, 1e-12),  # Eq. 1
            100.0 * (left > whole),  # Eq. 2
            infidelity(each[0], noise, whole - noisy),
            sensitivity(each[0], each[1:]),
        )
        for (method, each), left in zip(maps.items(), masked, strict=True)
    }


def hottest(heat: Floats) -> np.ndarray:
    """True on KEPT_SHARE of the pixels. Of those with no heat, the nearest to it come first."""
    distance = cv2.distanceTransform((heat <= 0).view(np.uint8), cv2.DIST_L2, 5)
    order = np.argsort(distance - heat, axis=None, kind="stable")
    kept = np.zeros(heat.size, bool)
    kept[order[: round(KEPT_SHARE * heat.size)]] = True
    return kept.reshape(heat.shape)


def infidelity(heat: Floats, noise: Floats, score_changes: np.ndarray) -> float:
    """Eq. 3. The map stands for all three colours."""
    foreseen = np.einsum("nhwc,hw->n", noise, heat, dtype=float)
    return float(np.mean((foreseen - score_changes) ** 2))


def sensitivity(heat: Floats, nudged: Floats) -> float:
    """Eq. 4, relative to the map's own length, as Captum has it."""
    changes = np.linalg.norm(nudged - heat, axis=(1, 2))
    return float(changes.max() / (np.linalg.norm(heat) or 1.0))
