"""The Inspector's first page: from picture to outline, in a trainee's words."""

from dataclasses import replace

from polyplens.base.results import FrameResult, PixelBox, Pixels
from polyplens.overlay.renderer import HEAT_NAMES, OverlayStyle
from polyplens.overlay.sheets import FieldTiles, captioned, colour_key, grid, page, paragraph

_ZOOM = 2
_WIDTH, _HEIGHT = 470 * _ZOOM, 330 * _ZOOM  # Of a step, and the most for its picture.
_NOTHING = OverlayStyle(boxes=False, outline=False, opacity=1.0)
_STEPS = (
    ("The picture", _NOTHING, "What the detector was given. Look for yourself first."),
    (
        "Detection",
        replace(_NOTHING, boxes=True),
        "A box around anything that it takes for a polyp, with a score from 0 to 1.",
    ),
    (
        f"{HEAT_NAMES['oam']} (OAM)",
        replace(_NOTHING, oam=True),
        "Everything that it responds to, even where it draws no box.",
    ),
    (
        f"{HEAT_NAMES['pam']} (PAM)",
        replace(_NOTHING, pam=True),
        "The part of that response which belongs to a detection.",
    ),
    (
        "Outline",
        replace(_NOTHING, outline=True),
        "The edge of that heat. It is an estimate, not a resection margin.",
    ),
)
_ADVICE = (
    "Heat on a lesion suggests that the detector looked at the right thing. Heat on a fold, a "
    "bubble or a glint suggests a false alarm. A polyp can be there with no box."
)


def trainee_page(picture: Pixels, field: PixelBox, result: FrameResult, threshold: float) -> Pixels:
    """Five numbered steps with a sentence each, and the verdict with the colours' key."""
    width = min(_WIDTH, round(_HEIGHT * (field[2] - field[0]) / (field[3] - field[1])))
    tiles = FieldTiles(picture, field, max(width, 1))
    cells = [
        _cell(f"{number}  {title}", tiles.draw(result, style), paragraph(sentence, _WIDTH, _ZOOM))
        for number, (title, style, sentence) in enumerate(_STEPS, 1)
    ]
    said = (paragraph(text, _WIDTH, _ZOOM) for text in (_verdict(result, threshold), _ADVICE))
    cells.append(_cell("What the detector says", *said, colour_key(_WIDTH, zoom=_ZOOM)))
    note = "This picture alone. In video, marks are steadied over time, and can differ."
    return page(grid([cells[:3], cells[3:]], gap=16 * _ZOOM), note, zoom=_ZOOM)


def _cell(title: str, *parts: Pixels) -> Pixels:
    return captioned(grid([[part] for part in parts], 16), title, heading=True, zoom=_ZOOM)


def _verdict(result: FrameResult, threshold: float) -> str:
    scores = ", ".join(f"{each.score:.2f}" for each in result.detections)
    found = {
        0: f"It marks nothing. Its best score is {result.top_score:.2f}.",
        1: f"It marks one possible polyp, with a score of {scores}.",
    }.get(count := len(result.detections), f"It marks {count} possible polyps, scored {scores}.")
    return f"{found} A box needs {threshold:.2f}. A score is not the chance of a polyp."
