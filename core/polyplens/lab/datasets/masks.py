"""Masks: which of their colours is the background, and which are polyps."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from polyplens.base.errors import InputError
from polyplens.base.results import Pixels
from polyplens.video.pictures import opened_picture

Colour = tuple[int, int, int]
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_RED, _GREEN = (255, 0, 0), (0, 255, 0)
_MOST_INSTANCES = 32
_MOST_COLOURS = 64
_SAME_COLOUR = 40  # Levels by which compression can shift a flat colour.
_FLAT = 12  # Levels within five pixels. Edges and their ringing vary by more.
_LEAST_SHARE, _LEAST_FAINT_SHARE = 1e-4, 1e-3
_LEAST_BLACK_BORDER = 0.1


@dataclass(frozen=True)
class MaskColours:
    """The colours that one mask is painted in, each with its share of the mask's border."""

    border_shares: dict[Colour, float]
    size: tuple[int, int]
    lossy: bool


@dataclass(frozen=True)
class Legend:
    """The colours of a set of masks, and which of them mark polyps."""

    colours: tuple[Colour, ...]
    polyps: frozenset[Colour]

    def read(self, path: Path) -> Pixels:
        """The mask as 1 on polyps and 0 elsewhere."""
        levels, lossy = _levels(path)
        # The nearest colour decides. Compression leaves faint ones anywhere, so they are no choice.
        colours = [each for each in self.colours if not (lossy and _is_faint(each))] or self.colours
        is_polyp = np.array([colour in self.polyps for colour in colours], np.uint8)
        if levels.ndim == 3:
            return np.asarray(is_polyp[_nearest(levels, colours)])
        greys = np.repeat(np.arange(256, dtype=np.uint8)[None, :, None], 3, 2)
        return np.asarray(cv2.LUT(levels, is_polyp[_nearest(greys, colours)]), np.uint8)


def survey_mask(path: Path) -> MaskColours:
    levels, lossy = _levels(path)
    colours = _painted_colours(levels, lossy)
    if not 0 < len(colours) <= _MOST_COLOURS:
        raise InputError(
            f"{path}: it has the shades of a photograph, not the flat colours of a mask"
        )
    border = _as_colours(np.concatenate([levels[0], levels[-1], levels[:, 0], levels[:, -1]]))
    shares = np.bincount(_nearest(border[None], colours)[0], minlength=len(colours)) / len(border)
    return MaskColours(
        dict(zip(colours, shares.tolist(), strict=True)), (levels.shape[1], len(levels)), lossy
    )


def legend_of(surveys: Mapping[Path, MaskColours], chosen: Collection[str] = ()) -> Legend:
    """What the colours of one set of masks mean. The user has `chosen` some, as RRGGBB."""
    border: dict[Colour, float] = defaultdict(float)
    example: dict[Colour, Path] = {}
    for path, survey in surveys.items():
        for colour, share in survey.border_shares.items():
            known = next((each for each in border if _is_same(each, colour)), colour)
            border[known] += share / len(surveys)
            example.setdefault(known, path)
    colours = tuple(border)
    named = list(filter(None, map(_parsed, chosen)))
    if polyps := {each for each in colours if any(_is_same(each, other) for other in named)}:
        return Legend(colours, frozenset(polyps))
    is_on_black = border.get(_BLACK, 0) >= _LEAST_BLACK_BORDER
    ground = _BLACK if is_on_black else max(colours, key=border.__getitem__)
    painted = [colour for colour in colours if colour != ground]
    if not painted and ground == _BLACK:
        return Legend(colours, frozenset())
    are_all_polyps = _are_numbered_objects(surveys) or _are_kinds_of_polyp(painted, surveys)
    if len(painted) == 1 or (is_on_black and are_all_polyps):
        return Legend(colours, frozenset(painted))
    doubtful = painted or [ground]
    listed = ", ".join(f"{_text(each)} as in {example[each].name}" for each in doubtful[:6])
    raise InputError(
        f"{example[doubtful[0]].parent}: it is unclear which colour of its masks is the polyp "
        f"({listed}); say which with --polyp-class RRGGBB, once for each"
    )


def _are_numbered_objects(surveys: Mapping[Path, MaskColours]) -> bool:
    """Whether each mask counts its regions 1, 2, 3, or is white. Classes would leave gaps."""
    for survey in surveys.values():
        painted = sorted(survey.border_shares.keys() - {_BLACK})
        if painted not in ([_WHITE], [(n, n, n) for n in range(1, len(painted) + 1)]):
            return False
    return True


def _are_kinds_of_polyp(painted: list[Colour], surveys: Mapping[Path, MaskColours]) -> bool:
    """Whether the masks are NeoPolyp's: red for neoplastic polyps, and green for the others."""
    is_published_so = all(s.lossy or p.parent.name.endswith("_gt") for p, s in surveys.items())
    return is_published_so and all(_is_same(c, _RED) or _is_same(c, _GREEN) for c in painted)


def _levels(path: Path) -> tuple[np.ndarray, bool]:
    """The mask in 8-bit grey or RGB, and whether it is a JPEG."""
    with opened_picture(path) as image:
        lossy = image.format in ("JPEG", "MPO")
        if image.mode == "1":
            return np.asarray(image.convert("L")), False
        if image.has_transparency_data:
            levels = _on_black(np.asarray(image.convert("RGBA")))
        elif image.mode in ("L", "F") or image.mode.startswith("I"):
            levels = np.asarray(image)
        else:
            levels = np.asarray(image.convert("RGB"))
    if levels.ndim == 3 and (levels[..., :2] == levels[..., 1:]).all():
        levels = levels[..., 0]
    peak = float(levels.max())
    if levels.dtype.kind == "f" and peak <= 1:
        levels = np.rint(levels.clip(0) * 255)
    elif levels.dtype != np.uint8:
        levels = np.rint(levels.clip(0) * (255 / max(peak, 255)))
    elif lossy and peak <= _MOST_INSTANCES and _has_region_on_black(levels):
        raise InputError(f"{path}: its levels are too faint to survive in a JPEG; save it as PNG")
    return np.ascontiguousarray(levels, np.uint8), lossy


def _has_region_on_black(levels: np.ndarray) -> bool:
    """Whether more than compression's noise stands out from the black."""
    return bool(not levels.all() and cv2.erode(levels, np.ones((17, 17), np.uint8)).any())


def _on_black(rgba: np.ndarray) -> np.ndarray:
    """What is painted on transparency, on black. Black paint becomes white."""
    colours, alpha = rgba[..., :3], rgba[..., 3]
    if alpha.min() == alpha.max():
        return colours
    is_painted = alpha > alpha.max() // 2
    if colours[is_painted].max() > _SAME_COLOUR:
        return np.asarray(colours * is_painted[..., None])
    return np.asarray(is_painted * np.uint8(255))


def _painted_colours(levels: np.ndarray, lossy: bool) -> list[Colour]:
    """The colours of the mask's flat regions, commonest first."""
    if levels.ndim == 2 and not cv2.countNonZero(cv2.inRange(levels, np.array(1), np.array(254))):
        return [_BLACK] * (not levels.all()) + [_WHITE] * bool(levels.any())
    if levels.ndim == 2 and not lossy and levels.max() <= _MOST_INSTANCES:
        return [(level, level, level) for level in np.unique(levels).tolist()]
    spread = _brightest(cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)))
    is_faint = _brightest(levels) <= _SAME_COLOUR
    is_flat = spread <= (_FLAT if lossy else np.where(is_faint, 0, _FLAT))
    flat = _as_colours(levels[::2, ::2][is_flat[::2, ::2]])
    packed, counts = np.unique(flat @ np.array([1 << 16, 1 << 8, 1], np.int32), return_counts=True)
    shares: dict[Colour, float] = defaultdict(float)
    for index in np.argsort(-counts)[: 64 * _MOST_COLOURS].tolist():
        red, green, blue = int(packed[index]).to_bytes(3)
        colour = _BLACK if lossy and _is_faint((red, green, blue)) else (red, green, blue)
        known = next((each for each in shares if _is_same(each, colour)), colour)
        shares[known] += 4 * counts[index] / spread.size
    colours = [
        colour
        for colour, share in shares.items()
        if share >= (_LEAST_FAINT_SHARE if _is_faint(colour) else _LEAST_SHARE)
    ]
    if len(colours) == 1:  # A region may be too small to be flat anywhere.
        distances = _brightest(np.abs(_as_colours(levels).astype(np.int16) - colours[0])[None])[0]
        if distances.max() > _SAME_COLOUR:
            red, green, blue = _as_colours(levels)[distances.argmax()].tolist()
            colours.append((red, green, blue))
    return colours


def _as_colours(levels: np.ndarray) -> np.ndarray:
    """Grey or RGB pixels as (n, 3)."""
    is_rgb = levels.ndim > 1 and levels.shape[-1] == 3
    return levels.reshape(-1, 3) if is_rgb else np.repeat(levels.reshape(-1, 1), 3, 1)


def _brightest(levels: np.ndarray) -> np.ndarray:
    if levels.ndim == 2:
        return levels
    return np.asarray(np.maximum(np.maximum(levels[..., 0], levels[..., 1]), levels[..., 2]))


def _nearest(picture: np.ndarray, colours: Collection[Colour]) -> np.ndarray:
    """For each pixel, the index of the colour that is nearest to it."""
    pixels, indices = picture.astype(np.float32), np.zeros(picture.shape[:2], np.uint8)
    best = np.full(picture.shape[:2], -np.inf, np.float32)
    for index, colour in enumerate(np.array(list(colours), np.float32)):
        closeness = pixels @ colour - colour @ colour / 2
        indices[closeness > best] = index
        best = np.maximum(best, closeness)
    return indices


def _is_faint(colour: Colour) -> bool:
    return 0 < max(colour) <= _SAME_COLOUR


def _is_same(first: Colour, second: Colour) -> bool:
    """Whether two colours are one, but for compression. Dark ones are numbers, and exact."""
    if min(max(first), max(second)) <= _SAME_COLOUR:
        return first == second
    return max(abs(a - b) for a, b in zip(first, second, strict=True)) <= _SAME_COLOUR


def _text(colour: Colour) -> str:
    return bytes(colour).hex()


def _parsed(text: str) -> Colour | None:
    try:
        red, green, blue = bytes.fromhex(text.removeprefix("#"))
    except ValueError:
        return None  # The name of a class, then.
    return red, green, blue
