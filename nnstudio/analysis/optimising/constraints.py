"""Constraints typed as formulas, and how far each candidate is from meeting them.

A comparison that fails counts by the gap between its sides, so that a search can find its way in.
"and" adds the gaps, and "or" takes the smaller.
"""

from dataclasses import replace

import numpy as np

from nnstudio.data.formulas.evaluation import evaluate
from nnstudio.data.formulas.parsing import COMPARISONS, Formula, FormulaProblem, parse
from nnstudio.data.table import Array, Table
from nnstudio.support.messages import SettingProblem

# An equation is met within this share of the spread of its gap.
TOLERANCE = 1e-7
# The violation of a candidate for which a formula has no value.
UNDEFINED = 1e6


def formula_of(text: str, sample: Table) -> Formula:
    """Tried on the sample, so that every fault is told before the search begins."""
    try:
        formula = parse(text, sample.names)
        evaluate(formula, sample)
    except FormulaProblem as problem:
        raise SettingProblem(problem.message.template, **problem.message.values) from None
    if any((step.kind, step.text) == ("function", "lag") for step in formula.steps):
        raise SettingProblem("A search has no earlier rows. Take lag out of “{formula}”.", formula=text)
    return formula


def spread_of(values: Array) -> float:
    """A size to measure these values by. It is never 0."""
    finite = values[np.isfinite(values)]
    if not len(finite):
        return 1.0
    # Deciles, because a quotient has a few huge values.
    size, (low, high) = np.median(np.abs(finite)), np.quantile(finite, [0.1, 0.9])
    return float(max(high - low or np.ptp(finite), 1e-6 * size) or 1.0)


def _sides(formula: Formula) -> tuple[Formula, Formula]:
    """The two values that its last sign takes."""
    steps, wanted, first = formula.steps, 1, len(formula.steps) - 1
    while wanted:
        first -= 1
        wanted += steps[first].takes - 1
    return replace(formula, steps=steps[:first]), replace(formula, steps=steps[first:-1])


def _is_text(side: Formula, sample: Table) -> bool:
    last = side.steps[-1]
    return last.kind == "label" or (last.kind == "column" and sample.column(last.text).kind == "text")


class Constraint:
    def __init__(self, formula: Formula, sample: Table) -> None:
        """`sample` holds candidates from all over the ranges, which show the size of each gap."""
        last = formula.steps[-1]
        if last.kind != "sign" or last.text not in (*COMPARISONS, "and", "or", "not"):
            raise SettingProblem(
                "“{formula}” is no condition. Compare two values, as in a + b <= 1.", formula=formula.text
            )
        self.formula, self._sign = formula, last.text
        self._sides = _sides(formula) if last.takes == 2 else ()
        self._parts = [Constraint(side, sample) for side in self._sides if last.text in ("and", "or")]
        self._has_gap = last.text in ("<", "<=", ">", ">=", "=") and not any(
            _is_text(side, sample) for side in self._sides
        )
        self._scale = 1.0
        if self._has_gap:
            self._scale = spread_of(self.gap(sample))

    def gap(self, table: Table) -> Array:
        """The left side less the right."""
        left, right = (evaluate(side, table)[0] for side in self._sides)
        return (left - right) / self._scale

    @property
    def equations(self) -> list["Constraint"]:
        """Those between numbers that must all hold."""
        if self._sign == "and":
            return [each for part in self._parts for each in part.equations]
        return [self] if self._sign == "=" and self._has_gap else []

    def violation(self, table: Table) -> Array:
        """0 for each row that meets it."""
        if self._parts:
            left, right = (part.violation(table) for part in self._parts)
            return left + right if self._sign == "and" else np.minimum(left, right)
        size = np.abs(self.gap(table)) if self._has_gap else np.ones(table.rows)
        is_met = size <= TOLERANCE if self.equations else evaluate(self.formula, table)[0] == 1
        return np.where(is_met, 0.0, np.fmin(size + TOLERANCE, UNDEFINED))
