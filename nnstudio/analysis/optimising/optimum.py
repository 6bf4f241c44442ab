"""The best inputs that a search found, and how far to trust them."""

from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.analysis.intervals.conformal import check_level
from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.inputs import why_no_search
from nnstudio.analysis.optimising.problem import SearchProblem
from nnstudio.analysis.optimising.request import Request
from nnstudio.analysis.optimising.search import Progress, searched
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.numerics.threads import computing
from nnstudio.support.messages import Message, Problem, SettingProblem, listed, tr

MAX_AIMS = 4
# A value counts as reached within this share of its spread.
_REACHED = 1e-3


def _cell(column: Column, row: int) -> float | str | None:
    if column.kind != "number":
        return column.text(row)
    return None if np.isnan(column.values[row]) else float(column.values[row])


def _short(column: Column | None, row: int) -> str | None:
    cell = _cell(column, row) if column else None
    return f"{cell:.6g}" if isinstance(cell, float) else cell


class Optimum:
    """One point for one aim, or the points of a Pareto front. `chosen` is the one that `best` gives."""

    def __init__(self, problem: SearchProblem, values: Array) -> None:
        self._problem, self._values, self._data = problem, values, problem.network.data
        self.request, self.aims = problem.request, [each.aim for each in problem.objectives]
        table = problem.candidates.predicted(values)
        formulas = {each.aim.of: each for each in problem.objectives if each.aim.of not in table.names}
        extra = (Column(name, "number", each.values(table)) for name, each in formulas.items())
        self._points = replace(table, columns=(*table.columns, *extra))
        self._raw, self._costs = problem.candidates.raw(table), problem.judged(values)[0]
        self._distances, self._nearest = problem.distances.nearest(self._raw)
        self.usual_distance = problem.distances.usual
        # The compromise lies nearest to the best of every aim, with each aim's range on the front as 1.
        shares = (self._costs - self._costs.min(axis=0)) / np.maximum(np.ptp(self._costs, axis=0), 1e-12)
        self.chosen = int(np.square(shares).sum(axis=1).argmin())
        self._ends: dict[str, tuple[Array, Array]] = {}
        self._no_interval: list[Message] = []
        if not self._data.classes:
            try:
                outputs = problem.candidates.outputs(table)
                low, high = problem.network.calibration.bounds(self._raw, outputs, self.request.level)
                self._ends = {name: (low[:, k], high[:, k]) for k, name in enumerate(self._data.output_names)}
            except Problem as fault:
                self._no_interval = [fault.message]

    def __len__(self) -> int:
        return self._points.rows

    @property
    def best(self) -> dict[str, Any]:
        """Each input's value and each prediction, by column name."""
        return {each.name: _cell(each, self.chosen) for each in self._points.columns}

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        return {
            name: (float(low[self.chosen]), float(high[self.chosen]))
            for name, (low, high) in self._ends.items()
        }

    @property
    def distance(self) -> float:
        return float(self._distances[self.chosen])

    @property
    def nearest_row(self) -> int:
        """As the file numbers it."""
        return self._data.table.line(self._nearest[self.chosen])

    @property
    def table(self) -> Table:
        """A row for each point, with its intervals and its distance."""
        columns = list(self._points.columns)
        added = {
            f"{name}_{end}": each
            for name, ends in self._ends.items()
            for end, each in zip(("low", "high"), ends, strict=True)
        }
        added["distance_to_data"] = self._distances
        added["nearest_row"] = np.array([self._data.table.line(row) for row in self._nearest], dtype=float)
        for name, values in added.items():
            columns.append(Column(f"{name}_new" if name in self._points.names else name, "number", values))
        return Table("", tuple(columns), sources=self._data.table.sources)

    @property
    def front(self) -> list[dict[str, Any]]:
        """The rows of `table`. Empty for one aim."""
        columns, count = self.table.columns, len(self) if len(self.aims) > 1 else 0
        return [{each.name: _cell(each, row) for each in columns} for row in range(count)]

    @property
    def notes(self) -> tuple[Message, ...]:
        return tuple(note for note, _ in self.notes_on(self.chosen))

    def notes_on(self, point: int) -> list[tuple[Message, str]]:
        """Each with its kind: "warning" or "note"."""
        problem, distance = self._problem, self._distances[point]
        warnings, notes = list[Message](), list[Message]()
        for objective, costs in zip(problem.objectives, self._costs.T, strict=True):
            if (aim := objective.aim).kind == "reach" and costs.min() > _REACHED:
                warnings.append(
                    Message(
                        "No inputs were found that bring “{column}” to {value:g}.",
                        column=aim.of,
                        value=aim.value,
                    )
                )
        if all(aim.kind == "reach" for aim in self.aims) and not warnings and len(self) == 1:
            notes.append(Message("Other inputs may reach the same value."))
        marks = self._data.inputs.outside(self._raw[[point]])[0]
        if beyond := [
            each.name for each, mark in zip(self._data.inputs.variables, marks, strict=True) if mark
        ]:
            warnings.append(
                Message("Outside the training range, so an extrapolation: {names}.", names=listed(beyond))
            )
        if unmatched := self._beyond_measured(point):
            warnings.append(
                Message(
                    "Predicted beyond every value measured in training: {names}.", names=listed(unmatched)
                )
            )
        if distance > self.usual_distance:
            warnings.append(
                Message(
                    "No training row is like these inputs, so the prediction may be far out, and so may any "
                    "interval. Search again near the data for a safer result."
                )
            )
        notes.append(
            Message(
                "The nearest training row is row {row}, at a distance of {distance:.2g}, where an input's "
                "range is 1, and 95% of the training rows have a neighbour within {usual:.2g}.",
                row=self._data.table.line(self._nearest[point]),
                distance=float(distance),
                usual=self.usual_distance,
            )
        )
        edges = [
            each.name
            for each, value in ((problem.ranges[k], self._values[point, k]) for k in problem.free)
            if not each.is_whole and value in (each.low, each.high)
        ]
        if edges:
            notes.append(Message("At a bound: {names}.", names=listed(edges)))
        notes.append(
            Message(
                "A search favours inputs where the network errs in its favour. "
                "Confirm the result by experiment."
            )
        )
        return [(each, "warning") for each in warnings] + [
            (each, "note") for each in notes + self._no_interval
        ]

    def _beyond_measured(self, point: int) -> list[str]:
        assert self._data.targets
        if self._data.classes:
            return []
        ranges = zip(self._data.output_names, self._data.targets.low, self._data.targets.high, strict=True)
        return [
            name for name, low, high in ranges if not low <= self._points.column(name).values[point] <= high
        ]

    def point_table(self, point: int) -> ResultItem:
        """The aims and the predictions first, then the inputs, each beside the nearest training row's."""
        leading = [*(aim.of for aim in self.aims), *self._problem.candidates.targets]
        names, row = list(dict.fromkeys([*leading, *self._points.names])), self._nearest[point]
        columns = [
            Column.of_labels(tr("Column"), names),
            Column.of_labels(tr("Value"), (_short(self._points.column(name), point) for name in names)),
        ]
        if self._ends:
            ends = {name: f"{low[point]:.4g} … {high[point]:.4g}" for name, (low, high) in self._ends.items()}
            title = tr("{level:g}% interval", level=100 * self.request.level)
            columns.append(Column.of_labels(title, map(ends.get, names)))
        seen = (_short(self._data.table.find(name), row) for name in names)
        columns.append(Column.of_labels(tr("Nearest row"), seen))
        return ResultItem("best_inputs", Message("The best inputs"), Table("", tuple(columns)))

    def front_plot(self, point: int, *, numbered: bool = False) -> ResultItem:
        """The first two aims. `numbered` gives each point its row of `table`, to be picked by."""
        x, y = (self._points.column(aim.of) for aim in self.aims[:2])
        is_far = self._distances > self.usual_distance
        kinds = (Message("near the data"), ~is_far), (Message("far from the data"), is_far)
        series = [
            Series(
                name,
                x.values[own],
                y.values[own],
                "points",
                k,
                np.flatnonzero(own) if numbered else None,
            )
            for k, (name, own) in enumerate(kinds)
            if own.any()
        ]
        plot = Plot(x.name, y.name, tuple(series), marker=(float(x.values[point]), float(y.values[point])))
        about = Message("Along the front, one aim improves only at the cost of another.")
        return ResultItem("pareto_front", Message("Pareto front"), plot, about)

    def items(self) -> list[ResultItem]:
        return [self.point_table(self.chosen), *([self.front_plot(self.chosen)] if len(self) > 1 else [])]

    def __str__(self) -> str:
        table = self.point_table(self.chosen).content
        assert isinstance(table, Table)
        columns = [[each.name, *map(each.text, range(table.rows))] for each in table.columns]
        padded = [[cell.ljust(max(map(len, cells))) for cell in cells] for cells in columns]
        lines = ["  ".join(cells).rstrip() for cells in zip(*padded, strict=True)]
        if len(self) > 1:
            lines.insert(0, tr("The compromise among {count} points of the Pareto front:", count=len(self)))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Optimum {self.best}>"


def optimise(network: Trained, request: Request, progress: Progress = lambda _: None) -> Optimum:
    if reason := why_no_search(network):
        raise Problem(reason.template, **reason.values)
    if not 1 <= len(request.aims) <= MAX_AIMS:
        raise SettingProblem("Give 1 to {most} aims: to maximise, to minimise or to reach.", most=MAX_AIMS)
    if not isinstance(request.seed, int | np.integer) or request.seed < 0:
        raise SettingProblem("The seed is a whole number, 0 or more.")
    check_level(request.level)
    with computing():
        problem = SearchProblem(network, request)
        names = [each.aim.of for each in problem.objectives]
        if twice := [name for name in names if names.count(name) > 1]:
            raise SettingProblem("“{column}” has two aims. Keep one.", column=twice[0])
        values = searched(problem, progress)
        is_met = problem.judged(values)[1] == 0
        if not is_met.any():
            raise _unmet(problem, values[:1])
        return Optimum(problem, values[is_met])


def _unmet(problem: SearchProblem, closest: Array) -> Problem:
    table = problem.candidates.predicted(closest)
    if failed := [f"“{each.formula.text}”" for each in problem.constraints if each.violation(table)[0]]:
        return Problem(
            "No inputs were found that meet {names} along with the rest. "
            "Widen the bounds, or ease a constraint.",
            names=listed(failed),
        )
    if problem.request.near_data:
        return Problem(
            "No inputs near the data meet the bounds and constraints. Ease them, or search farther."
        )
    return Problem("The aim or an input's formula has no value within these bounds. Check the formulas.")
