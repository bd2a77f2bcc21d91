"""Random changes of colour and sharpness, as between processors and from stills to video."""

import cv2
import numpy as np
from numpy.random import Generator

from polyplens.base.results import Pixels

_LUMA = np.array([0.299, 0.587, 0.114])
_CODECS = ((".jpg", cv2.IMWRITE_JPEG_QUALITY), (".webp", cv2.IMWRITE_WEBP_QUALITY))


def recolour(picture: Pixels, other: Pixels, rng: Generator) -> Pixels:
    """Moves the colours part of the way to another picture's, then varies light and saturation."""
    curves = np.linspace(0, 1, 256)[:, None].repeat(3, axis=1)
    if rng.random() < 0.6:
        # A gamma for each channel matches the means while black stays black and glints white.
        own, theirs = _lit_mean(picture), _lit_mean(other)
        curves **= (np.log(theirs) / np.log(own)).clip(0.5, 2) ** rng.uniform(0.3, 1)
    curves **= np.exp(rng.normal(0, 0.16) + rng.normal(0, 0.05, 3))
    curves *= np.exp(rng.normal(-0.03, 0.14))
    table = (255 * curves).clip(0, 255).astype(np.uint8)[None]
    saturation = np.exp(rng.normal(-0.03, 0.2))
    mixing = saturation * np.eye(3) + (1 - saturation) * _LUMA
    if rng.random() < 0.05:  # Narrow-band imaging and dye leave little red.
        mixing = rng.dirichlet([1.0] * 3, 3) * 0.7 + 0.3 * mixing
    return np.asarray(cv2.transform(cv2.LUT(picture, table), mixing), np.uint8)


def _lit_mean(picture: Pixels) -> np.ndarray:
    samples = picture[::8, ::8].reshape(-1, 3)
    lit = samples[samples[:, 0] > 30]
    return np.asarray(lit.mean(0) / 255 if len(lit) else np.full(3, 0.5)).clip(0.05, 0.95)


def light_unevenly(picture: Pixels, rng: Generator) -> Pixels:
    """Broad shadows, as when a near fold takes the exposure and the polyp lies behind it."""
    gains = np.exp(rng.normal(-0.3, 0.55, (3, 3))).clip(0.22, 1.5).astype(np.float32)
    light = cv2.resize(gains, picture.shape[1::-1])
    return np.asarray(cv2.convertScaleAbs(picture * light[..., None]), np.uint8)


def damage(picture: Pixels, rng: Generator) -> Pixels:
    """Defocus, motion, sharpening, interlacing, noise and compression."""
    height, width = picture.shape[:2]
    result: np.ndarray = picture
    optics = rng.random()
    if optics < 0.25:
        result = cv2.GaussianBlur(result, (0, 0), rng.uniform(0.4, 1.8) * height / 320)
    elif optics < 0.38:
        streak = np.zeros((9, 9), np.float32)
        dx, dy = (int(step) for step in rng.integers(-4, 5, 2))
        cv2.line(streak, (4 - dx, 4 - dy), (4 + dx, 4 + dy), 1)
        result = cv2.filter2D(result, -1, streak / streak.sum())
    elif optics < 0.48:
        amount = rng.uniform(0.3, 1.2)
        result = cv2.addWeighted(
            result, 1 + amount, cv2.GaussianBlur(result, (5, 5), 0), -amount, 0
        )
    if rng.random() < 0.05:
        result = result.copy()
        result[::2] = np.roll(result[::2], rng.integers(-3, 4), axis=1)
    if rng.random() < 0.12:
        noise = rng.standard_normal((height, width, 1), np.float32) * rng.uniform(1, 6)
        result = (result + noise).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.36:
        # WebP is a video codec's key frame: it smooths fine texture away, as H.264 does.
        suffix, setting = _CODECS[rng.integers(len(_CODECS))]
        _, encoded = cv2.imencode(suffix, result, [setting, int(rng.integers(20, 85))])
        result = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return result
