"""Painting cells: what a stroke does to a figure, and how the keyboard moves among the cells."""

from dataclasses import replace

import numpy as np

from nnstudio.engine.figures import Figure, Stroke, Tiles
from nnstudio.render.cells.tiles_layout import shape_of

# A tile, and a cell in its flattened picture.
Place = tuple[int, int]


def can_paint(figure: Figure | None, tile: int, cell: int) -> bool:
    if not isinstance(figure, Tiles) or tile >= len(figure.tiles):
        return False
    values = figure.tiles[tile].values
    return figure.tiles[tile].paintable and cell < values.size and not np.isnan(values.flat[cell])


def begin_stroke(figure: Tiles, tile: int, cell: int) -> Stroke:
    return Stroke(tile, (cell,), on=not figure.tiles[tile].values.flat[cell] > 0)


def with_stroke(figure: Tiles, stroke: Stroke) -> Tiles:
    """The figure as it should look once the engine has taken the stroke."""
    cells = [cell for cell in stroke.cells if can_paint(figure, stroke.tile, cell)]
    if not cells:
        return figure
    tiles = list(figure.tiles)
    values = tiles[stroke.tile].values.astype(float)
    full = np.nanmax(np.abs(values)) or 1
    values.flat[cells] = full if stroke.on else -full if figure.scale == "signed" else 0
    tiles[stroke.tile] = replace(tiles[stroke.tile], values=values)
    return replace(figure, tiles=tuple(tiles))


def paintable_tiles(figure: Figure | None) -> list[int]:
    tiles = figure.tiles if isinstance(figure, Tiles) else ()
    return [index for index, tile in enumerate(tiles) if tile.paintable and tile.values.size]


def moved(figure: Tiles, place: Place, down: int, across: int) -> Place:
    """The next cell that way. Going off the side of a tile enters the next one that can be painted."""
    tile, cell = place
    rows, columns = shape_of(figure.tiles[tile])
    row, column = divmod(cell, columns)
    row, column = min(max(row + down, 0), rows - 1), column + across
    if 0 <= column < columns:
        return tile, row * columns + column
    tiles = paintable_tiles(figure)
    neighbour = tiles.index(tile) + across
    if not 0 <= neighbour < len(tiles):
        return place
    rows, columns = shape_of(figure.tiles[tiles[neighbour]])
    return tiles[neighbour], min(row, rows - 1) * columns + (0 if across > 0 else columns - 1)
