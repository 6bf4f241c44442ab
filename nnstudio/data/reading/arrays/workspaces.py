"""The named arrays in a MATLAB or NumPy file. Nothing in such a file is ever unpickled or run."""

import io
import math
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np

from nnstudio.data.reading.arrays.matlab_files import load_matlab
from nnstudio.data.reading.grid import MAX_CELLS, check_size
from nnstudio.data.table import Array
from nnstudio.data.unpacking import check_characters, checked_members, read_array
from nnstudio.support.messages import Problem

ARRAY_SUFFIXES = (".mat", ".npy", ".npz")
_DEEPEST_STRUCT = 3


@dataclass(frozen=True)
class Workspace:
    file: str
    # Each has two dimensions, or else one with named fields.
    arrays: dict[str, Array]
    # Networks, objects, complex numbers and the like.
    others: tuple[str, ...]
    is_matlab: bool


def shape_text(array: Array) -> str:
    return "×".join(map(str, array.shape))


def workspace(data: bytes, file: str) -> Workspace:
    is_matlab = Path(file).suffix.lower() == ".mat"
    try:
        found = dict(_matlab(data, file) if is_matlab else _numpy(data, file))
        for array in found.values() if is_matlab else ():
            if array is not None:
                check_characters(array)
    except (Problem, MemoryError):
        raise
    except Exception as error:  # the parsers fail in many ways on a file that was cut short
        raise Problem(
            "{file} is damaged, or is not a MATLAB or NumPy file. Save it again, or save the table as CSV.",
            file=file,
        ) from error
    arrays = {name: array for name, array in found.items() if array is not None and array.size}
    if not arrays:
        raise Problem(
            "{file} holds no array of real numbers or text. Tables and other objects are not read: "
            "save plain arrays, or save the table as CSV.",
            file=file,
        )
    return Workspace(file, arrays, tuple(name for name in found if name not in arrays), is_matlab)


def _matlab(data: bytes, file: str) -> Iterator[tuple[str, Array | None]]:
    if data.startswith((b"MATLAB 7.3", b"\x89HDF", b"# Created by Octave")):
        raise Problem(
            "{file} is in MATLAB's version 7.3 format or Octave's own, which are not read. "
            "Save it again with save('data.mat', '-v7').",
            file=file,
        )
    variables = {name: value for name, value in load_matlab(data, file).items() if not name.startswith("__")}
    if all(hasattr(value, "toarray") for value in variables.values()) and variables:
        # Beside others, a sparse matrix that is too large is only left out.
        smallest = min((value.shape for value in variables.values()), key=math.prod)
        check_size(file, max(smallest), min(smallest))
    for name, value in variables.items():
        yield from _matlab_arrays(name, value, 0)


def _matlab_arrays(name: str, value: Any, depth: int) -> Iterator[tuple[str, Array | None]]:
    if hasattr(value, "toarray") and value.shape[0] * value.shape[1] <= MAX_CELLS:
        value = _dense(value)
    if type(value) is not np.ndarray or value.ndim > 2:
        yield name, None
    elif value.dtype.names and value.size == 1 and depth < _DEEPEST_STRUCT:
        for field in value.dtype.names:
            yield from _matlab_arrays(f"{name}.{field}", value[field].item(), depth + 1)
    elif value.dtype.kind == "O":
        yield name, _cell_array(value)
    else:
        yield name, value.reshape(len(value), -1) if value.size and value.dtype.kind in "biufU" else None


def _dense(sparse: Any) -> Any:
    if sparse.format == "csc":
        # SciPy writes wherever the indices point.
        sparse.check_format(full_check=True)
        if np.any(np.diff(sparse.indptr) < 0):
            raise ValueError("the columns of a sparse matrix are out of order")
    return sparse.toarray()


def _cell_array(cells: Array) -> Array | None:
    """Cells of single values, or a sequence as the toolbox holds it: a row of cells, each a column."""
    parts = cells.ravel().tolist()
    if not parts or not all(type(part) is np.ndarray and part.dtype.kind in "biufU" for part in parts):
        return None
    if all(part.size <= 1 for part in parts):
        values = [part.item() if part.size else None for part in parts]
        return np.array(values, dtype=object).reshape(cells.shape)
    is_sequence = len(cells) == 1 and {part.shape for part in parts} == {(parts[0].size, 1)}
    return np.hstack(parts) if is_sequence else None


def _numpy(data: bytes, file: str) -> Iterator[tuple[str, Array | None]]:
    if not data.startswith(b"PK"):
        yield "x", _npy(io.BytesIO(data), file)
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in checked_members(archive, file):
            with archive.open(member) as stream:
                yield member.removesuffix(".npy"), _npy(stream, file) if member.endswith(".npy") else None


def _npy(stream: IO[bytes], file: str) -> Array | None:
    array = read_array(stream, file)
    if array is None:
        return None
    if array.dtype.names:
        return array.ravel()
    if array.dtype.kind not in "biufUSMm" or not array.size:
        return None
    # A stack of pictures has one in each row.
    return array.reshape(len(array) if array.ndim else 1, -1)
