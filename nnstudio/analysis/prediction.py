"""A trained network's predictions for new rows, with notes on any that are missing or a guess."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from nnstudio.analysis.clustering.grading import most_frequent_grades, nearest_grades
from nnstudio.analysis.intervals.calibration import Calibration
from nnstudio.analysis.intervals.coverage import coverage_note, new_measurements
from nnstudio.analysis.scored import Scored
from nnstudio.data.formulas.derived import completed, formula_notes
from nnstudio.data.preparing.coding import Coding
from nnstudio.data.preparing.continuing import NewRows, new_rows
from nnstudio.data.reading.new_rows import read_as_trained
from nnstudio.data.reading.originals import verbatim
from nnstudio.data.series.sequences import DelayLine, Timeline, timing_notes
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.model import ModelOutput, Weights
from nnstudio.support.messages import Message, listed


@dataclass(frozen=True, eq=False)
class Prediction:
    """`table` is the rows as given, with the predictions after them. A row with an unfilled gap has none."""

    values: Array
    table: Table
    outside: Array
    notes: tuple[Message, ...]
    # Where a level was asked for: the lower and upper ends, shaped as `values`, and what they rest on.
    interval: tuple[Array, Array] | None = None
    interval_notes: tuple[Message, ...] = ()


def predictions_by(network: Scored, networks: Sequence[Weights], table: Table) -> Iterator[list[Column]]:
    """The columns that each of these other weights would predict for the rows."""
    inputs = network.data.inputs
    matched = inputs.matched(completed(table, network.data.table, inputs.column_names))
    new = new_rows(inputs, network.data.table, matched)
    for weights in networks:
        with computing(), np.errstate(all="ignore"):
            columns = _predicted(network, weights, new).columns
        yield [replace(each, values=_spread(each.values, new.rows, table.rows)) for each in columns]


def _predicted(network: Scored, weights: Weights, new: NewRows) -> ModelOutput:
    """With a series' logarithm and differences undone."""
    predictions = network.model.predict_sequence(weights, network.data, new.x, new.starts)
    if not network.data.inputs.line.transform:
        return predictions
    values = new.in_target_units(predictions.values, network.data.inputs)
    return ModelOutput(values, (replace(predictions.columns[0], values=values),))


def _grades(network: Scored, predictions: ModelOutput) -> list[Column]:
    name = network.experiment.roles.grades
    if name and network.clusters:
        return [most_frequent_grades(network.data, name, network.clusters.of_row, predictions.values)]
    if name and network.data.targets and not network.data.classes:
        return [nearest_grades(network.data, name, predictions.columns[0].values)]
    return []


def prediction_of(
    network: Scored, table: Table, intervals: tuple[Calibration, float] | None = None
) -> Prediction:
    """`intervals` is the network's calibration, and the level."""
    inputs = network.data.inputs
    read = read_as_trained(table, network.data.table, network.needed_columns)
    whole = completed(read, network.data.table, inputs.column_names)
    matched = inputs.matched(whole)
    new, timeline = new_rows(inputs, network.data.table, matched), inputs.line.timeline(matched)
    raw, rows = new.raw, new.rows
    complete = np.asarray(~np.isnan(raw).any(axis=1))
    with computing():
        predictions = _predicted(network, network.weights, new)
    columns = [*predictions.columns, *_grades(network, predictions)]
    columns = [replace(each, values=_spread(each.values, rows, table.rows)) for each in columns]
    values, interval, interval_notes = _spread(predictions.values, rows, table.rows), None, []
    if intervals:
        (calibration, level), targets = intervals, network.data.output_names
        low, high = calibration.bounds(raw, values.reshape(table.rows, len(targets)), level)
        columns[len(targets) : len(targets)] = [
            Column(f"{name}_{end}", "number", each[:, k])
            for k, name in enumerate(targets)
            for end, each in (("low", low), ("high", high))
        ]
        interval = low.reshape(values.shape), high.reshape(values.shape)
        measured = new_measurements(network, read, raw)
        interval_notes = [calibration.basis(level), *coverage_note(measured, low, high)]
    outside = inputs.outside(raw) & complete[:, None] & (network.data.targets is not None)
    names = [variable.name for variable in inputs.variables]
    notes = _sequence_notes(inputs.line, table, matched, timeline, new) if inputs.line.is_sequential else []
    if count := np.sum(~complete & ~new.too_early):
        notes.insert(
            0,
            Message(
                "Rows with an empty input at one of their delays have no prediction ({count} in all).",
                count=count,
            )
            if inputs.line.looks_back
            else Message("Rows with an empty input have no prediction ({count} in all).", count=count),
        )
        if network.forecast_scores:
            notes.insert(1, Message("To go more than one step past the last measured value, use a forecast."))
    notes += formula_notes(whole, whole.names)
    if inputs.fills and (filled := _filled(inputs, matched, timeline) & complete[:, None]).any():
        columns.append(_naming_column("filled_inputs", names, filled))
        notes.append(
            Message(
                "Rows with an empty input were predicted with a typical value of the training rows in its "
                "place ({count} in all).",
                count=filled.any(axis=1).sum(),
            )
        )
    if outside.any():
        columns.append(_naming_column("outside_training_range", names, outside))
        notes.append(
            Message(
                "Rows outside the training range, where a prediction is an extrapolation ({count} in all).",
                count=outside.any(axis=1).sum(),
            )
        )
    if network.data.targets is None:
        notes += _unseen_notes(inputs, raw[complete])
    taken = set(table.names)
    columns = [replace(each, name=each.name + "_new") if each.name in taken else each for each in columns]
    joined = replace(table, columns=(*map(verbatim, table.columns, read.columns), *columns))
    return Prediction(
        values, joined, np.asarray(outside.any(axis=1)), tuple(notes), interval, tuple(interval_notes)
    )


def _filled(inputs: Coding, matched: Table, timeline: Timeline) -> Array:
    """For each row and variable, whether a gap was filled, in the row itself or at one of its delays."""
    gaps = np.zeros((matched.rows, len(inputs.variables)), dtype=bool)
    for place, variable in enumerate(inputs.variables):
        if variable.fill is not None:
            gaps[:, place] = variable.gaps(matched.column(variable.name))
    if not inputs.line.looks_back:
        return gaps
    taps = replace(inputs.line, earlier="zeros").tapped(gaps * 1.0, timeline, np.arange(matched.rows))
    return np.asarray((taps.reshape(matched.rows, -1, gaps.shape[1]) > 0).any(axis=1))


def _unseen_notes(inputs: Coding, raw: Array) -> list[Message]:
    unseen = inputs.outside(raw) & [bool(each.labels) and not each.cuts for each in inputs.variables]
    if not unseen.any():
        return []
    return [
        Message(
            "Rows with a value of {names} that training never saw, which turns no bit on ({count} in all).",
            names=listed([inputs.variables[place].name for place in np.flatnonzero(unseen.any(axis=0))]),
            count=unseen.any(axis=1).sum(),
        )
    ]


def _sequence_notes(
    line: DelayLine, table: Table, matched: Table, timeline: Timeline, new: NewRows
) -> list[Message]:
    notes = [*new.notes, *timing_notes(table, timeline, breaks=line.in_order or not line.spans)]
    if line.sequence_column and not matched.find(line.sequence_column):
        notes.append(
            Message(
                "There is no column “{column}”, so the rows are taken as one sequence.",
                column=line.sequence_column,
            )
        )
    if count := new.too_early.sum():
        notes.append(
            Message(
                "First rows that only fill the delay line have no prediction ({count} in all).", count=count
            )
        )
    elif line.looks_back and isinstance(line.earlier, tuple) and not new.continues:
        notes.append(
            Message("The earlier values given for training are taken to come before these rows too.")
        )
    return notes


def _spread(values: Array, rows: Array, count: int) -> Array:
    """The values of some rows, each at its own place among `count`. Rows below 0 only led up to them."""
    values, rows = values[rows >= 0], rows[rows >= 0]
    if len(rows) == count:
        return values[np.argsort(rows)]
    is_text = values.dtype == object
    spread = np.full(
        (count, *values.shape[1:]), None if is_text else np.nan, dtype=object if is_text else float
    )
    spread[rows] = values
    return spread


def _naming_column(title: str, names: list[str], marks: Array) -> Column:
    """For each row, the names of the variables that are marked in it."""
    marked = np.flatnonzero(marks.any(axis=1))
    kinds, codes = np.unique(marks[marked], axis=0, return_inverse=True)
    values = np.full(len(marks), np.nan)
    values[marked] = codes
    labels = tuple(listed([names[place] for place in np.flatnonzero(kind)], 4) for kind in kinds)
    return Column(title, "text", values, labels)
