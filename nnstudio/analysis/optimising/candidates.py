"""Whole populations of candidate inputs as tables, with their derived columns and their predictions.

values [candidate, input]: numbers in the user's units, or places among an input's labels.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.inputs import Range
from nnstudio.data.formulas.derived import Derived, derived_columns, looks_back
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.training.supervised import Supervised


class Candidates:
    def __init__(self, network: Trained, ranges: Sequence[Range]) -> None:
        assert isinstance(network.model, Supervised) and network.data.targets
        self._model, self._weights, self._data = network.model, network.weights, network.data
        self.ranges, table = ranges, network.data.table
        self.targets = [each.name for each in network.data.targets.variables]
        self._derived = [
            each
            for each in derived_columns(table)
            if each.name not in self.targets and not looks_back(table, [each.name])
        ]

    def inputs(self, values: Array) -> Table:
        columns = tuple(each.column(values[:, k]) for k, each in enumerate(self.ranges))
        return self._with_derived(Table(self._data.table.name, columns))

    def raw(self, table: Table) -> Array:
        """A derived input that has no value is 0 here, and its candidate is refused elsewhere."""
        return np.nan_to_num(raw_matrix(self._data.inputs.variables, table))

    def outputs(self, table: Table) -> Array:
        return self._model.outputs(
            self._weights, self._data, self._data.inputs.scaling.apply(self.raw(table))
        )

    def predicted(self, values: Array) -> Table:
        """Each prediction goes by its target's name, and a class's probability by p(label)."""
        table = self.inputs(values)
        columns = list[Column](self._model.output_from(self.outputs(table), self._data).columns)
        for place, name in enumerate(self.targets):
            columns[place] = replace(columns[place], name=name)
        # A target that is also an input's source is the prediction from here on.
        taken = {each.name for each in columns}
        kept = (each for each in table.columns if each.name not in taken)
        return self._with_derived(replace(table, columns=(*kept, *columns)))

    def _with_derived(self, table: Table) -> Table:
        """Every derived column whose sources are there, whether the network reads it or not."""
        for each in self._derived:
            if each.name not in table.names and set(each.parsed.columns) <= set(table.names):
                table = replace(table, columns=(*table.columns, Derived.of(each.name, each.formula, table)))
        return table
