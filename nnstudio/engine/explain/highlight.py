"""Lights up, in a figure, the units and links that some arithmetic involves."""

from dataclasses import replace

import numpy as np

from nnstudio.engine.explain.trace import OUTPUTS, Spot
from nnstudio.engine.figures import Diagram, Figure, Tile, Tiles
from nnstudio.engine.figures.lattice import Lattice


def lit(figure: Figure, spots: tuple[Spot, ...]) -> Figure:
    if not spots:
        return figure
    match figure:
        case Diagram():
            return _lit_diagram(_showing(figure, spots), spots)
        case Tiles():
            return replace(figure, tiles=tuple(_marked_tile(tile, spots) for tile in figure.tiles))
        case Lattice():
            return replace(figure, marked=next((s.row for s in spots if s.row is not None), figure.marked))
    return figure


def _marked_tile(tile: Tile, spots: tuple[Spot, ...]) -> Tile:
    places = (spot.row if tile.cells == "rows" else spot.column for spot in spots if tile.cells)
    return replace(tile, marked=next((place for place in places if place is not None), tile.marked))


def _showing(diagram: Diagram, spots: tuple[Spot, ...]) -> Diagram:
    """With the layers and links of an alternative, if that has more of the spots."""

    def found(each: Diagram) -> int:
        arrays = {links.name for links in each.links} | {layer.bias_name for layer in each.layers}
        return sum(spot.array in arrays for spot in spots)

    best = max((diagram, *diagram.alternatives), key=found)
    return replace(diagram, layers=best.layers, links=best.links)


def _lit_diagram(diagram: Diagram, spots: tuple[Spot, ...]) -> Diagram:
    """A spot that the diagram lacks, such as a unit that is only about to be added, lights nothing."""
    units = [np.zeros(layer.size, dtype=bool) for layer in diagram.layers]
    units[-1] |= OUTPUTS in spots
    for layer, glowing in zip(diagram.layers, units, strict=True):
        biased = [spot.row for spot in spots if spot.array == layer.bias_name and spot.row is not None]
        glowing |= np.isin(np.arange(layer.size), biased)
    bundles = []
    for links in diagram.links:
        height, width = links.weights.shape
        glowing = np.zeros((height, width), dtype=bool)
        for spot in (spot for spot in spots if spot.array == links.name):
            rows, columns = (
                np.arange(height) == spot.row,
                np.arange(width) + links.first_column == spot.column,
            )
            if spot.column is None or columns.any():
                units[links.target] |= rows
            units[links.source] |= columns
            if spot.with_links:
                glowing |= np.outer(rows | (spot.row is None), columns | (spot.column is None))
        bundles.append(replace(links, lit=glowing))
    if not any(glowing.any() for glowing in units):
        return diagram
    layers = tuple(replace(layer, lit=glowing) for layer, glowing in zip(diagram.layers, units, strict=True))
    return replace(diagram, layers=layers, links=tuple(bundles))
