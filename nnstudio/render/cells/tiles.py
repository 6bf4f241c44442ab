"""Paints a Tiles figure: small pictures of cells, with their titles and states."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Self

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QTextOption

from nnstudio.data.table import Array
from nnstudio.engine.figures import Tile, Tiles
from nnstudio.render.cells.tiles_layout import Shape, Slot, TilesLayout
from nnstudio.render.style.colour_bar import draw_bar
from nnstudio.render.style.colours import ColourScale, draw_image, image_of, mix
from nnstudio.render.style.faces import Style, number
from nnstudio.support.messages import tr

# Cells of at least this many pixels are rounded and set apart, unless a picture has very many.
_LARGE_CELL = 9
_MANY_CELLS = 1024
_MANY_TILES = 30
# Bars narrower than this many pixels touch, and are drawn as one picture.
_WIDE_BAR = 4


class TilesDrawing:
    def __init__(self, figure: Tiles, style: Style, area: QRectF, previous: Self | None = None) -> None:
        """Tiles keep their places in `previous` if they fit them, whatever their captions now say."""
        self._figure, self._style = figure, style
        self._outline: object = (style, area, figure.scale, [tile.values.shape for tile in figure.tiles])
        is_same = (
            previous is not None and previous._outline == self._outline and len(figure.tiles) > _MANY_TILES
        )
        self.layout: TilesLayout = (
            previous.layout if previous and is_same else TilesLayout(figure, style, area)
        )
        theme = style.theme
        self._unused = mix(theme.cell, theme.muted, 0.22)
        self._values = np.concatenate([np.empty(0), *(tile.values.ravel() for tile in figure.tiles)])
        self._scale = None
        if figure.scale in ("level", "signed"):
            self._scale = ColourScale.fitting(self._values, theme, signed=figure.scale == "signed")
        # The fill, edge and title of a card in each state.
        self._looks = {
            "plain": (theme.card, theme.border, theme.text),
            "chosen": (theme.accent_soft, theme.accent, theme.accent),
            "rejected": (theme.danger_soft, theme.danger, theme.danger),
            "unused": (theme.card, theme.border, theme.muted),
        }

    def paint(self, painter: QPainter) -> None:
        figure, layout, style = self._figure, self.layout, self._style
        colours, start = self._colours(), 0
        placed = list(zip(figure.tiles, layout.slots, strict=True))
        for tile, slot in placed:
            self._paint_card(painter, tile, slot)
        if self._is_mosaic():
            self._paint_mosaic(painter, colours)
        else:
            for tile, slot in placed:
                if tile.values.size and figure.scale == "bars":
                    self._paint_bars(painter, tile, slot.picture)
                elif tile.values.size:
                    self._paint_cells(painter, tile, slot, colours[start : start + tile.values.size])
                    start += tile.values.size
        for tile, slot in placed:
            if tile.marked is not None and 0 <= tile.marked < tile.values.size:
                self.outline(painter, slot.cell_box(tile.marked), style.theme.danger)
            # A card with no margin and no title is lost among its neighbours.
            if tile.state in ("chosen", "rejected") and layout.pad < 3 and not layout.title_lines:
                self.outline(
                    painter, slot.card, style.theme.text if tile.state == "chosen" else style.theme.danger
                )
        for sign, (left, right) in zip(figure.signs, pairwise(layout.slots), strict=False):
            box = QRectF(left.picture.topRight(), QPointF(right.picture.left(), left.picture.bottom()))
            face = style.large if style.large.width(sign) <= box.width() * 0.8 else style.body
            face.draw(painter, box, sign, style.theme.muted)
        if self._scale and figure.tiles:
            draw_bar(painter, layout.bar, self._scale, style)
        if layout.hint.height():
            painter.setFont(style.small.font)
            painter.setPen(QColor(style.theme.muted))
            painter.drawText(layout.hint, str(figure.hint), QTextOption(Qt.AlignmentFlag.AlignHCenter))

    def outline(self, painter: QPainter, box: QRectF, colour: str) -> None:
        """Ring a cell or a tile, with a halo so that it shows on any colour."""
        style = self._style
        width = min(max(box.width() / 10 / style.unit, 1.6), 3)
        grow = max(0, 2.5 * style.unit - box.width() / 2)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (style.pen(style.theme.card, width + 2.5), style.pen(colour, width)):
            painter.setPen(pen)
            painter.drawRoundedRect(box.adjusted(-grow, -grow, grow, grow), box.width() / 8, box.width() / 8)

    def describe(self, point: QPointF) -> str:
        index = self.layout.tile_at(point)
        if index is None:
            return ""
        tile, cell = self._figure.tiles[index], self.layout.slots[index].cell_at(point)
        lines = [str(tile.title), str(tile.caption)]
        if cell is not None and cell < tile.values.size and not np.isnan(tile.values.flat[cell]):
            lines.append(self.describe_cell(index, cell))
        return "\n".join(filter(None, lines))

    def describe_cell(self, tile: int, cell: int) -> str:
        names, shown = self._figure.cell_names, self._figure.tiles[tile]
        value = float((shown.values if shown.raw_values is None else shown.raw_values).flat[cell])
        row, column = divmod(cell, self.layout.slots[tile].shape[1])
        place = tr("row {row}, column {column}", row=row + 1, column=column + 1)
        return tr("{name}: {value}", name=names[cell] if cell < len(names) else place, value=number(value))

    def rows_at(self, point: QPointF) -> Array | None:
        index = self.layout.tile_at(point)
        rows = None if index is None else self._figure.tiles[index].rows
        return rows if rows is not None and len(rows) else None

    def _colours(self) -> Array:
        """Every cell of every tile, in one pass."""
        tiles, values = self._figure.tiles, self._values
        if self._scale:
            return self._scale.colours(values)
        inks = np.array([QColor(self._ink(tile)).rgba() for tile in tiles], dtype=np.uint32)
        on = inks.repeat([tile.values.size for tile in tiles])
        colours = np.where(values > 0, on, np.uint32(QColor(self._style.theme.cell).rgba()))
        return np.where(np.isnan(values), np.uint32(0), colours)

    def _ink(self, tile: Tile) -> str:
        if tile.state == "unused":
            return self._unused
        return self._style.theme.text if tile.colour is None else self._style.theme.series_colour(tile.colour)

    def _paint_card(self, painter: QPainter, tile: Tile, slot: Slot) -> None:
        style, layout, card = self._style, self.layout, slot.card
        fill, edge, ink = self._looks[tile.state]
        singled_out = tile.state in ("chosen", "rejected")
        framed = layout.pad >= 4 and len(layout.slots) > 1 and not self._figure.signs
        if singled_out or framed:
            painter.setPen(style.pen(edge, 1.5 if singled_out else 1 / style.unit))
            painter.setBrush(QColor(fill) if singled_out else Qt.BrushStyle.NoBrush)
            corner = min(layout.pad, style.gap)
            painter.drawRoundedRect(QRectF(card.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
        if not (layout.title_lines or layout.caption_lines):
            return
        texts = (
            (style.bold if singled_out else style.body, tile.title, ink, layout.title_lines),
            (style.small, tile.caption, style.theme.muted, layout.caption_lines),
        )
        top, width = card.top() + layout.text_top, card.width() - 2
        for face, text, colour, lines in texts:
            for words in face.wrapped(text, width, lines) if lines else ():
                face.draw(painter, QRectF(card.left() + 1, top, width, layout.line), words, colour)
                top += layout.line

    def _paint_bars(self, painter: QPainter, tile: Tile, box: QRectF) -> None:
        heights = np.nan_to_num(tile.values.ravel()).clip(0, 1)
        ink, track = QColor(self._ink(tile)), QColor(self._style.theme.cell)
        pitch = box.width() / len(heights)
        if pitch < _WIDE_BAR:
            levels = max(round(box.height()), 1)
            filled = np.arange(levels - 0.5, 0, -1)[:, None] < heights * levels
            draw_image(painter, box, image_of(np.where(filled, ink.rgba(), track.rgba())), smooth=pitch < 1)
            return
        lefts, width = (box.left() + pitch * (np.arange(len(heights)) + 0.1)).tolist(), pitch * 0.8
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, shares in ((track, np.ones(len(heights))), (ink, heights)):
            painter.setBrush(colour)
            bars = zip(lefts, (shares * box.height()).tolist(), strict=True)
            painter.drawRects([QRectF(left, box.bottom() - tall, width, tall) for left, tall in bars])

    def _is_mosaic(self) -> bool:
        """Whether there are many pictures of one shape, whose small cells can be drawn as they are."""
        figure, slots = self._figure, self.layout.slots
        if len(slots) <= _MANY_TILES or figure.scale == "bars" or self._style.for_file:
            return False
        shape, box = slots[0].shape, slots[0].picture
        is_even = all(tile.values.shape == shape for tile in figure.tiles)
        return is_even and 1 <= min(box.width() / shape[1], box.height() / shape[0]) < _LARGE_CELL

    def _paint_mosaic(self, painter: QPainter, colours: Array) -> None:
        """One image holds every picture, one below another."""
        rows, columns = self.layout.slots[0].shape
        image = image_of(colours.reshape(-1, columns))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for place, (tile, slot) in enumerate(zip(self._figure.tiles, self.layout.slots, strict=True)):
            painter.setOpacity(self._opacity(tile))
            painter.drawImage(slot.picture, image, QRectF(0, place * rows, columns, rows))
        painter.restore()

    def _opacity(self, tile: Tile) -> float:
        return 0.35 if tile.state == "unused" and self._scale is not None else 1

    def _paint_cells(self, painter: QPainter, tile: Tile, slot: Slot, colours: Array) -> None:
        box, (rows, columns) = slot.picture, slot.shape
        cell = min(box.width() / columns, box.height() / rows)
        pixels = colours.reshape(slot.shape)
        if self._style.for_file and cell > 1:
            # PDF readers blur an image that they have to enlarge.
            times = min(math.ceil(cell * 2), 48)
            pixels = pixels.repeat(times, axis=0).repeat(times, axis=1)
        painter.setOpacity(self._opacity(tile))
        draw_image(painter, box, image_of(pixels), smooth=cell < 1)
        painter.setOpacity(1)
        if cell < _LARGE_CELL or rows * columns > _MANY_CELLS:
            return
        fill = self._looks[tile.state][0]
        if self._style.for_file:
            lattice = _lattice(slot.shape, box.width(), box.height())
            painter.fillPath(lattice.translated(box.topLeft()), QColor(fill))
        else:
            ratio = painter.device().devicePixelRatioF()
            stencil = _stencil(slot.shape, box.width(), box.height(), fill, ratio)
            painter.drawImage(box.topLeft() - QPointF(1, 1), stencil)


def _lattice(shape: Shape, width: float, height: float) -> QPainterPath:
    """A sheet with a rounded hole for each cell."""
    across, down = width / shape[1], height / shape[0]
    inset, corner = max(0.5, min(across, down) * 0.04), min(across, down) * 0.1
    sheet = QPainterPath()
    sheet.addRect(-1, -1, width + 2, height + 2)
    for row, column in np.ndindex(shape):
        hole = QRectF(column * across, row * down, across, down).adjusted(inset, inset, -inset, -inset)
        sheet.addRoundedRect(hole, corner, corner)
    return sheet


@lru_cache(maxsize=16)
def _stencil(shape: Shape, width: float, height: float, colour: str, ratio: float) -> QImage:
    """The lattice as a bitmap: laying it over a picture is much quicker than drawing each cell."""
    size = math.ceil((width + 2) * ratio), math.ceil((height + 2) * ratio)
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(1, 1)
        painter.fillPath(_lattice(shape, width, height), QColor(colour))
    return image
