"""Opening a large CSV file, beside `pandas.read_csv` with no options.

nnstudio also finds the encoding, the separator, the header and each column's kind.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

import nnstudio
from benchmarks.timing import Row, interleaved

ROWS, COLUMNS, REPEATS = 1_000_000, 10, 20


def rows() -> Iterator[Row]:
    # Writing a million different rows would take far longer than reading them.
    block = pd.DataFrame(np.random.default_rng(0).normal(size=(ROWS // REPEATS, COLUMNS))).add_prefix("x")
    header, _, lines = block.to_csv(index=False, float_format="%.6f").partition("\n")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "synthetic.csv"
        path.write_text(f"{header}\n{lines * REPEATS}")
        theirs, ours = interleaved(lambda: pd.read_csv(path), lambda: nnstudio.read(path))
    agree = all(np.array_equal(theirs.result[each.name], each.values) for each in ours.result.columns)
    yield Row(
        f"Open a CSV of {ROWS:,} × {COLUMNS}",
        "pandas.read_csv",
        theirs.seconds,
        ours.seconds,
        2,
        within=True,
        quality="the same numbers" if agree else "the numbers differ",
        is_sound=agree and ours.result.names == tuple(theirs.result),
    )
