"""One row's way through the radial units, written out for a calculator."""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    MAX_SUMS,
    OUTPUTS,
    Spot,
    Stage,
    Sum,
    numbered,
    products,
    shown,
    term,
    unit_spot,
)
from nnstudio.engine.families.radial.units import activations, squared_distances
from nnstudio.engine.training.model import Weights
from nnstudio.support.messages import Message, Text

UNITS_SHOWN = 3


def row_label(data: Dataset, row: int) -> int:
    """A training row's number in the user's table."""
    return int(data.table.line(int(data.split.train[row])))


def gathered(terms: list[str], values: Array) -> str:
    """A sum of `values`, of which the first are written as `terms` and the rest in square brackets."""
    rest = [f"[{shown(values[len(terms) :].sum())}]"] if len(values) > len(terms) else []
    return " + ".join(terms + rest)


def nearest_first(squares: Array) -> Array:
    return np.argsort(squares, kind="stable")


def distance_stage(title: Text, x: Array, centres: Array, squares: Array) -> Stage:
    sums = []
    for unit in nearest_first(squares)[:UNITS_SHOWN]:
        terms = [f"({shown(a)} − {term(c)})²" for a, c in zip(x[:2], centres[unit], strict=False)]
        if np.isfinite(squares[unit]):
            arithmetic = gathered(terms, (x - centres[unit]) ** 2)
            sums.append(
                Sum(numbered("d", unit) + "²", arithmetic, squares[unit], at=(Spot("centres", unit),))
            )
    gloss = Message("c is a unit's centre. The nearest units are shown.")
    return Stage(title, "d² = Σ (x − c)²", tuple(sums), gloss=gloss, after=True)


def activation_stage(squares: Array, spread: float, remark: Text = "") -> Stage:
    a = activations(squares, spread)
    sums = tuple(
        Sum(
            numbered("a", unit),
            f"2^(−{shown(squares[unit])} / {shown(spread)}²)",
            a[unit],
            at=(unit_spot("centres", unit),),
        )
        for unit in nearest_first(squares)[:UNITS_SHOWN]
        if np.isfinite(squares[unit])
    )
    return Stage(Message("Radial units"), "a = 2^(−d² / spread²)", sums, remark)


def linear_stages(weights: Weights, data: Dataset, row: int) -> tuple[Stage, ...]:
    """A training row through the units and the linear layer."""
    x, spread = data.x[row], weights["spread"].item()
    squares = squared_distances(x[None], weights["centres"])[0]
    order = nearest_first(squares)
    a = activations(squares, spread)[order]
    sums = tuple(
        Sum(
            numbered("y", k),
            " + ".join(filter(None, [products(w[order], a), term(b)])),
            w[order] @ a + b,
            at=(Spot("W", k),),
        )
        for k, (w, b) in enumerate(zip(weights["W"][:MAX_SUMS], weights["b"], strict=False))
    )
    remark = Message("The scaled target is {target}.", target=", ".join(map(shown, data.t[row, :MAX_SUMS])))
    output = Stage(Message("Linear layer"), "y = Σ W a + b", sums, remark, after=True)
    if not len(order):
        return (output,)
    title = Message("Follow row {row}", row=row_label(data, row))
    return distance_stage(title, x, weights["centres"], squares), activation_stage(squares, spread), output


def left_out_stage(gloss: Text, error: float, count: int, remark: Text = "") -> Stage:
    mean = Sum("MSE", f"{shown(error * count)} / {count}", error, at=(OUTPUTS,))
    return Stage(Message("Leave-one-out error"), "MSE = Σ (t − y)² / n", (mean,), remark, gloss=gloss)
