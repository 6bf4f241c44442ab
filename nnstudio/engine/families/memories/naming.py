"""What a memory's state is: a stored pattern, its inverse, a mixture of three, or none of these."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

import numpy as np

from nnstudio.data.table import Array
from nnstudio.support.messages import Message

# A graded unit this close to 0 is neither on nor off.
_UNDECIDED = 0.05
# A mixture is looked for among this many patterns, the most alike.
_CANDIDATES = 6
_SIGNS = np.array(list(product((1, -1), repeat=3)))


@dataclass(frozen=True)
class Identity:
    kind: Literal["pattern", "inverse", "mixture", "undecided", "other"]
    # The patterns concerned, by place. For "other" it is the nearest.
    places: tuple[int, ...] = ()
    signs: tuple[int, ...] = ()
    # In how many cells it differs from the nearest.
    distance: int = 0

    def formula(self, name: Callable[[int], str]) -> str:
        """A mixture, such as A + T − X."""
        terms = sorted(zip(self.signs, self.places, strict=True), key=lambda term: -term[0])
        return " ".join(f"{'+' if sign > 0 else '−'} {name(at)}" for sign, at in terms).removeprefix("+ ")

    def label(self) -> str:
        """For a table of answers, where patterns go by number."""
        if self.kind == "pattern":
            return str(self.places[0] + 1)
        if self.kind == "inverse":
            return str(Message("inverse of {number}", number=self.places[0] + 1))
        if self.kind == "mixture":
            return str(Message("mixture {formula}", formula=self.formula(lambda place: str(place + 1))))
        return str(Message("no match"))


def identify(levels: Array, patterns: Array) -> Identity:
    """`levels` runs from −1 (off) to 1 (on); `patterns` holds ±1, one a row."""
    if np.abs(levels).min() < _UNDECIDED:
        return Identity("undecided")
    state = np.sign(levels)
    agreement, units = patterns @ state, len(state)
    if agreement.max() == units:
        return Identity("pattern", (int(agreement.argmax()),))
    if agreement.min() == -units:
        return Identity("inverse", (int(agreement.argmin()),))
    candidates = np.argsort(-np.abs(agreement), kind="stable")[:_CANDIDATES]
    trios = np.array(list(combinations(sorted(candidates.tolist()), 3)), dtype=int).reshape(-1, 3)
    # In a mixture, every cell follows the majority of the three.
    for trio, signs in np.argwhere((_SIGNS @ (patterns[trios] * state) > 0).all(axis=2))[:1]:
        return Identity("mixture", tuple(trios[trio].tolist()), tuple(_SIGNS[signs].tolist()))
    return Identity("other", (int(agreement.argmax()),), distance=int(units - agreement.max()) // 2)


def labels_of(levels: Array, patterns: Array) -> list[str]:
    """A label for each row. Recalls end in few states, so each is identified once."""
    keys = [row.tobytes() for row in levels]
    labels = {
        key: identify(row, patterns).label() for key, row in dict(zip(keys, levels, strict=True)).items()
    }
    return [labels[key] for key in keys]
