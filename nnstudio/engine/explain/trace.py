"""The arithmetic of one step, laid out so that a student can check it with a calculator."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array
from nnstudio.support.messages import Text

MAX_SUMS = 4
_MAX_TERMS = 5
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_WEIGHT = re.compile(r"(\w+)\[(\d+)(?:,(\d+))?\]$")


@dataclass(frozen=True)
class Spot:
    """A part of the network, found by a weight array.

    A row alone is a unit and the links into it, a column alone a unit and the links out of it.
    """

    array: str
    row: int | None = None
    column: int | None = None
    with_links: bool = True


OUTPUTS = Spot("outputs")


def unit_spot(array: str, row: int) -> Spot:
    """The unit that a row of weights feeds, without them."""
    return Spot(array, row, with_links=False)


@dataclass(frozen=True)
class Sum:
    """`name` = `working` = `value`. Where it sets a weight, `address` says which, such as W1[2,1]."""

    name: str
    working: str
    value: float
    address: str = ""
    # What it involves, beside a weight that ends its name.
    at: tuple[Spot, ...] = ()

    @property
    def spots(self) -> tuple[Spot, ...]:
        if weight := _WEIGHT.search(self.address or self.name):
            array, row, column = weight.groups()
            return *self.at, Spot(array, int(row) - 1, int(column) - 1 if column else None)
        return self.at

    @property
    def parts(self) -> list[str]:
        return [part for part in (self.name, self.working, shown(self.value)) if part]

    def __str__(self) -> str:
        return " = ".join(self.parts)


@dataclass(frozen=True)
class Stage:
    """A `rule` that is a plain string is a formula, as `notation` reads it. A Message is a sentence."""

    title: Text
    rule: Text
    sums: tuple[Sum, ...] = ()
    remark: Text = ""
    # Where a step is one phase of several, the phase that it took.
    active: bool = False
    # Words that explain a formula.
    gloss: Text = ""
    # Whether it speaks of the network as the step leaves it. One that sets a weight need not say so.
    after: bool = False

    @property
    def formulas(self) -> list[str]:
        return self.rule.split(",  ") if isinstance(self.rule, str) and self.rule else []

    @property
    def words(self) -> Text:
        return self.gloss if isinstance(self.rule, str) else self.rule

    @property
    def spots(self) -> tuple[Spot, ...]:
        return tuple(spot for each in self.sums for spot in each.spots)


Trace = tuple[Stage, ...]


def turning_point(trace: Trace) -> int:
    """The stage at which the network changes."""
    changes = (stage.after or any(each.address for each in stage.sums) for stage in trace)
    return next((place for place, does in enumerate(changes) if does), len(trace) - 1)


def shown(value: float) -> str:
    return f"{value + 0.0:.5g}".replace("-", "−")


def term(value: float) -> str:
    return f"({shown(value)})" if value < 0 else shown(value)


def numbered(symbol: str, index: int) -> str:
    """A symbol with its subscript, counted from 1."""
    return symbol + str(index + 1).translate(_SUBSCRIPTS)


def products(left: Array, right: Array) -> str:
    """A sum of products. A long one keeps its first terms and gathers the rest in square brackets."""
    count = len(left) if len(left) <= _MAX_TERMS else _MAX_TERMS - 2
    terms = [f"{term(a)} × {term(b)}" for a, b in zip(left[:count], right[:count], strict=True)]
    if count < len(left):
        terms.append(f"[{shown(float(left[count:] @ right[count:]))}]")
    return " + ".join(terms)


def largest(values: Array, count: int = MAX_SUMS) -> Sequence[int]:
    """Where the few values largest in size are, in order of place."""
    return np.sort(np.argsort(-np.abs(values), kind="stable")[:count]).tolist()
