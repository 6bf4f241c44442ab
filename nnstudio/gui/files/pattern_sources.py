"""Characters and image files as arrays of ink, from 0 (paper) to 1."""

import unicodedata
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QImage, QImageReader, QPainter

from nnstudio.data.images.patterns import cropped, ink_of
from nnstudio.data.table import Array
from nnstudio.support.messages import Problem

_GLYPH_PIXELS = 128
_MAX_PIXELS = 512


def image_suffixes() -> list[str]:
    return ["." + bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()]


def characters(text: str) -> list[str]:
    """Each character that leaves a mark, with its accents."""
    found: list[str] = []
    for each in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(each)[0]
        if kind == "M" and found:
            found[-1] += each
        elif kind not in "ZCM":
            found.append(each)
    return found


def _grey(image: QImage) -> Array:
    image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    lines = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.bytesPerLine())
    return lines[:, : image.width()].astype(float)


def character_ink(character: str, font: QFont) -> Array:
    font = QFont(font)
    font.setPixelSize(_GLYPH_PIXELS)
    # Bold strokes survive a coarse grid, but those of a Chinese character would run together.
    font.setBold(unicodedata.east_asian_width(character[0]) != "W")
    if not QFontMetrics(font).inFontUcs4(ord(character[0])):
        raise Problem("No font on this computer has the character “{character}”.", character=character)
    image = QImage(2 * _GLYPH_PIXELS, 2 * _GLYPH_PIXELS, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.black)
        painter.drawText(image.rect(), Qt.AlignmentFlag.AlignCenter, character)
    return cropped(ink_of(_grey(image)))


def image_ink(path: Path) -> Array:
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if max(reader.size().width(), reader.size().height()) > _MAX_PIXELS:
        size = reader.size().scaled(_MAX_PIXELS, _MAX_PIXELS, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise Problem(
            "{file} could not be read as an image ({reason}).", file=path.name, reason=reader.errorString()
        )
    # A drawing on a clear ground may be in any one colour, so the paper is the one that shows it.
    versions = [_grey(_on_paper(image, paper)) for paper in (Qt.GlobalColor.white, Qt.GlobalColor.black)]
    return ink_of(max(versions, key=lambda grey: grey.std()))


def _on_paper(image: QImage, colour: Qt.GlobalColor) -> QImage:
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(colour)
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), image)
    return paper
