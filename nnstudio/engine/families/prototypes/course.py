"""The course's units for on-off inputs: each shares a total weight of 1 among its inputs."""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum
from nnstudio.engine.families.prototypes.base import Prototypes
from nnstudio.support.messages import Message, Problem, Remedy, listed


def shares_of(bits: Array) -> Array:
    """x/m for each row. A blank row stays blank."""
    return bits / np.maximum(bits.sum(axis=1, keepdims=True), 1)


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
