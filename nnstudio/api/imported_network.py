"""`nnstudio.import_weights`: a network that was trained elsewhere, as an ordinary `Network`."""

from pathlib import Path
from typing import Any

from nnstudio.api.network import Network, PathLike, table_of
from nnstudio.importing import import_file


def import_weights(path: PathLike, data: Any = None) -> Network:
    """Read a weight file or a MATLAB network. `data` is a table of its inputs and targets, to score it on."""
    return Network(import_file(Path(path), None if data is None else table_of(data, "data", "x")))
