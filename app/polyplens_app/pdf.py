"""Lays the report out on A4 pages. Qt does it, because it can set text in any script."""

from html import escape
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, QUrl
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QTextDocument

from polyplens.base.errors import InputError
from polyplens.base.files import write_atomically
from polyplens.export.report_blocks import WIDTH, Block, Report, columns
from polyplens_app.typesetting import font_of_size, load_fonts, require_fonts
from polyplens_app.window.picture_view import as_image

# In points.
_LEFT, _HEADER_TOP, _FOOTER_TOP, _GAP, _ABOVE_HEADING = 50, 34, 796, 7, 10
_STYLE = """
body, td, p { font-size: 9px; color: #1b232b; }
p { margin-top: 2px; margin-bottom: 0; }
h1 { font-size: 20px; font-weight: 600; margin: 0; color: #12303d; }
h2 { font-size: 12px; font-weight: 600; margin-top: 0; margin-bottom: 0; color: #12303d; }
h3 { font-size: 11px; font-weight: 600; margin-top: 2px; margin-bottom: 2px; margin-left: 2px; }
.faint { color: #5d6a75; }
.small { color: #5d6a75; font-size: 7px; }
.notice, .added { color: #8a4b00; }
.added { margin-left: 2px; margin-top: 4px; }
.flag { background-color: #fdecc8; border-left: 3px solid #8a4b00; }
.line { color: #5d6a75; font-size: 7px; border-top: 1px solid #1b232b; }
"""


class _Placed(NamedTuple):
    """A document's place on a page, and the stretch of its own height that goes there."""

    document: QTextDocument
    y: float
    start: float
    height: float
    is_ruled: bool = False


def write_pdf(report: Report, path: Path) -> None:
    load_fonts()
    content = QBuffer()
    content.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72)
    writer.setTitle("Colonoscopy report")
    writer.setCreator("polyplens")
    top = _HEADER_TOP + _height(_header(report, "")) + 20
    if top > _FOOTER_TOP / 3:
        raise InputError("the case ID is too long to stand at the top of every page")
    pages = _paginate(report.blocks, top, _FOOTER_TOP - 12 - top)
    footer = _document(Block(f'<p class="small">{escape(report.footer)}</p>'))
    with QPainter(writer) as painter:
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            header = _header(report, f"Page {number} of {len(pages)}")
            painter.fillRect(QRectF(_LEFT, top - 14, WIDTH, 1), QColor("#12303d"))
            _draw(painter, _Placed(header, _HEADER_TOP, 0, _height(header)))
            for placed in page:
                _draw(painter, placed)
            _draw(painter, _Placed(footer, _FOOTER_TOP, 0, _height(footer)))
    write_atomically(path, bytes(content.data().data()))


def _header(report: Report, page: str) -> QTextDocument:
    number = f'<div align="right">{page}</div>'
    return _document(Block(columns((WIDTH - 90, report.header), (90, number))))


def _draw(painter: QPainter, placed: _Placed) -> None:
    if placed.is_ruled:
        painter.fillRect(QRectF(_LEFT, placed.y + placed.height + 2, WIDTH, 0.6), QColor("#c9d3da"))
    painter.save()
    painter.translate(_LEFT, placed.y - placed.start)
    placed.document.drawContents(painter, QRectF(0, placed.start, WIDTH, placed.height))
    painter.restore()


def _document(block: Block, page_height: float = _FOOTER_TOP) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(font_of_size(9))
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setDefaultStyleSheet(_STYLE)
    for name, picture in block.pictures.items():
        document.addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), as_image(picture).copy()
        )
    document.setHtml(block.html)
    document.setPageSize(QSizeF(WIDTH, page_height))  # So that no line straddles two pages.
    require_fonts(document.toPlainText().replace("\N{OBJECT REPLACEMENT CHARACTER}", ""))
    return document


def _height(document: QTextDocument) -> float:
    return document.documentLayout().frameBoundingRect(document.rootFrame()).height()


def _paginate(blocks: list[Block], top: float, room: float) -> list[list[_Placed]]:
    documents = [_document(block, room) for block in blocks]
    heights = [_height(each) for each in documents]
    pages: list[list[_Placed]] = [[]]
    y = 0.0
    for index, (block, document) in enumerate(zip(blocks, documents, strict=True)):
        y += _ABOVE_HEADING * block.is_heading
        needed = sum(heights[index : index + 1 + block.is_heading]) + _GAP * block.is_heading
        if pages[-1] and y + needed > room:
            pages.append([])
            y = 0.0
        for part in range(document.pageCount()):
            if part:
                pages.append([])
                y = 0.0
            height = min(heights[index] - part * room, room)
            pages[-1].append(_Placed(document, top + y, part * room, height, block.is_heading))
            y += height + _GAP
    return pages
