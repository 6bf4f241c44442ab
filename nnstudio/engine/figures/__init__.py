"""What a view shows, as frozen values with no Qt in them.

The engine makes them on its own thread and `render` draws them, so a new family needs no drawing code.
No array in a figure changes after the figure is made.
"""

from dataclasses import dataclass
from typing import Literal

from nnstudio.data.table import Array
from nnstudio.engine.figures.lattice import Lattice
from nnstudio.engine.figures.matrices import Matrices
from nnstudio.engine.figures.sheet import Sheet
from nnstudio.support.messages import Message, Text

# The styles that mark each point by itself.
DOTTED = ("points", "rings", "crosses")


@dataclass(frozen=True, eq=False)
class Series:
    name: Text  # an empty name stays out of the legend
    x: Array
    y: Array
    # Arrows run from the first point to the second, from the third to the fourth, and so on.
    # A band fills the outline that its points trace: along one edge, and back along the other.
    style: Literal["line", "dashed", "points", "rings", "crosses", "bars", "arrows", "band"] = "line"
    # Picks the colour and, for points and rings, the shape. None is a neutral grey.
    colour: int | None = 0
    # The table row behind each point, where there is one.
    rows: Array | None = None
    # A word to write above each point.
    labels: tuple[str, ...] = ()
    # A line or a band that is there only for comparison.
    faded: bool = False


@dataclass(frozen=True, eq=False)
class Shading:
    """Values over a rectangle, indexed [y, x] from its lower left corner.

    "classes" has a third axis, each class's share from 0 to 1, and is coloured as the series are.
    """

    values: Array
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    scale: Literal["classes", "signed", "level"]
    label: Text = ""
    # Drawn as contour bands between its own lowest and highest values.
    banded: bool = False


@dataclass(frozen=True, eq=False)
class Plot:
    x_label: Text
    y_label: Text
    series: tuple[Series, ...] = ()
    shading: Shading | None = None
    log_y: bool = False
    log_x: bool = False
    # True where x counts something, so that its ticks are whole numbers.
    whole_x: bool = False
    # The present moment on a curve.
    marker: tuple[float, float] | None = None
    # None fits the shading, or else the series.
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    # Points that can be dragged; what can be drawn in it; whether a click anywhere means something.
    handles: tuple[tuple[float, float], ...] = ()
    brushes: tuple[Text, ...] = ()
    takes_clicks: bool = False
    # No axes: the places mean nothing in themselves.
    bare: bool = False
    # True where x is seconds since 1970, so that its ticks are dates.
    dates_x: bool = False
    dates_y: bool = False
    # Bars, all above zero, that hang from the top on a scale of their own.
    hanging: Series | None = None
    # Whether a unit is as long on both axes, so that circles stay round. It needs both ranges.
    same_scale: bool = False


@dataclass(frozen=True, eq=False)
class Layer:
    size: int
    caption: Text = ""
    labels: tuple[Text, ...] = ()
    biases: Array | None = None
    bias_name: str = ""
    frozen: Array | None = None
    # The units that the arithmetic on show involves.
    lit: Array | None = None


@dataclass(frozen=True, eq=False)
class Links:
    """weights[j, i] joins unit i of layer `source` to unit j of layer `target`."""

    name: str
    source: int
    target: int
    weights: Array
    frozen: Array | None = None
    # Where these columns begin in the named array, which may feed from several layers.
    first_column: int = 0
    lit: Array | None = None


@dataclass(frozen=True, eq=False)
class Diagram:
    layers: tuple[Layer, ...]
    links: tuple[Links, ...]
    # Whether its weights can be set, and whether units and layers can be added and removed.
    editable: bool = False
    reshapable: bool = False
    # The same units with other links, where all would be a tangle. Arithmetic on those links brings them out.
    alternatives: tuple["Diagram", ...] = ()
    # Whether a link is drawn against the largest of its own layer, and not of them all.
    scales_by_layer: bool = False


@dataclass(frozen=True, eq=False)
class Tile:
    """A small picture, indexed [row, column] from its top left corner. NaN is a cell that is not there."""

    values: Array
    title: Text = ""
    caption: Text = ""
    # None draws in the colour of text.
    colour: int | None = 0
    state: Literal["plain", "chosen", "rejected", "unused"] = "plain"
    # One cell to outline, as an index into the flattened picture.
    marked: int | None = None
    paintable: bool = False
    # The table rows that a click on it selects.
    rows: Array | None = None
    # What hovering tells for each cell, where that is not its value.
    raw_values: Array | None = None
    # Where its cells are units: which side of the weight matrix they are.
    cells: Literal["rows", "columns"] | None = None


@dataclass(frozen=True, eq=False)
class Tiles:
    """On the "binary" scale a cell above zero is on; the next two are shared by all tiles, with a bar.

    With "bars", a tile is one row of heights from 0 to 1.
    """

    tiles: tuple[Tile, ...]
    scale: Literal["binary", "level", "signed", "bars"] = "binary"
    # Signs drawn between the tiles, which then stay in one row: ("∧", "=").
    signs: tuple[str, ...] = ()
    # What each cell stands for, in flattened order, for hovering.
    cell_names: tuple[str, ...] = ()
    hint: Text = ""


@dataclass(frozen=True, eq=False)
class Blank:
    """A view with nothing to show says what to do next."""

    message: Message


@dataclass(frozen=True, eq=False)
class Stack:
    """Plots one above another, over one x axis."""

    plots: tuple[Plot, ...]


@dataclass(frozen=True, eq=False)
class Panels:
    """Plots in a grid, each with its own axes and title."""

    plots: tuple[Plot, ...]
    titles: tuple[Text, ...]


Figure = Plot | Stack | Panels | Diagram | Tiles | Sheet | Matrices | Lattice | Blank


@dataclass(frozen=True)
class Stroke:
    """Cells of one tile that the user painted on or off, as indices into the flattened picture."""

    tile: int
    cells: tuple[int, ...]
    on: bool
