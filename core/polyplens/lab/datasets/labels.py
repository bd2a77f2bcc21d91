"""What every label format is read into."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from polyplens.base.results import Box, Pixels

Size = tuple[int, int]  # width, height
_OVERHANG = 0.05  # Tools let a box slip a little past the picture's edge.


@dataclass(frozen=True)
class LabelledObject:
    """`draw` gives its outline as a mask of the picture's size, if the label has one."""

    name: str
    box: Box
    draw: Callable[[], Pixels] | None = None


def number(text: object) -> float:
    """Some tools write the decimal comma of their locale."""
    try:
        value = float(str(text).replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"'{text}' is not a number")
    return value


def checked_box(corners: Sequence[float], size: Size) -> Box:
    x0, y0, x1, y1 = corners
    width, height = size
    if x1 <= x0 or y1 <= y0:
        raise ValueError("the box has no width or no height")
    overhang = max(-x0 / width, -y0 / height, x1 / width - 1, y1 / height - 1)
    if overhang > _OVERHANG or x0 >= width or y0 >= height or x1 <= 0 or y1 <= 0:
        raise ValueError(f"the box lies outside its {width} x {height} picture")
    return max(x0, 0), max(y0, 0), min(x1, width), min(y1, height)


def require_size(stated: tuple[float, float], size: Size) -> None:
    if all(stated) and stated != size:
        raise ValueError(
            f"it was made for a {stated[0]:g} x {stated[1]:g} picture, not {size[0]} x {size[1]}"
        )
