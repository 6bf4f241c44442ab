"""The strip above a plot: the name of the y axis, then the series, wrapped onto as many lines as fit."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from nnstudio.engine.figures import Plot, Series
from nnstudio.render.plots.marks import draw_swatch
from nnstudio.render.style.faces import LEFT, Style
from nnstudio.support.messages import tr


class Legend:
    def __init__(self, plot: Plot, style: Style, area: QRectF) -> None:
        self._style, self._label = style, str(plot.y_label)
        self._swatch, self._line = style.em * 1.3, style.small.height * 1.15
        drawn = [*plot.series, *filter(None, [plot.hanging])]
        named = {(str(one.name), one.style, one.colour): one for one in drawn if str(one.name)}
        self._series = list(named.values()) if len(drawn) > 1 else []
        self._label_box = QRectF(area.left(), area.top(), area.width(), self._line if self._label else 0)
        self._more = QRectF()
        widths = [self._width(series, area) for series in self._series]
        beside = area.right() - sum(widths) - style.em * (len(widths) - 1)
        if beside >= area.left() + style.small.width(self._label) + 1.5 * style.em:
            self._boxes = self._flow(widths, area, QPointF(beside, area.top()))
        else:
            self._boxes = self._flow(widths, area, self._label_box.bottomLeft())
            self._keep_above(area.top() + max(area.height() * 0.36, 2.1 * self._line), area)
        self.bottom = max(box.bottom() for box in [self._label_box, self._more, *self._boxes])

    def paint(self, painter: QPainter) -> None:
        style, theme = self._style, self._style.theme
        style.small.draw(painter, self._label_box, self._label, theme.muted, LEFT)
        for series, box in zip(self._series, self._boxes, strict=False):
            draw_swatch(painter, QRectF(box.left(), box.top(), self._swatch, box.height()), series, style)
            words = box.adjusted(self._swatch + style.gap / 2, 0, 0, 0)
            style.small.draw(painter, words, series.name, theme.text, LEFT)
        if left_out := len(self._series) - len(self._boxes):
            style.small.draw(painter, self._more, _more_words(left_out), theme.muted, LEFT)

    def describe(self, point: QPointF) -> str:
        """The names that are elided or left out."""
        if self._more.contains(point):
            return "\n".join(str(series.name) for series in self._series[len(self._boxes) :][:40])
        entries = zip(self._series, self._boxes, strict=False)
        return next((str(series.name) for series, box in entries if box.contains(point)), "")

    def _width(self, series: Series, area: QRectF) -> float:
        most = area.width() if len(self._series) <= 3 else max(area.width() / 3, 8 * self._style.em)
        return min(self._swatch + self._style.gap / 2 + self._style.small.width(series.name), most)

    def _flow(self, widths: list[float], area: QRectF, start: QPointF) -> list[QRectF]:
        boxes, left, top = [], start.x(), start.y()
        for width in widths:
            if left > area.left() and left + width > area.right() + 0.5:
                left, top = area.left(), top + self._line
            boxes.append(QRectF(left, top, width, self._line))
            left += width + self._style.em
        return boxes

    def _keep_above(self, limit: float, area: QRectF) -> None:
        """Put a count in place of the entries that would crowd out the plot."""
        width = self._style.small.width(_more_words(len(self._series)))
        while self._boxes and (self._boxes[-1].bottom() > limit or self._more.right() > area.right()):
            last = self._boxes.pop()
            self._more = QRectF(last.left(), last.top(), width, self._line)
            if self._more.bottom() > limit:
                self._more.moveLeft(area.right())


def _more_words(count: int) -> str:
    return tr("+{count} more", count=count)
