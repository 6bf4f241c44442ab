"""Reading the studio's own weight files."""

import csv
import math
import re
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.data.unpacking import check_unpacked, checked_members, parsed_json, read_array
from nnstudio.engine.families import family
from nnstudio.engine.imported.committee import ImportedCommittee
from nnstudio.engine.imported.supervised import VECTORS
from nnstudio.engine.training.supervised import Supervised
from nnstudio.importing.document import Found
from nnstudio.importing.members import read_members
from nnstudio.support.messages import Problem

_SCALING = ("input_offset", "input_gain", "target_offset", "target_scale")
_VECTORS = (*VECTORS, *_SCALING)
_STRUCTURE = (
    *("layers", "cascade", "lone_unit_rule", "unit_rule", "output_rule", "winner"),
    *("state_rule", "gates", "output_layer"),
)
_MEMBER_VECTOR = re.compile(r"member\d+_(b\d+|share)")


def shaped(name: str, matrix: Array) -> Array:
    """For formats that keep a vector as a matrix."""
    is_vector = name in _VECTORS or name.startswith("b") or _MEMBER_VECTOR.fullmatch(name)
    return matrix.ravel() if is_vector else np.ascontiguousarray(matrix)


def read_json(path: Path) -> Found:
    facts = parsed_json(path.read_bytes())
    return found_in(facts, {name: np.array(each, dtype=float) for name, each in facts["arrays"].items()})


def read_npz(path: Path) -> Found:
    arrays = {}
    with zipfile.ZipFile(path) as archive:
        for member in checked_members(archive, path.name):
            with archive.open(member) as stream:
                arrays[member.removesuffix(".npy")] = np.asarray(read_array(stream, path.name))
    facts = parsed_json(str(arrays.pop("description")))
    return found_in(facts, {name: each.astype(float, casting="same_kind") for name, each in arrays.items()})


def read_csv(path: Path) -> Found:
    # The range of a large picture is one long cell.
    csv.field_size_limit(max(csv.field_size_limit(), 2**26))
    facts: dict[str, Any] = {}
    cells: dict[str, dict[tuple[int, int], float]] = {}
    with path.open(encoding="utf-8-sig", newline="") as stream:
        for line in csv.DictReader(stream):
            name, text = line["array"], line["text"]
            if line["row"]:
                cells.setdefault(name, {})[int(line["row"]), int(line["column"])] = float(line["value"])
                continue
            try:
                facts[name] = text if name == "sequence_column" else parsed_json(text)
            except ValueError:
                facts[name] = text
    sparse = facts.get("sparse", {})
    check_unpacked(path.name, 8 * sum(abs(math.prod(map(int, each["shape"]))) for each in sparse.values()))
    arrays = {name: _with_zeros(cells.pop(name, {}), **each) for name, each in sparse.items()}
    for name, values in cells.items():
        matrix = np.array([values[place] for place in sorted(values)]).reshape(max(values))
        arrays[name] = shaped(name, matrix)
    return found_in(facts, arrays)


def _with_zeros(values: dict[tuple[int, int], float], shape: list[int], count: int) -> Array:
    if len(values) != count or any(min(place) < 1 for place in values):
        raise ValueError("a sparse array lacks a weight")
    matrix = np.zeros(shape)
    for (row, column), value in values.items():
        matrix[row - 1, column - 1] = value
    return matrix


def found_in(facts: dict[str, Any], arrays: dict[str, Array]) -> Found:
    if facts["format"] != "nnstudio weights":
        raise ValueError("not a weight file")
    if facts["version"] > 1:
        raise Problem("These weights were saved by a newer nnstudio. Update the studio to import them.")
    maker = ImportedCommittee if "members" in facts else family(facts.get("made_by", facts["model"]))
    if "transform" in facts:
        raise Problem(
            "A network that learned a logarithm or differences cannot be imported. Open its project instead."
        )
    if "recall_rule" in facts:
        raise Problem(
            "A {model} network that recalls its inputs cannot be imported. Open its project instead.",
            model=maker.name,
        )
    if not (maker.makes_clusters or maker.stores_patterns or issubclass(maker, Supervised)):
        raise Problem(
            "A {model} machine is bound to its table, so it cannot be imported. Open its project instead.",
            model=maker.name,
        )
    offset, gain = (arrays.pop(name) for name in _SCALING[:2])
    inputs = {"columns": facts["inputs"], "offset": offset, "gain": gain, "unit_length": facts["unit_length"]}
    derived = {"formulas": facts.get("formulas", {}), "formula_reads": facts.get("formula_reads", [])}
    if not issubclass(maker, Supervised):
        if maker.stores_patterns and "patterns" not in arrays:
            raise ValueError("a memory without its patterns")
        inputs["range"] = facts["input_range"]
        return Found(maker.name, {"settings": facts["settings"]}, arrays, inputs, {}, **derived)
    if "lone_unit_layers" in facts:
        facts["layers"] = facts["lone_unit_layers"]
    for layer in facts.get("layers", ()):
        arrays.setdefault(layer["bias"], np.zeros(len(arrays[layer["weights"]])))
    target_offset, scale = (arrays.pop(name) for name in _SCALING[2:])
    if "presented_rule" in facts:
        arrays.setdefault("extra", np.zeros(0))
    settings: dict[str, Any] = {
        name: facts[name] for name in ("delays", "earlier", "memory", "rows", "costs") if name in facts
    }
    if "members" in facts:
        members, arrays = read_members(facts, arrays)
        settings |= members
    return Found(
        maker.name,
        {name: facts[name] for name in (*_STRUCTURE, "presented_rule") if name in facts},
        # A threshold only restates its bias.
        {name: values for name, values in arrays.items() if not name.startswith(("θ", "theta"))},
        inputs,
        {
            "columns": facts["targets"],
            "offset": target_offset,
            "gain": np.divide(1, scale, out=np.zeros_like(scale), where=scale != 0),
        },
        settings | {"sequences": facts.get("sequence_column", "")},
        **derived,
    )
