"""Problems whose units are the solution itself: the user's own weights, max-cut and the queens."""

import math
from functools import lru_cache
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column, number_text
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.annealing.annealed import (
    OFF,
    Annealed,
    Defaults,
    States,
    marked_unit,
    shown_state,
    states_setting,
)
from nnstudio.engine.families.annealing.landscape import Landscape, sparse
from nnstudio.engine.figures import Figure, Plot, Series, Tile, Tiles
from nnstudio.engine.training.model import Model, Snapshot, View
from nnstudio.support.messages import N_, Message, Problem
from nnstudio.support.settings import Auto, known, setting

_MAX_NODES_DRAWN, _MAX_EDGES_DRAWN = 80, 400


def _unit_tile(snapshot: Snapshot[Model], caption: Message) -> Tiles:
    state = shown_state(snapshot)
    width = math.ceil(math.sqrt(len(state))) if len(state) > 8 else len(state)
    cells = np.append(state, np.full(-len(state) % width, np.nan)).reshape(-1, width)
    return Tiles((Tile(cells, caption=caption, marked=marked_unit(snapshot)),))


def checked_matrix(data: Dataset, extra_columns: int) -> Array:
    """The table as a symmetric matrix with a zero diagonal."""
    size, columns = data.x.shape
    if not 0 <= columns - size <= extra_columns:
        raise Problem(
            "A matrix needs one column for each of its {rows} {rows:row|rows}, and this table gives "
            "{columns}. Check the inputs and any empty cells.",
            rows=size,
            columns=columns,
        )
    matrix = data.x[:, :size]
    for row, column in np.argwhere(np.abs(matrix - matrix.T) > 1e-9 * np.abs(matrix).max())[:1]:
        raise Problem(
            "The matrix is not symmetric: row {row}, column {column} holds {value}, but its mirror holds "
            "{mirror}. Make them equal.",
            row=row + 1,
            column=column + 1,
            value=shown(matrix[row, column]),
            mirror=shown(matrix[column, row]),
        )
    for row in np.flatnonzero(np.diagonal(matrix))[:1]:
        raise Problem("Row {row} of the matrix is not 0 on the diagonal. Set that cell to 0.", row=row + 1)
    return (matrix + matrix.T) / 2


class OwnWeights(Annealed):
    """The table is the weight matrix. One more column, if there is one, holds the thresholds."""

    name = "matrix"
    title = N_("My weight matrix")

    states: States = states_setting("binary")

    def build(self, data: Dataset) -> Landscape:
        weights = checked_matrix(data, 1)
        return Landscape(sparse(weights), data.x[:, len(weights) :].sum(axis=1), OFF[self.states])

    def outcome(self, state: Array, data: Dataset) -> tuple[float, list[Any]]:
        return self.landscape(data).energy(state), state.astype(int).tolist()

    def describe(self, objective: float) -> Message:
        return Message("lowest energy {energy}", energy=shown(objective))

    def size(self, data: Dataset) -> Message:
        return Message("{count} {count:unit|units}", count=len(data.x))

    def read_out(self, state: Array, data: Dataset, x: Array) -> Column:
        """For a row of weights, its local field."""
        return Column("field", "number", x[:, : len(state)] @ state - x[:, len(state) :].sum(axis=1))

    def picture(self, data: Dataset) -> View:
        def draw(snapshot: Snapshot[Model]) -> Tiles:
            energy = self.outcome(shown_state(snapshot), data)[0]
            return _unit_tile(snapshot, Message("energy {energy}", energy=shown(energy)))

        return View("answer", Message("State"), draw)


def edge_columns(data: Dataset) -> Array | None:
    """Node numbers can look like a count of the rows, and so not be inputs. A narrow table is read whole."""
    numbers = [each for each in data.table.columns if each.kind == "number" and not each.missing]
    inputs = {variable.name for variable in data.inputs.variables}
    if len(numbers) in (2, 3) and not {each.name for each in numbers[:2]} <= inputs and len(inputs) < 3:
        return np.column_stack([each.values[data.split.train] for each in numbers])
    return data.x if len(inputs) == data.x.shape[1] in (2, 3) else None


@lru_cache(maxsize=2)
def _graph(data: Dataset) -> tuple[Array, Array, Array]:
    """The nodes' numbers, each edge's two nodes by place, and its weight."""
    edges = edge_columns(data)
    if edges is None:
        raise Problem(
            "An edge list needs two columns of node numbers, and may have a third of weights. Choose those."
        )
    ends = edges[:, :2]
    for row in np.flatnonzero((ends != np.round(ends)).any(axis=1) | (ends[:, 0] == ends[:, 1]))[:1]:
        raise Problem(
            "Row {row} does not join two different whole-numbered nodes. Correct or remove it.",
            row=data.table.line(data.split.train[row]),
        )
    nodes, places = np.unique(ends, return_inverse=True)
    return nodes, places.reshape(-1, 2), edges[:, 2] if edges.shape[1] == 3 else np.ones(len(ends))


class MaxCut(Annealed):
    """With a side of ±1 for each node, −cut = ½ Σ w u u − ½ Σ w over the edges."""

    name = "maxcut"
    title = N_("Max-cut")

    def build(self, data: Dataset) -> Landscape:
        nodes, edges, weights = _graph(data)
        links = sparse((-weights / 2, tuple(edges.T)), (len(nodes), len(nodes)))
        return Landscape(sparse(links + links.T), np.zeros(len(nodes)), -1, -weights.sum() / 2)

    def outcome(self, state: Array, data: Dataset) -> tuple[float, list[Any]]:
        nodes, edges, weights = _graph(data)
        sides = (state > 0).astype(int)
        if nodes[0] >= 1 and nodes[-1] <= 2 * len(nodes):
            # Numbered from 1, a node with no edge still has its place in the solution.
            sides = np.bincount(nodes.astype(int) - 1, sides).astype(int)
        return float(weights @ (state[edges[:, 0]] != state[edges[:, 1]])), sides.tolist()

    def describe(self, objective: float) -> Message:
        return Message("best cut {cut}", cut=number_text(round(objective, 6)))

    def size(self, data: Dataset) -> Message:
        return Message(
            "{nodes} nodes, {edges} {edges:edge|edges}", nodes=len(_graph(data)[0]), edges=len(data.x)
        )

    def read_out(self, state: Array, data: Dataset, x: Array) -> Column:
        nodes = _graph(data)[0]
        if edge_columns(data) is not data.x:
            return Column("cut", "number", np.full(len(x), np.nan))
        places = np.searchsorted(nodes, x[:, :2]).clip(max=len(nodes) - 1)
        sides = np.where(nodes[places] == x[:, :2], state[places], np.nan)
        return Column("cut", "number", np.abs(sides[:, 0] - sides[:, 1]) / 2)

    def picture(self, data: Dataset) -> View:
        return View("answer", Message("Best cut"), _cut)


def _cut(snapshot: Snapshot[Model]) -> Figure:
    (nodes, edges, weights), state = _graph(snapshot.data), shown_state(snapshot)
    is_cut = state[edges[:, 0]] != state[edges[:, 1]]
    total = Message("cut: {cut}", cut=shown(weights @ is_cut))
    if len(nodes) > _MAX_NODES_DRAWN or len(edges) > _MAX_EDGES_DRAWN:
        return _unit_tile(snapshot, total)
    angles = 2 * np.pi * np.arange(len(nodes)) / len(nodes)
    x, y = np.sin(angles), np.cos(angles)

    def lines(name: Message, chosen: Array, style: Any, colour: int | None) -> Series:
        ends = (
            np.column_stack([each[edges[chosen]], np.full(chosen.sum(), np.nan)]).ravel() for each in (x, y)
        )
        return Series(name, next(ends), next(ends), style, colour)

    sides = [Series("", x[own], y[own], "points", side) for side, own in enumerate((state <= 0, state > 0))]
    series = (lines(Message("not cut"), ~is_cut, "dashed", None), lines(total, is_cut, "line", 2), *sides)
    return Plot("", "", series, x_range=(-1.1, 1.1), y_range=(-1.1, 1.1), bare=True)


def one_in_each_line(side: int) -> tuple[Any, Array, float]:
    """Weights, thresholds and constant of ½ Σ (ones in a line − 1)², over a square's rows and columns."""
    from scipy.sparse import eye_array, kron

    others = sparse(np.ones((side, side)) - np.eye(side))
    return -(kron(eye_array(side), others) + kron(others, eye_array(side))), np.full(side * side, -1.0), side


class Queens(Annealed):
    """A unit for each square. The energy counts faulty lines and attacking pairs, so a solution has 0."""

    name = "queens"
    title = N_("N queens")

    queens: Auto | Annotated[int, Field(ge=1, le=100)] = setting(
        "auto",
        N_("Queens"),
        N_("The side of the board. Automatic takes one queen for each row of the table."),
        section="network",
    )

    def resolved(self, data: Dataset) -> Self:
        if self.queens == "auto":
            return self.with_values({"queens": min(len(data.x), 100)}).resolved(data)
        if self.queens in (2, 3):
            raise Problem(
                "{count} queens cannot be placed without attacking. Choose 4 or more.", count=self.queens
            )
        return super().resolved(data)

    def build(self, data: Dataset) -> Landscape:
        side = known(self.queens)
        weights, theta, constant = one_in_each_line(side)
        squares = np.arange(side * side)
        rows, columns = np.divmod(squares, side)
        for diagonal in (rows + columns, rows - columns + side - 1):
            members = sparse((np.ones(len(squares)), (squares, diagonal)), (len(squares), 2 * side))
            shared = members @ members.T
            shared.setdiag(0)
            weights = weights - shared
        return Landscape(sparse(weights), theta, 0, constant, side)

    def defaults(self, landscape: Landscape) -> Defaults:
        return Defaults(temperature=0.6, final_temperature=0.09, restarts=4, max_sweeps=10 * landscape.units)

    def outcome(self, state: Array, data: Dataset) -> tuple[float, list[Any]] | None:
        if self.landscape(data).energy(state) != 0:
            return None
        return 0.0, (state.reshape(known(self.queens), -1).argmax(axis=1) + 1).tolist()

    def describe(self, objective: float) -> Message:
        return Message("solved: no queen attacks another")

    def size(self, data: Dataset) -> Message:
        return Message("{count} {count:unit|units}", count=known(self.queens) ** 2)

    def read_out(self, state: Array, data: Dataset, x: Array) -> Column:
        """For a row of the board, by its number, the column of its queen."""
        columns = dict(enumerate((self.outcome(state, data) or (0, []))[1], 1))
        return Column("column", "number", np.array([columns.get(row, np.nan) for row in x[:, 0]], float))

    def picture(self, data: Dataset) -> View:
        def draw(snapshot: Snapshot[Model]) -> Tiles:
            state = shown_state(snapshot)
            faults = round(self.landscape(data).energy(state))
            caption = Message(
                "{queens} {queens:queen|queens}, energy {faults}", queens=int(state.sum()), faults=faults
            )
            board = state.reshape(known(self.queens), -1)
            return Tiles(
                (Tile(board, caption=caption, colour=1 if faults else 2, marked=marked_unit(snapshot)),)
            )

        return View("answer", Message("Board"), draw)
