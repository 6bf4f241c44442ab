"""The arithmetic of a competition and of the winner's move, for "This step"."""

from collections.abc import Sequence

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import MAX_SUMS, Spot, Stage, Sum, largest, numbered, products, shown, term
from nnstudio.engine.numerics.layout import address
from nnstudio.support.messages import Message, Text

_MAX_SQUARES = 3


def leaders(scores: Array, winner: int) -> Sequence[int]:
    """The winner and its closest rivals, in order of place."""
    rivals = [unit for unit in np.argsort(-scores, kind="stable")[:MAX_SUMS].tolist() if unit != winner]
    return sorted([winner, *rivals[: MAX_SUMS - 1]])


def nearest_stage(title: Text, sums: tuple[Sum, ...], remark: Text) -> Stage:
    return Stage(title, "d² = Σ (x − w)²", sums, remark, gloss=Message("The nearest unit wins"))


def largest_stage(title: Text, sums: tuple[Sum, ...], remark: Text) -> Stage:
    return Stage(title, "a = w·x", sums, remark, gloss=Message("The largest a wins"))


def distance_sums(weights: Array, x: Array, squares: Array, units: Sequence[int]) -> tuple[Sum, ...]:
    """A long sum keeps its first terms and gathers the rest in square brackets."""
    count, sums = len(x) if len(x) <= _MAX_SQUARES else _MAX_SQUARES - 1, []
    for unit in units:
        w = weights[unit]
        terms = [f"({shown(a)} − {term(b)})²" for a, b in zip(x[:count], w[:count], strict=True)]
        if count < len(x):
            terms.append(f"[{shown(float(((x - w)[count:] ** 2).sum()))}]")
        sums.append(Sum(numbered("d", unit) + "²", " + ".join(terms), squares[unit], at=(Spot("W", unit),)))
    return tuple(sums)


def product_sums(weights: Array, x: Array, scores: Array, units: Sequence[int]) -> tuple[Sum, ...]:
    return tuple(
        Sum(numbered("a", unit), products(weights[unit], x), scores[unit], at=(Spot("W", unit),))
        for unit in units
    )


def move(old: float, rate: float, goal: float) -> str:
    """A negative rate moves away."""
    return f"{shown(old)} {'−' if rate < 0 else '+'} {shown(abs(rate))} × ({shown(goal)} − {term(old)})"


def move_sums(before: Array, after: Array, unit: int, goal: Array, rate: float) -> tuple[Sum, ...]:
    """The few weights of the winner that moved most."""
    old, new = before[unit], after[unit]
    return tuple(
        Sum(address("W", unit, i), move(old[i], rate, goal[i]), new[i], address("W", unit, i))
        for i in largest(new - old)
    )
