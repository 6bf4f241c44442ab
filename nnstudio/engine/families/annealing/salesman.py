"""The travelling salesman, after Hopfield and Tank (1985).

Unit (c, p) is on when city c is visited in place p. The energy is the tour's length plus a penalty for each
city and each place that is not used exactly once, so that a valid tour's energy is its length.
That takes cities² units; a larger problem is annealed by reversing segments of a valid tour instead.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.editing import with_cells, with_rows, without_rows
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.reading.problems import MAX_CITIES
from nnstudio.data.table import Array, Column, number_text
from nnstudio.engine.families.annealing.annealed import Annealed, Defaults, marked_unit, shown_state
from nnstudio.engine.families.annealing.landscape import Landscape, sparse
from nnstudio.engine.families.annealing.puzzles import checked_matrix, one_in_each_line
from nnstudio.engine.figures import Plot, Series, Tile, Tiles
from nnstudio.engine.figures.interactions import Drawn, Erased, Interaction, Moved
from nnstudio.engine.training.model import Model, Setup, Snapshot, View
from nnstudio.engine.views.fit import padded
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

_MAX_AS_UNITS = 60
_USUALLY_AS_UNITS = 12
_EARTH_RADIUS = 6378.388


@lru_cache(maxsize=2)
def distances_of(data: Dataset, measure: str) -> Array:
    """The measures other than "straight" and "given" are TSPLIB's, with its roundings."""
    if not 4 <= len(data.x) <= MAX_CITIES:
        raise Problem(
            "A tour needs from 4 to {most} cities, and there are {count}.", most=MAX_CITIES, count=len(data.x)
        )
    if measure == "given":
        return checked_matrix(data, 0)
    if data.x.shape[1] != 2 or len(data.inputs.variables) != 2:
        raise Problem("Each city needs exactly two coordinates. Choose those two columns as the inputs.")
    from scipy.spatial.distance import cdist

    if measure == "geographic":
        # Degrees and minutes, written as DDD.MM.
        north, east = (3.141592 * (np.trunc(data.x) + 5 * np.modf(data.x)[0] / 3) / 180).T
        across = np.cos(east[:, None] - east)
        apart, together = np.cos(north[:, None] - north), np.cos(north[:, None] + north)
        angles = np.arccos((0.5 * ((1 + across) * apart - (1 - across) * together)).clip(-1, 1))
        return np.floor(_EARTH_RADIUS * angles + 1) * (1 - np.eye(len(north)))
    straight = cdist(data.x, data.x)
    if measure == "rounded":
        return np.floor(straight + 0.5)
    return straight if measure == "straight" else np.ceil(straight / (np.sqrt(10) if measure == "att" else 1))


class Salesman(Annealed):
    name = "tsp"
    title = N_("Travelling salesman")

    moves: Literal["auto", "units", "reversals"] = setting(
        "auto",
        N_("Moves"),
        N_(
            "A network of one unit for each city and place, with penalties for invalid tours; or, for more "
            "than 12 cities, reversing segments of a valid tour. The second is annealing, but not a network."
        ),
        section="network",
        words={"units": N_("Flip units"), "reversals": N_("Reverse segments")},
    )
    distance: Literal["straight", "rounded", "ceiling", "att", "geographic", "given"] = setting(
        "straight",
        N_("Distance"),
        N_("How far apart two cities are. A TSPLIB file says which; or the table is a matrix of distances."),
        section="network",
        more=True,
        words={
            "straight": N_("Straight line"),
            "rounded": N_("Rounded"),
            "ceiling": N_("Rounded up"),
            "att": N_("TSPLIB's ATT"),
            "geographic": N_("TSPLIB's GEO"),
            "given": N_("Given as a matrix"),
        },
    )
    penalty: Auto | Annotated[float, Field(gt=0, le=1e100)] = setting(
        "auto",
        N_("Penalty"),
        N_(
            "What skipping or doubling a city costs the units. Too low gives invalid tours, too "
            "high long ones."
        ),
        section="network",
        more=True,
    )

    def resolved(self, data: Dataset) -> Self:
        distances = distances_of(data, self.distance)
        usual = "units" if len(distances) <= _USUALLY_AS_UNITS else "reversals"
        moves = usual if self.moves == "auto" else self.moves
        if moves == "units" and len(distances) > _MAX_AS_UNITS:
            raise Problem(
                "{count} cities would need {units} units, too many to anneal. Reverse segments instead.",
                count=len(distances),
                units=len(distances) ** 2,
                remedy=Remedy(Message("Reverse segments"), {"moves": "reversals"}),
            )
        # Leaving a city out must cost more than the two legs that it saves.
        legs = np.partition(distances, 3, axis=1)[:, :4].max(axis=1)
        penalty = float(f"{1.6 * legs.max() or 1:.3g}") if self.penalty == "auto" else self.penalty
        return Annealed.resolved(self.with_values({"moves": moves, "penalty": penalty}), data)

    def build(self, data: Dataset) -> Landscape:
        from scipy.sparse import kron

        distances = distances_of(data, self.distance)
        if self.moves == "reversals":
            return Landscape(sparse(0 * distances), np.zeros(len(distances)), 0, distances=distances)
        cities, penalty = len(distances), known(self.penalty)
        lines, theta, constant = one_in_each_line(cities)
        following = np.roll(np.eye(cities), 1, axis=1)
        weights = penalty * lines - kron(sparse(distances), sparse(following + following.T))
        return Landscape(sparse(weights), penalty * theta, 0, penalty * constant, cities)

    def defaults(self, landscape: Landscape) -> Defaults:
        if not landscape.holds_tours:
            penalty = known(self.penalty)
            return Defaults(penalty / 4, penalty / 30, restarts=64, max_sweeps=100 * landscape.units)
        nearest = float(np.partition(landscape.distances, 1, axis=1)[:, 1].mean()) or 1.0
        return Defaults(2 * nearest, nearest / 20, restarts=4, max_sweeps=20 * landscape.units**2)

    def _order(self, state: Array) -> Array:
        """The city in each place; −1 where there is not exactly one."""
        if self.moves == "reversals":
            return state.astype(int)
        square = state.reshape(round(len(state) ** 0.5), -1)
        return np.where(square.sum(axis=0) == 1, square.argmax(axis=0), -1)

    def outcome(self, state: Array, data: Dataset) -> tuple[float, list[Any]] | None:
        """Cities are numbered by their rows, from 1."""
        order = self._order(state)
        if not np.array_equal(np.sort(order), np.arange(len(data.x))):
            return None
        order = np.roll(order, -int(order.argmin()))
        length = distances_of(data, self.distance)[order, np.roll(order, -1)].sum()
        return float(length), (data.split.train[order] + 1).tolist()

    def describe(self, objective: float) -> Message:
        return Message("shortest tour {length}", length=number_text(float(f"{objective:.7g}")))

    def size(self, data: Dataset) -> Message:
        if self.moves == "reversals":
            return Message("{count} cities", count=len(data.x))
        return Message("{count} cities, {units} units", count=len(data.x), units=len(data.x) ** 2)

    def read_out(self, state: Array, data: Dataset, x: Array) -> Column:
        """For a city of the problem, its place in the tour."""
        _, tour = self.outcome(state, data) or (0, [])
        rows = np.searchsorted(data.split.train, np.array(tour) - 1)
        places = {data.x[row].tobytes(): place for place, row in enumerate(rows, 1)}
        return Column("visit", "number", np.array([places.get(row.tobytes(), np.nan) for row in x], float))

    def picture(self, data: Dataset) -> View:
        return View("answer", Message("Tour"), self._tour, interact=_edit_cities)

    def _tour(self, snapshot: Snapshot[Model]) -> Plot:
        data, state, is_given = snapshot.data, shown_state(snapshot), self.distance == "given"
        angles = 2 * np.pi * np.arange(len(data.x)) / len(data.x)
        x, y = (np.sin(angles), np.cos(angles)) if is_given else data.x.T
        order, found = self._order(state), self.outcome(state, data)
        closed = np.append(order, order[0])
        name = Message("length {length:.6g}", length=found[0]) if found else Message("not a valid tour")
        tour = Series(name, *(np.append(each, np.nan)[closed] for each in (x, y)), colour=0 if found else 1)  # type: ignore[misc]
        labels = tuple(map(data.row_name, data.split.train)) if len(x) <= 20 else ()
        cities = Series(Message("cities"), x, y, "points", None, data.split.train, labels)
        axes = ("", "") if is_given else data.inputs.unit_names
        brushes = () if is_given else (Message("cities"),)
        return Plot(
            axes[0],
            axes[1],
            (tour, cities),
            x_range=padded(x),
            y_range=padded(y, 0.14),
            brushes=brushes,
            bare=is_given,
        )


def unit_square(snapshot: Snapshot[Model]) -> Tiles:
    square = shown_state(snapshot).reshape(len(snapshot.data.x), -1)
    return Tiles(
        (Tile(square, marked=marked_unit(snapshot)),),
        hint=Message("a row for each city, a column for each place"),
    )


def _edit_cities(setup: Setup, snapshot: Snapshot[Model], interaction: Interaction) -> Setup:
    names, table = snapshot.data.inputs.unit_names, setup.table

    def cells(point: tuple[float, float]) -> dict[str, float | str]:
        return {name: float(f"{value:.5g}") for name, value in zip(names, point, strict=True)}

    match interaction:
        case Moved():
            table = with_cells(table, interaction.row, cells(interaction.to))
        case Drawn():
            table = with_rows(table, [*map(cells, interaction.points)])
        case Erased() if len(snapshot.data.x) - len(interaction.rows) >= 4:
            table = without_rows(table, interaction.rows)
        case _:
            raise Problem("At least four cities must stay. Draw some new ones first.")
    return replace(setup, table=table).with_values({"inputs": names})
