"""Sets text in any script for exports, or says which font it would take."""

import sys
import unicodedata

import numpy as np
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetrics,
    QGuiApplication,
    QImage,
    QPainter,
    QTextLayout,
)

from polyplens.base.errors import PolyplensError
from polyplens.base.results import Pixels

_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH")
_SMALLEST_CAPTION = 12
_headless: list[QGuiApplication] = []


def load_fonts() -> None:
    if QGuiApplication.instance() is None:  # Fonts need one, and it must outlive them.
        # On Windows, the offscreen platform looks only in Qt's own font folder, which is empty.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        _headless.append(QGuiApplication(["polyplens", "-platform", platform]))
    if not QFontInfo(QFont()).family():  # Qt would draw empty boxes.
        raise PolyplensError("this export needs a font, and none is installed; add DejaVu Sans")


def font_of_size(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # Ligatures would hide words from a search.
    return font


def require_fonts(text: str) -> None:
    """Raises if any character is in no installed font, since it would print as an empty box."""
    visible = (
        c for c in sorted(set(text)) if unicodedata.category(c) not in ("Cc", "Cf", "Zl", "Zp")
    )
    wanted = {_font_for(each): each for each in visible if not _can_be_set(each)}
    if wanted:
        fonts = " and ".join(f"{font} (for U+{ord(each):04X})" for font, each in wanted.items())
        raise PolyplensError(f"no installed font has some of the text; install {fonts}")


def _can_be_set(character: str) -> bool:
    layout = QTextLayout(character, font_of_size(10))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    # Glyph 0 is a font's empty box. For Indic scripts, Qt draws its own, from a font with no name.
    return all(run.rawFont().familyName() and all(run.glyphIndexes()) for run in layout.glyphRuns())


def _font_for(character: str) -> str:
    """Noto has a font for each script, which is the first word of a letter's Unicode name."""
    script = unicodedata.name(character, "").partition(" ")[0]
    if script.startswith(_EAST_ASIAN):
        return "Noto Sans CJK"
    if script and unicodedata.category(character)[0] in "LM" and script != "VARIATION":
        return (
            "Noto Sans"
            if script in ("LATIN", "GREEK", "CYRILLIC", "COMBINING")
            else f"Noto Sans {script.title()}"
        )
    return "a font with that symbol"


def caption_strip(text: str, width: int, height: int) -> Pixels:
    """White text on a dark strip, as large as fits."""
    load_fonts()
    require_fonts(text)
    text, room = " ".join(text.splitlines()), QRect(24, 4, width - 48, height - 8)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap

    def fits(font: QFont) -> bool:
        return room.contains(QFontMetrics(font).boundingRect(room, flags, text))

    fonts = [font_of_size(size) for size in range(height * 2 // 5, _SMALLEST_CAPTION - 1, -2)]
    image = QImage(width, height, QImage.Format.Format_RGBX8888)
    image.fill(QColor("#12171c"))
    with QPainter(image) as painter:
        painter.setFont(next(filter(fits, fonts), fonts[-1]))
        painter.setPen(QColor("white"))
        painter.drawText(room, flags, text)
    return np.frombuffer(image.constBits(), np.uint8).reshape(height, width, 4)[..., :3].copy()
