"""Synthetic tasks whose target depends on a row 50 steps earlier. Each gives a table and its roles."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nnstudio.data.table import Array

GAP = 50
Task = tuple[dict[str, Any], dict[str, Any]]


def _sequences(inputs: dict[str, Array], answers: Array, *, every_row: bool = False) -> Task:
    """The inputs are [sequence, step]."""
    count, length = next(iter(inputs.values())).shape
    targets = np.repeat(answers.astype(object)[:, None], length, axis=1)
    if not every_row:
        targets[:, :-1] = None
    columns = {"run": np.repeat(np.arange(count), length), **inputs, "y": targets}
    roles = {"sequences": "run", "inputs": list(inputs), "targets": "y"}
    return {name: values.ravel().tolist() for name, values in columns.items()}, roles


def _after(cues: Array, rest: Array) -> Array:
    return np.column_stack([cues, rest])


def _sides(cues: Array) -> Array:
    return np.where(cues > 0, "right", "left")


def own_column(rng: np.random.Generator, count: int) -> Task:
    """A cue of ±1 in one column, noise in another, and a label on the last row."""
    cues = rng.choice([-1.0, 1.0], count)
    inputs = {"cue": _after(cues, np.zeros((count, GAP))), "noise": rng.normal(size=(count, GAP + 1))}
    return _sequences(inputs, _sides(cues))


def latch(rng: np.random.Generator, count: int, noise: float = 0.3, *, every_row: bool = False) -> Task:
    """A cue of ±1, then noise in the same column (Bengio, Simard and Frasconi, 1994)."""
    cues = rng.choice([-1.0, 1.0], count)
    x = _after(cues, rng.normal(0, noise, (count, GAP)))
    return _sequences({"x": x}, _sides(cues), every_row=every_row)


def letters(rng: np.random.Generator, count: int) -> Task:
    """One of four capitals, then random small letters. The label on the last row is the capital."""
    cues = rng.choice(list("ABCD"), count)
    return _sequences({"letter": _after(cues, rng.choice(list("uvwxyz"), (count, GAP)))}, cues)


def marked_number(rng: np.random.Generator, count: int) -> Task:
    """Random numbers, of which the first is marked. It is the target on the last row."""
    x = rng.uniform(-1, 1, (count, GAP + 1))
    return _sequences({"x": x, "mark": _after(np.ones(count), np.zeros((count, GAP)))}, x[:, 0])


def adding(rng: np.random.Generator, count: int) -> Task:
    """The sum of two marked numbers, the first at least 50 rows back (Hochreiter and Schmidhuber, 1997)."""
    x, marks = rng.uniform(0, 1, (count, GAP + 10)), np.zeros((count, GAP + 10))
    for low, high in ((0, 10), (10, 35)):
        marks[np.arange(count), rng.integers(low, high, count)] = 1
    return _sequences({"x": x, "mark": marks}, (x * marks).sum(axis=1))


def stream(rng: np.random.Generator, count: int) -> Task:
    """One long series with a target on every row: 0, but where it is asked for, the cue of 50 rows before."""
    cue, ask, y = np.zeros((3, count, GAP + 1))
    cue[:, 0] = y[:, -1] = rng.choice([-1.0, 1.0], count)
    ask[:, -1] = 1
    inputs = {"cue": cue.ravel(), "ask": ask.ravel(), "noise": rng.normal(size=cue.size)}
    return inputs | {"y": y.ravel()}, {"inputs": list(inputs), "targets": "y", "task": "numbers"}


TASKS: dict[str, Callable[[np.random.Generator, int], Task]] = {
    "own column": own_column,
    "latch": latch,
    "latch, every row": lambda rng, count: latch(rng, count, every_row=True),
    "latch, loud": lambda rng, count: latch(rng, count, 1.0),
    "letters": letters,
    "marked number": marked_number,
    "adding": adding,
    "stream": stream,
}
