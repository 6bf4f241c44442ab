"""Paints a Diagram: links by sign and size, units tinted by their biases, labels and a key."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from shiboken6 import Shiboken

from nnstudio.data.table import Array
from nnstudio.engine.figures import Diagram
from nnstudio.engine.figures.interactions import Reshape
from nnstudio.engine.numerics.layout import address
from nnstudio.render.diagram_layout import Bundle, Column, DiagramLayout
from nnstudio.render.style.colours import ColourScale, largest_size, mix
from nnstudio.render.style.faces import LEFT, RIGHT, Style, number
from nnstudio.render.style.theme import Theme
from nnstudio.support.messages import N_, tr, translated

# Links are drawn in this many sizes, one call for each size and sign.
_LEVELS = 12
# Among more links than this only the strongest are wide: the rest are hairlines that fade with size.
_FEW_LINKS = 120
_WIDE_LINKS = 24
_UNLIT_OPACITY = 0.4
# A highlighter's yellow, which neither sign of weight uses.
_LIGHT = "#ffd60a"


_RESHAPES = {
    "add unit": N_("Add a unit"),
    "remove unit": N_("Remove a unit"),
    "add layer": N_("Add a layer here"),
}


@dataclass(frozen=True)
class WeightAt:
    address: str
    value: float
    frozen: bool
    # For a bias, its layer if that can be removed.
    removable_layer: int = 0


class DiagramDrawing:
    def __init__(self, diagram: Diagram, style: Style, area: QRectF, moving: bool) -> None:
        self._diagram, self._style, self._moving = diagram, style, moving
        self.layout = DiagramLayout(diagram, style, area)
        self.largest = max((largest_size(links.weights) for links in diagram.links), default=0)
        self._link_count = sum(len(bundle.paths) for bundle in self.layout.bundles)
        radius = min((column.radius for column in self.layout.columns), default=0)
        self._widest = min(max(radius * 0.3 / style.unit, 2), 7)

    def paint(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        is_lit = any(layer.lit is not None for layer in self._diagram.layers)
        painter.setOpacity(_UNLIT_OPACITY if is_lit else 1)
        for bundle in self.layout.bundles:
            self._paint_links(painter, bundle)
        painter.setOpacity(1)
        if is_lit:
            self._paint_lights(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_units(painter)
        if columns := self.layout.columns:
            self._paint_labels(painter, columns[0], RIGHT)
            if len(columns) > 1:
                self._paint_labels(painter, columns[-1], LEFT)
        self._paint_captions(painter)
        if self._diagram.links:
            self._paint_key(painter)
        for centre, reshape in self.layout.buttons:
            self._paint_button(painter, centre, reshape)

    def reshape_at(self, point: QPointF) -> Reshape | None:
        near = (
            each
            for centre, each in self.layout.buttons
            if QLineF(centre, point).length() < 0.7 * self._style.em
        )
        return next(near, None)

    def weight_at(self, point: QPointF) -> WeightAt | None:
        """A link or, on a unit, its bias; if the diagram can be edited."""
        diagram = self._diagram
        if not diagram.editable:
            return None
        if unit := self.layout.unit_at(point):
            layer, index = diagram.layers[unit[0]], unit[1]
            if layer.biases is None:
                return None
            frozen = layer.frozen is not None and bool(layer.frozen[index])
            removable = unit[0] if diagram.reshapable and unit[0] < len(diagram.layers) - 1 else 0
            return WeightAt(address(layer.bias_name, index), float(layer.biases[index]), frozen, removable)
        if link := self.layout.link_at(point):
            links, row, column = link
            frozen = links.frozen is not None and bool(links.frozen[row, column])
            return WeightAt(
                address(links.name, row, links.first_column + column),
                float(links.weights[row, column]),
                frozen,
            )
        return None

    def _paint_button(self, painter: QPainter, centre: QPointF, reshape: Reshape) -> None:
        """Those that add a layer are dotted, as a place where nothing is yet."""
        style, is_layer = self._style, reshape.action == "add layer"
        radius, arm = 0.58 * style.em, 0.27 * style.em
        painter.setPen(style.pen(style.theme.muted, 0.8, dashed=True) if is_layer else Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush if is_layer else QColor(style.theme.accent_soft))
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(style.pen(style.theme.muted if is_layer else style.theme.accent, 1.3))
        for way in (QPointF(arm, 0), QPointF(0, arm))[: 1 if reshape.action == "remove unit" else 2]:
            painter.drawLine(centre - way, centre + way)

    def describe(self, point: QPointF) -> str:
        if reshape := self.reshape_at(point):
            return translated(_RESHAPES[reshape.action])
        if unit := self.layout.unit_at(point):
            layer, index = self._diagram.layers[unit[0]], unit[1]
            name = layer.labels[index] if index < len(layer.labels) else tr("unit {number}", number=index + 1)
            if layer.biases is None:
                return str(name)
            bias = number(float(layer.biases[index]))
            return f"{name}\n{layer.bias_name or tr('bias')}[{index + 1}] = {bias}"
        if link := self.layout.link_at(point):
            links, row, column = link
            place = f"{row + 1}, {links.first_column + column + 1}"
            words = f"{links.name}[{place}] = {number(float(links.weights[row, column]))}"
            frozen = links.frozen is not None and links.frozen[row, column]
            return tr("{weight} (frozen)", weight=words) if frozen else words
        return ""

    def rows_at(self, point: QPointF) -> None:
        return None

    def _paint_links(self, painter: QPainter, bundle: Bundle) -> None:
        weights, dense = bundle.weights, self._link_count > _FEW_LINKS
        largest = largest_size(bundle.links.weights) if self._diagram.scales_by_layer else self.largest
        sizes = np.nan_to_num(np.abs(weights) / (largest or 1)).clip(0, 1)
        levels = np.ceil(sizes * _LEVELS).astype(int)
        wide = np.full(len(sizes), not dense)
        if dense:
            wide[np.argsort(sizes)[-_WIDE_LINKS:]] = True
            wide &= sizes > 0.5
        # Sorted by these bins, strong links are drawn over weak ones.
        bins = wide << 8 | levels << 2 | bundle.frozen << 1 | (weights < 0)
        order = np.argsort(bins, kind="stable")
        found, starts = np.unique(bins[order], return_index=True)
        for code, paths in zip(found.tolist(), np.split(bundle.paths[order], starts[1:]), strict=False):
            level, dashed, negative = code >> 2 & 63, bool(code & 2), bool(code & 1)
            colour = _link_colour(self._style.theme, level, negative, dense)
            if code >> 8:
                pen = self._style.pen(colour, 0.8 + (self._widest - 0.8) * level / _LEVELS, dashed=dashed)
            else:
                pen = self._hairline(colour, dashed=dashed)
            painter.setPen(pen)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, not (dense and self._moving))
            _draw_paths(painter, paths, joined=not dense)

    def _paint_lights(self, painter: QPainter) -> None:
        """A glow behind the units and links involved, and those links again at full strength."""
        style, glow = self._style, mix(self._style.theme.card, _LIGHT, 0.6)
        bundles = [each.only(each.lit) for each in self.layout.bundles if each.lit.any()]
        is_few = sum(len(bundle.paths) for bundle in bundles) <= _WIDE_LINKS
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(style.pen(glow, self._widest + 4 if is_few else 2))
        for bundle in bundles:
            _draw_paths(painter, bundle.paths, joined=is_few)
        for bundle in bundles:
            self._paint_links(painter, bundle)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_LIGHT))
        for column in self.layout.columns:
            radius = column.radius + min(4.5 * style.unit, max(column.radius, 2 * style.unit))
            for y in () if column.layer.lit is None else column.y[column.layer.lit[column.units]].tolist():
                painter.drawEllipse(QPointF(column.x, y), radius, radius)

    def _hairline(self, colour: str, *, dashed: bool = False) -> QPen:
        """One device pixel is by far the quickest width to draw, but vanishes in print."""
        pen = self._style.pen(colour, dashed=dashed)
        pen.setWidthF(0.6 if self._style.for_file else 0)
        return pen

    def _paint_units(self, painter: QPainter) -> None:
        style, theme = self._style, self._style.theme
        biases = [layer.biases for layer in self._diagram.layers if layer.biases is not None]
        scale = ColourScale.fitting(np.concatenate([[self.largest], *biases]), theme, signed=True)
        scale = scale.softened(theme.cell)
        for column in self.layout.columns:
            layer, radius = column.layer, column.radius
            values = np.zeros(len(column.units)) if layer.biases is None else layer.biases[column.units]
            fills = scale.colours(np.where(np.isnan(values), 0, values)).tolist()
            small = radius < 5 * style.unit
            painter.setPen(self._hairline(theme.muted) if small else style.pen(theme.text, 1.1))
            for y, fill in zip(column.y.tolist(), fills, strict=True):
                painter.setBrush(QColor(fill))
                painter.drawEllipse(QPointF(column.x, y), radius, radius)

    def _paint_labels(self, painter: QPainter, column: Column, align: float) -> None:
        style, area, line = self._style, self.layout.area, self._style.small.height
        reach = column.radius + style.gap
        left, right = (area.left(), column.x - reach) if align == RIGHT else (column.x + reach, area.right())
        every = math.ceil(line * (0.95 if column.pitch >= line * 0.95 else 1.2) / column.pitch)
        for unit, y in zip(column.units[::every].tolist(), column.y[::every].tolist(), strict=True):
            if unit < len(column.layer.labels):
                box = QRectF(left, max(y - line / 2, area.top() - style.gap / 2), right - left, line)
                words = style.small.shortened(column.layer.labels[unit], box.width())
                style.small.draw(painter, box, words, style.theme.muted, align)

    def _paint_captions(self, painter: QPainter) -> None:
        style, layout, face = self._style, self.layout, self._style.small
        places = [column.x for column in layout.columns]
        half = (places[1] - places[0] - style.gap) / 2 if len(places) > 1 else layout.area.width() / 2
        for index, column in enumerate(layout.columns):
            left = column.x - half if index else layout.area.left()
            right = column.x + half if index < len(places) - 1 else layout.area.right()
            lines = [(str(column.layer.caption), style.theme.text)] if str(column.layer.caption) else []
            if column.sampled:
                counts = {"shown": len(column.units), "size": column.layer.size}
                longer = tr("{shown} of {size} shown", **counts), tr("{shown} of {size}", **counts)
                words = next(
                    (each for each in longer if face.width(each) <= right - left), str(counts["size"])
                )
                lines.append((words, style.theme.muted))
            for row, (words, colour) in enumerate(lines):
                width = min(face.width(words), right - left)
                start = min(max(column.x - width / 2, left), right - width)
                top = layout.field.bottom() + face.height * (row + 0.2)
                face.draw(painter, QRectF(start, top, width, face.height), words, colour)

    def _paint_key(self, painter: QPainter) -> None:
        style, theme, face = self._style, self._style.theme, self._style.small
        box = QRectF(self.layout.key)
        largest = tr("largest {size}", size=number(self.largest, 3))
        if self._diagram.scales_by_layer:
            largest = tr("scaled by layer")
        if not all(np.isfinite(links.weights).all() for links in self._diagram.links):
            largest = tr("not finite")
        entries = [(tr("positive"), theme.positive, False), (tr("negative"), theme.negative, False)]
        if any(bundle.frozen.any() for bundle in self.layout.bundles):
            entries.append((tr("frozen"), theme.muted, True))
        needed = sum(face.width(words) + 2.5 * style.em for words, _, _ in entries)
        if needed + face.width(tr("largest {size}", size="0.000")) > box.width():
            entries = [("+", theme.positive, False), ("−", theme.negative, False)]
        for words, colour, dashed in entries:
            painter.setPen(style.pen(colour, 1.4 if dashed else 2.5, dashed=dashed))
            painter.drawLine(
                QLineF(box.left(), box.center().y(), box.left() + 1.2 * style.em, box.center().y())
            )
            box.setLeft(box.left() + 1.5 * style.em)
            face.draw(painter, box, words, theme.muted, LEFT)
            box.setLeft(box.left() + face.width(words) + style.em)
        face.draw(painter, box, largest, theme.muted, LEFT)


@lru_cache(maxsize=256)
def _link_colour(theme: Theme, level: int, negative: bool, dense: bool) -> str:
    """Mixed with the card and not translucent, which would be slower and add up to mud."""
    if level == 0:
        return theme.border
    size = level / _LEVELS
    strength = 0.08 + 0.92 * size**1.5 if dense else min(1, 0.5 + 1.5 * size)
    return mix(theme.card, theme.negative if negative else theme.positive, strength)


def _draw_paths(painter: QPainter, paths: Array, *, joined: bool) -> None:
    if joined and paths.shape[1] > 2:
        for points in paths.tolist():
            curve = QPainterPath(QPointF(*points[0]))
            for x, y in points[1:]:
                curve.lineTo(x, y)
            painter.drawPath(curve)
        return
    segments = np.ascontiguousarray(np.concatenate([paths[:, :-1], paths[:, 1:]], axis=2), dtype=np.float64)
    # A QLineF is four doubles, so Qt can read the array itself; making each line in Python takes longer
    # than drawing it.
    first: Any = Shiboken.wrapInstance(segments.ctypes.data, QLineF)
    painter.drawLines(first, segments.size // 4)
