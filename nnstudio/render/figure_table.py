"""The numbers of a figure as rows of a table, one value to a row."""

from collections.abc import Iterator

import numpy as np

from nnstudio.engine.figures import Blank, Diagram, Figure, Panels, Plot, Shading, Stack, Tiles
from nnstudio.engine.figures.lattice import Lattice
from nnstudio.engine.figures.matrices import Matrices
from nnstudio.engine.figures.sheet import Sheet
from nnstudio.render.plots.date_ticks import moment_text
from nnstudio.support.messages import Problem, tr

Row = list[str | int | float]


def figure_rows(figure: Figure) -> Iterator[Row]:
    """The header comes first. Rows, columns and tiles are counted from 1."""
    match figure:
        case Plot():
            return _plot_rows(figure)
        case Stack():
            return (row for plot in figure.plots for row in _plot_rows(plot))
        case Panels():
            return _panel_rows(figure)
        case Diagram():
            return _diagram_rows(figure)
        case Tiles():
            return _tile_rows(figure)
        case Matrices():
            return _matrix_rows(figure)
        case Lattice():
            return _lattice_rows(figure)
        case Sheet():
            return _sheet_rows(figure)
        case Blank():
            raise Problem("This view has no numbers to save yet. {advice}", advice=figure.message)


def _plot_rows(plot: Plot) -> Iterator[Row]:
    header: Row = [tr("series"), str(plot.x_label) or "x", str(plot.y_label) or "y"]
    blank = [""] if plot.shading else []
    yield [*header, tr("value")] if plot.shading else header
    for index, series in enumerate([*plot.series, *filter(None, [plot.hanging])]):
        name = str(series.name) or tr("series {number}", number=index + 1)
        for x, y in zip(series.x.tolist(), series.y.tolist(), strict=True):
            yield [name, moment_text(x) if plot.dates_x else x, y, *blank]
    if plot.shading:
        yield from _shading_rows(plot.shading)


def _panel_rows(panels: Panels) -> Iterator[Row]:
    for place, (plot, title) in enumerate(zip(panels.plots, panels.titles, strict=True)):
        header, *rows = _plot_rows(plot)
        if not place:
            yield [tr("name"), *header]
        yield from ([str(title), *row] for row in rows)


def _shading_rows(shading: Shading) -> Iterator[Row]:
    values = np.atleast_3d(shading.values)
    rows, columns, layers = values.shape
    # The middle of each cell.
    x = np.linspace(*shading.x_range, 2 * columns + 1)[1::2].tolist()
    y = np.linspace(*shading.y_range, 2 * rows + 1)[1::2].tolist()
    for layer in range(layers):
        name = str(shading.label) or tr("shading")
        if shading.scale == "classes":
            name = tr("share of class {number}", number=layer + 1)
        for row, column in np.ndindex(rows, columns):
            yield [name, x[column], y[row], float(values[row, column, layer])]


def _diagram_rows(diagram: Diagram) -> Iterator[Row]:
    yield [tr("name"), tr("row"), tr("column"), tr("value")]
    for links in diagram.links:
        for (row, column), weight in np.ndenumerate(links.weights):
            yield [links.name, row + 1, links.first_column + column + 1, float(weight)]
    for layer in diagram.layers:
        for row, bias in enumerate(() if layer.biases is None else layer.biases):
            yield [layer.bias_name or tr("bias"), row + 1, "", float(bias)]


def _matrix_rows(figure: Matrices) -> Iterator[Row]:
    yield [tr("name"), tr("row"), tr("column"), tr("value")]
    for matrix in figure.matrices:
        for (row, column), value in np.ndenumerate(matrix.values):
            yield [str(matrix.title), matrix.row_names[row], matrix.column_names[column], float(value)]


def _lattice_rows(lattice: Lattice) -> Iterator[Row]:
    yield [tr("name"), tr("unit"), "x", "y", tr("value")]
    cells = list(zip(lattice.units.tolist(), lattice.centres.tolist(), strict=True))
    for plane in lattice.planes:
        for (unit, (x, y)), value in zip(cells, plane.values.tolist(), strict=True):
            if not np.isnan(value):
                shown = lattice.classes[int(value)] if lattice.classes else value
                yield [str(plane.title), unit + 1 if unit >= 0 else "", x, y, shown]
    for (cell, row, column), value in np.ndenumerate(() if lattice.pictures is None else lattice.pictures):
        if not np.isnan(value):
            unit, (x, y) = cells[cell]
            yield [tr("pixel {row}, {column}", row=row + 1, column=column + 1), unit + 1, x, y, float(value)]


def _sheet_rows(sheet: Sheet) -> Iterator[Row]:
    yield [str(header) for header in sheet.headers]
    for cells in sheet.cells:
        yield [*cells]


def _tile_rows(figure: Tiles) -> Iterator[Row]:
    yield [tr("tile"), tr("title"), tr("row"), tr("column"), tr("name"), tr("value")]
    for index, tile in enumerate(figure.tiles):
        for cell, ((row, column), value) in enumerate(
            np.ndenumerate(np.atleast_2d(tile.values if tile.raw_values is None else tile.raw_values))
        ):
            if not np.isnan(value):
                name = figure.cell_names[cell] if cell < len(figure.cell_names) else ""
                yield [index + 1, str(tile.title), row + 1, column + 1, name, float(value)]
