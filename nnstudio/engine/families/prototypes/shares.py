"""The course's units for on-off inputs: each shares a total weight of 1 among its inputs.

    a = w·x              the weight that lies on the inputs that are on
    Δw = η (x/m − w)     for the winner, where m inputs are on

x/m sums to 1 and so does w, so the change sums to 0: the winner only shifts weight to the active inputs.
"""

import math

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum
from nnstudio.engine.families.prototypes.base import Prototypes
from nnstudio.engine.families.prototypes.winners import packed, squared_distance
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.products import product
from nnstudio.support.messages import Message, Problem, Remedy, listed

# Sums of sevenths that should be equal differ in the last bit, and a tie must go to the lowest index.
GRAIN = 1e12


def shares_of(bits: Array) -> Array:
    """x/m for each row. A blank row stays blank."""
    return bits / np.maximum(bits.sum(axis=1, keepdims=True), 1)


@kernel
def excite(weights: Array, bits: Array, outputs: Array) -> int:
    """Leaves each unit's w·x in `outputs`, and returns the place of the largest."""
    best = 0
    for unit in range(len(weights)):
        outputs[unit] = np.rint(product(weights[unit], bits) * GRAIN) / GRAIN
        if outputs[unit] > outputs[best]:
            best = unit
    return best


@kernel
def mean_gap(weights: Array, shares: Array, bits: Array, outputs: Array) -> float:
    """The quantisation error: how far x/m lies from its winner, on average."""
    total = 0.0
    for row in range(len(bits)):
        total += math.sqrt(squared_distance(weights[excite(weights, bits[row], outputs)], shares[row]))
    return total / len(bits)


@kernel
def _classify(weights: Array, bits: Array, outputs: Array, found: Array) -> None:
    for row in range(len(bits)):
        found[row] = excite(weights, bits[row], outputs)


def most_excited(weights: Array, bits: Array) -> Array:
    found = np.empty(len(bits), dtype=np.int64)
    _classify(packed(weights), packed(bits), np.empty(len(weights)), found)
    return found


def summing_to_one(weights: Array) -> Array:
    """A unit that started on a blank row shares its weight evenly."""
    weights = np.where(weights.sum(axis=1, keepdims=True) > 0, weights, 1.0)
    return weights / weights.sum(axis=1, keepdims=True)


def check_shares(model: Prototypes, data: Dataset) -> None:
    if not (data.x > 0).any():
        raise Problem("Every pattern is blank. This rule needs at least one input that is on.")
    typed = np.array(model.weights.get("W", [[1.0]]))
    if typed.min() < 0 or np.abs(typed.sum(axis=1) - 1).max() > 1e-3:
        raise Problem(
            "Under the course's rule, each unit's typed weights must lie from 0 to 1 and sum to 1.",
            remedy=Remedy(Message("Forget the typed weights"), {"weights": {}}),
        )


def blank_rows_advice(data: Dataset) -> list[Message]:
    blank = [str(data.table.line(row)) for row in data.split.train[~(data.x > 0).any(axis=1)]]
    if not blank:
        return []
    return [
        Message(
            "A row with no input on excites no unit, so it teaches nothing and falls to unit 1: row {rows}. "
            "Fill it in or remove it.",
            rows=listed(blank),
        )
    ]


def learning_stage(moves: tuple[Sum, ...], bits: Array) -> Stage:
    remark = Message(
        "m = {count} {count:input is|inputs are} on. The weights still sum to 1.", count=int(bits.sum())
    )
    return Stage(Message("The winner learns"), "w ← w + η (x/m − w)", moves, remark)
