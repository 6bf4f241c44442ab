"""A figure as an image, or as a PNG, PDF or CSV file. Pictures need a running QApplication."""

import csv
import io
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QFont, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter

from nnstudio.data.writing import inert
from nnstudio.engine.figures import Figure
from nnstudio.render.drawing import lay_out
from nnstudio.render.figure_table import figure_rows
from nnstudio.render.style.faces import LEFT, Style
from nnstudio.render.style.theme import LIGHT, Theme
from nnstudio.support.file_kinds import FIGURE, FIGURE_MARK
from nnstudio.support.files import replacing
from nnstudio.support.messages import Problem, Text, in_english

_PAGE = QSize(720, 480)
_PIXELS_PER_INCH = 96
PRINT_SCALE = 3.125  # 300 dots to the inch


def figure_image(figure: Figure, title: Text, theme: Theme, size: QSize, scale: float = 1) -> QImage:
    """Laid out for `size`, with `scale` times as many pixels each way. An empty title takes no room."""
    image = QImage(size * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill(QColor(theme.card))
    with QPainter(image) as painter:
        _paint_page(painter, figure, title, theme, size)
    dots_per_metre = round(_PIXELS_PER_INCH * scale / 0.0254)
    image.setDotsPerMeterX(dots_per_metre)
    image.setDotsPerMeterY(dots_per_metre)
    return image


def save_figure(figure: Figure, title: Text, path: Path) -> None:
    match path.suffix.lower():
        case ".png":
            content = _png(figure, title)
        case ".pdf":
            content = _pdf(figure, title)
        case ".csv":
            content = _csv(figure)
        case _:
            raise Problem(
                "A figure cannot be saved as {file}. End the name in .png, .pdf or .csv.", file=path.name
            )
    with replacing(path, FIGURE) as stream:
        stream.write(content)


def _paint_page(painter: QPainter, figure: Figure, title: Text, theme: Theme, size: QSize) -> None:
    font = QFont()
    font.setPixelSize(13)
    # Hinting spaces letters for one resolution, and a file is seen at many.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    style = Style(theme, font, size, for_file=True)
    area = QRectF(0, 0, size.width(), size.height()).adjusted(style.gap, style.gap, -style.gap, -style.gap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if str(title):
        heading = QRectF(
            area.left() + style.gap, area.top(), area.width() - style.em, style.bold.height * 1.4
        )
        style.bold.draw(painter, heading, title, theme.text, LEFT)
        area.setTop(heading.bottom())
    lay_out(figure, style, area).paint(painter)


def _png(figure: Figure, title: Text) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image = figure_image(figure, title, LIGHT, _PAGE, PRINT_SCALE)
    image.setText("Software", FIGURE_MARK)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _pdf(figure: Figure, title: Text) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(str(title))
    writer.setCreator(FIGURE_MARK)
    writer.setResolution(_PIXELS_PER_INCH)
    writer.setPageSize(QPageSize(QSizeF(_PAGE) / _PIXELS_PER_INCH, QPageSize.Unit.Inch))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        _paint_page(painter, figure, title, LIGHT, _PAGE)
    return bytes(buffer.data().data())


def _csv(figure: Figure) -> bytes:
    text = io.StringIO()
    with in_english():
        csv.writer(text).writerows(
            [inert(cell) if isinstance(cell, str) else cell for cell in row] for row in figure_rows(figure)
        )
    # Excel needs the byte-order mark to read anything but its own code page.
    return text.getvalue().encode("utf-8-sig")
