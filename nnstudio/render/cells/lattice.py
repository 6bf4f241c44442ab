"""Paints a Lattice: one plane with its colour bar or legend, or several in rows, each with its range."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.figures.lattice import Lattice, Plane
from nnstudio.render.cells.lattice_cells import cells_of, extent
from nnstudio.render.plots.legend import Legend
from nnstudio.render.plots.marks import draw_swatch
from nnstudio.render.style.colour_bar import bar_width, draw_bar
from nnstudio.render.style.colours import ColourScale, draw_image, image_of, mix
from nnstudio.render.style.faces import LEFT, RIGHT, Style, number
from nnstudio.support.messages import tr

# In ems: the largest cell, and the narrowest plane that still has its title, and its range too.
_LARGEST, _TITLED, _RANGED = 7, 2.5, 6
# In ems: the smallest cell in which part of a caption says anything.
_ELIDED = 2.4


class LatticeDrawing:
    def __init__(self, lattice: Lattice, style: Style, area: QRectF) -> None:
        self._lattice, self._style = lattice, style
        self._alone = len(lattice.planes) == 1
        line, field = style.small.height, QRectF(area)
        self._hint = QRectF(area.left(), area.bottom() - line, area.width(), line)
        if str(lattice.hint):
            field.setBottom(self._hint.top() - style.gap / 2)
        nothing = np.empty(0)
        self._kinds = [Series(name, nothing, nothing, "points", n) for n, name in enumerate(lattice.classes)]
        self._legend = Legend(Plot("", lattice.planes[0].title, tuple(self._kinds)), style, area)
        beside = bar_width(style) + style.em if self._alone and not lattice.classes else 0
        self._has_legend = self._alone and lattice.pictures is None
        field.adjust(
            0, self._legend.bottom - area.top() + style.gap / 2 if self._has_legend else 0, -beside, 0
        )
        self._arrange(field)
        tall = min(max(self.boxes[0].height(), 5 * line), field.height())
        self._bar = QRectF(
            self.boxes[0].right() + style.em, field.center().y() - tall / 2, bar_width(style), tall
        )

    def _arrange(self, field: QRectF) -> None:
        """As many planes to a row as makes them largest. Small ones give up their words."""
        lattice, style, count = self._lattice, self._style, len(self._lattice.planes)
        width, height = extent(lattice.centres, lattice.hexagonal)
        across = np.arange(1, count + 1)
        for lines, least in [(0, 0)] if self._alone else [(2, _RANGED), (1, _TITLED), (0, 0)]:
            gap = 0 if self._alone else (style.gap / 2, style.gap, style.em)[lines]
            words = lines * style.small.height
            pitches = np.minimum(
                ((field.width() + gap) / across - gap) / width,
                ((field.height() + gap / 2) / np.ceil(count / across) - gap / 2 - words) / height,
            )
            if pitches.max() * width >= least * style.em:
                break
        columns, self._lines = int(across[pitches.argmax()]), lines
        self._pitch = min(float(pitches.max()), _LARGEST * style.em)
        self.cells = cells_of(lattice.centres, lattice.hexagonal, self._pitch, style.theme.card)
        size = self.cells.size
        step_x, step_y = size.width() + gap, size.height() + words + gap / 2
        left = field.center().x() - (columns * step_x - gap) / 2
        top = field.center().y() - (math.ceil(count / columns) * step_y - gap / 2) / 2
        top += style.small.height if lines else 0
        # On whole pixels, so that the pictures are not resampled.
        self.boxes = [
            QRectF(QPointF(round(left + n % columns * step_x), round(top + n // columns * step_y)), size)
            for n in range(count)
        ]

    def centre(self, cell: int, plane: int = 0) -> QPointF:
        return self.boxes[plane].topLeft() + QPointF(*self.cells.centres[cell])

    def _scale(self, values: Array) -> ColourScale:
        finite = values[np.isfinite(values)]
        scale = ColourScale.fitting(finite, self._style.theme, signed=False)
        if not len(finite) or (low := float(finite.min())) == (high := float(finite.max())):
            return scale
        # A weight that has all but died away reads better as 0 than as 1e-39.
        return replace(scale, low=0 if abs(low) < 1e-4 * (high - low) else low, high=high)

    def _colours(self, plane: Plane) -> Array:
        theme, empty = self._style.theme, np.isnan(plane.values)
        ground = np.uint32(QColor(theme.cell).rgba())
        if not self._kinds:
            return np.where(empty, ground, self._scale(plane.values).colours(plane.values))
        tints = [
            QColor(mix(theme.card, theme.series_colour(n), 0.42)).rgba() for n in range(len(self._kinds))
        ]
        return np.where(empty, ground, np.array(tints, np.uint32)[np.nan_to_num(plane.values).astype(int)])

    def paint(self, painter: QPainter) -> None:
        lattice, style, theme = self._lattice, self._style, self._style.theme
        ratio = painter.device().devicePixelRatioF()
        cells = cells_of(lattice.centres, lattice.hexagonal, self._pitch, theme.card, ratio)
        marked = [] if lattice.marked is None else np.flatnonzero(lattice.units == lattice.marked).tolist()
        for plane, box in zip(lattice.planes, self.boxes, strict=True):
            painter.save()
            painter.translate(box.topLeft())
            colours = self._colours(plane)
            if lattice.pictures is None:
                cells.fill(painter, colours, as_shapes=style.for_file)
            else:
                self._paint_pictures(painter, lattice.pictures)
            if self._has_legend:
                self._paint_insides(painter, plane, colours)
            painter.setPen(style.pen(theme.negative, 2.2 if self._alone else 1.2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for cell in marked:
                painter.drawPolygon(cells.outlines[cell])
            painter.restore()
            self._paint_words(painter, plane, box)
        if self._has_legend:
            self._legend.paint(painter)
        if self._alone and not self._kinds:
            shown = lattice.planes[0].values if lattice.pictures is None else lattice.pictures
            draw_bar(painter, self._bar, self._scale(shown), style)
        style.small.draw(painter, self._hint, lattice.hint, theme.muted)

    def _paint_pictures(self, painter: QPainter, pictures: Array) -> None:
        _, rows, columns = pictures.shape
        strip = image_of(self._scale(pictures).colours(pictures).reshape(-1, columns))
        dot = 0.82 * self._pitch / max(rows, columns)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        for cell, (x, y) in enumerate(self.cells.centres.tolist()):
            box = QRectF(x - dot * columns / 2, y - dot * rows / 2, dot * columns, dot * rows)
            painter.drawImage(box, strip, QRectF(0, cell * rows, columns, rows))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _paint_insides(self, painter: QPainter, plane: Plane, colours: Array) -> None:
        """A caption where it fits, or else the class's shape; and a dot on each unit among other cells."""
        lattice, style, pitch = self._lattice, self._style, self._pitch
        centres, face, room = self.cells.centres.tolist(), style.small, 0.92 * self._pitch
        written = set()
        for cell, caption in enumerate(lattice.captions if pitch >= face.height else ()):
            if caption and (face.width(caption) <= room or pitch >= _ELIDED * style.em):
                (x, y), ink = centres[cell], self._ink(int(colours[cell]))
                lines = face.wrapped(caption, room, 2) if " " in caption else [caption]
                for place, line in enumerate(lines):
                    top = y + (place - len(lines) / 2) * 0.9 * face.height
                    face.draw(painter, QRectF(x - room / 2, top, room, 0.9 * face.height), line, ink)
                written.add(cell)
        if self._kinds and pitch >= 13 * style.unit:
            for cell in set(np.flatnonzero(~np.isnan(plane.values)).tolist()) - written:
                x, y = centres[cell]
                draw_swatch(painter, QRectF(x, y, 0, 0), self._kinds[int(plane.values[cell])], style)
        if (lattice.units < 0).any() and pitch >= 5:
            for cell in np.flatnonzero(lattice.units >= 0).tolist():
                dot = QPen(QColor(self._ink(int(colours[cell]))), min(pitch / 4, 4 * style.unit))
                dot.setCapStyle(Qt.PenCapStyle.RoundCap)
                painter.setPen(dot)
                painter.drawPoint(QPointF(*centres[cell]))

    def _ink(self, ground: int) -> str:
        theme = self._style.theme
        return theme.text if (QColor.fromRgba(ground).lightnessF() < 0.5) == theme.dark else theme.card

    def _paint_words(self, painter: QPainter, plane: Plane, box: QRectF) -> None:
        face, theme = self._style.small, self._style.theme
        if self._lines:
            above = QRectF(box.left(), box.top() - face.height, box.width(), face.height)
            face.draw(painter, above, face.shortened(plane.title, box.width()), theme.text)
        if self._lines > 1:
            scale, below = (
                self._scale(plane.values),
                QRectF(box.left(), box.bottom(), box.width(), face.height),
            )
            low, high, gap = number(scale.low, 3), number(scale.high, 3), self._style.gap / 2
            face.draw(painter, below, low, theme.muted, LEFT)
            face.draw(painter, below, high, theme.muted, RIGHT)
            inset = face.height * 0.32
            ramp = below.adjusted(face.width(low) + gap, inset, -face.width(high) - gap, -inset)
            if ramp.width() > 0:
                draw_image(painter, ramp, image_of(scale.ramp[None]), smooth=True)

    def _under(self, point: QPointF) -> tuple[Plane, int] | None:
        for plane, box in zip(self._lattice.planes, self.boxes, strict=True):
            if box.contains(point) and (cell := self.cells.at(point - box.topLeft())) is not None:
                return plane, cell
        return None

    def describe(self, point: QPointF) -> str:
        if (under := self._under(point)) is None:
            return self._legend.describe(point) if self._has_legend else ""
        lattice, (plane, cell) = self._lattice, under
        value, unit, lines = float(plane.values[cell]), int(lattice.units[cell]), []
        if unit >= 0:
            count = int(np.sum(lattice.row_units == unit))
            lines.append(tr("unit {unit}, rows: {count}", unit=unit + 1, count=count))
        shown = "" if math.isnan(value) else lattice.classes[int(value)] if self._kinds else number(value)
        if shown:
            lines.append(f"{plane.title}: {shown}")
        if lattice.captions and lattice.captions[cell] not in ("", shown):
            lines.append(lattice.captions[cell])
        return "\n".join(lines)

    def rows_at(self, point: QPointF) -> Array | None:
        if (under := self._under(point)) is None:
            return None
        rows = self._lattice.rows[self._lattice.row_units == self._lattice.units[under[1]]]
        return rows if len(rows) else None
