"""Tables from NumPy, pandas and plain Python values. pandas is never imported here."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from nnstudio.data.reading.columns import made_up_names, typed_table
from nnstudio.data.reading.grid import Cells
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Problem


def table_from_arrays(values: Any, name: str = "X", prefix: str = "x") -> Table:
    """A copy of a DataFrame, Series, dict of columns, array or nested list, with a sample in each row."""
    names, columns = _named_columns(values, name)
    arrays = [_array(column, name) for column in columns]
    if any(array.ndim != 1 for array in arrays) or len({len(array) for array in arrays}) > 1:
        raise Problem("The columns of {name} differ in shape. Give each one value for every row.", name=name)
    if not arrays or not len(arrays[0]):
        raise Problem("{name} is empty. Give at least one row and one column.", name=name)
    if not names and all(array.dtype.kind in "biuf" and np.isfinite(array).all() for array in arrays):
        # Bare numbers leave nothing to guess.
        made_up = zip(made_up_names(len(arrays), prefix), arrays, strict=True)
        if not any(map(_is_categorical, columns)):
            return Table(
                name, tuple(Column(n, "number", a.astype(float)) for n, a in made_up), has_header=False
            )
    return typed_table(
        name,
        names or made_up_names(len(arrays), prefix),
        [_cells(array, name) for array in arrays],
        has_header=bool(names),
        label_columns={place for place, column in enumerate(columns) if _is_categorical(column)},
    )


def _is_categorical(column: Any) -> bool:
    return not isinstance(column, np.ndarray) and str(getattr(column, "dtype", "")) == "category"


def _named_columns(values: Any, name: str) -> tuple[list[str], list[Any]]:
    if isinstance(values, Mapping) or (hasattr(values, "columns") and hasattr(values, "items")):
        pairs = list(values.items())
        keys = [key for key, _ in pairs]
        # pandas numbers the columns that were given no names.
        return [] if keys == list(range(len(keys))) else list(map(str, keys)), [column for _, column in pairs]
    if hasattr(values, "isna") and values.ndim == 1:
        title = getattr(values, "name", None)
        return [] if title is None else [str(title)], [values]
    array = _array(values, name)
    if array.dtype.names:
        return list(array.dtype.names), [array[field] for field in array.dtype.names]
    if array.ndim not in (1, 2):
        raise Problem(
            "{name} has {count} dimensions. Give a list of values, or a table with a sample in each row.",
            name=name,
            count=array.ndim,
        )
    return [], [array] if array.ndim == 1 else list(array.T)


def _array(values: Any, name: str) -> Array:
    if hasattr(values, "isna"):
        if isinstance(values.dtype, np.dtype) and values.dtype.kind != "O":
            return np.asarray(values)
        return np.where(np.asarray(values.isna()), None, np.asarray(values.astype(object)))  # type: ignore[call-overload]
    if hasattr(values, "toarray"):
        values = values.toarray()
    if isinstance(values, np.ma.MaskedArray):
        return np.where(np.ma.getmaskarray(values), None, values.data.astype(object))  # type: ignore[call-overload]
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise Problem(
            "The rows of {name} differ in length. Give each the same columns.", name=name
        ) from error
    # NumPy would spell out the numbers and truth values that share a list with text.
    return np.array(values, dtype=object) if array.dtype.kind in "US" and array is not values else array


def _cells(array: Array, name: str) -> Cells:
    if array.dtype.kind in "iu" and max(int(array.max()), -int(array.min())) > 2**53:
        return Cells.of_texts(list(map(str, array.tolist())))  # a float would lose the last digits
    if array.dtype.kind in "biuf":
        return Cells.of_numbers(array)
    if array.dtype.kind == "m":
        return Cells.of_numbers(array / np.timedelta64(1, "s"))
    cells = (array.astype("datetime64[us]") if array.dtype.kind == "M" else array).tolist()
    types = set(map(type, cells))
    if any(issubclass(kind, complex | list | tuple | dict | set | np.ndarray) for kind in types):
        raise Problem(
            "{name} has cells that are not single values. Give real numbers, text or dates.", name=name
        )
    if types & {bool, np.bool_}:
        cells = [int(cell) if isinstance(cell, bool | np.bool_) else cell for cell in cells]
    try:
        return Cells.of(cells).take(slice(None))
    except OverflowError as error:
        raise Problem("{name} holds a number too large to compute with. Scale it down.", name=name) from error
