"""A request as a search sees it: genes in, and out the costs to lower and the violation to remove.

genes [candidate, free input], from 0 to 1; costs [candidate, aim]; violation [candidate].
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.candidates import Candidates
from nnstudio.analysis.optimising.constraints import TOLERANCE, UNDEFINED, Constraint, formula_of, spread_of
from nnstudio.analysis.optimising.distance import Distances
from nnstudio.analysis.optimising.inputs import Range, place_of_label, training_range
from nnstudio.analysis.optimising.request import Aim, Request, ends_for, number_for
from nnstudio.data.formulas.derived import raw_names
from nnstudio.data.formulas.evaluation import evaluate
from nnstudio.data.formulas.parsing import Formula, quoted
from nnstudio.data.likeness import sampled
from nnstudio.data.table import Array, Table, number_text
from nnstudio.support.messages import SettingProblem, listed

_SAMPLE = 1000
_NEWTON_STEPS, _NUDGE = 12, 1e-6


@dataclass(frozen=True)
class Objective:
    """An aim, with its names looked up."""

    aim: Aim
    formula: Formula
    scale: float

    def values(self, table: Table) -> Array:
        return evaluate(self.formula, table)[0]

    def cost(self, table: Table) -> Array:
        values = self.values(table) / self.scale
        if self.aim.kind == "reach":
            return np.abs(values - self.aim.value / self.scale)
        return -values if self.aim.kind == "maximise" else values


def _known(name: str, table: Table) -> str:
    if column := table.find(str(name)):
        return column.name
    raise SettingProblem(
        "“{column}” is no input or prediction of this network. Those are: {names}.",
        column=name,
        names=listed(table.names, 20),
    )


class SearchProblem:
    def __init__(self, network: Trained, request: Request) -> None:
        self.network, self.request, self.distances = network, request, Distances(network.data)
        self.trained = [training_range(network, name) for name in network.needed_columns]
        named = Candidates(network, self.trained).predicted(np.array([[each.low for each in self.trained]]))
        self._bounds = {_known(name, named): ends for name, ends in request.bounds.items()}
        self._fixed = {_known(name, named): value for name, value in request.fixed.items()}
        self._whole = {_known(name, named) for name in request.whole}
        if both := sorted(self._bounds.keys() & self._fixed.keys()):
            raise SettingProblem("“{column}” is both bounded and fixed. Choose one.", column=both[0])
        if others := sorted(self._whole - set(network.needed_columns)):
            raise SettingProblem(
                "“{column}” follows from the inputs, so it cannot be kept whole.", column=others[0]
            )
        self.ranges = [self._as_asked(each) for each in self.trained]
        self.free = [place for place, each in enumerate(self.ranges) if each.is_free]
        if not self.free:
            raise SettingProblem("Every input is fixed, so there is nothing to search. Let one vary.")
        self.candidates = Candidates(network, self.ranges)
        self.random_genes = np.random.default_rng(request.seed).random((_SAMPLE, len(self.free)))
        values = self.decoded(self.random_genes)
        self._sample, self._unpredicted = (
            self.candidates.predicted(values),
            self.candidates.inputs(values).names,
        )
        self.objectives = [self._objective(aim) for aim in request.aims]
        texts = [*request.constraints, *self._limits_of_other_columns()]
        self.constraints = [self.constraint(text) for text in texts]
        self.equations = [each for constraint in self.constraints for each in constraint.equations]

    def constraint(self, text: str) -> Constraint:
        return Constraint(formula_of(text, self._sample), self._sample)

    def _as_asked(self, each: Range) -> Range:
        if each.name in self._fixed:
            each = each.fixed_at(self._fixed[each.name])
        elif each.name in self._bounds:
            each = each.bounded(self._bounds[each.name])
        return each.in_whole_numbers() if each.name in self._whole else each

    def _objective(self, aim: Aim) -> Objective:
        column, classes = self._sample.find(aim.of), self.network.data.classes
        if column and classes and column.name in self.candidates.targets:
            if aim.kind != "reach":
                raise SettingProblem(
                    "“{column}” is a class. Aim at a probability, such as p({label}).",
                    column=column.name,
                    label=classes[0],
                )
            label = classes[place_of_label(column.name, classes, aim.value)]
            return self._objective(Aim("maximise", f"p({label})"))
        name = column.name if column else aim.of.strip()
        formula = formula_of(quoted(name) if column else name, self._sample)
        value = number_for(name, aim.value) if aim.kind == "reach" else None
        return Objective(Aim(aim.kind, name, value), formula, spread_of(evaluate(formula, self._sample)[0]))

    def _limits_of_other_columns(self) -> Iterable[str]:
        """Derived columns and predictions follow from the inputs, so their bounds are constraints."""
        data = self.network.data
        # Sources that are sent beyond the data take their derived inputs with them.
        pairs = list(zip(self.ranges, self.trained, strict=True))
        beyond = {new.name for new, old in pairs if new.low < old.low or new.high > old.high}
        free = {self.ranges[place].name for place in self.free}
        for name in self._sample.names:
            if name in self.network.needed_columns:
                continue
            if name in self._fixed:
                yield f"{quoted(name)} = {self._spelled(name, self._fixed[name])}"
                continue
            low, high, sources = -np.inf, np.inf, set(raw_names(data.table, [name]))
            if name in data.inputs.column_names and sources & free and not sources & beyond:
                trained = training_range(self.network, name)
                ends = np.array(trained.labels or [trained.low, trained.high], dtype=float)
                low, high = ends.min(), ends.max()
            low, high = ends_for(name, self._bounds.get(name, (None, None)), low, high)
            if low == high:
                yield f"{quoted(name)} = {number_text(low)}"
                continue
            for sign, end in ((">=", low), ("<=", high)):
                if np.isfinite(end):
                    yield f"{quoted(name)} {sign} {number_text(end)}"

    def _spelled(self, name: str, value: Any) -> str:
        if labels := self._sample.column(name).labels:
            return f'"{labels[place_of_label(name, labels, value)]}"'
        return number_text(number_for(name, value))

    def training_genes(self) -> Array:
        """Training rows, each moved to within the bounds."""
        data, free = self.network.data, [self.ranges[place] for place in self.free]
        rows = sampled(data.split.train, _SAMPLE)
        return np.column_stack([each.encoded(data.table.column(each.name), rows) for each in free])

    def decoded(self, genes: Array) -> Array:
        values = np.tile([float(each.low) for each in self.ranges], (len(genes), 1))
        for k, place in enumerate(self.free):
            values[:, place] = self.ranges[place].decoded(genes[:, k])
        return values

    def repaired(self, values: Array, equations: Sequence[Constraint]) -> Array:
        """Moved onto the equations by Newton's least step, since chance would never meet them."""
        moved = [place for place in self.free if not self.ranges[place].is_whole]
        if not equations or not moved:
            return values
        read = {name for each in equations for name in each.formula.columns}
        table_of = self.candidates.inputs if read <= set(self._unpredicted) else self.candidates.predicted
        low, high = np.array([(self.ranges[place].low, self.ranges[place].high) for place in moved]).T

        def gaps(rows: Array) -> Array:
            table = table_of(rows)
            return np.nan_to_num(np.column_stack([each.gap(table) for each in equations]))

        values, waiting = values.copy(), np.arange(len(values))
        for _ in range(_NEWTON_STEPS):
            gap = gaps(values[waiting])
            is_off = np.abs(gap).max(axis=1) > TOLERANCE / 100
            waiting, gap = waiting[is_off], gap[is_off]
            if not len(waiting):
                break
            x, nudged = values[np.ix_(waiting, moved)], np.repeat(values[waiting, None], len(moved), axis=1)
            inward = np.where(x > (low + high) / 2, -_NUDGE, _NUDGE)
            nudged[:, range(len(moved)), moved] += inward * (high - low)
            after = gaps(nudged.reshape(-1, values.shape[1])).reshape(*x.shape, -1)
            slopes = (after - gap[:, None]) / inward[:, :, None]  # [candidate, input, equation]
            step = _least_step(slopes, gap)
            # An input at its bound cannot help, so the others do its share.
            slopes[((x <= low) & (step < 0)) | ((x >= high) & (step > 0))] = 0
            values[np.ix_(waiting, moved)] = np.clip(x + _least_step(slopes, gap) * (high - low), low, high)
        return values

    def values(self, genes: Array) -> Array:
        return self.repaired(self.decoded(genes), self.equations)

    def judged(self, values: Array) -> tuple[Array, Array]:
        """The costs and the violation."""
        table = self.candidates.predicted(values)
        costs = np.column_stack([each.cost(table) for each in self.objectives])
        needed = (*self.network.data.inputs.column_names, *self.candidates.targets)
        numbers = np.column_stack([costs, *(each.values for each in table.columns if each.name in needed)])
        violation = np.where(np.isfinite(numbers).all(axis=1), 0.0, UNDEFINED)
        for constraint in self.constraints:
            violation += constraint.violation(table)
        if self.request.near_data:
            violation += np.maximum(
                self.distances.nearest(self.candidates.raw(table))[0] - self.distances.usual, 0
            )
        return np.nan_to_num(costs, posinf=0, neginf=0), violation


def _least_step(slopes: Array, gap: Array) -> Array:
    return -np.einsum("cei,ce->ci", np.linalg.pinv(slopes, rcond=1e-6), gap)
