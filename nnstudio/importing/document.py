"""From imported weights to an ordinary study, with the user's table or a stand-in for one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from nnstudio.analysis.study import Study
from nnstudio.data.formulas.derived import Derived, completed
from nnstudio.data.preparing.given import given_variables
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families import family
from nnstudio.engine.imported.committee import ImportedCommittee
from nnstudio.engine.imported.supervised import Imported
from nnstudio.engine.imported.unsupervised import ImportedClusters, ImportedUnsupervised
from nnstudio.engine.numerics.layout import described_layers
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.training.model import Model
from nnstudio.support.messages import Problem, listed


@dataclass(frozen=True, eq=False)
class Found:
    """A coding has `columns`, and the `offset` and `gain` of scaled = (raw − offset) × gain."""

    family: str
    structure: dict[str, Any]
    arrays: dict[str, Array]
    inputs: dict[str, Any]
    targets: dict[str, Any]
    settings: dict[str, Any] = field(default_factory=dict)
    # Without names of its own, it takes a table's columns in their order.
    has_names: bool = True
    # The derived columns, each after those that it reads; and the labels or range of all that they read.
    formulas: dict[str, str] = field(default_factory=dict)
    formula_reads: list[dict[str, Any]] = field(default_factory=list)

    @property
    def codings(self) -> dict[str, Any]:
        return {"inputs": self.inputs} | ({"targets": self.targets} if self.targets else {})


def plain_coding(prefix: str, offset: Array, gain: Array) -> dict[str, Any]:
    columns = [{"name": f"{prefix}{place + 1}"} for place in range(len(gain))]
    return {"columns": columns, "offset": offset, "gain": gain}


def check_transfers(transfers: list[str], known: Collection[str]) -> None:
    if unknown := [name for name in transfers if name not in known]:
        raise Problem(
            "The transfer function {name} cannot be imported. These can: {names}.",
            name=unknown[0],
            names=listed(list(known), 20),
        )


def layered_structure(transfers: list[str]) -> dict[str, Any]:
    check_transfers(transfers, TRANSFERS)
    return {"layers": described_layers(transfers)}


def study_of(found: Found, name: str, table: Table | None = None, sources: tuple[str, ...] = ()) -> Study:
    codings = found.codings
    numbers = [
        *found.arrays.values(),
        *(each[key] for each in codings.values() for key in ("offset", "gain")),
    ]
    if not all(np.isfinite(each).all() for each in numbers):
        raise Problem("{file} has weights or scaling that are not finite numbers.", file=name)
    kind: type[Model] = ImportedCommittee if "members" in found.settings else Imported
    if found.targets:
        # Refused before the stand-in is made as long as the delays.
        kind().with_values(found.settings)
    stand_in = _stand_in(name, found)
    if table is not None:
        needed = [each["name"] for coding in codings.values() for each in coding["columns"]]
        table = completed(table, stand_in, needed)
        codings = _named_from(table, codings, found.has_names)
    source = {"family": found.family, "structure": found.structure, "arrays": found.arrays}
    if not found.targets:
        kind = ImportedClusters if table and family(found.family).makes_clusters else ImportedUnsupervised
    settings = found.settings | _renamed_floors(found, codings)
    model = kind().with_values(settings | {"source": source | codings | {"measured": bool(table)}})
    roles: dict[str, Any] = {side: [each["name"] for each in codings[side]["columns"]] for side in codings}
    if found.targets:
        roles["task"] = "classes" if "labels" in found.targets["columns"][0] else "numbers"
    if any("fill" in each for each in found.inputs["columns"]):
        roles["empty_inputs"] = "fill"
    if table is None:
        roles["time"] = "none"  # the stand-in's even steps are no clock
    table = table or stand_in
    experiment = Experiment(replace(table, sources=table.sources + sources), model=model)
    study = Study(experiment.with_values(roles | {"coordinates": "none", "label": "none"}))
    study.advance()
    return study


def _renamed_floors(found: Found, codings: dict[str, Any]) -> dict[str, Any]:
    """A committee's lowest predictions, under the names that its targets have in the table."""
    if not (lowest := found.settings.get("lowest")):
        return {}
    pairs = zip(found.targets["columns"], codings["targets"]["columns"], strict=True)
    names = {old["name"]: new["name"] for old, new in pairs}
    return {"lowest": {names[name]: value for name, value in lowest.items()}}


def _named_from(table: Table, codings: dict[str, Any], has_names: bool) -> dict[str, Any]:
    inputs = codings["inputs"]["columns"]
    targets = codings["targets"]["columns"] if "targets" in codings else []
    # A .mat file with a test pair has a last column of marks.
    is_marked = {"train", "test"} <= set(table.columns[-1].labels)
    if has_names and table.has_header:
        names = [table.column(each["name"]).name for each in inputs + targets]
    elif len(table.columns) - len(inputs + targets) in (0, is_marked):
        names = list(table.names[: len(inputs + targets)])
    else:
        raise Problem(
            "{file} has {count} {count:column|columns}. The network needs its {inputs} "
            "{inputs:input|inputs}, then its {targets} {targets:target|targets}.",
            file=table.name,
            count=len(table.columns),
            inputs=len(inputs),
            targets=len(targets),
        )
    columns = [each | {"name": name} for each, name in zip(inputs + targets, names, strict=True)]
    for each in columns:
        column = table.column(each["name"])
        if column.kind == "text" and (new := sorted(set(column.labels) - set(each.get("labels", ())))):
            raise Problem(
                "“{column}” holds {names}, which the network does not know.",
                column=column.name,
                names=listed(new),
            )
    parts = {"inputs": columns[: len(inputs)], "targets": columns[len(inputs) :]}
    return {side: coding | {"columns": parts[side]} for side, coding in codings.items()}


def _stand_in(name: str, found: Found) -> Table:
    """Rows that span each column's scaled range, so that the columns exist. They are never scored."""
    line = DelayLine(spans=tuple(found.settings.get("memory", ())))
    spans = [span for coding in found.codings.values() for span in _spans(coding, line)] + found.formula_reads
    rows = max(2, *(len(each.get("labels", ())) for each in spans)) + max(found.settings.get("delays", [0]))
    columns: dict[str, Column] = {}
    for each in spans:
        title = each["name"]
        if labels := each.get("labels"):
            column = Column.of_labels(title, (labels[row % len(labels)] for row in range(rows)))
        else:
            low, high = each["range"]
            # With no target it may take only the two ends, as on and off.
            values = np.linspace(low, high, rows) if found.targets else np.resize([low, high], rows)
            column = Column(title, "number", values.astype(float))
        if title in found.formulas:
            values = np.resize(np.array(labels, dtype=float), rows) if labels else column.values
            column = Derived(title, "number", values, formula=found.formulas[title])
        columns.setdefault(title, column)
    if marks := found.settings.get("sequences"):
        columns[marks] = Column(marks, "number", np.ones(rows))
    return Table(name, tuple(columns.values()))


def _spans(coding: dict[str, Any], line: DelayLine) -> Iterator[dict[str, Any]]:
    """Each column with its labels, or else a range."""
    place = 0
    for each in given_variables(coding, line):
        if each.cuts:
            yield {"name": each.name, "range": (each.cuts[0], each.cuts[-1] + 1)}
        elif each.labels:
            yield {"name": each.name, "labels": each.labels}
        elif "range" in coding:
            yield {"name": each.name, "range": [ends[place] for ends in coding["range"]]}
        else:
            middle, gain = coding["offset"][place], coding["gain"][place]
            reach = 1 / gain if gain else 0
            yield {"name": each.name, "range": (middle - reach, middle + reach)}
        place += len(each.unit_names)
