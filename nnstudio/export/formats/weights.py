"""The weights and their scaling as CSV, JSON or NPZ. Every number keeps its full precision."""

import csv
import io
import json
from typing import Any, BinaryIO

import numpy as np

from nnstudio.data.writing import inert
from nnstudio.engine.layered.members import has_members
from nnstudio.export.description import Description


def write_json(description: Description, stream: BinaryIO) -> None:
    """A row of a matrix takes one line."""
    arrays = ",\n".join(
        f"  {json.dumps(block.name, ensure_ascii=False)}: "
        + json.dumps(block.values.tolist()).replace("], [", "],\n   [")
        for block in description.blocks
    )
    facts = json.dumps(description.facts, ensure_ascii=False, indent=1).removesuffix("\n}")
    stream.write(f'{facts},\n "arrays": {{\n{arrays}\n }}\n}}'.encode())


def write_npz(description: Description, stream: BinaryIO) -> None:
    arrays: dict[str, Any] = {block.name: block.values for block in description.blocks}
    np.savez_compressed(stream, description=json.dumps(description.facts, ensure_ascii=False), **arrays)


def write_csv(description: Description, stream: BinaryIO) -> None:
    """One number a line, so that any tool can filter or pivot it. The facts follow, named in `array`."""
    # The byte-order mark is what makes Excel read Chinese names as UTF-8.
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(["array", "row", "column", "to", "from", "value", "text"])
    sparse, is_committee = {}, has_members(description.network.model)
    for block in description.blocks:
        sources = [inert(name) for name in block.column_names]
        # The zeros of a committee's ramps could outnumber all its weights.
        count = int(np.count_nonzero(block.values))
        if is_committee and block.values.ndim == 2 and count <= block.values.size / 2:
            sparse[block.name] = {"shape": block.values.shape, "count": count}
        for row, values in enumerate(block.values.reshape(len(block.row_names), -1).tolist()):
            unit = inert(block.row_names[row])
            writer.writerows(
                [block.name, row + 1, column + 1, unit, sources[column], value, ""]
                for column, value in enumerate(values)
                if value or block.name not in sparse
            )
    rule = {"sparse": sparse, "sparse_rule": "these arrays list only their weights that are not 0"}
    for name, fact in (description.facts | (rule if sparse else {})).items():
        writer.writerow(
            [name, *[""] * 5, fact if isinstance(fact, str) else json.dumps(fact, ensure_ascii=False)]
        )
    text.detach()
