"""Where each tile of a Tiles figure lies, and which cell is under a point."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from nnstudio.engine.figures import Tile, Tiles
from nnstudio.render.style.colour_bar import bar_width
from nnstudio.render.style.faces import Style

Shape = tuple[int, int]


def shape_of(tile: Tile) -> Shape:
    rows, columns = np.atleast_2d(tile.values).shape
    return max(rows, 1), max(columns, 1)


@dataclass(frozen=True)
class Slot:
    card: QRectF
    picture: QRectF
    shape: Shape

    def cell_box(self, cell: int) -> QRectF:
        row, column = divmod(cell, self.shape[1])
        width, height = self.picture.width() / self.shape[1], self.picture.height() / self.shape[0]
        return QRectF(self.picture.left() + column * width, self.picture.top() + row * height, width, height)

    def cell_at(self, point: QPointF) -> int | None:
        rows, columns = self.shape
        row = math.floor((point.y() - self.picture.top()) / self.picture.height() * rows)
        column = math.floor((point.x() - self.picture.left()) / self.picture.width() * columns)
        return row * columns + column if 0 <= row < rows and 0 <= column < columns else None


@dataclass(frozen=True)
class _Grid:
    columns: int
    lines: int  # of text under each picture
    pad: float
    gap: float
    width: float  # the most that a card can take
    pictures: dict[Shape, tuple[float, float]]
    quality: float


class TilesLayout:
    def __init__(self, figure: Tiles, style: Style, area: QRectF) -> None:
        self._figure, self._style = figure, style
        self.line = style.body.height * 1.15
        self.hint = QRectF(area.left(), area.bottom(), area.width(), 0)
        if str(figure.hint) and not style.for_file:
            lines = 1 if style.small.width(figure.hint) <= area.width() else 2
            self.hint.setTop(area.bottom() - style.small.height * lines)
        beside = 0 if figure.scale in ("binary", "bars") else bar_width(style) + style.gap
        below = self.hint.height() + style.gap / 2 if self.hint.height() else 0
        self._field = area.adjusted(0, 0, -beside, -below)
        self._shapes = [shape_of(tile) for tile in figure.tiles]
        self._counts = Counter(self._shapes)
        self._cells = sum(rows * columns for rows, columns in self._shapes)
        self.slots: list[Slot] = []
        self.bar = QRectF()
        self.title_lines = self.caption_lines = 0
        self.pad = self.text_top = 0.0
        if figure.tiles:
            self._title_width = max(style.bold.width(tile.title) for tile in figure.tiles)
            self._caption_width = max(style.small.width(tile.caption) for tile in figure.tiles)
            self._text_width = max(self._title_width, self._caption_width) + 2
            self._place(self._best_grid(), beside)

    def cell_at(self, point: QPointF) -> tuple[int, int] | None:
        """The tile, and the cell in its flattened picture."""
        tile = self.tile_at(point)
        cell = None if tile is None else self.slots[tile].cell_at(point)
        return None if tile is None or cell is None else (tile, cell)

    def tile_at(self, point: QPointF) -> int | None:
        return next((index for index, slot in enumerate(self.slots) if slot.card.contains(point)), None)

    def _best_grid(self) -> _Grid:
        """The largest pictures, giving up captions and then titles only where they leave no room."""
        count, em = len(self._shapes), self._style.em
        wanted = bool(self._title_width) + bool(self._caption_width)
        # For each number of rows, only the fewest columns that hold every tile can be best.
        options = [count] if self._figure.signs else {math.ceil(count / rows) for rows in range(1, count + 1)}
        for lines in range(wanted, -1, -1):
            grid = max((self._grid(columns, lines) for columns in options), key=lambda grid: grid.quality)
            longest = min(max(size) for size in grid.pictures.values())
            if longest >= 2 * em and grid.width >= min(self._text_width, 3.5 * em):
                break
        return grid

    def _grid(self, columns: int, lines: int) -> _Grid:
        style, field = self._style, self._field
        rows = math.ceil(len(self._shapes) / columns)
        side = min(field.width() / columns, field.height() / rows)
        pad = min(side * 0.055, 0.8 * style.em)
        gap = (
            min(side * 0.25, 2.2 * style.em)
            if self._figure.signs
            else pad
            if pad >= 3
            else min(side * 0.2, 4)
        )
        width = (field.width() - gap * (columns - 1)) / columns
        across = max(width - 2 * pad, 1)
        down = max((field.height() - gap * (rows - 1)) / rows - 2 * pad - lines * self.line, 1)
        pictures, quality = {}, 0.0
        for (tall, wide), count in self._counts.items():
            if self._figure.scale == "bars":
                length = min(across * (1 if pad >= 4 else 0.88), 3 * down, (6 + 2 * wide) * style.em)
                height = min(down, 0.75 * length, 9 * style.em)
                pictures[tall, wide] = (length, height)
                quality += math.log(length * height) / 2 * count * tall * wide / self._cells
                continue
            cell = min(across / wide, down / tall, 9 * style.em)
            quality += math.log(cell) * count * tall * wide / self._cells
            # Whole pixels keep the cells equal, where that costs little room.
            cell = math.floor(cell) if cell >= 6 else cell
            # A long thin picture is thickened until it can be seen.
            pictures[tall, wide] = (
                max(cell * wide, min(style.em, across)),
                max(cell * tall, min(style.em, down)),
            )
        if lines and self._text_width > width:
            quality += 0.7 * math.log(max(width, 1) / self._text_width)
        return _Grid(
            columns, lines, pad, gap, width, pictures, quality - 0.01 * (rows * columns / len(self._shapes))
        )

    def _place(self, grid: _Grid, beside: float) -> None:
        style, field = self._style, self._field
        self.pad = grid.pad
        across, down = (max(sizes) for sizes in zip(*grid.pictures.values(), strict=True))
        width = min(max(across, self._text_width if grid.lines else 0) + 2 * grid.pad, max(grid.width, 1))
        rows = math.ceil(len(self._shapes) / grid.columns)
        self.text_top = down + grid.pad * 1.5
        spare = (field.height() - grid.gap * (rows - 1)) / rows - down - 2 * grid.pad - grid.lines * self.line
        self._share_lines(grid.lines, int(spare / self.line + 1e-6), width - 2)
        height = down + 2 * grid.pad + (self.title_lines + self.caption_lines) * self.line
        whole = QRectF(
            0, 0, grid.columns * (width + grid.gap) - grid.gap, rows * (height + grid.gap) - grid.gap
        )
        whole.moveCenter(field.center())
        for index, shape in enumerate(self._shapes):
            row, column = divmod(index, grid.columns)
            left, top = whole.left() + column * (width + grid.gap), whole.top() + row * (height + grid.gap)
            wide, tall = grid.pictures[shape]
            corner = round(left + (width - wide) / 2), round(top + grid.pad + (down - tall) / 2)
            self.slots.append(Slot(QRectF(left, top, width, height), QRectF(*corner, wide, tall), shape))
        if beside:
            length = min(max(whole.height() - 2 * grid.pad, 5 * style.em), 22 * style.em, field.height())
            self.bar = QRectF(
                whole.right() + style.gap, field.center().y() - length / 2, bar_width(style), length
            )

    def _share_lines(self, lines: int, spare: int, width: float) -> None:
        """Titles come first, and text that is too wide wraps into whatever height is left over."""
        self.title_lines = min(lines, 1) if self._title_width else 0
        self.caption_lines = lines - self.title_lines
        if self.title_lines and spare > 0 and self._title_width > width:
            self.title_lines, spare = 2, spare - 1
        if self.caption_lines and spare > 0 and self._caption_width > width:
            self.caption_lines = 2
