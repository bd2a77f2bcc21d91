"""The pieces that a report is made of: simple HTML that a page must not split."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from html import escape

from polyplens.base.results import Pixels
from polyplens.video.display import fitted_size, resized

WIDTH = 495  # Of a page's content, in points.
MISSING = '<span class="faint">Not entered</span>'
_PIXELS_A_POINT = 4  # About 290 to the inch.


@dataclass(frozen=True)
class Block:
    """A piece of the report that stays on one page. A heading stays with the next block too.

    `pictures` are by the names that the HTML uses.
    """

    html: str
    pictures: dict[str, Pixels] = field(default_factory=dict)
    is_heading: bool = False


@dataclass(frozen=True)
class Report:
    """A report's content. `header`, which is HTML, and `footer` go on every page."""

    header: str
    blocks: list[Block]
    footer: str


def entered(text: str) -> str:
    """What a user typed, as HTML that shows exactly that."""
    return escape(text).replace("\n", "<br>") if text.strip() else MISSING


def heading(title: str) -> Block:
    return Block(f"<h2>{title}</h2>", is_heading=True)


def remark(html: str, look: str = "faint") -> Block:
    return Block(f'<p class="{look}">{html}</p>')


def flag(html: str) -> Block:
    """Something that the reader must not miss, even on a black and white print."""
    cell = f'<td class="flag">{html}</td>'
    return Block(f'<table width="100%" cellspacing="0" cellpadding="6"><tr>{cell}</tr></table>')


def table(rows: Mapping[str, str], label_width: int) -> str:
    cells = "".join(
        f'<tr><td class="faint" width="{label_width}">{label}</td><td>{value}</td></tr>'
        for label, value in rows.items()
    )
    return f'<table cellspacing="0" cellpadding="2">{cells}</table>'


def columns(*cells: tuple[int, str]) -> str:
    """Pieces of HTML side by side, each with its width in points."""
    joined = "".join(f'<td width="{width}">{html}</td>' for width, html in cells)
    return f'<table cellspacing="0" cellpadding="0"><tr>{joined}</tr></table>'


def image(name: str, picture: Pixels, width: int, height: int) -> Block:
    """A picture as large as fits that many points, with no more pixels than a printer needs."""
    across, down = fitted_size((0, 0, picture.shape[1], picture.shape[0]), 1.0, width, height)
    if picture.shape[1] > across * _PIXELS_A_POINT:
        picture = resized(picture, (across * _PIXELS_A_POINT, down * _PIXELS_A_POINT))
    return Block(f'<img src="{name}" width={across} height={down}>', {name: picture})


def written(when: date) -> str:
    """A date, with its time if it has one, in an order that no country misreads."""
    return f"{when.day} {when:%b %Y}" + (f", {when:%H:%M}" if isinstance(when, datetime) else "")
