"""Draws a Plot: its axes, shading and marker, around the marks of its series."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from nnstudio.data.table import Array
from nnstudio.engine.figures import DOTTED, Plot, Series, Shading
from nnstudio.render.plots.axis import Axis, dated_axis, fitted_axis, fixed_axis
from nnstudio.render.plots.date_ticks import moment_text
from nnstudio.render.plots.hanging import HangingBars
from nnstudio.render.plots.legend import Legend
from nnstudio.render.plots.marks import Marks
from nnstudio.render.style.colour_bar import bar_width, draw_bar
from nnstudio.render.style.colours import ColourScale, class_colours, draw_image, image_of
from nnstudio.render.style.faces import RIGHT, Style, number
from nnstudio.support.messages import Text, tr

_BANDS, _FINE = 14, 300


class PlotDrawing:
    def __init__(
        self,
        plot: Plot,
        style: Style,
        area: QRectF,
        moving: bool,
        previous: PlotDrawing | None,
        least_left: float = 0,
        shares_x: bool = False,
    ) -> None:
        """`shares_x` leaves the x axis to a plot below."""
        self.plot, self._style, self._area, self._shares_x = plot, style, area, shares_x
        steady = previous if moving and previous and _labels(previous.plot) == _labels(plot) else None
        self._shading = plot.shading if plot.shading and plot.shading.values.size else None
        self._scale = _colour_scale(self._shading, style)
        # A landscape that stays put under a moving path is coloured once.
        self._image: QImage | None = None
        if steady and steady._style is style and steady._shading and self._shading:
            self._image = steady._image if steady._shading.values is self._shading.values else None
        self.x_axis: Axis = _x_axis(plot, steady.x_axis if steady else None)
        self.y_axis: Axis = _y_axis(plot, steady.y_axis if steady else None)
        self._hanging = HangingBars(plot.hanging, style) if plot.hanging else None
        self._legend = Legend(plot, style, area)
        self.frame: QRectF = self._fit_frame(
            max(steady.frame.left() if steady and steady._area == area else 0, least_left)
        )
        self._x_ticks = [] if shares_x else self._fit_x_ticks()
        self._marks: list[Marks] = self._place_marks(previous._marks if previous else [], moving)

    def pixels(self, x: Array | float, y: Array | float) -> tuple[Array, Array]:
        across, up = self.x_axis.shares(np.asarray(x, float)), self.y_axis.shares(np.asarray(y, float))
        return self.frame.left() + across * self.frame.width(), self.frame.bottom() - up * self.frame.height()

    def paint(self, painter: QPainter) -> None:
        self._legend.paint(painter)
        if self._shading:
            self._paint_shading(painter, self._shading)
        if not self.plot.bare:
            self._paint_axes(painter)
        if self._hanging:
            self._hanging.paint(painter, self.frame, self.x_axis)
        # Earlier runs lie under the live one.
        for _, marks in sorted(
            zip(self.plot.series, self._marks, strict=True), key=lambda pair: not pair[0].faded
        ):
            marks.paint(painter)
        painter.setPen(self._style.pen(self._style.theme.accent, 2))
        painter.setBrush(QColor(self._style.theme.card))
        for handle in () if self._style.for_file else self._handles():
            painter.drawEllipse(handle, 5 * self._style.unit, 5 * self._style.unit)
        if self.plot.marker:
            self._paint_marker(painter, *map(float, self.pixels(*self.plot.marker)))

    def place(self, point: QPointF) -> tuple[float, float]:
        """The values under a point, or at the nearest edge."""
        across = (point.x() - self.frame.left()) / self.frame.width()
        up = (self.frame.bottom() - point.y()) / self.frame.height()
        return self.x_axis.value(min(max(across, 0), 1)), self.y_axis.value(min(max(up, 0), 1))

    def handle_at(self, point: QPointF) -> int | None:
        near = (QLineF(point, handle).length() <= 9 * self._style.unit for handle in self._handles())
        return next((index for index, is_near in enumerate(near) if is_near), None)

    def _handles(self) -> list[QPointF]:
        return [QPointF(*map(float, self.pixels(*handle))) for handle in self.plot.handles]

    def describe(self, point: QPointF) -> str:
        if found := self._nearest(point):
            series, index = found
            lines = [str(series.name), *self._coordinates(series.x[index], series.y[index])]
            if series.rows is not None:
                lines.append(tr("row {row}", row=int(series.rows[index]) + 1))
            return "\n".join(filter(None, lines))
        if self._shading and self.frame.contains(point):
            return self._describe_shading(point, self._shading)
        return self._legend.describe(point)

    def rows_at(self, point: QPointF) -> Array | None:
        """The rows of the nearest point, and of any that it hides exactly."""
        found = self._nearest(point, with_rows=True)
        if found is None:
            return None
        x, y = found[0].x[found[1]], found[0].y[found[1]]
        rows = [one.rows[(one.x == x) & (one.y == y)] for one in self.plot.series if one.rows is not None]
        return np.unique(np.concatenate(rows))

    def _fit_frame(self, least_left: float) -> QRectF:
        style, area, line = self._style, self._area, self._style.small.height
        top = self._legend.bottom + line * 0.6
        height = max(
            area.bottom() - top - line * (0.6 if self._shares_x else 2.4 if str(self.plot.x_label) else 1.4),
            8,
        )
        self._y_ticks = self.y_axis.ticks(min(height / (line * 2), 5 + height / (line * 8)))
        widest = max(style.small.width(label) for _, label in [(0, "0.00"), *self._y_ticks])
        left = max(area.left() + widest + style.gap, least_left)
        right = area.right() - (bar_width(style) + style.gap if self._scale else style.gap)
        right -= self._hanging.width if self._hanging else 0
        if self.plot.same_scale and self.plot.x_range and self.plot.y_range:
            shape = float(np.ptp(self.plot.x_range) / np.ptp(self.plot.y_range))
            height = max(min(height, (right - left) / shape), 8)
            spare = (right - left - height * shape) / 2
            left, right = left + spare, right - spare
        return QRectF(math.ceil(left), round(top), max(round(right - left), 8), round(height))

    def _fit_x_ticks(self) -> list[tuple[float, str]]:
        style, width = self._style, self.frame.width()
        ticks = self.x_axis.ticks(min(width / (3 * style.em), 10))
        room = max((style.small.width(label) for _, label in ticks), default=0) + 1.5 * style.em
        if len(ticks) > 1 and (ticks[1][0] - ticks[0][0]) * width < room:
            ticks = self.x_axis.ticks(width / room)
        crowded = len(ticks) > 1 and (ticks[1][0] - ticks[0][0]) * width < room - style.em
        return ticks[::2] if crowded else ticks

    def _place_marks(self, old: list[Marks], moving: bool) -> list[Marks]:
        style, frame = self._style, self.frame
        count = sum(len(series.x) for series in self.plot.series if series.style == "points")
        spacing = math.sqrt(frame.width() * frame.height() / max(count, 1))
        size = round(min(max(spacing * 0.4, 3 * style.unit), 10 * style.unit))
        base = float(np.clip(self.pixels(0, 0)[1], frame.top(), frame.bottom()))
        placed = []
        for index, series in enumerate(self.plot.series):
            marks = (
                old[index] if index < len(old) and old[index].kind == series.style else Marks(series.style)
            )
            x, y = self.pixels(series.x, series.y)
            marks.place(series, x, y, frame, style, base if series.style == "bars" else size, moving)
            placed.append(marks)
        return placed

    def _paint_axes(self, painter: QPainter) -> None:
        style, frame, area = self._style, self.frame, self._area
        face, muted, line = style.small, style.theme.muted, style.small.height
        rule, thickness = QColor(style.theme.border), max(1, int(style.unit))
        for share, label in self._y_ticks:
            y = round(frame.bottom() - share * frame.height())
            if not self._shading:
                painter.fillRect(QRectF(frame.left(), y, frame.width(), thickness), rule)
            box = QRectF(area.left(), y - line / 2, frame.left() - style.gap - area.left(), line)
            face.draw(painter, box, label, muted, RIGHT)
        if not self._shading:
            painter.fillRect(QRectF(frame.left(), frame.bottom(), frame.width(), thickness), rule)
        for share, label in self._x_ticks:
            x, width = frame.left() + share * frame.width(), face.width(label)
            painter.fillRect(QRectF(round(x - share), frame.bottom(), thickness, line * 0.25), rule)
            left = min(max(x - width / 2, area.left()), area.right() + style.gap / 2 - width)
            face.draw(painter, QRectF(left, frame.bottom() + line * 0.35, width, line), label, muted)
        box = QRectF(frame.left(), area.bottom() - line, frame.width(), line)
        face.draw(painter, box, self.plot.x_label, muted)

    def _shaded_box(self, shading: Shading) -> QRectF:
        x, y = self.pixels(np.array(shading.x_range), np.array(shading.y_range))
        return QRectF(QPointF(x[0], y[1]), QPointF(x[1], y[0]))

    def _coloured(self, shading: Shading) -> QImage:
        values, scale = shading.values[::-1], self._scale
        if scale is None:
            return image_of(class_colours(values, self._style.theme))
        return image_of(scale.colours(_in_bands(values, scale) if shading.banded else values))

    def _paint_shading(self, painter: QPainter, shading: Shading) -> None:
        style, frame = self._style, self.frame
        if (box := self._shaded_box(shading)).isValid():
            image = self._image = self._image or self._coloured(shading)
            if style.for_file:
                # Not every PDF reader smooths an image that it enlarges.
                image = image.scaled(frame.size().toSize(), mode=Qt.TransformationMode.SmoothTransformation)
            painter.save()
            painter.setClipRect(frame)
            draw_image(painter, box, image, smooth=True)
            painter.restore()
        if self._scale:
            box = QRectF(frame.right() + style.gap, frame.top(), bar_width(style), frame.height())
            draw_bar(painter, box, self._scale, style, shading.label)

    def _paint_marker(self, painter: QPainter, x: float, y: float) -> None:
        style, frame = self._style, self.frame
        if not frame.left() - 1 <= x <= frame.right() + 1:
            return
        accent = QColor(style.theme.accent)
        painter.fillRect(QRectF(int(x), frame.top(), max(1, int(style.unit)), frame.height()), accent)
        if frame.top() - 1 <= y <= frame.bottom() + 1:
            painter.setPen(style.pen(style.theme.card, 1.2))
            painter.setBrush(accent)
            painter.drawEllipse(QPointF(int(x) + 0.5, y), 5 * style.unit, 5 * style.unit)

    def _nearest(self, point: QPointF, *, with_rows: bool = False) -> tuple[Series, int] | None:
        found, best = None, 1.0
        for series, marks in zip(self.plot.series, self._marks, strict=True):
            if len(series.x) and (series.rows is not None or not with_rows):
                # A curve reaches further, because its points may lie far apart.
                reach = self._style.em * (2 if series.style in ("line", "dashed") else 0.8)
                distances = marks.distances(point) / reach
                index = int(distances.argmin())
                if distances[index] <= best:
                    found, best = (series, index), distances[index]
        return found

    def _coordinates(self, x: float, y: float, digits: int = 6) -> list[str]:
        plot = self.plot
        return [
            tr("{name}: {value}", name=name, value=moment_text(at)) if is_date else _named(name, at, digits)
            for name, at, is_date in (
                (plot.x_label or "x", x, plot.dates_x),
                (plot.y_label or "y", y, plot.dates_y),
            )
        ]

    def _describe_shading(self, point: QPointF, shading: Shading) -> str:
        box = self._shaded_box(shading)
        if not (box.isValid() and box.contains(point)):
            return ""
        rows, columns = shading.values.shape[:2]
        row = min(int((box.bottom() - point.y()) / box.height() * rows), rows - 1)
        column = min(int((point.x() - box.left()) / box.width() * columns), columns - 1)
        value = shading.values[row, column]
        x, y = self.place(point)
        if self._scale:
            heading = _named(shading.label or tr("value"), value, 4)
        else:
            leader = int(value.argmax())
            names = (str(one.name) for one in self.plot.series if one.colour == leader and str(one.name))
            heading = _named(next(names, tr("class {number}", number=leader + 1)), value[leader], 2)
        return "\n".join([heading, *self._coordinates(x, y, 4)])


def _x_axis(plot: Plot, before: Axis | None) -> Axis:
    ends = plot.x_range or (plot.shading.x_range if plot.shading else None)
    if axis := fixed_axis(ends, log=plot.log_x, whole=plot.whole_x):
        return dated_axis(np.array(ends), margin=0) if plot.dates_x else axis
    values = [series.x for series in plot.series] + [np.array(plot.marker[:1] if plot.marker else [])]
    for series in plot.series:
        if series.style == "bars" and len(places := np.unique(series.x[np.isfinite(series.x)])) > 1:
            half = np.diff(places / 2).min()
            values.append(np.array([places[0] - half, places[-1] + half]))
    if plot.dates_x:
        return dated_axis(np.concatenate(values))
    return fitted_axis(
        np.concatenate(values), log=plot.log_x, whole=plot.whole_x, padded=_dotted(plot), before=before
    )


def _y_axis(plot: Plot, before: Axis | None) -> Axis:
    if axis := fixed_axis(plot.y_range or (plot.shading.y_range if plot.shading else None), log=plot.log_y):
        return replace(axis, dates=plot.dates_y)
    values = [series.y for series in plot.series] + [np.array(plot.marker[1:] if plot.marker else [])]
    if any(series.style == "bars" for series in plot.series):
        values.append(np.zeros(1))
    return fitted_axis(
        np.concatenate(values), log=plot.log_y, whole=False, padded=_dotted(plot), before=before
    )


def _colour_scale(shading: Shading | None, style: Style) -> ColourScale | None:
    if shading is None or shading.scale == "classes":
        return None
    scale = ColourScale.fitting(shading.values, style.theme, signed=shading.scale == "signed")
    finite = shading.values[np.isfinite(shading.values)]
    if shading.banded and finite.size and finite.min() < finite.max():
        scale = replace(scale, low=float(finite.min()), high=float(finite.max()))
    return scale.softened(style.theme.card)


def _in_bands(values: Array, scale: ColourScale) -> Array:
    """Finely interpolated and then rounded, so that the steps between colours are contour lines."""
    up, across = (_stretcher(count) for count in values.shape)
    fine = up @ np.nan_to_num(values, nan=scale.high, posinf=scale.high) @ across.T
    band = (scale.high - scale.low) / _BANDS
    return scale.low + np.rint((fine - scale.low) / band) * band


@cache
def _stretcher(count: int) -> Array:
    """The matrix that interpolates so many cells' middles to a fine grid."""
    places = (np.arange(_FINE) + 0.5) * count / _FINE - 0.5
    return np.column_stack([np.interp(places, np.arange(count), unit) for unit in np.eye(count)])


def _dotted(plot: Plot) -> bool:
    return any(series.style in DOTTED for series in plot.series)


def _labels(plot: Plot) -> tuple[str, str]:
    return str(plot.x_label), str(plot.y_label)


def _named(name: Text, value: float, digits: int) -> str:
    return tr("{name}: {value}", name=name, value=number(float(value), digits))
