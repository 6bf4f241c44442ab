"""The parts of a report that would let a reader repeat the run: the data, the settings and the scaling."""

from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from typing import Any

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.series.planning import chosen_settings
from nnstudio.data.formulas.derived import derived_columns, raw_names
from nnstudio.data.preparing.scaling import METHOD_TITLES
from nnstudio.engine.layered.members import has_members
from nnstudio.engine.training.forecast_settings import ForecastSettings
from nnstudio.engine.training.model import Block
from nnstudio.engine.training.weight_edits import EditableWeights
from nnstudio.export.description import describe
from nnstudio.export.report.grids import of_blocks, of_lines
from nnstudio.render.document import Paragraph, Part
from nnstudio.support.messages import listed, tr, translated
from nnstudio.support.settings import Spec, specs

_MAX_LISTED = 20


def _split_text(network: Trained) -> str:
    table, split = network.data.table, network.data.split
    if given := network.record.plan.preparation.given:
        if not given["measured"]:
            return tr("The network came without data. The table only stands in for its columns.")
        return tr(
            "{file} has {rows} {rows:row|rows}, and the imported network predicts {count}.",
            file=table.name,
            rows=table.rows,
            count=len(split.train),
        )
    counts = [tr("{count} for training", count=len(split.train))]
    if len(split.validation):
        counts.append(tr("{count} for validation", count=len(split.validation)))
    if len(split.test):
        counts.append(tr("{count} for testing", count=len(split.test)))
    if network.record.plan.is_refitted:
        tested = len(network.record.plan.folds[0].test)
        counts.append(tr("of which {count} were first held out for testing", count=tested))
    elif network.record.plan.is_backtest:
        counts.append(tr("and the latest are tested by learning from the earlier ones alone"))
    elif folds := network.record.plan.folds:
        counts.append(tr("and they are tested by {folds}-fold cross-validation", folds=len(folds)))
    parts = reduce(lambda one, other: tr("{one}, {other}", one=one, other=other), counts)
    return tr("{file} has {rows} {rows:row|rows}: {parts}.", file=table.name, rows=table.rows, parts=parts)


def _runs_joined(lines: list[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
    """Neighbours that differ only in name, as pixels do, share a line."""
    for facts, group in groupby(lines, lambda line: line[1:]):
        names = [line[0] for line in group]
        if len(names) > 2:
            names = [tr("{first} to {last} ({count})", first=names[0], last=names[-1], count=len(names))]
        yield from ((name, *facts) for name in names)


def data_parts(network: Trained) -> Iterator[Part]:
    data, plan = network.data, network.record.plan
    table, column_roles = data.table, plan.column_roles
    yield Paragraph(_split_text(network))
    used = column_roles.inputs + column_roles.targets
    roles = [
        (tr("Target"), column_roles.targets),
        (tr("Known labels"), (column_roles.label,)),
        (tr("Split column"), (column_roles.split,)),
        (tr("Subjects"), (column_roles.subject,)),
        (tr("Time column"), column_roles.clock),
        (tr("Input"), column_roles.inputs),
        (tr("In a formula"), tuple(name for name in raw_names(table, used) if name not in used)),
    ]
    lines: list[tuple[str, ...]] = [
        (column.name, role, str(column.summary()), str(column.missing))
        for role, names in roles
        for column in map(table.column, filter(None, names))
    ]
    if len(lines) > _MAX_LISTED:
        lines = list(_runs_joined(lines))
    named = {name for _, names in roles for name in names}
    unused = [name for name in table.names if name not in named]
    about = tr("Not given to the network: {names}.", names=listed(unused, 20)) if unused else ""
    yield of_lines(tr("Columns"), (tr("Column"), tr("Role"), tr("Holds"), tr("Empty cells")), lines, about)
    for column in derived_columns(table, used):
        yield Paragraph(
            tr("“{name}” is computed as {formula}", name=column.name, formula=column.formula), "item"
        )
    if coded := [each.name for each in data.inputs.variables if each.labels and not each.cuts]:
        yield Paragraph(tr("Each label of {names} has an input of its own.", names=listed(coded)), "item")
    for title, method, coding in (
        (tr("Input scaling"), plan.preparation.input_scaling, data.inputs),
        (tr("Target scaling"), plan.preparation.target_scaling, data.targets),
    ):
        if coding and method in METHOD_TITLES:
            yield Paragraph(
                tr("{what}: {method}.", what=title, method=translated(METHOD_TITLES[method])), "item"
            )
    for note in (*plan.notes, *table.notes):
        yield Paragraph(str(note), "item")


def _value_text(spec: Spec, value: Any) -> str:
    match value:
        case bool():
            return tr("Yes") if value else tr("No")
        case str():
            return translated(spec.choices[value]) if value in spec.choices else value or tr("None")
        case tuple() | list():
            return ", ".join(_value_text(spec, item) for item in value) or tr("None")
        case dict():
            return "; ".join(f"{key}: {_value_text(spec, item)}" for key, item in value.items()) or tr("None")
        case int():
            return str(value)
    return f"{value * 100:.10g}%" if spec.editor == "share" else f"{value:.10g}"


def _setting_text(network: Trained, spec: Spec, value: Any) -> str:
    """What was done, where that differs from what the setting says."""
    model, preparation = network.model, network.record.plan.preparation
    if spec.name == "start" and (typed := model.values().get("weights")):
        if isinstance(model, EditableWeights) and network.weights.keys() - typed.keys():
            rest = _value_text(spec, value)
            return tr("{names} typed; the rest: {start}", names=listed([*typed], 20), start=rest)
        return tr("Typed weights")
    made = {"scaling": preparation.input_scaling, "target_scaling": preparation.target_scaling}
    is_unscaled = made.get(spec.name) == "none" and len(network.data.x) == 1
    return _value_text(spec, "none" if is_unscaled else value)


def settings_parts(network: Trained) -> Iterator[Part]:
    entries = [*network.experiment.seeding.entries(), *network.model.entries()]
    about = tr("The same data, settings and seed give the same result.")
    if has_members(network.model):
        # Its members are an outcome, which the table of members tells.
        entries = [(spec, value) for spec, value in entries if spec.section != "none"]
    if network.offer:
        about = tr("Nothing of the network or its training was set. {rest}", rest=about)
    chosen = chosen_settings(network.record.plan.series, network.data.inputs.line)
    lines = [
        (translated(spec.title), _setting_text(network, spec, chosen.get(spec.name, value)), spec.name)
        for spec, value in entries
        if spec.name != "addressed_in" and (chosen or spec.name not in specs(ForecastSettings))
    ]
    yield of_lines(
        translated(network.model.title),
        (tr("Setting"), tr("Value"), tr("Name in scripts")),
        lines,
        about,
    )
    if any(len(start.log) > 1 for start in network.record.starts.values()):
        yield Paragraph(
            tr("Settings were changed during training. These are the last; the project has them all.")
        )


def scaling_parts(network: Trained) -> Iterator[Part]:
    data, arrays = network.data, {block.name: block for block in describe(network).blocks}
    for title, first, second, factor, rule in (
        (tr("Input scaling"), "input_offset", "input_gain", tr("gain"), tr("scaled = (raw − offset) × gain")),
        (
            tr("Target scaling"),
            "target_offset",
            "target_scale",
            tr("scale"),
            tr("prediction = output × scale + offset"),
        ),
    ):
        if first in arrays and (arrays[first].values.any() or (arrays[second].values != 1).any()):
            values = np.column_stack([arrays[first].values, arrays[second].values])
            yield of_blocks(
                [Block(first, title, values, arrays[first].row_names, (tr("offset"), factor))], rule
            )
    if data.inputs.scaling.unit_length:
        yield Paragraph(tr("Each row of inputs is divided by its length."))
