"""A network's whole computation for one row, as a few kinds of operation on vectors. Formats spell it.

A vector of one value stands for that value in every place. NaN is a value that is not known.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from nnstudio.data.table import Array

# These read whole vectors, so each is a step of its own. All other operations go place by place.
WHOLE = ("sum", "largest", "least", "argmax", "dot", "distances", "row", "pick", "join")
_BINDING = {"add": 1, "sub": 1, "mul": 2, "div": 2}


@dataclass(frozen=True)
class Term:
    """A "number", a "name", the "part" of a named vector from `start`, or an operation on `args`."""

    op: str
    size: int = 1
    args: tuple[Term, ...] = ()
    name: str = ""
    start: int = 0
    value: float = 0

    def part(self, start: int, size: int = 1) -> Term:
        assert self.name
        return self if size == self.size else replace(self, op="part", start=self.start + start, size=size)

    def __add__(self, other: Term | float) -> Term:
        return each("add", self, other)

    def __sub__(self, other: Term | float) -> Term:
        return each("sub", self, other)

    def __mul__(self, other: Term | float) -> Term:
        return each("mul", self, other)

    def __truediv__(self, other: Term | float) -> Term:
        return each("div", self, other)


def number(value: float) -> Term:
    return Term("number", value=float(value))


def each(op: str, *args: Term | float) -> Term:
    """Comparisons give 1 or 0. "fill" is its first value or, where that is not known, its second."""
    terms = tuple(arg if isinstance(arg, Term) else number(arg) for arg in args)
    return Term(op, max(term.size for term in terms), terms)


@dataclass(frozen=True)
class Step:
    target: Term
    term: Term


@dataclass(frozen=True)
class Loop:
    """Counts `step` from 0, and ends early after a round that leaves `done` above 0."""

    count: int
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Input:
    """A text input enters as its place in `labels`, from 0; or as −1 for a label never seen."""

    name: str
    labels: tuple[str, ...] = ()


@dataclass(eq=False)
class Program:
    """It reads `x`, a value for each input. It leaves `answer` and, with classes, the place `choice`."""

    inputs: tuple[Input, ...]
    # Whether it has the steps that only guard against gaps and overflow. An equation does without.
    is_guarded: bool = True
    outputs: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    are_classes_numbers: bool = False
    constants: dict[str, Array] = field(default_factory=dict)
    # What passes from one row to the next, with the constant that it starts from.
    carried: dict[str, Term] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=dict)
    steps: list[Step | Loop] = field(default_factory=list)

    @property
    def x(self) -> Term:
        return Term("name", len(self.inputs), name="x")

    def fresh(self, name: str) -> str:
        found, count = name, 1
        while found in self.sizes or found in self.constants:
            count += 1
            found = f"{name}_{count}"
        return found

    def constant(self, name: str, values: object) -> Term:
        """A matrix's size is its count of rows."""
        name = self.fresh(name)
        self.constants[name] = np.atleast_1d(np.asarray(values, dtype=float))
        return Term("name", len(self.constants[name]), name=name)

    def carry(self, name: str, first: Array) -> Term:
        self.sizes[name] = len(first)
        self.carried[name] = self.constant(f"first_{name}", first)
        return Term("name", len(first), name=name)

    def let(self, name: str, term: Term) -> Term:
        target = Term("name", term.size, name=self.fresh(name))
        self.sizes[target.name] = term.size
        self.put(target, term)
        return target

    def put(self, target: Term, term: Term) -> None:
        self.steps.append(Step(target, term))

    def whole(self, name: str, op: str, *args: Term) -> Term:
        """One of `WHOLE`. "dot", "distances" (squared) and "row" take a matrix first.

        "pick" takes constant places, and the vector to read at them. Places count from 0.
        """
        if op == "join" and len(args) == 1:
            return args[0] if args[0].name else self.let(name, args[0])
        args = tuple(arg if arg.name else self.let("v", arg) for arg in args)
        size = args[0].size if op in ("dot", "distances", "pick") else 1
        if op == "row":
            size = self.constants[args[0].name].shape[1]
        elif op == "join":
            size = sum(arg.size for arg in args)
        return self.let(name, Term(op, size, args))

    def repeat(self, count: int, body: Callable[[Term], Term]) -> None:
        """`body` adds one round's steps, given its number, and returns whether to stop."""
        first = len(self.steps)
        self.let("done", body(Term("name", name="step")))
        steps = tuple(step for step in self.steps[first:] if isinstance(step, Step))
        self.steps[first:] = [Loop(count, steps)]


def spelled(term: Term, forms: Mapping[str, str], leaf: Callable[[Term], str]) -> str:
    """In a language that has a form for each operation. Brackets keep the order of evaluation."""
    if not term.args:
        text = leaf(term)
        return f"({text})" if text.startswith("-") else text
    if term.op == "mul" and term.args[1] == number(-1) and "negative" in forms:
        text = spelled(term.args[0], forms, leaf)
        return forms["negative"].format(f"({text})" if term.args[0].args else text)
    parts = []
    for place, arg in enumerate(term.args):
        text = spelled(arg, forms, leaf)
        is_loose = arg.op in _BINDING and _BINDING[arg.op] < _BINDING.get(term.op, 0) + place
        parts.append(f"({text})" if is_loose and term.op in _BINDING else text)
    return forms[term.op].format(*parts, all=", ".join(parts))


ARITHMETIC = {"add": "{0} + {1}", "sub": "{0} - {1}", "mul": "{0} * {1}", "div": "{0} / {1}"}
FUNCTIONS = ("exp", "log", "sqrt", "abs", "tanh", "floor", "sin", "cos")
