"""Converts HDR and wide-gamut video to the BT.709 that the detector and the screen expect."""

from functools import cache

import av
import cv2
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorTrc

from polyplens.base.results import Floats, Pixels

_WHITE_NITS = 203  # BT.2408's reference white, which becomes the white of standard video.
_HLG_PEAK_NITS, _HLG_SYSTEM_GAMMA = 1000, 1.2  # BT.2100's reference display.
_DISPLAY_GAMMA = 2.4  # BT.1886
_KNEE = 0.85  # Above this share of white, highlights are rolled off and not cut.
_BRIGHTEST = 2.0  # Times white. The roll-off is complete well below it.
_STEPS = 2**16
_BT2020_MATRICES = (9, 10)  # AVCOL_SPC_BT2020_NCL and _CL
_HDR_CURVES = (ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67)
# The chromaticities of red, green, blue and white, from H.273.
_D65 = (0.3127, 0.3290)
_BT709 = ((0.640, 0.330), (0.300, 0.600), (0.150, 0.060), _D65)
_WIDE_GAMUTS: dict[int, tuple[tuple[float, float], ...]] = {
    ColorPrimaries.BT2020: ((0.708, 0.292), (0.170, 0.797), (0.131, 0.046), _D65),
    ColorPrimaries.SMPTE432: ((0.680, 0.320), (0.265, 0.690), (0.150, 0.060), _D65),
}


def is_hdr_or_wide(frame: av.VideoFrame) -> bool:
    return frame.color_trc in _HDR_CURVES or _primaries(frame) in _WIDE_GAMUTS


def as_bt709(levels: np.ndarray, frame: av.VideoFrame) -> Pixels:
    """Standard RGB from `levels`, which is the frame as 16-bit RGB in its own colours."""
    to_xyz = _to_xyz(_WIDE_GAMUTS.get(_primaries(frame), _BT709))
    light: np.ndarray = cv2.LUT(levels, _light_of_level(frame.color_trc))
    if frame.color_trc == ColorTrc.ARIB_STD_B67:
        luminance = cv2.transform(light, to_xyz[1:2]).reshape(*light.shape[:2], 1)
        light *= luminance ** (_HLG_SYSTEM_GAMMA - 1) * (_HLG_PEAK_NITS / _WHITE_NITS)
    to_steps = np.linalg.solve(_to_xyz(_BT709), to_xyz) * ((_STEPS - 1) / _BRIGHTEST)
    light = cv2.transform(light, to_steps)
    steps = cv2.addWeighted(light, 1, light, 0, 0, dtype=cv2.CV_16U)  # Rounds and clips at once.
    return np.asarray(cv2.LUT(steps, _level_of_light(frame.color_trc in _HDR_CURVES)), np.uint8)


def _primaries(frame: av.VideoFrame) -> int:
    implied = frame.color_trc in _HDR_CURVES or frame.colorspace in _BT2020_MATRICES
    if frame.color_primaries == ColorPrimaries.UNSPECIFIED and implied:
        return ColorPrimaries.BT2020
    return frame.color_primaries


def _to_xyz(chromaticities: tuple[tuple[float, float], ...]) -> np.ndarray:
    x, y = np.transpose(chromaticities)
    columns = np.array([x, y, 1 - x - y]) / y
    return np.asarray(columns[:, :3] * np.linalg.solve(columns[:, :3], columns[:, 3]))


@cache
def _light_of_level(curve: int) -> Floats:
    """Linear light for each 16-bit level, with white at 1. For HLG it is the scene's light."""
    signal = np.linspace(0, 1, _STEPS)
    if curve == ColorTrc.SMPTE2084:  # BT.2100, table 4
        root = signal ** (32 / 2523)
        ratio = np.maximum(root - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * root)
        light = ratio ** (8192 / 1305) * 10_000 / _WHITE_NITS
    elif curve == ColorTrc.ARIB_STD_B67:  # BT.2100, table 5
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        light = np.where(signal <= 0.5, signal**2 / 3, upper)
    else:
        light = signal**_DISPLAY_GAMMA
    return np.asarray(light, np.float32)


@cache
def _level_of_light(rolled_off: bool) -> Pixels:
    light = np.linspace(0, _BRIGHTEST, _STEPS)
    if rolled_off:
        shoulder = _KNEE + (1 - _KNEE) * np.tanh((light - _KNEE) / (1 - _KNEE))
        light = np.minimum(light, np.maximum(shoulder, _KNEE))
    return np.asarray(np.rint(255 * light.clip(0, 1) ** (1 / _DISPLAY_GAMMA)), np.uint8)
