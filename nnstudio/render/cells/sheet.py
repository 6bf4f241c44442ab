"""Paints a Sheet: as many of its rows as fit, around the marked one."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from nnstudio.data.table import Array
from nnstudio.engine.figures.sheet import Sheet
from nnstudio.render.style.faces import Style
from nnstudio.support.messages import tr


class SheetDrawing:
    def __init__(self, sheet: Sheet, style: Style, area: QRectF) -> None:
        self._sheet, self._style = sheet, style
        count = len(sheet.cells)
        lines = int(area.height() / (1.25 * style.body.height))
        # The header takes a line, and so does the count of the rows that are not shown.
        fitting = count if count < lines and not sheet.left_out else min(count, max(lines - 2, 1))
        first = min(max((sheet.marked or 0) - fitting // 2, 0), count - fitting)
        self.shown = range(first, first + fitting)
        self._hidden = count - fitting + sheet.left_out
        lines = fitting + 1 + bool(self._hidden)
        self._height = min(area.height() / lines, 2.6 * style.em)
        self._top = area.center().y() - lines * self._height / 2
        needs = [
            style.em + max([style.bold.width(header), *(style.bold.width(row[n]) for row in sheet.cells)])
            for n, header in enumerate(sheet.headers)
        ]
        widths = _shared_out(needs, min(area.width(), sum(needs) + 4 * style.em * len(needs)))
        self._edges = list(accumulate(widths, initial=area.center().x() - sum(widths) / 2))

    def cell_box(self, row: int, column: int) -> QRectF:
        """The header is the row before the first that is shown."""
        top = self._top + (row - self.shown.start + 1) * self._height
        return QRectF(self._edges[column], top, self._edges[column + 1] - self._edges[column], self._height)

    def _row_box(self, row: int) -> QRectF:
        return self.cell_box(row, 0).united(self.cell_box(row, len(self._sheet.headers) - 1))

    def paint(self, painter: QPainter) -> None:
        sheet, style, theme = self._sheet, self._style, self._style.theme
        header, wrong = self.shown.start - 1, set(sheet.wrong)
        for column, title in enumerate(sheet.headers):
            style.bold.draw(painter, self.cell_box(header, column), title, theme.muted)
        for row in self.shown:
            line = self._row_box(row)
            if row == sheet.marked:
                painter.fillRect(line, QColor(theme.accent_soft))
                painter.fillRect(
                    QRectF(line.left(), line.top(), 3 * style.unit, line.height()), QColor(theme.accent)
                )
            for column, text in enumerate(sheet.cells[row]):
                box = self.cell_box(row, column)
                if (row, column) in wrong:
                    painter.fillRect(box, QColor(theme.danger_soft))
                    style.bold.draw(painter, box, text, theme.danger)
                else:
                    style.body.draw(painter, box, text, theme.text)
            painter.setPen(style.pen(theme.muted if row == self.shown.start else theme.border))
            painter.drawLine(line.topLeft(), line.topRight())
        below = self._row_box(self.shown.stop)
        painter.setPen(style.pen(theme.border))
        painter.drawLine(below.topLeft(), below.topRight())
        for column in sheet.dividers:
            painter.drawLine(
                QPointF(self._edges[column], self._top), QPointF(self._edges[column], below.top())
            )
        if self._hidden:
            style.small.draw(painter, below, tr("Rows not shown: {count}", count=self._hidden), theme.muted)

    def _row_at(self, point: QPointF) -> int | None:
        return next((row for row in self.shown if self._row_box(row).contains(point)), None)

    def describe(self, point: QPointF) -> str:
        if (row := self._row_at(point)) is None:
            return ""
        pairs = zip(self._sheet.headers, self._sheet.cells[row], strict=True)
        return "\n".join(f"{header}: {text}" for header, text in pairs)

    def rows_at(self, point: QPointF) -> Array | None:
        row = self._row_at(point)
        return None if row is None or self._sheet.rows is None else self._sheet.rows[row : row + 1]


def _shared_out(needs: list[float], room: float) -> list[float]:
    """Spare room is shared evenly. Where there is too little, the widest columns give way first."""
    if room >= sum(needs):
        return [need + (room - sum(needs)) / len(needs) for need in needs]
    ordered = sorted(needs)
    widest = max((room - sum(ordered[:n])) / (len(needs) - n) for n in range(len(needs)))
    return [min(need, widest) for need in needs]
