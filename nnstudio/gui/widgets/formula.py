"""A typeset rule that follows its widget's font and colour, and breaks into lines to fit its width."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import tostring

from PySide6.QtCore import QByteArray, QRectF, QSize
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from nnstudio.engine.explain.notation import latex_pieces
from nnstudio.gui.widgets.look import theme_of

# Pieces are set once, at this size, and drawn as outlines at any other.
_EM = 100
# The maths font looks smaller than the window's at the same size.
_ENLARGED = 1.3
_INDENT, _LEADING, _GAP = 0.8 * _EM, 0.4 * _EM, 0.1 * _EM


@dataclass(frozen=True)
class Piece:
    svg: str
    # Around the start of its baseline.
    box: QRectF


@lru_cache(maxsize=512)
def typeset(latex: str) -> Piece:
    # Loading its font is slow enough to delay the first window.
    import ziamath

    ziamath.config.svg2 = False  # Qt draws no <symbol>.
    # Fractions at full size, which the back of a room can read, beside small sum signs.
    drawing = ziamath.Latex(latex.replace(r"\frac", r"\dfrac"), size=_EM, inline=True).svgxml()
    return Piece(
        tostring(drawing, encoding="unicode"), QRectF(*map(float, drawing.attrib["viewBox"].split()))
    )


@lru_cache(maxsize=512)
def _renderer(svg: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg.replace('"black"', f'"{colour}"').encode()))


class Formulas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.formulas: list[str] = []
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_formulas(self, formulas: list[str]) -> None:
        if formulas != self.formulas:
            self.formulas = formulas
            self.setAccessibleName(", ".join(formulas))
            self.updateGeometry()
            self.update()

    def placed(self, width: float) -> list[tuple[Piece, QRectF]]:
        """Each piece with its place. The type shrinks only where one piece is wider than the widget."""
        formulas = [list(map(typeset, map(_spaced, latex_pieces(formula)))) for formula in self.formulas]
        widest = max((piece.box.width() + _INDENT for pieces in formulas for piece in pieces), default=1)
        scale = min(QFontInfo(self.font()).pixelSize() * _ENLARGED / _EM, max(width, 1) / widest)
        placed, top = [], 0.0
        for pieces in formulas:
            for number, line in enumerate(_lines(pieces, width / scale)):
                left, baseline = _INDENT * (number > 0), top - min(piece.box.top() for piece in line)
                for piece in line:
                    box = QRectF(left, baseline + piece.box.top(), piece.box.width(), piece.box.height())
                    placed.append((piece, QRectF(box.topLeft() * scale, box.size() * scale)))
                    left = box.right() + _GAP
                top = baseline + max(piece.box.bottom() for piece in line) + _LEADING
        return placed

    def heightForWidth(self, width: int) -> int:
        return math.ceil(max((box.bottom() for _, box in self.placed(width)), default=0)) + 1

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for piece, box in self.placed(self.width()):
                _renderer(piece.svg, theme_of(self).text).render(painter, box)


def _spaced(piece: str) -> str:
    """A sign that opens a piece stands between two terms; a minus after another sign belongs to its term."""
    piece = re.sub(r"(= |\()- ", r"\1{-}", piece).replace(r" \wedge ", r" \: \wedge \: ")
    return re.sub(r"^([-+]) ", r"\\, \1 \\, ", piece)


def _lines(pieces: list[Piece], width: float) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    left = 0.0
    for piece in pieces:
        if lines[-1] and left + piece.box.width() > width:
            lines.append([])
            left = _INDENT
        lines[-1].append(piece)
        left += piece.box.width() + _GAP
    return lines
