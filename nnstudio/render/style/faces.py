"""Type and sizes for one figure, all derived from a font, and plain text drawn with them."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen

from nnstudio.render.style.theme import Theme
from nnstudio.support.messages import Text

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Face:
    """One size of type. It draws a line of text literally, and never as markup."""

    def __init__(self, font: QFont, pixels: float, *, bold: bool = False) -> None:
        self.font = QFont(font)
        # Pixels, not points, so that a file is laid out as the screen is.
        self.font.setPixelSize(max(1, round(pixels)))
        self.font.setBold(bold)
        self._metrics = QFontMetricsF(self.font)
        self._baseline = (self._metrics.ascent() - self._metrics.descent()) / 2
        self._advance = lru_cache(maxsize=2048)(self._metrics.horizontalAdvance)
        self.height = self._metrics.height()

    def width(self, text: Text) -> float:
        return self._advance(_one_line(text))

    def shortened(self, text: Text, width: float) -> str:
        """Elided in the middle, because numbered names differ at their ends."""
        return self._metrics.elidedText(_one_line(text), Qt.TextElideMode.ElideMiddle, width + 0.5)

    def wrapped(self, text: Text, width: float, lines: int) -> list[str]:
        """At most so many lines, broken at spaces where there are any. The last holds all that is left."""
        rest = _one_line(text)
        done: list[str] = []
        while len(done) < lines - 1 and len(rest) > 1 and self._advance(rest) > width:
            fitting = max(1, len(self._metrics.elidedText(rest, Qt.TextElideMode.ElideRight, width)) - 1)
            space = max(rest.rfind(" ", 1, fitting + 2), rest.find(" "))
            end = space if space > 0 else fitting
            done.append(rest[:end])
            rest = rest[end:].lstrip()
        return [*done, rest] if rest else done

    def draw(self, painter: QPainter, box: QRectF, text: Text, colour: str, align: float = CENTRE) -> None:
        """Draw at the middle height of `box`, elided to its width."""
        words = _one_line(text)
        if self._advance(words) > box.width() + 0.5:
            words = self._metrics.elidedText(words, Qt.TextElideMode.ElideRight, box.width())
        if words:
            left = box.left() + (box.width() - self._advance(words)) * align
            painter.setFont(self.font)
            painter.setPen(QColor(colour))
            painter.drawText(QPointF(left, box.center().y() + self._baseline), words)


class Style:
    def __init__(self, theme: Theme, font: QFont, size: QSize, *, for_file: bool = False) -> None:
        self.theme = theme
        # A file has no use for hints about the mouse, and wants outlines where the screen takes bitmaps.
        self.for_file = for_file
        self.em = _type_size(QFontInfo(font).pixelSize(), size)
        # One pixel at the usual size of type: lines and points are measured in it.
        self.unit = self.em / 12
        self.gap = self.em / 2
        self.small = Face(font, max(10, self.em * 0.92))
        self.body = Face(font, self.em)
        self.bold = Face(font, self.em, bold=True)
        self.large = Face(font, self.em * 1.8)

    def pen(self, colour: str | QColor, width: float = 1, *, dashed: bool = False) -> QPen:
        pen = QPen(QColor(colour), width * self.unit)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        if dashed:
            pen.setDashPattern([max(2.0, 6 / width), max(1.2, 4 / width)])
        return pen

    def series_colour(self, index: int | None) -> str:
        return self.theme.muted if index is None else self.theme.series_colour(index)


def number(value: float, digits: int = 4) -> str:
    if abs(value) < 1e9 and value == round(value):
        return str(round(value))
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    return f"{mantissa}e{int(exponent)}" if exponent else mantissa


def _type_size(asked: float, size: QSize) -> float:
    """Type grows a little in a figure that fills the screen, and gives way where it would crowd one out."""
    grown = min(size.width() / 70, size.height() / 42, asked * 1.4)
    roomy = max(11, min(size.width() / 19, size.height() / 11))
    return round(min(max(asked, grown), roomy))


def _one_line(text: Text) -> str:
    return " ".join(str(text).splitlines())
