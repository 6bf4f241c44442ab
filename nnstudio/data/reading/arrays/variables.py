"""From named arrays to one table: which of them belong together, and which way their samples lie."""

import itertools
import re
from dataclasses import replace

import numpy as np

from nnstudio.data.reading.arrays.in_memory import table_from_arrays
from nnstudio.data.reading.arrays.workspaces import Workspace, shape_text
from nnstudio.data.reading.grid import check_size
from nnstudio.data.reading.options import ReadOptions
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import N_, Message, Problem, listed

# What people call inputs and targets. The rest of the two names must be alike, as in x_train and y_train.
_PAIRS = (
    ("p", "t"),
    ("x", "y"),
    ("x", "t"),
    ("input", "target"),
    ("input", "output"),
    ("feature", "label"),
    ("data", "label"),
    ("data", "target"),
    ("image", "label"),
)
_PART_WORDS = {"validation": "val|valid|validation", "test": "test|testing|tst|te|ts"}
_PART_NOTES = {
    "validation": N_("The variables {names} are the validation rows."),
    "test": N_("The variables {names} are the test rows."),
}


def table_of_variables(space: Workspace, options: ReadOptions) -> Table:
    names = list(dict.fromkeys(_named(space, name) for name in options.variables)) or _likely(space)
    turned = _turned(space, names, options.samples)
    arrays = {name: space.arrays[name].T if name in turned else space.arrays[name] for name in names}
    held_out = {} if options.variables else _held_out(space, arrays, turned)
    read = [*names, *(name for part in held_out.values() for name in part)]
    notes = []
    if others := [name for name in (*space.arrays, *space.others) if name not in read]:
        notes.append(
            Message(
                "The variables read are {names}. The others are: {others}.",
                names=listed(read),
                others=listed(others, 12),
            )
        )
    columns: dict[str, Array] = {}
    marks = ["train"] * len(arrays[names[0]])
    for mark, part in held_out.items():
        for name, array in zip(names, part.values(), strict=True):
            arrays[name] = np.concatenate([arrays[name], array])
        marks += [mark] * len(array)
        notes.append(Message(_PART_NOTES[mark], names=listed(list(part))))
    check_size(space.file, len(arrays[names[0]]), sum(array[0].size for array in arrays.values()))
    for name, array in arrays.items():
        if array.dtype.names:
            parts = {field: array[field] for field in array.dtype.names}
        elif array.shape[1] == 1:
            parts = {name: array[:, 0]}
        else:
            parts = {f"{name}_{place}": values for place, values in enumerate(array.T, 1)}
        for title, values in parts.items():
            while title in columns:
                title += "_"
            columns[title] = values
    if turned:
        notes.append(Message("Each column of {names} was read as a sample.", names=listed(turned)))
    table = table_from_arrays(columns, space.file)
    has_names = any(array.dtype.names for array in arrays.values())
    # The guess from values would take only the last of its columns.
    suggests = {"targets": table.names[-len(parts) :]} if len(names) > 1 and len(parts) > 1 else {}
    if held_out:
        title = next(name for count in itertools.count() if not table.find(name := "split" + "_" * count))
        table = replace(table, columns=(*table.columns, Column.of_labels(title, marks)))
    return replace(table, notes=(*notes, *table.notes), has_header=has_names, suggests=suggests)


def _held_out(space: Workspace, train: dict[str, Array], turned: list[str]) -> dict[str, dict[str, Array]]:
    """The validation and test variables that go with a training pair, each with a sample in a row."""
    found = {}
    for mark, word in _PART_WORDS.items() if len(train) == 2 else ():
        part = {}
        for name, array in train.items():
            stem = re.sub(r"train(ing)?|trn|(?<![a-z])tr|tr$", "", name.casefold(), count=1)
            stem = re.sub(r"[_.]", "", stem)
            cuts = (
                f"{re.escape(stem[:cut])}(?:{word}){re.escape(stem[cut:])}" for cut in range(len(stem) + 1)
            )
            pattern = "|".join([*cuts, re.escape(stem) + mark[0]])
            for other, values in space.arrays.items():
                if other not in train and re.fullmatch(pattern, re.sub(r"[_.]", "", other.casefold())):
                    ways = (values.T, values) if name in turned else (values, values.T)
                    if fitting := [way for way in ways if _continues(way, array)]:
                        part[other] = fitting[0]
                        break
        if len(part) == 2 and len({len(array) for array in part.values()}) == 1:
            found[mark] = part
    return found


def _continues(more: Array, array: Array) -> bool:
    are_numbers = {each.dtype.kind in "biuf" for each in (more, array)}
    return more.ndim == 2 and more.shape[1:] == array.shape[1:] and len(are_numbers) == 1


def _named(space: Workspace, wanted: str) -> str:
    alike = [name for name in space.arrays if name.casefold() == wanted.strip().casefold()]
    if wanted in space.arrays:
        return wanted
    if len(alike) == 1 and wanted not in space.others:
        return alike[0]
    raise Problem(
        "{file} has no array of real numbers or text named “{name}”. Its arrays are: {names}.",
        file=space.file,
        name=wanted,
        names=_shapes(space, list(space.arrays)),
    )


def _shapes(space: Workspace, names: list[str]) -> str:
    return listed([f"{name} ({shape_text(space.arrays[name])})" for name in names], 20)


def _counts(array: Array) -> set[int]:
    """How many samples it could hold."""
    return set(array.shape) - {1} or {1}


def _likely(space: Workspace) -> list[str]:
    arrays = {name: array for name, array in space.arrays.items() if array.size > 1} or space.arrays
    plain = {name.casefold(): name for name in sorted(arrays, reverse=True)}
    pairs = [
        (bool(re.search("test|tst|val", key)), len(key) - len(first), rank, plain[key], plain[partner])
        for rank, (first, second) in enumerate(_PAIRS)
        for key in plain
        for match in re.finditer(first, key)
        for ending in ("", "s")
        if (partner := key[: match.start()] + second + ending + key[match.end() :]) in plain
    ]
    if pairs:
        return list(min(pairs)[3:])
    largest = max(arrays, key=lambda name: arrays[name].size)
    fitting = [
        name
        for name, array in arrays.items()
        if name != largest and 1 in array.shape and array.size in _counts(arrays[largest])
    ]
    if 1 in arrays[largest].shape:
        return [name for name in arrays if name == largest or name in fitting]
    labels = [name for name in fitting if re.search("label|target|class", name, re.IGNORECASE)] or fitting
    return [largest, *labels] if len(labels) == 1 else [largest]


def _turned(space: Workspace, names: list[str], samples: str | None) -> list[str]:
    """The variables that have a sample in each column."""
    arrays = [space.arrays[name] for name in names]
    matrices = [array for array in arrays if array.ndim == 2 and 1 not in array.shape]
    counts = set.intersection(*map(_counts, arrays))
    if samples:
        # A list of values lies either way beside a matrix; alone, it may be one sample.
        counts = {array.shape[samples == "columns" and array.ndim == 2] for array in matrices or arrays}
        if len(counts) > 1 or not all(counts <= set(array.shape) for array in arrays):
            counts = set()
    elif len(matrices) == len(arrays) > 1 and len(counts) == 1:
        # In 2×5 and 2×4, the 2 is far likelier to count the variables than the samples.
        counts &= {max(array.shape) for array in arrays} if space.is_matlab else counts
    if not counts:
        raise Problem(
            "The variables {shapes} of {file} do not hold the same number of samples. "
            "Choose others, or say whether the samples are rows or columns.",
            shapes=_shapes(space, names),
            file=space.file,
        )
    count = counts.pop() if len(counts) == 1 else _likely_count(space, names)
    plainly = [array.shape[0] != count for array in arrays if array.shape != (count, count)]
    squares_turn = samples == "columns" if samples else any(plainly)
    return [
        name
        for name, array in zip(names, arrays, strict=True)
        if (squares_turn if array.shape == (count, count) else array.shape[0] != count)
    ]


def _likely_count(space: Workspace, names: list[str]) -> int:
    """A matrix could lie either way, so the inputs and targets beside it decide."""
    rows, columns = space.arrays[names[0]].shape
    pair = [space.arrays[name] for name in _likely(space)]
    shared = set.intersection(*map(_counts, pair))
    if len(pair) > 1 and len(shared) == 1:
        count = shared.pop()
        width = pair[0].size // count
        if count in (rows, columns):
            return count
        if width in (rows, columns):
            return rows * columns // width
    return max(rows, columns) if space.is_matlab else rows
