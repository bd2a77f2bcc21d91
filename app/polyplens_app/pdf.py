"""Lays the report out on A4 pages. Qt does it, because it can set text in any script."""

import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QGuiApplication,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from polyplens.base.errors import PolyplensError
from polyplens.base.files import write_atomically
from polyplens.export.report import Block, Report
from polyplens_app.window.picture_view import as_image

# In points.
_LEFT, _TOP, _WIDTH, _HEIGHT, _GAP = 50, 48, 495, 725, 8
_STYLE = """
body, td, p { font-size: 10px; color: #1b232b; }
h1 { font-size: 21px; font-weight: 600; margin: 0; color: #12303d; }
h2 { font-size: 14px; font-weight: 600; margin-top: 0; margin-bottom: 2px; color: #12303d; }
h3 { font-size: 12px; font-weight: 600; margin-top: 0; margin-bottom: 2px; margin-left: 2px; }
.faint { color: #5d6a75; }
.notice { color: #8a4b00; margin-top: 3px; }
"""
_headless: list[QGuiApplication] = []

# A document, where it goes on the page, and the stretch of its height that goes there.
_Placed = tuple[QTextDocument, float, float, float, bool]


def write_pdf(report: Report, path: Path) -> None:
    _load_fonts()
    content = QBuffer()
    content.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72)
    writer.setTitle("Colonoscopy video review")
    writer.setCreator("polyplens")
    pages = _paginate(report.blocks)
    with QPainter(writer) as painter:
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            for document, y, start, height, ruled in page:
                if ruled:
                    painter.fillRect(QRectF(_LEFT, _TOP + y - 9, _WIDTH, 0.6), QColor("#c9d3da"))
                painter.save()
                painter.translate(_LEFT, _TOP + y - start)
                document.drawContents(painter, QRectF(0, start, _WIDTH, height))
                painter.restore()
            _footer(painter, report.footer, f"Page {number} of {len(pages)}")
    write_atomically(path, bytes(content.data().data()))


def _load_fonts() -> None:
    if QGuiApplication.instance() is None:  # Fonts need one, and it must outlive them.
        # On Windows, the offscreen platform looks only in Qt's own font folder, which is empty.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        _headless.append(QGuiApplication(["polyplens", "-platform", platform]))
    if not QFontInfo(QFont()).family():  # Qt would draw empty boxes.
        raise PolyplensError("a report needs a font, and none is installed; add DejaVu Sans")


def _font(size: int) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # Ligatures would hide words from a search.
    return font


def _document(block: Block) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(_font(10))
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setDefaultStyleSheet(_STYLE)
    for name, picture in block.pictures.items():
        document.addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), as_image(picture).copy()
        )
    document.setHtml(block.html)
    document.setPageSize(
        QRectF(0, 0, _WIDTH, _HEIGHT).size()
    )  # So that no line straddles two pages.
    return document


def _paginate(blocks: list[Block]) -> list[list[_Placed]]:
    documents = [_document(block) for block in blocks]
    heights = [
        each.documentLayout().frameBoundingRect(each.rootFrame()).height() for each in documents
    ]
    pages: list[list[_Placed]] = [[]]
    y = 0.0
    for index, (block, document) in enumerate(zip(blocks, documents, strict=True)):
        y += 16 * block.is_heading
        needed = sum(heights[index : index + 1 + block.is_heading]) + _GAP
        if pages[-1] and y + needed > _HEIGHT:
            pages.append([])
            y = 0.0
        for part in range(document.pageCount()):
            if part:
                pages.append([])
                y = 0.0
            height = min(heights[index] - part * _HEIGHT, _HEIGHT)
            pages[-1].append((document, y, part * _HEIGHT, height, block.is_heading and y > 0))
            y += height + _GAP
    return pages


def _footer(painter: QPainter, left: str, right: str) -> None:
    painter.setFont(_font(8))
    painter.setPen(QColor("#5d6a75"))
    area = QRectF(_LEFT, _TOP + _HEIGHT + 22, _WIDTH, 24)
    painter.drawText(area.adjusted(0, 0, -70, 0), Qt.TextFlag.TextWordWrap, left)
    painter.drawText(area, Qt.AlignmentFlag.AlignRight, right)
