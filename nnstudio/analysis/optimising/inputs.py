"""The inputs that a search may set, and the values that each may take."""

import math
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.request import ends_for, number_for
from nnstudio.data.formulas.derived import looks_back
from nnstudio.data.labels import label_key
from nnstudio.data.preparing.coding import Variable
from nnstudio.data.roles.gaps import without_marks
from nnstudio.data.table import DATE_ORIGIN, Array, Column, Kind
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, SettingProblem, listed

MAX_INPUTS = 100
# The search runs this share past each end and is clipped, so that an optimum on a bound is met exactly.
_MARGIN = 0.05


@dataclass(frozen=True)
class Range:
    """The values of one input: numbers from `low` to `high` or, where it has labels, places among them."""

    name: str
    kind: Kind
    low: float
    high: float
    # As a network knows it, where it has labels.
    variable: Variable | None = None
    is_whole: bool = False

    @property
    def labels(self) -> tuple[str, ...]:
        return self.variable.labels if self.variable else ()

    @property
    def is_free(self) -> bool:
        return self.low < self.high

    def decoded(self, genes: Array) -> Array:
        """The values that genes from 0 to 1 stand for."""
        if self.is_whole:
            values = self.low + np.floor(genes * (self.high - self.low + 1))
        else:
            values = self.low + (genes * (1 + 2 * _MARGIN) - _MARGIN) * (self.high - self.low)
        return np.clip(values, self.low, self.high)

    def encoded(self, column: Column, rows: Array) -> Array:
        """The genes that come nearest to these rows of the training table."""
        values = (self.variable.codes(column) if self.variable else column.values)[rows]
        above = np.clip(np.nan_to_num(values, nan=self.low), self.low, self.high) - self.low
        if self.is_whole:
            return (np.round(above) + 0.5) / (self.high - self.low + 1)
        return (above / (self.high - self.low) + _MARGIN) / (1 + 2 * _MARGIN)

    def column(self, values: Array) -> Column:
        if self.variable and self.variable.numbered:
            return Column(self.name, "number", np.array(self.labels, dtype=float)[values.astype(int)])
        return Column(self.name, "text" if self.labels else self.kind, values, self.labels)

    def fixed_at(self, given: Any) -> "Range":
        if self.labels:
            value: float = place_of_label(self.name, self.labels, given)
        elif self.kind == "date":
            value = _seconds(self.name, given)
        else:
            value = number_for(self.name, given)
        return replace(self, low=value, high=value)

    def bounded(self, given: Any) -> "Range":
        self._need_numbers()
        low, high = ends_for(self.name, given, self.low, self.high)
        return replace(self, low=low, high=high, is_whole=False)

    def in_whole_numbers(self) -> "Range":
        self._need_numbers()
        low, high = float(math.ceil(self.low)), float(math.floor(self.high))
        if low > high:
            raise SettingProblem("No whole number lies within the bounds of “{column}”.", column=self.name)
        return replace(self, low=low, high=high, is_whole=True)

    def _need_numbers(self) -> None:
        if self.labels or self.kind == "date":
            raise SettingProblem(
                "“{column}” holds labels or dates, so it can only be fixed.", column=self.name
            )


def place_of_label(name: str, labels: tuple[str, ...], given: Any) -> int:
    text, keys = str(given), [label_key(label) for label in labels]
    if text in labels:
        return labels.index(text)
    for key in (label_key(text), text.removesuffix(".0")):
        if key in keys:
            return keys.index(key)
    raise SettingProblem(
        "Training never saw “{label}” in “{column}”. Its labels are: {names}.",
        label=text[:40],
        column=name,
        names=listed(labels, 20),
    )


def _seconds(name: str, given: Any) -> float:
    try:
        return (datetime.fromisoformat(str(given).strip()) - DATE_ORIGIN).total_seconds()
    except (TypeError, ValueError):
        raise SettingProblem("“{column}” needs a date, such as 2024-03-31.", column=name) from None


def why_no_search(network: Trained) -> Message | None:
    model, data = network.model, network.data
    if not isinstance(model, Supervised) or not data.targets:
        return Message("Only a network that predicts a target has best inputs.")
    if not network.record.plan.preparation.given.get("measured", True):
        return Message("The search needs the rows that trained these weights. Import them with their table.")
    line = data.inputs.line
    lagged = looks_back(data.table, data.inputs.column_names)
    if model.remembers or line.looks_back or line.spans or line.transform or lagged:
        return Message(
            "This network's prediction depends on earlier rows, so no one row of inputs is best. "
            "Predict a file for each scenario instead."
        )
    if len(network.needed_columns) > MAX_INPUTS:
        return Message("The search takes at most {most} inputs. Train on fewer.", most=MAX_INPUTS)
    return None


def training_range(network: Trained, name: str) -> Range:
    """A date is nobody's choice, so it stays at the latest. A column of 0 and 1 stays one or the other."""
    coding, column, rows = network.data.inputs, network.data.table.column(name), network.data.split.train
    variable = next((each for each in coding.variables if each.name == name), None)
    if variable is None and column.kind == "text":
        variable = Variable.of(column, rows, labelled=True)
    if variable and variable.labels and not variable.cuts:
        return Range(name, column.kind, 0, len(variable.labels) - 1, variable, is_whole=True)
    values = without_marks(column, variable.gap_marks if variable else ()).values[rows]
    seen = np.unique(values[~np.isnan(values)]) if not np.isnan(values).all() else np.zeros(1)
    low, high = float(seen[0]), float(seen[-1])
    if column.kind == "date":
        return Range(name, "date", high, high)
    return Range(name, "number", low, high, is_whole=seen.tolist() == [0, 1])
