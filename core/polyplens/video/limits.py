"""The bounds past which a picture or a video is taken to be wrongly described."""

from pathlib import Path

from polyplens.base.errors import InputError

MOST_PIXELS = 64_000_000
LONGEST_GAP_S = 6 * 3600  # Between two frames. An MP4 at 90 kHz can state little more.
_MOST_STRETCH = 4  # The widest pixel in H.264's table is 32:11.


def too_large(path: Path) -> InputError:
    return InputError(f"{path}: larger than the limit of {MOST_PIXELS // 10**6} megapixels")


def require_fitting_size(path: Path, width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise too_large(path)


def require_plausible_aspect(path: Path, pixel_aspect: float) -> None:
    if not 1 / _MOST_STRETCH <= pixel_aspect <= _MOST_STRETCH:
        ratio = f"{pixel_aspect:.4g}:1" if pixel_aspect > 1 else f"1:{1 / pixel_aspect:.4g}"
        raise InputError(
            f"{path}: it states a pixel aspect of {ratio}, past the limit of {_MOST_STRETCH}:1 "
            "either way; save it again with its true shape"
        )
