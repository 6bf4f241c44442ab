"""The weights as a .mat file: every array by name, and the layers as the toolbox's cells IW, LW and b."""

import json
from collections.abc import Sequence
from typing import Any, BinaryIO

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.layered.members import has_members, members_of
from nnstudio.export.description import Description

_PARTS = ("weights", "recurrent", "bias")


def _column(values: Sequence[object]) -> Array:
    cells = np.empty((len(values), 1), dtype=object)
    for place, value in enumerate(values):
        cells[place, 0] = value
    return cells


def _write_committee(description: Description, stream: BinaryIO) -> None:
    """Beside the named arrays, members(k) has its name and share, and the cells W, b and transfer."""
    from scipy.io import savemat

    found = members_of(description.network.model, description.network.weights)
    members = np.empty(len(found), dtype=[(name, object) for name in ("name", "share", "W", "b", "transfer")])
    for place, member in enumerate(found):
        parts = zip(*((each.weights, each.bias, each.transfer) for each in member.layers), strict=True)
        members[place] = member.name, member.share, *map(_column, parts)
    # The description stays plain, since it marks the file as the studio's.
    savemat(stream, {"description": json.dumps(description.facts)})  # type: ignore[arg-type]
    arrays = {block.name: block.values for block in description.blocks} | {"members": members}
    savemat(stream, arrays, oned_as="column", do_compression=True)  # type: ignore[arg-type]


def _cells(rows: int, columns: int) -> Array:
    cells = np.empty((rows, columns), dtype=object)
    cells.fill(np.empty((0, 0)))
    return cells


def _layers(facts: dict[str, Any], arrays: dict[str, Array]) -> list[dict[str, Any]]:
    if "layers" in facts:
        return list(facts["layers"])
    if "gates" in facts:
        return [{part: part for part in _PARTS}, facts["output_layer"]]
    names = [name for name in ("centres", "forward", "W", "V") if name in arrays]
    return [{"weights": name, "bias": "b" if name == "W" else ""} for name in names]


def _stacked_gates(facts: dict[str, Any], arrays: dict[str, Array]) -> dict[str, Array]:
    """Gate under gate, as the arrays of one layer."""
    gates = facts.get("gates", {}).values()
    return {part: np.concatenate([arrays[gate[part]] for gate in gates]) for part in _PARTS if gates}


def write_mat(description: Description, stream: BinaryIO) -> None:
    from scipy.io import savemat

    if has_members(description.network.model):
        _write_committee(description, stream)
        return
    facts = description.facts
    arrays = {
        block.name.replace("θ", "theta"): np.asarray(block.values, dtype=float)
        for block in description.blocks
    }
    arrays = dict(description.network.weights) | arrays if "layers" in facts else arrays
    named, arrays = arrays, arrays | _stacked_gates(facts, arrays)
    layers = _layers(facts, arrays)
    count = len(layers)
    inputs, links, biases = _cells(count, 1), _cells(count, count), _cells(count, 1)
    # Each layer's size, after that of the inputs.
    sizes = [len(arrays["input_gain"]), *(len(arrays[layer["weights"]]) for layer in layers)]
    for n, layer in enumerate(layers):
        matrix = arrays[layer["weights"]]
        parts = {n: matrix}
        if facts.get("cascade"):
            parts = dict(enumerate(np.split(matrix, np.cumsum(sizes[:n], dtype=int), axis=1)))
        if "recurrent" in layer:
            parts[n + 1] = arrays[layer["recurrent"]]
        for source, part in parts.items():
            (links if source else inputs)[n, max(source - 1, 0)] = part
        if layer["bias"] in arrays:
            biases[n, 0] = arrays[layer["bias"]].reshape(-1, 1)
    # JSON's escapes keep names whole in every reader, whatever it takes the file's encoding to be.
    contents = {"description": json.dumps(facts), **named, "IW": inputs, "LW": links, "b": biases}
    savemat(stream, contents, oned_as="column")  # type: ignore[arg-type]
