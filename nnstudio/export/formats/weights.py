"""The weights and their scaling as CSV, JSON or NPZ. Every number keeps its full precision."""

import csv
import io
import json
from typing import Any, BinaryIO

import numpy as np

from nnstudio.data.writing import inert
from nnstudio.export.description import Description


def write_json(description: Description, stream: BinaryIO) -> None:
    arrays = {block.name: block.values.tolist() for block in description.blocks}
    stream.write(json.dumps(description.facts | {"arrays": arrays}, ensure_ascii=False, indent=1).encode())


def write_npz(description: Description, stream: BinaryIO) -> None:
    arrays: dict[str, Any] = {block.name: block.values for block in description.blocks}
    np.savez(stream, description=json.dumps(description.facts, ensure_ascii=False), **arrays)


def write_csv(description: Description, stream: BinaryIO) -> None:
    """One number a line, so that any tool can filter or pivot it. The facts follow, named in `array`."""
    # The byte-order mark is what makes Excel read Chinese names as UTF-8.
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(["array", "row", "column", "to", "from", "value", "text"])
    for block in description.blocks:
        sources = [inert(name) for name in block.column_names]
        for row, values in enumerate(block.values.reshape(len(block.row_names), -1).tolist()):
            unit = inert(block.row_names[row])
            writer.writerows(
                [block.name, row + 1, column + 1, unit, sources[column], value, ""]
                for column, value in enumerate(values)
            )
    for name, fact in description.facts.items():
        writer.writerow(
            [name, *[""] * 5, fact if isinstance(fact, str) else json.dumps(fact, ensure_ascii=False)]
        )
    text.detach()
