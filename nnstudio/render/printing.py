"""A document's pictures at print quality, and its pages as a PDF."""

import sys
from functools import cache

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QImage,
    QImageWriter,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QApplication

from nnstudio.render.document import (
    MARGIN,
    PAGE_WIDTH,
    TABLE_POINTS,
    Document,
    Grid,
    Heading,
    Images,
    Paragraph,
    Part,
    Picture,
)
from nnstudio.render.saving import PRINT_SCALE, figure_image
from nnstudio.render.style.theme import LIGHT

_DOTS_PER_INCH = 720
_POINT, _MILLIMETRE = _DOTS_PER_INCH / 72, _DOTS_PER_INCH / 25.4
_LEFT = _TOP = MARGIN * _MILLIMETRE
_WIDTH, _BOTTOM = PAGE_WIDTH * _MILLIMETRE, (297 - MARGIN) * _MILLIMETRE
_GAP, _PADDING = 6 * _POINT, 2 * _POINT
_Align = Qt.AlignmentFlag


@cache
def own_application() -> QApplication:
    # Only Linux may have no display, and elsewhere the offscreen platform finds no fonts.
    return QApplication(["nnstudio", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])


def draw_picture(picture: Picture) -> QImage:
    """Only on the window's thread, where there is a window."""
    if QApplication.instance() is None:
        own_application()
    return figure_image(picture.figure, "", LIGHT, QSize(picture.width, picture.height), PRINT_SCALE)


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


class _Words:
    """Plain text, broken into lines of some width."""

    def __init__(
        self,
        text: str,
        points: float,
        width: float = _WIDTH,
        align: Qt.AlignmentFlag = _Align.AlignLeft,
        *,
        bold: bool = False,
        fixed: bool = False,
    ) -> None:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont) if fixed else QFont()
        font.setPixelSize(round(points * _POINT))
        font.setBold(bold)
        # A ligature would hide its word from a search.
        font.setFeature(QFont.Tag("liga"), 0)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        option = QTextOption(align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout = QTextLayout(text.replace("\n", "\u2028"), font)
        self._layout.setTextOption(option)
        self._layout.setCacheEnabled(True)
        self._layout.beginLayout()
        self.line_height, self.lines = 1.4 * points * _POINT, 0
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            # The baseline stays put when a line borrows letters from a taller font.
            line.setPosition(QPointF(0, points * _POINT - line.ascent()))
            self.lines += 1
        self._layout.endLayout()
        self.height = self.lines * self.line_height

    def draw_line(self, painter: QPainter, place: int, left: float, top: float) -> None:
        self._layout.lineAt(place).draw(painter, QPointF(left, top))


class _Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter, images: Images) -> None:
        self._writer, self._painter, self._images = writer, painter, images
        self._y, self._page = _TOP, 1
        # A heading waits for what follows it, so that it never ends a page.
        self._heading: _Words | None = None
        self._number_page()

    def add(self, part: Part) -> None:
        match part:
            case Heading():
                self._heading = _Words(part.text, 13, bold=True)
            case Paragraph():
                self._paragraph(part)
            case Grid():
                self._grid(part)
            case Picture():
                self._picture(part)

    def write(self, words: _Words, colour: str = LIGHT.text, indent: float = 0) -> None:
        for line in range(words.lines):
            self._make_room(words.line_height)
            self._painter.setPen(QColor(colour))
            words.draw_line(self._painter, line, _LEFT + indent, self._y)
            self._y += words.line_height

    def _number_page(self) -> None:
        self._painter.setPen(QColor(LIGHT.muted))
        number = _Words(str(self._page), TABLE_POINTS, align=_Align.AlignHCenter)
        number.draw_line(self._painter, 0, _LEFT, _BOTTOM + 2 * _GAP)

    def _make_room(self, height: float) -> bool:
        """Whether it took a new page."""
        heading, self._heading = self._heading, None
        is_full = (
            self._y > _TOP and self._y + height + (heading.height + 3 * _GAP if heading else 0) > _BOTTOM
        )
        if is_full:
            self._writer.newPage()
            self._y, self._page = _TOP, self._page + 1
            self._number_page()
        if heading:
            self._y += 0 if is_full else 2 * _GAP
            self.write(heading)
            self._y += _GAP
        return is_full

    def _paragraph(self, paragraph: Paragraph) -> None:
        kind = paragraph.kind
        indent = 2 * _GAP if kind == "item" else 0
        points = TABLE_POINTS if kind in ("note", "code") else 10
        words = _Words(paragraph.text, points, _WIDTH - indent, bold=kind == "lead", fixed=kind == "code")
        self._make_room(min(words.height, 3 * words.line_height))
        if kind == "item":
            self._painter.setPen(QColor(LIGHT.text))
            _Words("•", points).draw_line(self._painter, 0, _LEFT, self._y)
        self.write(words, LIGHT.muted if kind == "note" else LIGHT.text, indent)
        self._y += _GAP

    def _picture(self, picture: Picture) -> None:
        caption = _Words(picture.caption, 9, align=_Align.AlignHCenter, bold=True)
        height = _WIDTH * picture.height / picture.width
        self._make_room(height + caption.height)
        image = QImage.fromData(self._images[picture])
        self._painter.drawImage(QRectF(_LEFT, self._y, _WIDTH, height), image)
        self._y += height
        self.write(caption)
        self._y += 2 * _GAP

    def _grid(self, grid: Grid) -> None:
        widths = [share * _WIDTH for share in grid.shares()]
        aligns = [_Align.AlignRight if grid.is_numeric(k) else _Align.AlignLeft for k in range(len(widths))]
        header, *rows = (
            [
                _Words(text, TABLE_POINTS, width - 4 * _PADDING, align, bold=not line)
                for text, width, align in zip(row, widths, aligns, strict=True)
            ]
            for line, row in enumerate((grid.header, *grid.rows))
        )
        caption = _Words(grid.caption, 9, bold=True)
        # A short table stays whole.
        self._make_room(caption.height + 4 * _GAP + sum(map(_height, [header, *rows[:10]])))
        if grid.caption:
            self._y += _PADDING
            self.write(caption)
            self._y += _PADDING
        self._head(header, widths)
        for row in rows:
            # The note stays with the last row.
            below = _Words(grid.note, TABLE_POINTS).height + _PADDING if row is rows[-1] else 0
            if self._make_room(_height(row) + below):
                self._head(header, widths)
            self._row(row, widths)
        self._rule(0.9)
        if grid.note:
            self._y += _PADDING
            self._paragraph(Paragraph(grid.note, "note"))
        self._y += _GAP if grid.note else 2 * _GAP

    def _head(self, header: list[_Words], widths: list[float]) -> None:
        self._rule(0.9)
        self._row(header, widths)
        self._rule(0.5)

    def _row(self, row: list[_Words], widths: list[float]) -> None:
        self._painter.setPen(QColor(LIGHT.text))
        left = _LEFT + 2 * _PADDING
        for words, width in zip(row, widths, strict=True):
            for line in range(words.lines):
                words.draw_line(self._painter, line, left, self._y + _PADDING + line * words.line_height)
            left += width
        self._y += _height(row)

    def _rule(self, points: float) -> None:
        self._painter.setPen(QPen(QColor(LIGHT.text), points * _POINT))
        self._painter.drawLine(QPointF(_LEFT, self._y), QPointF(_LEFT + _WIDTH, self._y))


def _height(row: list[_Words]) -> float:
    return max(words.height for words in row) + _PADDING


def pdf_of(document: Document, images: Images) -> bytes:
    """On any thread."""
    if QApplication.instance() is None:
        own_application()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("nnstudio")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        pages = _Pages(writer, painter, images)
        pages.write(_Words(document.title, 18, bold=True))
        for part in document.parts:
            pages.add(part)
    return bytes(buffer.data().data())
