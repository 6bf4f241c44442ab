"""One description of a trained network, from raw inputs to the user's units, for every format to write."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.formulas.derived import derived_columns
from nnstudio.data.preparing.coding import Coding, Variable
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.roles.column_roles import MAX_LABELS
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Column
from nnstudio.engine.imported.unsupervised import ImportedUnsupervised, patterns_block
from nnstudio.engine.training.model import Block
from nnstudio.engine.training.supervised import Supervised
from nnstudio.export.checks import Checks, checks_of
from nnstudio.export.computing import program_of
from nnstudio.export.program import Program
from nnstudio.export.transforms import transform_facts


@dataclass(frozen=True, eq=False)
class Description:
    # The scaling, then the weights.
    blocks: tuple[Block, ...]
    # All that is not an array of numbers, as plain JSON values.
    facts: dict[str, Any]
    network: Trained
    # The file's name, without its extension.
    name: str

    @cached_property
    def program(self) -> Program:
        return program_of(self.network)

    @cached_property
    def checks(self) -> Checks:
        return checks_of(self.network, self.program)


def _columns(coding: Coding) -> list[dict[str, Any]]:
    return [
        {"name": each.name}
        | _coded(each)
        | ({} if each.fill is None else {"fill": each.fill})
        | ({"gap_marks": list(each.gap_marks)} if each.gap_marks else {})
        | ({} if each.memory_start is None else {"memory_start": each.memory_start})
        for each in coding.variables
    ]


def _coded(variable: Variable) -> dict[str, Any]:
    if variable.is_threshold:
        return {"on_above": variable.cuts[0]}
    if variable.cuts:
        return {"cuts": list(variable.cuts), "bands": list(variable.labels)}
    return {"labels": list(variable.labels)} if variable.labels else {}


def _sequence(line: DelayLine) -> dict[str, Any]:
    earlier = line.earlier if isinstance(line.earlier, str) else list(line.earlier)
    return {
        "delays": list(line.delays),
        "delay_rule": "raw = the inputs of row t - d, joined for each d in delays",
        "earlier": earlier,
        "rows": "sequence" if line.in_order else "independent",
        "sequence_column": line.sequence_column,
    }


def _memory(line: DelayLine) -> dict[str, Any]:
    return {
        "memory": list(line.spans),
        "memory_rule": "an input x with a memory_start is followed by one m for each span in memory: "
        "m = m + (1 - exp(-1 / span)) * (x - m) at each row; m starts at, and an empty x is, memory_start",
    }


def _formulas(data: Dataset) -> dict[str, Any]:
    names = [each.name for coding in (data.inputs, data.targets) if coding for each in coding.variables]
    derived = derived_columns(data.table, names)
    if not derived:
        return {}
    read = map(data.table.column, dict.fromkeys(name for each in derived for name in each.parsed.columns))
    return {
        "formulas": {each.name: each.formula for each in derived},
        "formula_reads": [{"name": each.name} | _span(each) for each in read],
    }


def _span(column: Column) -> dict[str, Any]:
    if column.kind == "text":
        return {"labels": list(column.labels[:MAX_LABELS])}
    known = column.values[np.isfinite(column.values)]
    return {"range": [float(known.min()), float(known.max())] if len(known) else [0, 0]}


def _prediction_settings(network: Trained) -> dict[str, Any]:
    """The settings that bear on a prediction."""
    model, inputs = network.model, network.data.inputs
    if isinstance(model, Supervised):
        return {"costs": model.costs} if model.costs else {}
    if not (model.makes_clusters or model.stores_patterns or isinstance(model, ImportedUnsupervised)):
        return {}
    # What was typed or converted is in the arrays and the inputs already.
    settings = {
        name: each for name, each in model.values().items() if name not in ("weights", "probe", "bits")
    }
    return {"settings": settings, "input_range": [inputs.low.tolist(), inputs.high.tolist()]}


def describe(network: Trained, name: str = "network") -> Description:
    data = network.data
    offset, gain = data.inputs.scaling.offset, data.inputs.scaling.gain
    scaling = {"input_offset": offset, "input_gain": gain}
    facts = {
        "format": "nnstudio weights",
        "version": 1,
        "model": network.model.name,
        "inputs": _columns(data.inputs),
        "input_rule": "scaled = (raw - input_offset) * input_gain",
        "unit_length": data.inputs.scaling.unit_length,
    }
    if data.inputs.fills:
        facts["fill_rule"] = "an empty input is read as fill: an amount, or a place among its labels from 0"
    facts |= _formulas(data) | _prediction_settings(network)
    line = data.inputs.line
    if line.spans:
        facts |= _memory(line)
    if line.in_order or line.looks_back:
        facts |= _sequence(line)
    blocks = [Block(name, name, values, data.inputs.unit_names, ("",)) for name, values in scaling.items()]
    if data.targets:
        # Stated as a product, so that a constant target needs no division by zero.
        offset = data.targets.scaling.offset
        gain = data.targets.scaling.gain
        scaling = {
            "target_offset": offset,
            "target_scale": np.divide(1, gain, np.zeros_like(gain), where=gain != 0),
        }
        blocks += [Block(name, name, values, data.output_names, ("",)) for name, values in scaling.items()]
        facts |= {
            "targets": _columns(data.targets),
            "target_rule": "answer = output * target_scale + target_offset",
        }
    blocks += network.blocks()
    if network.model.stores_patterns:
        blocks.append(patterns_block(data.x, data))
    return Description(
        tuple(blocks), facts | transform_facts(network) | network.model.structure(), network, name
    )
