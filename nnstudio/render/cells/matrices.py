"""Paints Matrices as heat maps or Hinton diagrams, side by side or stacked, whichever gives larger cells."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from nnstudio.engine.figures.matrices import Matrices, Matrix
from nnstudio.render.style.colour_bar import bar_width, draw_bar
from nnstudio.render.style.colours import ColourScale, draw_image, image_of
from nnstudio.render.style.faces import LEFT, RIGHT, Style, number

# A square smaller than this says less than a colour does.
_LEAST_SQUARE = 4


@dataclass(frozen=True, eq=False)
class _Panel:
    matrix: Matrix
    # All of its room, and the cells within it.
    room: QRectF
    cells: QRectF

    @property
    def cell(self) -> tuple[float, float]:
        rows, columns = self.matrix.values.shape
        return self.cells.width() / columns, self.cells.height() / rows


class MatricesDrawing:
    def __init__(self, figure: Matrices, style: Style, area: QRectF) -> None:
        self._figure, self._style = figure, style
        values = np.concatenate([each.values.ravel() for each in figure.matrices])
        self._scale = ColourScale.fitting(values, style.theme, signed=True)
        self._bar = QRectF(area.right() - bar_width(style), area.top(), bar_width(style), area.height())
        field = area.adjusted(0, 0, -bar_width(style) - style.gap, 0)
        ways = [self._arrange(field, stacked=stacked) for stacked in (True, False)]
        self.panels = max(ways, key=lambda panels: min(min(panel.cell) for panel in panels))

    def _arrange(self, field: QRectF, *, stacked: bool) -> list[_Panel]:
        style, matrices = self._style, self._figure.matrices
        line, most = style.small.height, field.width() / (4 if stacked else 3 * len(matrices))
        left = (
            min(max(style.small.width(name) for each in matrices for name in each.row_names[:50]), most)
            + style.gap
        )
        widest = max(style.small.width(name) for each in matrices for name in each.column_names[:50])
        # Long column names stand upright.
        self._foot = min(widest + 3, field.height() / 5) if widest > 2 * style.em else 0
        words = 1.2 * line + max(self._foot, 1.1 * line)
        margin = words + style.gap if stacked else left + style.em
        lengths = np.array([each.values.shape[0 if stacked else 1] for each in matrices], dtype=float)
        lengths = np.maximum(lengths, lengths.max() / 8)
        total = field.height() if stacked else field.width()
        shares = margin + lengths / lengths.sum() * max(total - margin * len(matrices), len(matrices))
        panels, start = [], 0.0
        for matrix, share in zip(matrices, shares.tolist(), strict=True):
            if stacked:
                room = QRectF(field.left(), field.top() + start, field.width(), share - style.gap)
            else:
                room = QRectF(field.left() + start, field.top(), share - style.em, field.height())
            start += share
            rows, columns = matrix.values.shape
            across = min(max(room.width() - left, 1) / columns, 4.5 * style.em)
            down = min(max(room.height() - words, 1) / rows, 3 * style.em)
            panels.append(
                _Panel(
                    matrix,
                    room,
                    QRectF(room.left() + left, room.top() + 1.2 * line, across * columns, down * rows),
                )
            )
        return panels

    def paint(self, painter: QPainter) -> None:
        for panel in self.panels:
            if self._figure.squares and min(panel.cell) >= _LEAST_SQUARE:
                self._paint_squares(painter, panel)
            else:
                image = image_of(self._scale.colours(panel.matrix.values))
                draw_image(painter, panel.cells, image, smooth=min(panel.cell) < 1)
            self._paint_names(painter, panel)
        draw_bar(painter, self._bar, self._scale, self._style)

    def _paint_squares(self, painter: QPainter, panel: _Panel) -> None:
        theme, (across, down), values = self._style.theme, panel.cell, panel.matrix.values
        painter.fillRect(panel.cells, QColor(theme.cell))
        sides = (
            np.sqrt(np.nan_to_num(np.abs(values) / self._scale.high).clip(0, 1)) * min(across, down) * 0.92
        )
        colours = QColor(theme.negative), QColor(theme.positive)
        for (row, column), side in np.ndenumerate(sides):
            x, y = panel.cells.left() + (column + 0.5) * across, panel.cells.top() + (row + 0.5) * down
            painter.fillRect(
                QRectF(x - side / 2, y - side / 2, side, side), colours[int(values[row, column] > 0)]
            )

    def _paint_names(self, painter: QPainter, panel: _Panel) -> None:
        style, face, matrix, cells = self._style, self._style.small, panel.matrix, panel.cells
        (across, down), line, muted = panel.cell, face.height, style.theme.muted
        face.draw(
            painter,
            QRectF(panel.room.left(), panel.room.top(), panel.room.width(), line),
            matrix.title,
            style.theme.text,
            LEFT,
        )
        for row in range(0, len(matrix.row_names), math.ceil(0.9 * line / down)):
            box = QRectF(
                panel.room.left(),
                cells.top() + (row + 0.5) * down - line / 2,
                cells.left() - panel.room.left() - style.gap / 2,
                line,
            )
            face.draw(painter, box, face.shortened(matrix.row_names[row], box.width()), muted, RIGHT)
        widest = max(map(face.width, matrix.column_names[:50])) + 3
        if widest > across and self._foot > widest / 2:
            painter.save()
            painter.translate(cells.bottomLeft())
            painter.rotate(-90)
            for column in range(0, len(matrix.column_names), math.ceil(0.9 * line / across)):
                box = QRectF(-self._foot, (column + 0.5) * across - line / 2, self._foot - 3, line)
                face.draw(
                    painter, box, face.shortened(matrix.column_names[column], box.width()), muted, RIGHT
                )
            painter.restore()
            return
        every = math.ceil(min(widest, 3.5 * style.em) / across)
        for column in range(0, len(matrix.column_names), every):
            width = every * across - 3
            box = QRectF(
                cells.left() + (column + 0.5) * across - width / 2, cells.bottom(), width, line * 1.1
            )
            face.draw(painter, box, face.shortened(matrix.column_names[column], width), muted)

    def describe(self, point: QPointF) -> str:
        for panel in self.panels:
            if panel.cells.contains(point):
                matrix, (across, down) = panel.matrix, panel.cell
                row = min(int((point.y() - panel.cells.top()) / down), len(matrix.row_names) - 1)
                column = min(int((point.x() - panel.cells.left()) / across), len(matrix.column_names) - 1)
                value = number(float(matrix.values[row, column]))
                return f"{matrix.column_names[column]} → {matrix.row_names[row]}: {value}"
        return ""

    def rows_at(self, point: QPointF) -> None:
        return None
