"""The arithmetic of one step, laid out so that a student can check it with a calculator."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array
from nnstudio.messages import Text

MOST_SUMS = 4
_MOST_TERMS = 5
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Sum:
    """`name` = `working` = `value`. Where it sets a weight, `address` says which, such as W1[2,1]."""

    name: str
    working: str
    value: float
    address: str = ""

    def __str__(self) -> str:
        return " = ".join(part for part in (self.name, self.working, shown(self.value)) if part)


@dataclass(frozen=True)
class Stage:
    title: Text
    rule: Text
    sums: tuple[Sum, ...] = ()
    remark: Text = ""
    # Where a step is one phase of several, the phase that it took.
    active: bool = False


Trace = tuple[Stage, ...]


def shown(value: float) -> str:
    return f"{value + 0.0:.5g}".replace("-", "−")


def term(value: float) -> str:
    return f"({shown(value)})" if value < 0 else shown(value)


def numbered(symbol: str, index: int) -> str:
    """A symbol with its subscript, counted from 1."""
    return symbol + str(index + 1).translate(_SUBSCRIPTS)


def products(left: Array, right: Array) -> str:
    """A sum of products. A long one keeps its first terms and gathers the rest in square brackets."""
    count = len(left) if len(left) <= _MOST_TERMS else _MOST_TERMS - 2
    terms = [f"{term(a)} × {term(b)}" for a, b in zip(left[:count], right[:count], strict=True)]
    if count < len(left):
        terms.append(f"[{shown(float(left[count:] @ right[count:]))}]")
    return " + ".join(terms)


def largest(values: Array, count: int = MOST_SUMS) -> Sequence[int]:
    """Where the few values largest in size are, in order of place."""
    return np.sort(np.argsort(-np.abs(values), kind="stable")[:count]).tolist()
