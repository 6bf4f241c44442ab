"""A memory's state: whether it has settled, and if it is a pattern, an inverse, a mixture or spurious."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

import numpy as np

from nnstudio.data.table import Array
from nnstudio.support.messages import Message

# The values of a recall's `status`.
RUNNING, SETTLED, CYCLING = range(3)
# A graded unit this close to 0 is neither on nor off.
_UNDECIDED = 0.05
# A mixture is looked for among this many patterns, the most alike.
_CANDIDATES = 6
_SIGNS = np.array(list(product((1, -1), repeat=3)))


def bipolar(x: Array) -> Array:
    return np.where(x > 0, 1.0, -1.0)


@dataclass(frozen=True)
class Match:
    kind: Literal["pattern", "inverse", "mixture", "undecided", "other"]
    # The patterns concerned, by index. For "other" it is the nearest.
    indices: tuple[int, ...] = ()
    signs: tuple[int, ...] = ()
    # In how many cells it differs from the nearest.
    distance: int = 0

    def formula(self, name: Callable[[int], str]) -> str:
        """A mixture, such as A + T − X."""
        terms = sorted(zip(self.signs, self.indices, strict=True), key=lambda term: -term[0])
        return " ".join(f"{'+' if sign > 0 else '−'} {name(at)}" for sign, at in terms).removeprefix("+ ")

    def label(self) -> str:
        """For a table of predictions, where patterns go by number."""
        if self.kind == "pattern":
            return str(self.indices[0] + 1)
        if self.kind == "inverse":
            return str(Message("inverse of {number}", number=self.indices[0] + 1))
        if self.kind == "mixture":
            return str(Message("mixture {formula}", formula=self.formula(lambda at: str(at + 1))))
        return str(Message("no match"))


def identify(outputs: Array, patterns: Array) -> Match:
    """`outputs` runs from −1 (off) to 1 (on); `patterns` holds ±1, one a row."""
    if np.abs(outputs).min() < _UNDECIDED:
        return Match("undecided")
    state = np.sign(outputs)
    agreement, units = patterns @ state, len(state)
    if agreement.max() == units:
        return Match("pattern", (int(agreement.argmax()),))
    if agreement.min() == -units:
        return Match("inverse", (int(agreement.argmin()),))
    candidates = np.argsort(-np.abs(agreement), kind="stable")[:_CANDIDATES]
    triples = np.array(list(combinations(sorted(candidates.tolist()), 3)), dtype=int).reshape(-1, 3)
    # In a mixture, every cell follows the majority of the three.
    for triple, signs in np.argwhere((_SIGNS @ (patterns[triples] * state) > 0).all(axis=2))[:1]:
        return Match("mixture", tuple(triples[triple].tolist()), tuple(_SIGNS[signs].tolist()))
    return Match("other", (int(agreement.argmax()),), distance=int(units - agreement.max()) // 2)


def labels_of(outputs: Array, patterns: Array) -> list[str]:
    """A label for each row. Recalls end in few states, so each is identified once."""
    keys = [row.tobytes() for row in outputs]
    labels = {
        key: identify(row, patterns).label() for key, row in dict(zip(keys, outputs, strict=True)).items()
    }
    return [labels[key] for key in keys]
