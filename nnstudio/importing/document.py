"""From imported weights to an ordinary study, with the user's table or a stand-in for one."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from nnstudio.analysis.study import Study
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families.imported import Imported
from nnstudio.engine.transfer import TRANSFERS
from nnstudio.messages import Problem, listed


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


def plain_coding(prefix: str, offset: Array, gain: Array) -> dict[str, Any]:
    columns = [{"name": f"{prefix}{place + 1}"} for place in range(len(gain))]
    return {"columns": columns, "offset": offset, "gain": gain}


def layered_structure(transfers: list[str]) -> dict[str, Any]:
    if unknown := [name for name in transfers if name not in TRANSFERS]:
        raise Problem(
            "The transfer function {name} cannot be imported. These can: {names}.",
            name=unknown[0],
            names=listed(list(TRANSFERS), 20),
        )
    layers = [{"weights": f"W{n}", "bias": f"b{n}", "transfer": name} for n, name in enumerate(transfers, 1)]
    return {"layers": layers}


def study_of(found: Found, name: str, table: Table | None = None) -> Study:
    codings = {"inputs": found.inputs, "targets": found.targets}
    numbers = [
        *found.arrays.values(),
        *(each[key] for each in codings.values() for key in ("offset", "gain")),
    ]
    if not all(np.isfinite(each).all() for each in numbers):
        raise Problem("{file} has weights or scaling that are not finite numbers.", file=name)
    if table is not None:
        codings = _named_from(table, codings, found.has_names)
    source = {"family": found.family, "structure": found.structure, "arrays": found.arrays}
    model = Imported().with_values(found.settings | {"source": source | codings | {"measured": bool(table)}})
    roles = {side: [each["name"] for each in coding["columns"]] for side, coding in codings.items()}
    task = "classes" if "labels" in found.targets["columns"][0] else "numbers"
    experiment = Experiment(table or _stand_in(name, codings, model), model=model)
    study = Study(experiment.with_values(roles | {"task": task, "coordinates": "none"}))
    study.advance()
    snapshot = study.run.snapshot()
    if "layers" in found.structure:
        # The kernels check no bounds.
        shapes = model.layers(snapshot.weights).layout.shapes
        if shapes["W1"][1] != study.data.x.shape[1] or any(
            found.arrays[key].shape != shape for key, shape in shapes.items()
        ):
            raise ValueError("the layers do not fit one another")
    model.outputs_at(snapshot.weights, study.data, study.data.split.train[:1])
    return study


def _named_from(table: Table, codings: dict[str, Any], has_names: bool) -> dict[str, Any]:
    inputs, targets = (coding["columns"] for coding in codings.values())
    if has_names and table.has_header:
        names = [table.column(each["name"]).name for each in inputs + targets]
    elif len(table.columns) == len(inputs + targets):
        names = list(table.names)
    else:
        raise Problem(
            "{file} has {count} columns. The network needs its {inputs} inputs, then its {targets} targets.",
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
    return {
        "inputs": codings["inputs"] | {"columns": columns[: len(inputs)]},
        "targets": codings["targets"] | {"columns": columns[len(inputs) :]},
    }


def _stand_in(name: str, codings: dict[str, Any], model: Imported) -> Table:
    """Rows that span each column's scaled range, so that the columns exist. They are never scored."""
    every = [each for coding in codings.values() for each in coding["columns"]]
    rows = max(2, *(len(each.get("labels", ())) for each in every)) + max(model.delays)
    columns: dict[str, Column] = {}
    for coding in codings.values():
        place = 0
        for each in coding["columns"]:
            if labels := each.get("labels"):
                column = Column.of_labels(each["name"], (labels[row % len(labels)] for row in range(rows)))
            else:
                middle, gain = coding["offset"][place], coding["gain"][place]
                reach = 1 / gain if gain else 0
                column = Column(each["name"], "number", np.linspace(middle - reach, middle + reach, rows))
                if "range" in coding:
                    low, high = coding["range"]
                    column = replace(column, values=np.linspace(low[place], high[place], rows))
            columns.setdefault(column.name, column)
            place += len(labels or "1")
    if model.sequences:
        columns[model.sequences] = Column(model.sequences, "number", np.ones(rows))
    return Table(name, tuple(columns.values()))
