"""Predictions for several files of drivers side by side, such as a dry year and a wet one."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nnstudio.analysis.in_time.record import TimeAxis, runs_in_time
from nnstudio.analysis.network import Trained
from nnstudio.data.reading.new_rows import read_as_trained
from nnstudio.data.series.clocks import moments
from nnstudio.data.table import Array, Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.support.messages import Message


def has_scenarios(network: Trained) -> bool:
    return runs_in_time(network) and network.data.inputs.line.follows_on


def scenario_plot(network: Trained, predicted: Sequence[tuple[Table, Array]]) -> Plot:
    """The first target: a line for each table's predictions, after as long a stretch of the record."""
    name, record = network.data.output_names[0], TimeAxis.of(network)
    axes = [_dated(network, record, table) for table, _ in predicted]
    is_dated, series = all(axes), list[Series]()
    for place, ((table, values), dated) in enumerate(zip(predicted, axes, strict=True)):
        timeline = network.data.inputs.line.timeline(table)
        axis = (
            dated if dated and is_dated else TimeAxis(Message("step"), timeline.step + 1.0, timeline.sequence)
        )
        line = axis.series(table.name, np.arange(table.rows), values.reshape(table.rows, -1)[:, 0], place + 1)
        # Its rows are not those of the Data tab, so a click selects none.
        series.append(replace(line, rows=None))
    x = np.concatenate([each.x for each in series])
    if not is_dated or not len(x):
        return axis.plot(name, series)
    rows = np.flatnonzero((record.x >= x.min() - np.ptp(x)) & (record.x <= x.max()))
    before = [record.measured(rows, network.data.table.column(name).values[rows])]
    if len(rows) and x.min() > np.nanmax(record.x):
        values = network.predict_table(network.experiment.table).values.reshape(len(record.x), -1)[rows, 0]
        before.append(record.series(Message("predicted"), rows, values, 0))
    return record.plot(name, [*(each for each in before if len(each.x)), *series])


def _dated(network: Trained, record: TimeAxis, table: Table) -> TimeAxis | None:
    """The table's rows on the record's axis, if it is dated in the same way."""
    clock = network.record.plan.column_roles.clock
    table = read_as_trained(table, network.data.table, clock) if table.has_header else table
    columns = tuple(each for each in map(table.find, clock) if each and each.kind != "text")
    if not clock or len(columns) < len(clock):
        return None
    x, are_dates = moments(columns)
    if are_dates != record.are_dates or np.isnan(x).all():
        return None
    return replace(record, x=x, sequence=network.data.inputs.line.timeline(table).sequence)
